from collections import deque

n, m, fuel = map(int, input().split())
city = [list(map(int, input().split())) for _ in range(n)]
tx, ty = (int(word) - 1 for word in input().split())
rides = [[int(word) - 1 for word in input().split()] for _ in range(m)]


def bfs(sx, sy):
    dist = [[-1] * n for _ in range(n)]
    dist[sx][sy] = 0
    queue = deque([(sx, sy)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)):
            if 0 <= nx < n and 0 <= ny < n and city[nx][ny] == 0 and dist[nx][ny] == -1:
                dist[nx][ny] = dist[x][y] + 1
                queue.append((nx, ny))
    return dist


while rides:
    dist = bfs(tx, ty)
    rides.sort(key=lambda ride: (dist[ride[0]][ride[1]], ride[0], ride[1]))
    sx, sy, ex, ey = rides.pop(0)
    approach = dist[sx][sy]
    trip = bfs(sx, sy)[ex][ey]
    if approach == -1 or trip == -1 or fuel < approach + trip:
        fuel = -1
        break
    fuel += trip - approach
    tx, ty = ex, ey
print(fuel)
