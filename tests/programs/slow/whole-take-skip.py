# Whole board: take or skip each usable square, with two diagonal tables.
import sys
input = sys.stdin.readline

n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n) if board[r][c] == 1]
up = [False] * (2 * n)
down = [False] * (2 * n)
answer = 0


def dfs(idx, cnt):
    global answer
    if idx == len(cells):
        answer = max(answer, cnt)
        return
    r, c = cells[idx]
    if not up[r + c] and not down[r - c + n]:
        up[r + c] = down[r - c + n] = True
        dfs(idx + 1, cnt + 1)
        up[r + c] = down[r - c + n] = False
    dfs(idx + 1, cnt)


dfs(0, 0)
print(answer)
