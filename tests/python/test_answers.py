"""Each function against networkx, SciPy or an exhaustive search, on seeded inputs."""

import pickle
import random

import bishops
import numpy as np
import oracle
import pytest
from scipy import sparse
from scipy.sparse.csgraph import maximum_bipartite_matching


@pytest.mark.parametrize("seed", range(60))
def test_solve_finds_a_best_placement_and_its_cover(seed):
    board, piece, walls = oracle.puzzle(seed, 24)
    lines_of = oracle.edges(board, piece, walls)
    best = bishops.solve(board, piece, walls)

    assert best.count == oracle.matching_size(lines_of.values())
    assert best.count == len(best.placement) == len(best.cover)
    assert oracle.is_matching([lines_of[cell] for cell in best.placement])
    cover = {(kind, start) for kind, start, _ in best.cover}
    assert all(cover.intersection(lines) for lines in lines_of.values())


@pytest.mark.parametrize("seed", range(20))
def test_the_mask_marks_the_placement(seed: int) -> None:
    board, piece, walls = oracle.puzzle(seed, 9)
    best = bishops.solve(board, piece, walls)
    assert (best.mask.dtype, best.mask.shape) == (bool, np.shape(board))
    assert oracle.marked(best.mask) == set(best.placement)


def test_the_mask_of_a_text_without_pieces() -> None:
    assert bishops.solve("1 2\nxx").mask.tolist() == [[False, False]]


def test_a_line_of_the_cover_has_both_ends():
    assert bishops.solve(np.eye(3)).cover == [("main", (0, 0), (2, 2))]


@pytest.mark.parametrize("seed", range(20))
def test_walls_true_is_a_mask_of_the_forbidden_cells(seed):
    board, piece, _ = oracle.puzzle(seed, 12)
    lines_of = oracle.edges(board, piece, np.logical_not(board))
    assert bishops.solve(board, piece, True).count == oracle.matching_size(lines_of.values())
    assert bishops.solve(board, piece, False) == bishops.solve(board, piece)


@pytest.mark.parametrize("seed", range(60))
def test_ways_forced_and_check_agree_with_an_exhaustive_search(seed):
    board, piece, walls = oracle.puzzle(seed, 4)
    rules = {"piece": piece, "walls": walls}
    lines_of = oracle.edges(board, piece, walls)
    valid = oracle.placements(lines_of)
    sizes = list(map(len, valid))
    best = [cells for cells in valid if len(cells) == max(sizes)]

    assert bishops.ways(board, **rules) == len(best)
    for pieces in range(max(sizes) + 2):
        assert bishops.ways(board, pieces, **rules) == sizes.count(pieces)

    always, used = set.intersection(*best), set.union(*best)
    forced = bishops.forced(board, **rules)
    assert forced.always == sorted(always)
    assert forced.sometimes == sorted(used - always)
    assert forced.never == sorted(lines_of.keys() - used)

    draw = random.Random(seed)
    guesses = [{(draw.randint(-1, 4), draw.randint(-1, 4)) for _ in best[0]} for _ in range(20)]
    for cells in valid[-40:] + best[:5] + guesses:
        assert bool(bishops.check(board, cells, **rules)) == (cells in best)


def test_ways_is_exact_past_64_bits():
    assert bishops.ways(np.ones((100, 100))) == 2**100


def test_check_takes_cells_in_any_container():
    cells = [(1, 0), (1, 2)]
    array = np.array(cells, np.uint8)
    for given in (cells, set(cells), iter(cells), array, list(array), list(map(tuple, array))):
        assert bishops.check([[0, 1, 0], [1, 0, 1]], given)


def test_check_notices_cells_counted_from_one():
    assert str(bishops.check([[1]], [(1, 1)])).endswith("but rows and columns count from 0")


def assert_proves_itself(matching, pairs):
    lefts, rights = map(set, matching.cover)
    assert matching.count == len(matching.pairs) == len(lefts) + len(rights)
    assert oracle.is_matching(matching.pairs) and set(matching.pairs) <= set(pairs)
    assert all(left in lefts or right in rights for left, right in pairs)


@pytest.mark.parametrize("seed", range(30))
def test_match_takes_any_hashable_values(seed):
    draw = random.Random(seed)
    values = [None, "ab", (1, 2), 2.5, *range(draw.randint(1, 40))]
    pairs = [(draw.choice(values), draw.choice(values)) for _ in range(seed * 3)]
    matching = bishops.match(iter(pairs))
    assert matching.count == oracle.matching_size(pairs)
    assert_proves_itself(matching, pairs)


@pytest.mark.parametrize("seed", range(30))
def test_match_agrees_with_scipy(seed):
    draw = np.random.default_rng(seed)
    shape = draw.integers(1, 2000, 2)
    rows, cols = draw.integers(shape, size=(seed * 200, 2)).T
    matrix = sparse.csr_array((np.ones(len(rows)), (rows, cols)), shape=shape)
    matching = bishops.match(matrix)
    assert matching.count == np.count_nonzero(maximum_bipartite_matching(matrix) >= 0)
    assert_proves_itself(matching, list(zip(rows.tolist(), cols.tolist(), strict=True)))


def test_results_print_briefly_and_survive_pickling():
    board = np.ones((200, 200))
    results = bishops.solve(board), bishops.match([(1, 2)]), bishops.forced(board)
    assert list(map(repr, results[:2])) == ["Solution(count=398)", "Matching(count=1)"]
    assert len(repr(results[2])) < 300
    assert pickle.loads(pickle.dumps(results)) == results
