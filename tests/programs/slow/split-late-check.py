# Colour split: tries every k-subset of one colour for growing k, checking safety only at the end.
import sys


def peaceful(chosen):
    sums = {r + c for r, c in chosen}
    diffs = {r - c for r, c in chosen}
    return len(sums) == len(diffs) == len(chosen)


def exists(cells, start, chosen, want):
    if len(chosen) == want:
        return peaceful(chosen)
    for i in range(start, len(cells)):
        if exists(cells, i + 1, chosen + [cells[i]], want):
            return True
    return False


n = int(sys.stdin.readline())
groups = ([], [])
for r in range(n):
    row = sys.stdin.readline().split()
    for c in range(n):
        if row[c] == "1":
            groups[(r + c) & 1].append((r, c))
total = 0
for group in groups:
    k = 0
    while exists(group, 0, [], k + 1):
        k += 1
    total += k
print(total)
