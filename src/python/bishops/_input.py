"""From Python's values to the buffers of `_native`. Only an array brings NumPy in."""

import os
import warnings
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from numbers import Number
from typing import Any

from . import _native


def board(value: Any, piece: str | None, walls: Any) -> _native.Board:
    mask = None if walls is None or isinstance(walls, bool) else _source(walls, "the mask")
    built = _native.Board(_source(value, "the board"), piece, walls is True, mask)
    for note in built.notes:
        warnings.warn(note, stacklevel=3)
    return built


def cells(pairs: Any) -> Any:
    try:
        return _numbers("q", chain.from_iterable(_pairs(pairs)))
    except OverflowError:
        raise ValueError("a cell's row or column is too large for any board") from None


def graph(value: Any) -> tuple[Any, ...]:
    """Where each left vertex's neighbors start, those neighbors, and the names on each side."""
    # In a matrix with longer sides than this, the empty rows or columns would cost the most.
    if hasattr(value, "tocsr") and max(value.shape) <= max(value.nnz, 10**7):
        csr = _without_zeros(value.tocsr())
        arrays = (it.astype("i", "C", copy=False).view("I") for it in (csr.indptr, csr.indices))
        return *arrays, *map(range, csr.shape)
    lists: dict[Any, set[int]] = {}
    rights: dict[Any, int] = {}
    if hasattr(value, "tocoo"):
        value = zip(*map(_plain, _without_zeros(value.tocoo()).nonzero()), strict=True)
    for left, right in _pairs(value):
        lists.setdefault(left, set()).add(rights.setdefault(right, len(rights)))
    starts = _numbers("I", accumulate(map(len, lists.values()), initial=0))
    neighbors = _numbers("I", chain.from_iterable(map(sorted, lists.values())))
    return starts, neighbors, list(lists), list(rights)


def _source(value: Any, name: str) -> object:
    """One of the forms of `Source` in `source.rs`."""
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, os.PathLike):
        os.stat(value)  # Raises Python's own error, which names the file.
        return value
    if hasattr(value, "tocoo"):
        coo = _without_zeros(value.tocoo())
        return *coo.shape, coo.row.astype("I"), coo.col.astype("I")
    return _from_array(value, name) if hasattr(value, "__array__") else _from_lists(value, name)


def _from_array(value: Any, name: str) -> object:
    import numpy as np

    if (grid := np.asarray(value)).ndim != 2:
        raise ValueError(f"{name} must have two dimensions, but has {grid.ndim}")
    if grid.dtype.kind not in "biufc" or np.ma.is_masked(value):
        return _from_lists(np.asanyarray(value), name)
    # An array with more entries is refused for its size, without a pass over it.
    if grid.dtype.kind in "fc" and grid.size <= 10**10 and np.isnan(grid.min(initial=0)):
        row, col = divmod(np.isnan(grid).argmax(), grid.shape[1])
        raise ValueError(f"{name} has NaN at ({row}, {col})")
    grid = grid != 0 if grid.itemsize > 8 else grid
    minus_zero = np.array(-0j if grid.dtype.kind == "c" else -0.0, grid.dtype)
    return grid[..., None].view("B"), int.from_bytes(minus_zero.tobytes(), "little")


def _from_lists(value: Any, name: str) -> object:
    rows, flags = _listed(value, name), bytearray()
    width = len(_listed(rows[0], f"row 0 of {name}")) if rows else 0
    for row, entries in enumerate(rows):
        if len(entries := _listed(entries, f"row {row} of {name}")) != width:
            raise ValueError(f"row {row} of {name} has length {len(entries)}, not {width}")
        for col, entry in enumerate(entries):
            if not isinstance(entry, int) and not isinstance(_plain(entry), Number):
                raise TypeError(f"{name} has {entry!r:.40} at ({row}, {col}), not a number")
            if entry != entry:
                raise ValueError(f"{name} has NaN at ({row}, {col})")
        flags.extend(map(bool, entries))
    if not flags:
        raise ValueError(f"{name} needs at least one row and one column")
    return memoryview(flags).cast("B", (len(rows), width, 1)), 0


def _without_zeros(matrix: Any) -> Any:
    """A COO or CSR matrix whose stored entries are its nonzero ones. `matrix` is not changed."""
    if matrix.ndim != 2:
        raise ValueError(f"a sparse matrix must have two dimensions, but has {matrix.ndim}")
    # Positive entries are neither zero nor NaN, and repeats of them can't cancel.
    if matrix.data.min(initial=1) > 0 and (matrix.format == "coo" or matrix.has_canonical_format):
        return matrix
    matrix = matrix.copy()
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    if (is_nan := matrix.data != matrix.data).any():
        row, col = (axis[is_nan][0] for axis in matrix.nonzero())
        raise ValueError(f"the sparse matrix has NaN at ({row}, {col})")
    return matrix


def _pairs(items: Any) -> Iterator[Sequence[Any]]:
    for index, item in enumerate(_plain(items)):
        if len(pair := _listed(item, f"item {index}")) != 2:
            raise ValueError(f"item {index} must be a pair, but has length {len(pair)}")
        yield pair


def _listed(value: Any, name: str) -> Sequence[Any]:
    if not isinstance(plain := _plain(value), list | tuple):
        raise TypeError(f"{name} must be a list or a tuple, not {value!r:.40}")
    return plain


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _numbers(code: Any, values: Iterable[int]) -> Any:
    # By way of bytes, since the memory of an empty `array` is not aligned.
    return memoryview(array(code, values).tobytes()).cast(code)
