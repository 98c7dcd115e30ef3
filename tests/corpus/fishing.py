rows, cols, m = map(int, input().split())
sharks = {}
for _ in range(m):
    r, c, s, d, z = map(int, input().split())
    sharks[r, c] = (z, s, d)
dr = [0, -1, 1, 0, 0]
dc = [0, 0, 0, 1, -1]
back = [0, 2, 1, 4, 3]

total = 0
for column in range(1, cols + 1):
    for r in range(1, rows + 1):
        if (r, column) in sharks:
            total += sharks.pop((r, column))[0]
            break
    moved = {}
    for (r, c), (z, s, d) in sharks.items():
        period = 2 * (rows - 1) if d <= 2 else 2 * (cols - 1)
        for _ in range(s % period):
            if not (1 <= r + dr[d] <= rows and 1 <= c + dc[d] <= cols):
                d = back[d]
            r += dr[d]
            c += dc[d]
        if (r, c) not in moved or moved[r, c][0] < z:
            moved[r, c] = (z, s, d)
    sharks = moved
print(total)
