dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]
back = [0, 2, 1, 4, 3]

for case in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    colonies = [list(map(int, input().split())) for _ in range(k)]
    for _ in range(m):
        cells = {}
        for x, y, size, d in colonies:
            x += dx[d]
            y += dy[d]
            if x == 0 or y == 0 or x == n - 1 or y == n - 1:
                size //= 2
                d = back[d]
            if size > 0:
                cells.setdefault((x, y), []).append((size, d))
        colonies = [[x, y, sum(size for size, _ in met), max(met)[1]] for (x, y), met in cells.items()]
    print(f"#{case} {sum(colony[2] for colony in colonies)}")
