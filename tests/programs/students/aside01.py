import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]

cells = [[], []]
for i in range(n):
    for j in range(n):
        if board[i][j] == 1:
            cells[(i + j) % 2].append((i, j))

up = [False] * (2 * n)
down = [False] * (2 * n)
best = [0, 0]


def dfs(color, idx, cnt):
    if cnt > best[color]:
        best[color] = cnt
    for k in range(idx, len(cells[color])):
        x, y = cells[color][k]
        if up[x + y] or down[x - y + n - 1]:
            continue
        up[x + y] = True
        down[x - y + n - 1] = True
        dfs(color, k + 1, cnt + 1)
        up[x + y] = False
        down[x - y + n - 1] = False


dfs(0, 0, 0)
dfs(1, 0, 0)
print(best[0] + best[1])
