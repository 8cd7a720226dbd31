N = int(input())
grid = [input().split() for _ in range(N)]
taken = set()
placed = []
seen = set()


def search(line):
    global answer, kept
    if len(placed) > answer:
        answer = len(placed)
        kept = placed[:]
    state = (line, frozenset(taken))
    if line > 2 * N - 2 or state in seen:
        return
    seen.add(state)
    for row in range(N):
        col = line - row
        if 0 <= col < N and grid[row][col] == "1" and row - col not in taken:
            taken.add(row - col)
            placed.append((row, col))
            search(line + 2)
            placed.pop()
            taken.remove(row - col)
    search(line + 2)


total = 0
for start in (0, 1):
    answer = 0
    kept = []
    search(start)
    total += answer
print(total)
