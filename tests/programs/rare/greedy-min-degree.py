# WRONG: always takes a square on the emptiest diagonal and never revises the choice.
from collections import Counter

n = int(input())
cells = []
for r in range(n):
    cells += [(r + c, r - c) for c, v in enumerate(input().split()) if v == "1"]
count = 0
while cells:
    rising = Counter(s for s, d in cells)
    falling = Counter(d for s, d in cells)
    a, b = min(cells, key=lambda p: sorted((rising[p[0]], falling[p[1]])))
    cells = [(s, d) for s, d in cells if s != a and d != b]
    count += 1
print(count)
