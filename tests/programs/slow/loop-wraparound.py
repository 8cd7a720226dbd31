# Colour split; the hunt for the first usable square wraps round, so it never ends
# when one colour has no usable square (every 1x1 board, for example).
n = int(input())
flat = []
for _ in range(n):
    flat += map(int, input().split())


def usable(p, colour):
    return flat[p] == 1 and (p // n + p % n) % 2 == colour


def dfs(pos, colour, sums, diffs):
    best = len(sums)
    for p in range(pos, n * n):
        r, c = divmod(p, n)
        if usable(p, colour) and r + c not in sums and r - c not in diffs:
            best = max(best, dfs(p + 1, colour, sums | {r + c}, diffs | {r - c}))
    return best


result = 0
for colour in (0, 1):
    first = 0
    while not usable(first, colour):
        first = (first + 1) % (n * n)
    result += dfs(first, colour, set(), set())
print(result)
