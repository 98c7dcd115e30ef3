n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def region(sx, sy):
    cells = [(sx, sy)]
    seen = {(sx, sy)}
    for x, y in cells:
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < m and (nx, ny) not in seen and board[nx][ny] == board[sx][sy]:
                seen.add((nx, ny))
                cells.append((nx, ny))
    return len(cells)


top, south, east = 1, 5, 3
x = y = d = score = 0
for _ in range(k):
    if not (0 <= x + dx[d] < n and 0 <= y + dy[d] < m):
        d = (d + 2) % 4
    x, y = x + dx[d], y + dy[d]
    if d == 0:
        top, east = 7 - east, top
    elif d == 1:
        top, south = 7 - south, top
    elif d == 2:
        top, east = east, 7 - top
    else:
        top, south = south, 7 - top
    score += board[x][y] * region(x, y)
    if 7 - top > board[x][y]:
        d = (d + 1) % 4
    elif 7 - top < board[x][y]:
        d = (d - 1) % 4
print(score)
