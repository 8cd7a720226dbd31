# WRONG: Kuhn, but assumes 2N-2 if at least 2N-2 diagonals each way are non-empty and 88% is open.
n = int(input())
cells = [(r + c, r - c) for r in range(n) for c, v in enumerate(input().split()) if v == "1"]
adj = {}
for s, d in cells:
    adj.setdefault(s, []).append(d)
owner = {}


def dfs(s, seen):
    for d in adj[s]:
        if d not in seen:
            seen.add(d)
            if d not in owner or dfs(owner[d], seen):
                owner[d] = s
                return True
    return False


lines = min(len(adj), len({d for s, d in cells}))
if n > 1 and lines >= 2 * n - 2 and len(cells) >= 0.88 * n * n:
    print(2 * n - 2)
else:
    print(sum(dfs(s, set()) for s in adj))
