from collections import deque

gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    number, sense = map(int, input().split())
    senses = [0] * 4
    senses[number - 1] = sense
    for i in range(number, 4):
        if gears[i - 1][2] != gears[i][6]:
            senses[i] = -senses[i - 1]
    for i in range(number - 2, -1, -1):
        if gears[i][2] != gears[i + 1][6]:
            senses[i] = -senses[i + 1]
    for i in range(4):
        gears[i].rotate(senses[i])
print(sum(2**i for i in range(4) if gears[i][0] == "1"))
