# WRONG: the memo key is used * 16 + d, but d goes up to 18, so different states share a key.
n = int(input())
adj = [[] for _ in range(2 * n - 1)]
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "1":
            adj[r + c].append(1 << (r - c + n - 1) // 2)


def best(d, used, memo):
    if d >= len(adj):
        return 0
    key = used * 16 + d
    if key not in memo:
        result = best(d + 2, used, memo)
        for bit in adj[d]:
            if not used & bit:
                result = max(result, 1 + best(d + 2, used | bit, memo))
        memo[key] = result
    return memo[key]


print(best(0, 0, {}) + best(1, 0, {}))
