n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
EMPTY = -2


def flood(sx, sy):
    group = [(sx, sy)]
    seen = {(sx, sy)}
    for x, y in group:
        for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in seen and board[nx][ny] in (0, board[sx][sy]):
                seen.add((nx, ny))
                group.append((nx, ny))
    return group


def gravity():
    for x in range(n - 2, -1, -1):
        for y in range(n):
            if board[x][y] >= 0:
                r = x
                while r + 1 < n and board[r + 1][y] == EMPTY:
                    board[r + 1][y] = board[r][y]
                    board[r][y] = EMPTY
                    r += 1


score = 0
while True:
    groups = []
    visited = set()
    for x in range(n):
        for y in range(n):
            if board[x][y] > 0 and (x, y) not in visited:
                group = flood(x, y)
                visited.update(group)
                rainbows = sum(board[r][c] == 0 for r, c in group)
                if len(group) >= 2:
                    groups.append((len(group), rainbows, x, y, group))
    if not groups:
        break
    group = max(groups)[4]
    for x, y in group:
        board[x][y] = EMPTY
    score += len(group) ** 2
    gravity()
    board = [list(row) for row in zip(*board)][::-1]
    gravity()
print(score)
