from collections import deque

n, k = map(int, input().split())
belt = deque(map(int, input().split()))
robots = deque([False] * n)
rounds = 0
while belt.count(0) < k:
    rounds += 1
    belt.rotate(1)
    robots.rotate(1)
    robots[n - 1] = False
    for i in range(n - 2, -1, -1):
        if robots[i] and not robots[i + 1] and belt[i + 1] > 0:
            robots[i] = False
            robots[i + 1] = True
            belt[i + 1] -= 1
    robots[n - 1] = False
    if belt[0] > 0:
        robots[0] = True
        belt[0] -= 1
print(rounds)
