"""A wrong solution of problem 1799."""

n = int(input())
board = [input().split() for _ in range(n)]
rising = [False] * (2 * n)
falling = [False] * (2 * n)


def most(cells: list[tuple[int, int]]) -> int:
    """The most bishops that can be added on these cells."""
    if not cells:
        return 0
    (r, c), best = cells[0], 0
    if not rising[r + c] and not falling[r - c + n]:
        rising[r + c] = falling[r - c + n] = True
        best = 1 + most(cells[1:])
        rising[r + c] = falling[c - r + n] = False
    return max(best, most(cells[1:]))


allowed = [(r, c) for r in range(n) for c in range(n) if board[r][c] == "1"]
print(sum(most([(r, c) for r, c in allowed if (r + c) % 2 == color]) for color in (0, 1)))
