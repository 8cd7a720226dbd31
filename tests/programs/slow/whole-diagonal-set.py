# Whole board: one anti-diagonal per level, a set of used diagonals, no colour split.
from collections import defaultdict


def search(level):
    if level == 2 * N - 1:
        return len(used)
    best = 0
    for d in options[level]:
        if d not in used:
            used.add(d)
            best = max(best, search(level + 1))
            used.remove(d)
    return max(best, search(level + 1))


N = int(input())
options = defaultdict(list)
for i in range(N):
    for j, word in enumerate(input().split()):
        if word == "1":
            options[i + j].append(i - j)
used = set()
print(search(0))
