# WRONG: Kuhn, but if squares (0,1) and (1,0) are both open it fixes a bishop on (0,1) "by symmetry".
n = int(input())
cells = [(r + c, r - c) for r in range(n) for c, v in enumerate(input().split()) if v == "1"]
fixed = 0
if (1, -1) in cells and (1, 1) in cells:
    cells = [(s, d) for s, d in cells if s != 1 and d != -1]
    fixed = 1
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


print(fixed + sum(dfs(s, set()) for s in adj))
