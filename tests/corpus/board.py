import sys

n, k = map(int, input().split())
colour = [list(map(int, input().split())) for _ in range(n)]
stacks = [[[] for _ in range(n)] for _ in range(n)]
pieces = []
for i in range(k):
    r, c, d = map(int, input().split())
    pieces.append([r - 1, c - 1, d - 1])
    stacks[r - 1][c - 1].append(i)
dr = [0, 0, -1, 1]
dc = [1, -1, 0, 0]
opposite = [1, 0, 3, 2]


def blocked(r, c):
    return not (0 <= r < n and 0 <= c < n) or colour[r][c] == 2


for turn in range(1, 1001):
    for i in range(k):
        r, c, d = pieces[i]
        if blocked(r + dr[d], c + dc[d]):
            d = opposite[d]
            pieces[i][2] = d
            if blocked(r + dr[d], c + dc[d]):
                continue
        nr, nc = r + dr[d], c + dc[d]
        at = stacks[r][c].index(i)
        moving = stacks[r][c][at:]
        stacks[r][c] = stacks[r][c][:at]
        if colour[nr][nc] == 1:
            moving.reverse()
        for piece in moving:
            pieces[piece][0] = nr
            pieces[piece][1] = nc
        stacks[nr][nc] += moving
        if len(stacks[nr][nc]) >= 4:
            print(turn)
            sys.exit()
print(-1)
