# Whole board: filter the candidate list after each bishop; weak bound (placed + candidates).
import sys


class Solver:
    def __init__(self):
        self.best = 0

    def extend(self, placed, candidates):
        if placed > self.best:
            self.best = placed
        for k, (y, x) in enumerate(candidates):
            if placed + len(candidates) - k <= self.best:
                break
            rest = [(a, b) for a, b in candidates[k + 1:] if abs(a - y) != abs(b - x)]
            self.extend(placed + 1, rest)


def main():
    size, *values = map(int, sys.stdin.read().split())
    solver = Solver()
    solver.extend(0, [divmod(p, size) for p in range(size * size) if values[p]])
    print(solver.best)


if __name__ == "__main__":
    main()
