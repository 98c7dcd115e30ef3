n = int(input())
likes = {}
room = [[0] * n for _ in range(n)]


def beside(x, y):
    places = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return [room[r][c] for r, c in places if 0 <= r < n and 0 <= c < n]


for _ in range(n * n):
    pupil, *liked = map(int, input().split())
    likes[pupil] = liked
    seats = []
    for x in range(n):
        for y in range(n):
            if room[x][y] == 0:
                others = beside(x, y)
                seats.append((-sum(other in liked for other in others), -others.count(0), x, y))
    _, _, x, y = min(seats)
    room[x][y] = pupil

total = 0
for x in range(n):
    for y in range(n):
        count = sum(other in likes[room[x][y]] for other in beside(x, y))
        total += [0, 1, 10, 100, 1000][count]
print(total)
