"""A right solution of problem 1799, which is too slow."""

n = int(input())
board = [input().split() for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n) if board[r][c] == "1"]
rising = [False] * (2 * n)
falling = [False] * (2 * n)


def most(cells: list[tuple[int, int]], start: int) -> int:
    """The most bishops that can be added on the cells from `start` on."""
    best = 0
    for at in range(start, len(cells)):
        r, c = cells[at]
        if not rising[r + c] and not falling[r - c + n]:
            rising[r + c] = falling[r - c + n] = True
            best = max(best, 1 + most(cells, at + 1))
            rising[r + c] = falling[r - c + n] = False
    return best


print(most(cells, 0))
