def is_safe(placed, pos):
    for p in placed:
        if abs(p[0] - pos[0]) == abs(p[1] - pos[1]):
            return False
    return True


def solve(candidates):
    best = 0
    stack = [(candidates, 0)]
    while stack:
        rest, count = stack.pop()
        best = max(best, count)
        if count + len({a + b for a, b in rest}) <= best:
            continue
        first = rest[0]
        stack.append((rest[1:], count))
        alive = [q for q in rest[1:] if is_safe([first], q)]
        stack.append((alive, count + 1))
    return best


n = int(input())
black = []
white = []
for i in range(n):
    data = list(map(int, input().split()))
    for j in range(n):
        if data[j] == 0:
            continue
        if (i + j) % 2 == 0:
            black.append((i, j))
        else:
            white.append((i, j))

print(solve(black) + solve(white))
