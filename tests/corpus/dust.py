r, c, t = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(r)]
up = next(i for i in range(r) if room[i][0] == -1)
down = up + 1

for _ in range(t):
    change = [[0] * c for _ in range(r)]
    for x in range(r):
        for y in range(c):
            if room[x][y] >= 5:
                for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if 0 <= nx < r and 0 <= ny < c and room[nx][ny] != -1:
                        change[nx][ny] += room[x][y] // 5
                        change[x][y] -= room[x][y] // 5
    for x in range(r):
        for y in range(c):
            room[x][y] += change[x][y]

    for x in range(up - 1, 0, -1):
        room[x][0] = room[x - 1][0]
    for y in range(c - 1):
        room[0][y] = room[0][y + 1]
    for x in range(up):
        room[x][c - 1] = room[x + 1][c - 1]
    for y in range(c - 1, 1, -1):
        room[up][y] = room[up][y - 1]
    room[up][1] = 0

    for x in range(down + 1, r - 1):
        room[x][0] = room[x + 1][0]
    for y in range(c - 1):
        room[r - 1][y] = room[r - 1][y + 1]
    for x in range(r - 1, down, -1):
        room[x][c - 1] = room[x - 1][c - 1]
    for y in range(c - 1, 1, -1):
        room[down][y] = room[down][y - 1]
    room[down][1] = 0
print(sum(map(sum, room)) + 2)
