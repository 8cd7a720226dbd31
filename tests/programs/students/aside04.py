import sys
sys.setrecursionlimit(10000)

n = int(input())
size = 2 * n - 1
graph = [[] for _ in range(size)]

for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        if row[j] == 1:
            graph[i + j].append(i - j + n - 1)

match = [-1] * size


def augment(u):
    for v in graph[u]:
        if visited[v]:
            continue
        visited[v] = True
        if match[v] == -1 or augment(match[v]):
            match[v] = u
            return True
    return False


ans = 0
for u in range(size):
    visited = [False] * size
    if augment(u):
        ans += 1
print(ans)
