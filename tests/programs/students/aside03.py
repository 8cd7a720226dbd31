import sys


def read_board():
    n = int(sys.stdin.readline())
    rows = []
    for _ in range(n):
        rows.append(list(map(int, sys.stdin.readline().split())))
    return n, rows


def search(d, count):
    global answer
    if d >= 2 * n - 1:
        answer = max(answer, count)
        return
    for r in range(max(0, d - n + 1), min(d, n - 1) + 1):
        c = d - r
        if board[r][c] and not taken[r - c]:
            taken[r - c] = True
            search(d + 2, count + 1)
            taken[r - c] = False
    search(d + 2, count)


n, board = read_board()
taken = {k: False for k in range(-n, n + 1)}
total = 0
for start in (0, 1):
    answer = 0
    search(start, 0)
    total += answer
print(total)
