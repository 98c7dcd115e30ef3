for case in range(1, int(input()) + 1):
    n, m, k = map(int, input().split())
    taken = set()
    alive = []
    for x in range(n):
        for y, life in enumerate(map(int, input().split())):
            if life:
                taken.add((x, y))
                alive.append((life, x, y, 0))
    for hour in range(1, k + 1):
        born = {}
        for life, x, y, birth in alive:
            if hour == birth + life + 1:
                for place in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                    if place not in taken:
                        born[place] = max(born.get(place, 0), life)
        alive = [cell for cell in alive if hour < cell[3] + 2 * cell[0]]
        for (x, y), life in born.items():
            taken.add((x, y))
            alive.append((life, x, y, hour))
    print(f"#{case} {len(alive)}")
