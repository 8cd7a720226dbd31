n = int(input())
lines = [[] for _ in range(2 * n - 1)]
for y in range(n):
    row = input().split()
    for x in range(n):
        if row[x] == "1":
            lines[y + x].append(x - y + n - 1)
memo = {}


def most(k, mask):
    if k >= 2 * n - 1:
        return 0
    if (k, mask) in memo:
        return memo[k, mask]
    result = most(k + 2, mask)
    for d in lines[k]:
        if not mask >> d & 1:
            result = max(result, 1 + most(k + 2, mask | 1 << d))
    memo[k, mask] = result
    return result


print(most(0, 0) + most(1, 0))
