n, m, k = map(int, input().split())
add = [list(map(int, input().split())) for _ in range(n)]
food = [[5] * n for _ in range(n)]
trees = [[[] for _ in range(n)] for _ in range(n)]
for _ in range(m):
    x, y, age = map(int, input().split())
    trees[x - 1][y - 1].append(age)

for _ in range(k):
    for x in range(n):
        for y in range(n):
            grown = []
            dead = 0
            for age in sorted(trees[x][y]):
                if food[x][y] >= age:
                    food[x][y] -= age
                    grown.append(age + 1)
                else:
                    dead += age // 2
            trees[x][y] = grown
            food[x][y] += dead + add[x][y]
    for x in range(n):
        for y in range(n):
            for age in trees[x][y]:
                if age % 5 == 0:
                    for nx in range(max(x - 1, 0), min(x + 2, n)):
                        for ny in range(max(y - 1, 0), min(y + 2, n)):
                            if (nx, ny) != (x, y):
                                trees[nx][ny].append(1)
print(sum(len(cell) for row in trees for cell in row))
