n, q = map(int, input().split())
size = 2**n
ice = [list(map(int, input().split())) for _ in range(size)]


def beside(x, y):
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < size and 0 <= ny < size and ice[nx][ny] > 0:
            yield nx, ny


for level in map(int, input().split()):
    side = 2**level
    turned = [[0] * size for _ in range(size)]
    for top in range(0, size, side):
        for left in range(0, size, side):
            for i in range(side):
                for j in range(side):
                    turned[top + j][left + side - 1 - i] = ice[top + i][left + j]
    ice = turned
    melting = [(x, y) for x in range(size) for y in range(size) if ice[x][y] > 0 and len(list(beside(x, y))) < 3]
    for x, y in melting:
        ice[x][y] -= 1

print(sum(map(sum, ice)))
largest = 0
for sx in range(size):
    for sy in range(size):
        if ice[sx][sy] > 0:
            ice[sx][sy] = 0
            mass = [(sx, sy)]
            for x, y in mass:
                for nx, ny in beside(x, y):
                    ice[nx][ny] = 0
                    mass.append((nx, ny))
            largest = max(largest, len(mass))
print(largest)
