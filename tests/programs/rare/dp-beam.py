# WRONG: mask DP per colour that keeps only the 4 fullest masks after each diagonal.
n = int(input())
bits = [[] for _ in range(2 * n - 1)]
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "1":
            bits[r + c].append(1 << (r - c + n - 1))
total = 0
for colour in (0, 1):
    states = [0]
    for line in sorted(bits[colour::2], key=len):
        grown = {m | b for m in states for b in line}.union(states)
        states = sorted(grown, key=lambda m: (-bin(m).count("1"), m))[:4]
    total += bin(states[0]).count("1")
print(total)
