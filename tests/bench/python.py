"""The Python module against NumPy and SciPy: `python tests/bench/python.py [SECTION]...`.

It needs the installed wheel and SciPy. The two sides take turns in one process.
"""

import statistics
import subprocess
import sys
import time
from functools import partial

import bishops
import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import maximum_bipartite_matching

FAMILIES = ["full", "half", "thin", "critical", "triangle", "ring", "band", "staircase", "chains"]
random = np.random.default_rng(1)


def medians(runs, *calls):
    """The median milliseconds of each call."""
    times = [[] for _ in calls]
    for _ in range(runs):
        for call, taken in zip(calls, times, strict=True):
            start = time.perf_counter()
            call()
            taken.append(1000 * (time.perf_counter() - start))
    return map(statistics.median, times)


def generated(family, side):
    words = [sys.executable, "-m", "bishops", "gen", family, "--size", str(side)]
    grid = subprocess.run(words, capture_output=True, check=True).stdout
    digits = np.frombuffer(grid, np.uint8, offset=grid.index(b"\n") + 1)[::2]
    return digits.reshape(side, side) == ord("1")


def matched_by_scipy(matrix):
    return np.count_nonzero(maximum_bipartite_matching(matrix) >= 0)


def large():
    print("\n| 10,000 × 10,000 | packbits (ms) | solve (ms) | Ratio |\n|---|--:|--:|--:|")
    ratios = []
    for family in FAMILIES:
        board = generated(family, 10_000)
        floor, ours = medians(7, partial(np.packbits, board), partial(bishops.solve, board))
        ratios.append(ours / floor)
        print(f"| {family} | {floor:.1f} | {ours:.1f} | {ours / floor:.1f} |")
    print(f"\nMedian {statistics.median(ratios):.1f}, worst {max(ratios):.1f}")


def small():
    def diagonal_graph(board):
        rows, cols = np.nonzero(board)
        edges = np.ones(len(rows), bool), (rows + cols, rows - cols + 9)
        return sparse.csr_array(edges, shape=(19, 19))

    def by_scipy(boards):
        return [matched_by_scipy(diagonal_graph(board)) for board in boards]

    def by_us(boards):
        return [bishops.solve(board).count for board in boards]

    print("\n| 10 × 10, density | SciPy (µs) | solve (µs) | Lead |\n|---|--:|--:|--:|")
    for density in (0.1, 0.3, 0.5, 0.7, 0.9, 1.0):
        boards = list(random.random((200, 10, 10)) < density)
        assert by_us(boards) == by_scipy(boards)
        calls = partial(by_scipy, boards), partial(by_us, boards)
        theirs, ours = (1000 * taken / len(boards) for taken in medians(5, *calls))
        print(f"| {density} | {theirs:.0f} | {ours:.0f} | {theirs / ours:.1f} |")


def shapes(side):
    """Each shape's name, and the rows and the columns of its entries."""
    line = np.arange(side)

    def band(width):
        rows = np.repeat(line, width)
        return rows, np.minimum(rows + np.tile(np.arange(width), side), side - 1)

    def shuffled(rows, cols):
        return random.permutation(side)[rows], random.permutation(side)[cols]

    yield "diagonal", band(1)
    yield "permutation", shuffled(*band(1))
    yield "path", band(2)
    yield "band of 10", band(10)
    # At the larger side, SciPy would take too long on the hardest shapes.
    if side <= 10**5:
        yield "shuffled path", shuffled(*band(2))
    for degree in (1, 2, 3, 5) if side <= 10**5 else (1, 2):
        yield f"random, {degree} a row", random.integers(side, size=(2, degree * side))


def matrices():
    print("\n| Shape | Side | SciPy (ms) | match (ms) | Lead |\n|---|--:|--:|--:|--:|")
    leads = []
    for side in (10**5, 10**6):
        for name, (rows, cols) in shapes(side):
            entries = np.ones(len(rows)), (rows.astype(np.int32), cols.astype(np.int32))
            matrix = sparse.csr_array(entries, shape=(side, side))
            start = time.perf_counter()
            count = matched_by_scipy(matrix)
            theirs = 1000 * (time.perf_counter() - start)
            assert bishops.match(matrix).count == count
            calls = partial(bishops.match, matrix), partial(maximum_bipartite_matching, matrix)
            # A run of SciPy that takes seconds is not repeated.
            ours, theirs = medians(5, *calls) if theirs < 500 else (*medians(3, calls[0]), theirs)
            leads.append(theirs / ours)
            print(f"| {name} | {side:,} | {theirs:.1f} | {ours:.1f} | {theirs / ours:.1f} |")
    print(f"\nGeometric mean {statistics.geometric_mean(leads):.1f}, least {min(leads):.2f}")


if __name__ == "__main__":
    for section in (large, small, matrices):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            section()
