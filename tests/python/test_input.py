"""Every way to give a board gives the same board, and bad input names its cause."""

import gzip
import re
import tracemalloc

import bishops
import numpy as np
import pytest
from scipy import sparse

TYPES = [order + code for code in "?bBhHiIqQefdgFDG" for order in "<>"] + ["O"]
FORMATS = ["csr", "csc", "coo", "lil", "dok", "dia", "bsr"]
BOARD = np.random.default_rng(1).random((9, 131)) < 0.4
FAR = 10**9


def allowed(board):
    groups = bishops.forced(board)
    return sorted(groups.always + groups.sometimes + groups.never)


def nonzero(array):
    return [tuple(cell) for cell in np.argwhere(array != 0).tolist()]


def layouts(array):
    unaligned = np.zeros(array.shape, [("pad", "B"), ("entry", array.dtype)])["entry"]
    unaligned[...] = array
    repeated = np.broadcast_to(array[:, :1], array.shape)
    return array, array.T, array[::-1, ::-1], array[1::2, ::3], array[:, 5:70], unaligned, repeated


@pytest.mark.parametrize("dtype", TYPES)
def test_arrays_of_any_type_and_layout(dtype):
    for array in layouts(BOARD.astype(dtype)):
        assert allowed(array) == nonzero(array)


@pytest.mark.parametrize("dtype", [name for name in TYPES if np.dtype(name).itemsize <= 8][:-1])
def test_each_bit_of_an_entry_counts_except_a_sign(dtype):
    bits = np.eye(8 * np.dtype(dtype).itemsize, dtype=bool)
    array = np.packbits(bits, axis=1).view(dtype)
    assert allowed(array) == nonzero(array)


def test_an_array_that_several_threads_read():
    array = np.random.default_rng(2).random((2500, 1100)) < 0.01
    assert allowed(array) == nonzero(array)


@pytest.mark.parametrize("dtype", ["?", ">i4", "f8"])
def test_an_array_is_not_copied(dtype):
    bishops.solve(BOARD)
    for array in layouts(np.ones((2000, 2000), dtype)):
        tracemalloc.start()
        bishops.solve(array, "rook")
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert peak < 300_000


def test_lists_text_and_files(tmp_path):
    text = "\n".join(" ".join(str(int(entry)) for entry in row) for row in BOARD)
    np.save(tmp_path / "판.npy", BOARD)
    (tmp_path / "board.gz").write_bytes(gzip.compress(text.encode()))
    lists = BOARD.tolist(), list(BOARD), tuple(map(tuple, BOARD)), (BOARD * -0.5).tolist()
    for board in (*lists, text, *tmp_path.iterdir(), memoryview(BOARD)):
        assert allowed(board) == nonzero(BOARD)


def test_skipped_text_is_a_warning():
    with pytest.warns(UserWarning, match="Input"):
        assert bishops.solve("Input:\n11\n11").count == 2


@pytest.mark.parametrize("kind", [sparse.coo_array, sparse.coo_matrix])
@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.filterwarnings("ignore::scipy.sparse.SparseEfficiencyWarning")
def test_sparse_matrices_of_any_format(kind, name):
    matrix = kind(BOARD).asformat(name)
    assert allowed(matrix) == nonzero(BOARD)
    assert bishops.match(matrix).count == bishops.solve(BOARD, "rook").count
    assert bishops.solve(~BOARD, walls=matrix) == bishops.solve(~BOARD, walls=True)
    assert bishops.solve(kind((3, 4)).asformat(name)).count == 0
    assert bishops.match(kind((3, 4)).asformat(name)).pairs == []


@pytest.mark.parametrize("data", [[1, 2, 3, 4], [1, 0, -1, 4], [0, 5, 0, 0], [-1, -1, -1, 0]])
def test_stored_entries_add_up_and_zeros_are_forbidden(data):
    csr = sparse.csr_array((data, [2, 0, 2, 1], [0, 3, 4]), shape=(2, 3))
    for matrix in (csr, csr.tocoo()):
        cells = nonzero(matrix.toarray())
        assert allowed(matrix) == cells
        assert bishops.match(matrix).count == len({row for row, _ in cells})
        assert set(bishops.match(matrix).pairs) <= set(cells)
        assert matrix.data.tolist() == data


