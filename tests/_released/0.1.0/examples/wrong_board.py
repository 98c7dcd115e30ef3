"""A solution of `board` that misreads one rule. Find it: tilesim stress board wrong_board.py"""

RED, BLUE = 1, 2
STEPS = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def solve() -> int:
    side, count = map(int, input().split())
    tiles = {
        (row, col): int(tile)
        for row in range(1, side + 1)
        for col, tile in enumerate(input().split(), 1)
    }
    lines = [list(map(int, input().split())) for _ in range(count)]
    cells = [(row, col) for row, col, _ in lines]
    headings = [heading - 1 for _, _, heading in lines]
    stacks = {cell: [piece] for piece, cell in enumerate(cells)}

    def ahead(piece: int) -> tuple[int, int]:
        (row, col), (down, right) = cells[piece], STEPS[headings[piece]]
        return row + down, col + right

    for turn in range(1, 1001):
        for piece in range(count):
            stack = stacks[cells[piece]]
            carried = stack[stack.index(piece) :]
            if tiles.get(ahead(piece), BLUE) == BLUE:
                headings[piece] ^= 1
                carried = [piece]
            target = ahead(piece)
            if tiles.get(target, BLUE) == BLUE:
                continue
            for moved in reversed(carried) if tiles[target] == RED else carried:
                stack.remove(moved)
                stacks.setdefault(target, []).append(moved)
                cells[moved] = target
            if len(stacks[target]) >= 4:
                return turn
    return -1


print(solve())
