n, m, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
heading = [0] + list(map(int, input().split()))
prefer = [None] + [[None] + [list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
smell = [[[0, 0] for _ in range(n)] for _ in range(n)]


def choose(x, y, shark):
    for wanted in (0, shark):
        for d in prefer[shark][heading[shark]]:
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and smell[nx][ny][0] == wanted:
                heading[shark] = d
                return nx, ny


answer = -1
left = m
for second in range(1, 1001):
    for x in range(n):
        for y in range(n):
            if board[x][y]:
                smell[x][y] = [board[x][y], k]
    moved = [[0] * n for _ in range(n)]
    for x in range(n):
        for y in range(n):
            if board[x][y]:
                nx, ny = choose(x, y, board[x][y])
                if moved[nx][ny]:
                    left -= 1
                    moved[nx][ny] = min(moved[nx][ny], board[x][y])
                else:
                    moved[nx][ny] = board[x][y]
    board = moved
    for row in smell:
        for cell in row:
            if cell[1] > 0:
                cell[1] -= 1
                if cell[1] == 0:
                    cell[0] = 0
    if left == 1:
        answer = second
        break
print(answer)
