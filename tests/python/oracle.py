"""The puzzle in plain Python and networkx, sharing nothing with the module."""

import itertools
import random

import networkx as nx

STEPS = {"anti": (1, -1), "main": (1, 1), "row": (0, 1), "col": (1, 0)}
KINDS = {"bishop": ("anti", "main"), "rook": ("row", "col")}


def puzzle(seed, longest):
    """A board as nested lists, a piece, and a mask of walls, some of them on allowed cells."""
    draw = random.Random(seed)
    rows, cols = draw.randint(1, longest), draw.randint(1, longest)

    def grid(density):
        return [[int(draw.random() < density) for _ in range(cols)] for _ in range(rows)]

    return grid(draw.random()), draw.choice(list(KINDS)), grid(draw.choice([0, 0.2]))


def marked(grid):
    return {(row, col) for row, line in enumerate(grid) for col, entry in enumerate(line) if entry}


def edges(board, piece, walls):
    """For each allowed cell, its two lines. A line is its kind and its first cell."""
    passable = set(itertools.product(range(len(board)), range(len(board[0])))) - marked(walls)

    def line(kind, row, col):
        down, across = STEPS[kind]
        while (row - down, col - across) in passable:
            row, col = row - down, col - across
        return kind, (row, col)

    cells = sorted(marked(board) & passable)
    return {cell: tuple(line(kind, *cell) for kind in KINDS[piece]) for cell in cells}


def matching_size(pairs):
    graph = nx.Graph(((0, left), (1, right)) for left, right in pairs)
    lefts = [node for node in graph if node[0] == 0]
    return len(nx.bipartite.hopcroft_karp_matching(graph, lefts)) // 2


def is_matching(pairs):
    return all(len(set(side)) == len(side) for side in zip(*pairs, strict=True))


def placements(lines_of):
    """Every valid placement, as a set of cells."""
    found = [set()]
    for cell in lines_of:
        larger = (cells | {cell} for cells in found)
        found += [cells for cells in larger if is_matching(map(lines_of.get, cells))]
    return found
