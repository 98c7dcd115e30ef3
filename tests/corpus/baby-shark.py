from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
for i in range(n):
    for j in range(n):
        if sea[i][j] == 9:
            x, y = i, j
sea[x][y] = 0
size, eaten, time = 2, 0, 0
while True:
    dist = {(x, y): 0}
    queue = deque([(x, y)])
    meals = []
    while queue:
        r, c = queue.popleft()
        for nr, nc in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if 0 <= nr < n and 0 <= nc < n and (nr, nc) not in dist and sea[nr][nc] <= size:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
                if 0 < sea[nr][nc] < size:
                    meals.append((dist[nr, nc], nr, nc))
    if not meals:
        break
    steps, x, y = min(meals)
    time += steps
    sea[x][y] = 0
    eaten += 1
    if eaten == size:
        size += 1
        eaten = 0
print(time)
