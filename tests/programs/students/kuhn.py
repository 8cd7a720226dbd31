def main():
    n = int(input())
    adj = [[] for _ in range(2 * n - 1)]
    for i in range(n):
        for j, x in enumerate(input().split()):
            if x == "1":
                adj[i + j].append(i - j + n - 1)
    match = [-1] * (2 * n - 1)

    def augment(u):
        for v in adj[u]:
            if visited[v]:
                continue
            visited[v] = True
            if match[v] == -1 or augment(match[v]):
                match[v] = u
                return True
        return False

    total = 0
    for u in range(2 * n - 1):
        visited = [False] * (2 * n - 1)
        if augment(u):
            total += 1
    print(total)


main()
