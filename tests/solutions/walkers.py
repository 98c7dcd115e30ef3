dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


class Walker:
    def __init__(self, row, col):
        self.row, self.col = row, col


def step(walker, side):
    walker.row = (dr[side] + walker.row) % n
    # The board wraps round.
    walker.col = (walker.col + dc[side]) % n


def take(row, col):
    taken = (gold[row][col] + 1) // 2
    gold[row][col] -= taken
    return taken


n, m, k = map(int, input().split())
gold = [list(map(int, input().split())) for _ in range(n)]
walkers = []
for _ in range(m):
    row, col = map(int, input().split())
    walkers.append(Walker(row - 1, col - 1))
total = 0
for _ in range(k):
    number, side = map(int, input().split())
    walker = walkers[number - 1]
    step(walker, side)
    total += take(walker.row, walker.col)
print(total)
