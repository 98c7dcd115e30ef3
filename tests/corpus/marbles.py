from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
for x in range(n):
    for y in range(m):
        if maze[x][y] == "R":
            red = (x, y)
        if maze[x][y] == "B":
            blue = (x, y)


def roll(x, y, dx, dy):
    steps = 0
    while maze[x + dx][y + dy] != "#" and maze[x][y] != "O":
        x += dx
        y += dy
        steps += 1
    return x, y, steps


def solve():
    queue = deque([(red, blue, 1)])
    seen = {(red, blue)}
    while queue:
        r, b, tilts = queue.popleft()
        if tilts > 10:
            break
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            rx, ry, red_steps = roll(*r, dx, dy)
            bx, by, blue_steps = roll(*b, dx, dy)
            if maze[bx][by] == "O":
                continue
            if maze[rx][ry] == "O":
                return tilts
            if (rx, ry) == (bx, by):
                if red_steps > blue_steps:
                    rx, ry = rx - dx, ry - dy
                else:
                    bx, by = bx - dx, by - dy
            if ((rx, ry), (bx, by)) not in seen:
                seen.add(((rx, ry), (bx, by)))
                queue.append(((rx, ry), (bx, by), tilts + 1))
    return -1


print(solve())
