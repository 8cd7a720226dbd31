N = int(input())
chess = []
for _ in range(N):
    chess.append(list(map(int, input().split())))

left = set()
right = set()


def go(r, c):
    if c >= N:
        r += 1
        c = 1 - c % 2
        if c >= N:
            return 0
    if r >= N:
        return 0

    result = go(r, c + 2)
    if chess[r][c] == 1 and r + c not in left and r - c not in right:
        left.add(r + c)
        right.add(r - c)
        result = max(result, go(r, c + 2) + 1)
        left.remove(r + c)
        right.remove(r - c)
    return result


black = go(0, 0)
white = go(0, 1)
print(black + white)
