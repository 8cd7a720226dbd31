# WRONG: Hall's theorem tested only on sets of up to 5 diagonals (or all of them), from both sides.
from itertools import combinations


def limit(reach):
    masks = [m for m in reach if m]
    lack = 0
    for k in (2, 3, 4, 5, len(masks)):
        for group in combinations(masks, k):
            union = 0
            for m in group:
                union |= m
            lack = max(lack, k - bin(union).count("1"))
    return len(masks) - lack


n = int(input())
rising = [[0] * (2 * n) for _ in range(2)]
falling = [[0] * (2 * n) for _ in range(2)]
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "1":
            rising[(r + c) % 2][r + c] |= 1 << (r - c + n)
            falling[(r + c) % 2][r - c + n] |= 1 << (r + c)
print(sum(min(limit(rising[k]), limit(falling[k])) for k in (0, 1)))
