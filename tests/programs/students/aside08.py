from collections import defaultdict


def count_max(groups):
    states = {frozenset()}
    for group in groups:
        nxt = set(states)
        for used in states:
            for key in group:
                if key not in used:
                    nxt.add(used | {key})
        states = nxt
    return max(len(s) for s in states)


n = int(input())
diag = defaultdict(list)
for r in range(n):
    for c, v in enumerate(map(int, input().split())):
        if v:
            diag[r + c].append(r - c)

odd = [diag[k] for k in sorted(diag) if k % 2 == 1]
even = [diag[k] for k in sorted(diag) if k % 2 == 0]

answer = count_max(odd) + count_max(even)
print(answer)