def test_a_sparse_matrix_costs_only_its_entries():
    matrix = sparse.coo_array(([1, 1, 1], ([0, 0, FAR - 1], [0, FAR - 1, FAR - 1])))
    assert bishops.solve(matrix).count == 2
    assert bishops.match(matrix).pairs == [(0, 0), (FAR - 1, FAR - 1)]


def corrupt():
    matrix = sparse.csr_array(np.eye(2))
    matrix.indices[1] = 7
    return matrix


NAN = np.array([[1, 0, 1], [0, 1, np.nan]])
WIDE = sparse.coo_array((FAR, FAR))


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([[1, 0], [1]], "row 1 of the board has length 1, not 2"),
        (NAN.tolist(), "NaN at (1, 2)"),
        *((NAN.astype(dtype), "NaN at (1, 2)") for dtype in ("e", ">f", "g", "D", "O")),
        (NAN.T, "NaN at (2, 1)"),
        (sparse.csc_array(NAN), "NaN at (1, 2)"),
        (np.ones((2, 2, 2)), "two dimensions, but has 3"),
        (np.ones(2), "two dimensions, but has 1"),
        (sparse.coo_array(np.ones(2)), "two dimensions, but has 1"),
        ([[[1]]], "[1] at (0, 0), not a number"),
        ([1, 0], "row 0 of the board must be a list"),
        (["10", "01"], "row 0 of the board must be a list"),
        ([["1", "0"]], "'1' at (0, 0), not a number"),
        (np.array([["1", "0"]]), "'1' at (0, 0), not a number"),
        (np.ma.masked_equal([[1, 2]], 2), "None at (0, 1), not a number"),
        (None, "the board must be a list"),
        *((empty, "at least one row") for empty in ([], [[]], np.ones((0, 3)), np.ones((3, 0)))),
        (np.ones((1, 100_001)), "past the limit of 100000"),
        (np.broadcast_to(1.0, (10**6, 10**6)), "past the limit of 100000"),
        (sparse.coo_array((FAR + 1, 1)), "past the limit of 1000000000"),
        (sparse.coo_array((2**32 + 1, 1)), "a side of 4294967297"),
        *((name, "pathlib.Path") for name in ("board.txt", "my boards/1.in", __file__)),
        ("1 0\n1 7", "line 2, column 3"),
        ("1\n1\n\n1\n0", "more than one board"),
    ],
)
def test_a_bad_board_names_its_cause(board, cause):
    for call in (bishops.solve, bishops.ways, bishops.forced, lambda it: bishops.check(it, [])):
        with pytest.raises((ValueError, TypeError), match=re.escape(cause)):
            call(board)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bishops.solve([[1]], "queen"), "not one of: bishop, rook"),
        (lambda: bishops.solve([[1]], walls=[[0, 0]]), "shape (1, 2), but the board has (1, 1)"),
        (lambda: bishops.solve(".#\n..", walls="#"), "walls takes True"),
        (lambda: bishops.solve([[1]], walls=2), "walls takes True"),
        (lambda: bishops.solve(NAN == 1, walls=NAN), "the mask has NaN"),
        (lambda: bishops.solve(WIDE, walls=WIDE), "at most 100000000 cells"),
        (lambda: bishops.solve(WIDE, walls=True), "at most 100000000 cells"),
        (lambda: bishops.forced("forbidden 20000 20000"), "the limit is 100000000"),
        (lambda: bishops.ways(np.ones((3000, 3000), bool)), "up to 4000000 allowed cells"),
        (lambda: bishops.ways([[1]], -1), "number of pieces"),
        (lambda: bishops.ways([[1]], 1.5), "integer"),
        (lambda: bishops.check([[1]], [(0, 0, 0)]), "item 0 must be a pair"),
        (lambda: bishops.check([[1]], [(0.0, 0)]), "integer"),
        (lambda: bishops.check([[1]], [(10**30, 0)]), "too large"),
        (lambda: bishops.match([(1, 2), "ab"]), "item 1 must be a list or a tuple"),
        (lambda: bishops.match([([], 1)]), "unhashable"),
        (lambda: bishops.match(sparse.csr_array(NAN)), "NaN at (1, 2)"),
        (lambda: bishops.match(corrupt()), "row 1 has indices out of range"),
    ],
)
def test_a_bad_argument_names_its_cause(call, cause):
    with pytest.raises((ValueError, TypeError), match=re.escape(cause)):
        call()


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        bishops.solve(tmp_path / "absent.txt")
