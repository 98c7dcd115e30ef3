n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def push_left(board):
    result = []
    for row in board:
        tiles = [tile for tile in row if tile]
        merged = []
        i = 0
        while i < len(tiles):
            if i + 1 < len(tiles) and tiles[i] == tiles[i + 1]:
                merged.append(tiles[i] * 2)
                i += 2
            else:
                merged.append(tiles[i])
                i += 1
        result.append(merged + [0] * (n - len(merged)))
    return result


def dfs(board, depth):
    if depth == 5:
        return max(map(max, board))
    best = 0
    for _ in range(4):
        best = max(best, dfs(push_left(board), depth + 1))
        board = [list(row) for row in zip(*board[::-1])]
    return best


print(dfs(start, 0))
