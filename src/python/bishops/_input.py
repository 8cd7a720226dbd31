"""From boards and cells to the buffers of `_native`. Only an array brings NumPy in."""

import os
import re
import warnings
from itertools import chain
from numbers import Number
from typing import Any

from . import _native
from ._values import each_pair, listed, numbers, plain, without_zeros


def board(value: Any, piece: str | None, walls: Any) -> _native.Board:
    all_walls, mask = _walls(walls)
    try:
        built = _native.Board(_source(value, "the board"), piece, all_walls, mask)
    except ValueError:
        if isinstance(value, str) and _is_file_name(value):
            raise ValueError(
                f"a str is the text of a board: to read a file, pass pathlib.Path({value!r})"
            ) from None
        raise
    for note in built.notes:
        warnings.warn(note, stacklevel=3)
    return built


def cells(pairs: Any) -> Any:
    try:
        return numbers("q", chain.from_iterable(each_pair(pairs)))
    except OverflowError:
        raise ValueError("a cell's row or column is too large for any board") from None


def _is_file_name(text: str) -> bool:
    return "\n" not in text and (bool(re.search(r"\w\.[A-Za-z]\w+$", text)) or os.path.isfile(text))


def _walls(walls: Any) -> tuple[bool, object]:
    """Whether all forbidden cells are walls, and the mask if there is one."""
    value = plain(walls) if getattr(walls, "ndim", 0) == 0 else walls
    if value is None or isinstance(value, bool):
        return value is True, None
    # The text of a mask has several rows, or brackets.
    if isinstance(value, Number) or isinstance(value, str) and not re.search(r"[\s\[]", value):
        raise TypeError(
            "walls takes True, for all forbidden cells, or a mask of the board's shape, "
            f"but not {walls!r:.40}"
        )
    return False, _source(walls, "the mask")


def _source(value: Any, name: str) -> object:
    """One of the forms of `Source` in `source.rs`."""
    if isinstance(value, str):
        return value.encode()
    if isinstance(value, os.PathLike):
        os.stat(value)  # Raises Python's own error, which names the file.
        return value
    if hasattr(value, "tocoo"):
        coo = without_zeros(value.tocoo())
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
    rows, flags = listed(value, name), bytearray()
    width = len(listed(rows[0], f"row 0 of {name}")) if rows else 0
    for row, entries in enumerate(rows):
        if len(entries := listed(entries, f"row {row} of {name}")) != width:
            raise ValueError(f"row {row} of {name} has length {len(entries)}, not {width}")
        for col, entry in enumerate(entries):
            if not isinstance(entry, int) and not isinstance(plain(entry), Number):
                raise TypeError(f"{name} has {entry!r:.40} at ({row}, {col}), not a number")
            if entry != entry:
                raise ValueError(f"{name} has NaN at ({row}, {col})")
        flags.extend(map(bool, entries))
    if not flags:
        raise ValueError(f"{name} needs at least one row and one column")
    return memoryview(flags).cast("B", (len(rows), width, 1)), 0
