# Colour split: deep-copies the board for each bishop and wipes the attacked squares.
import copy

n = int(input())
start = [[int(x) for x in input().split()] for _ in range(n)]


def put(board, y, x):
    new = copy.deepcopy(board)
    for i in range(n):
        for j in range(n):
            if abs(i - y) == abs(j - x):
                new[i][j] = 0
    return new


def go(board, squares, k):
    best = 0
    for t in range(k, len(squares)):
        y, x = squares[t]
        if board[y][x] == 1:
            best = max(best, 1 + go(put(board, y, x), squares, t + 1))
    return best


black = [(i, j) for i in range(n) for j in range(n) if (i + j) % 2 == 0]
white = [(i, j) for i in range(n) for j in range(n) if (i + j) % 2 == 1]
print(go(start, black, 0) + go(start, white, 0))
