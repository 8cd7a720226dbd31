# WRONG: Kuhn; the reset of `seen` stops at index 16, so diagonals 17 and 18 stay marked.
n = int(input())
adj = [[] for _ in range(2 * n - 1)]
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "1":
            adj[r + c].append(r - c + n - 1)
match = [-1] * 19
seen = [False] * 19


def dfs(u):
    for v in adj[u]:
        if not seen[v]:
            seen[v] = True
            if match[v] < 0 or dfs(match[v]):
                match[v] = u
                return True
    return False


count = 0
for u in range(2 * n - 1):
    for i in range(17):
        seen[i] = False
    count += dfs(u)
print(count)
