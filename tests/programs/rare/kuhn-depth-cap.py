# WRONG: Kuhn; gives up on augmenting paths that move more than 6 placed bishops.
n = int(input())
board = [input().split() for _ in range(n)]
adj = [[2 * r - s for r in range(n) if 0 <= s - r < n and board[r][s - r] == "1"]
       for s in range(2 * n - 1)]
owner = {}


def dfs(u, seen, depth):
    if depth > 6:
        return False
    for v in adj[u]:
        if v not in owner:
            owner[v] = u
            return True
    for v in adj[u]:
        if v not in seen:
            seen.add(v)
            if dfs(owner[v], seen, depth + 1):
                owner[v] = u
                return True
    return False


print(sum(dfs(u, set(), 0) for u in range(2 * n - 1)))
