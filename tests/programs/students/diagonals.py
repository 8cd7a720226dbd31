import sys

input = sys.stdin.readline
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
cells = [[], []]
for r in range(n):
    for c in range(n):
        if board[r][c] == 1:
            cells[(r + c) % 2].append((r, c))

up = [False] * (2 * n)
down = [False] * (2 * n)
best = [0, 0]


def dfs(color, idx, cnt):
    if cnt + len(cells[color]) - idx <= best[color]:
        return
    if idx == len(cells[color]):
        best[color] = max(best[color], cnt)
        return
    r, c = cells[color][idx]
    if not up[r + c] and not down[r - c + n - 1]:
        up[r + c] = True
        down[r - c + n - 1] = True
        dfs(color, idx + 1, cnt + 1)
        up[r + c] = False
        down[r - c + n - 1] = False
    dfs(color, idx + 1, cnt)


dfs(0, 0, 0)
dfs(1, 0, 0)
print(best[0] + best[1])
