import sys

N = int(sys.stdin.readline())
arr = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
bishop = [[0] * N for _ in range(N)]


def check(x, y):
    for dx, dy in ((-1, -1), (1, 1)):
        nx, ny = x + dx, y + dy
        while 0 <= nx < N and 0 <= ny < N:
            if bishop[nx][ny]:
                return False
            nx += dx
            ny += dy
    return True


def back(line, cnt):
    global res
    res = max(res, cnt)
    if line > 2 * N - 2:
        return
    if cnt + (2 * N - line) // 2 <= res:
        return
    for x in range(N):
        y = line - x
        if 0 <= y < N and arr[x][y] == 1 and check(x, y):
            bishop[x][y] = 1
            back(line + 2, cnt + 1)
            bishop[x][y] = 0
    back(line + 2, cnt)


res = 0
back(0, 0)
even = res
res = 0
back(1, 0)
print(even + res)
