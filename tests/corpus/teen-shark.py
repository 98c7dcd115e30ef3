import copy

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]
sea = []
for _ in range(4):
    row = list(map(int, input().split()))
    sea.append([[row[2 * j], row[2 * j + 1] - 1] for j in range(4)])
best = 0


def find(sea, number):
    for x in range(4):
        for y in range(4):
            if sea[x][y][0] == number:
                return x, y
    return None


def dfs(sea, sx, sy, total):
    global best
    sea = copy.deepcopy(sea)
    total += sea[sx][sy][0]
    sea[sx][sy][0] = 0
    best = max(best, total)
    for number in range(1, 17):
        place = find(sea, number)
        if place is None:
            continue
        x, y = place
        for turn in range(8):
            d = (sea[x][y][1] + turn) % 8
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy):
                sea[x][y][1] = d
                sea[x][y], sea[nx][ny] = sea[nx][ny], sea[x][y]
                break
    d = sea[sx][sy][1]
    for step in range(1, 4):
        nx, ny = sx + dx[d] * step, sy + dy[d] * step
        if 0 <= nx < 4 and 0 <= ny < 4 and sea[nx][ny][0] > 0:
            dfs(sea, nx, ny, total)


dfs(sea, 0, 0, 0)
print(best)
