from functools import lru_cache


def main():
    n = int(input())
    grid = [input().split() for _ in range(n)]

    # for each / diagonal, the bits of the crossing diagonals
    options = [[] for _ in range(2 * n - 1)]
    for y, line in enumerate(grid):
        for x, ch in enumerate(line):
            if ch == '1':
                options[y + x].append(1 << (y - x + n - 1))

    @lru_cache(maxsize=None)
    def dp(d, mask):
        if d >= len(options):
            return 0
        ret = dp(d + 2, mask)
        for bit in options[d]:
            if not mask & bit:
                ret = max(ret, 1 + dp(d + 2, mask | bit))
        return ret

    print(dp(0, 0) + dp(1, 0))


if __name__ == "__main__":
    main()
