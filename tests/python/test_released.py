"""A program that follows `docs/python.md` of the release 8a9c53e keeps working."""

from pathlib import Path

import bishops
import numpy as np
import pytest
from scipy import sparse

TRAP = [[0, 1, 0], [1, 0, 1], [0, 0, 0]]
BEST = [(1, 0), (1, 2)]


def test_each_function_takes_each_kind_of_board(tmp_path: Path) -> None:
    (path := tmp_path / "trap.txt").write_text(text := "010\n101\n000\n")
    for board in (TRAP, np.array(TRAP), sparse.csr_array(TRAP), text, path):
        best, forced = bishops.solve(board), bishops.forced(board)
        assert (best.count, best.placement, len(best.cover)) == (2, BEST, 2)
        assert repr(best) == "Solution(count=2)"
        assert bishops.check(board, BEST) and not bishops.check(board, [(0, 1)])
        assert str(bishops.check(board, [(0, 1)]))
        assert (bishops.ways(board), bishops.ways(board, pieces=1)) == (1, 3)
        assert (forced.always, forced.sometimes, forced.never) == (BEST, [], [(0, 1)])


def test_rooks_and_walls() -> None:
    walls = (None, True, [[0, 0, 0], [0, 1, 0], [0, 0, 0]])
    assert [bishops.solve(TRAP, piece="rook", walls=it).count for it in walls] == [2, 3, 3]


def test_pairs_and_sparse_matrices_are_matched() -> None:
    stones = [(0, 0), (0, 2), (1, 1), (2, 1)]
    matrix = sparse.coo_array(([1] * 4, np.transpose(stones)))
    for pairs in (stones, set(stones), list(map(list, stones)), np.array(stones), matrix):
        matching = bishops.match(pairs=pairs)
        assert (matching.count, matching.cover) == (2, ([0], [1]))
        assert set(matching.pairs) < set(stones)
    assert bishops.match([("a", (1, 2))]).pairs == [("a", (1, 2))]


def test_bad_input_raises() -> None:
    for board in ("1 7\n1 1", [[1], []], None):
        with pytest.raises((ValueError, TypeError)):
            bishops.solve(board)
