dx = [0, 0, -1, 1]
dy = [1, -1, 0, 0]

for case in range(1, int(input()) + 1):
    atoms = []
    for _ in range(int(input())):
        x, y, d, energy = map(int, input().split())
        atoms.append([2 * x, 2 * y, d, energy])
    total = 0
    while len(atoms) > 1:
        points = {}
        for atom in atoms:
            atom[0] += dx[atom[2]]
            atom[1] += dy[atom[2]]
            if -2000 <= atom[0] <= 2000 and -2000 <= atom[1] <= 2000:
                points.setdefault((atom[0], atom[1]), []).append(atom)
        atoms = []
        for met in points.values():
            if len(met) == 1:
                atoms.append(met[0])
            else:
                total += sum(atom[3] for atom in met)
    print(f"#{case} {total}")
