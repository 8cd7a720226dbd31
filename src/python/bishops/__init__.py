"""The most bishops or rooks that fit on a board, and maximum bipartite matching.

A board is a two-dimensional array, nested lists or a SciPy sparse matrix, in which a nonzero entry
is an allowed cell. It may also be the text of a board file, or a `pathlib.Path`. `piece` is
"bishop" or "rook". `walls` stop attacks: True for all forbidden cells, or a mask of the board's
shape. Cells are `(row, col)`, counted from 0.
"""

import re
import reprlib
from dataclasses import dataclass, field
from functools import cached_property
from struct import iter_unpack
from typing import TYPE_CHECKING, Any

from . import _graph, _input, _native

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["check", "forced", "match", "solve", "ways"]

Cell = tuple[int, int]


@dataclass(frozen=True)
class Solution:
    """The most pieces that fit, checked against the proof."""

    count: int
    _placement: bytes = field(repr=False)
    _cover: bytes = field(repr=False)
    _shape: tuple[int, int] = field(repr=False)

    @cached_property
    def placement(self) -> list[Cell]:
        """Where the pieces stand, in reading order."""
        return list(iter_unpack("2I", self._placement))

    @cached_property
    def mask(self) -> "NDArray[np.bool_]":
        """An array of the board's shape that is True where a piece stands. It needs NumPy."""
        import numpy as np

        mask = np.zeros(self._shape, bool)
        rows, cols = np.frombuffer(self._placement, "I").reshape(-1, 2).T
        mask[rows, cols] = True
        return mask

    @cached_property
    def cover(self) -> list[tuple[str, Cell, Cell]]:
        """The proof: `count` lines `(kind, start, end)` that hold every allowed cell."""
        kinds = ("anti", "main", "row", "col")
        return [(kinds[line[0]], line[1:3], line[3:]) for line in iter_unpack("5I", self._cover)]


@dataclass(frozen=True)
class Verdict:
    """True for a best placement. `str()` gives the reason."""

    is_best: bool
    reason: str

    def __bool__(self) -> bool:
        return self.is_best

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class Forced:
    """The allowed cells that every best placement uses, that only some use, and that none does."""

    always: list[Cell]
    sometimes: list[Cell]
    never: list[Cell]

    def __repr__(self) -> str:
        return f"Forced({', '.join(f'{k}={reprlib.repr(v)}' for k, v in vars(self).items())})"


@dataclass(frozen=True)
class Matching:
    """The most pairs that use no value twice."""

    count: int
    _pairs: bytes = field(repr=False)
    _cover: list[bytes] = field(repr=False)
    _lefts: Any = field(repr=False)
    _rights: Any = field(repr=False)

    @cached_property
    def pairs(self) -> list[tuple[Any, Any]]:
        """The chosen `(left, right)` pairs."""
        return [(self._lefts[i], self._rights[j]) for i, j in iter_unpack("2I", self._pairs)]

    @cached_property
    def cover(self) -> tuple[list[Any], list[Any]]:
        """The proof: `(lefts, rights)`, `count` values in all. Every given pair has one of them."""
        lefts, rights = (memoryview(side).cast("I") for side in self._cover)
        return [self._lefts[i] for i in lefts], [self._rights[j] for j in rights]


def solve(board: Any, piece: str | None = None, walls: Any = None) -> Solution:
    """Places as many pieces as fit. They are bishops, unless `piece` or a file says otherwise."""
    native = _input.board(board, piece, walls)
    return Solution(*native.solve(), native.shape)


def check(board: Any, cells: Any, piece: str | None = None, walls: Any = None) -> Verdict:
    """Says whether `cells` is a best placement, and if not, why."""
    is_best, colored = _input.board(board, piece, walls).check(_input.cells(cells))
    return Verdict(is_best, re.sub(r"\x1b\[[\d;]*m", "", colored))


def ways(board: Any, pieces: int | None = None, piece: str | None = None, walls: Any = None) -> int:
    """Counts the best placements, or those of exactly so many pieces."""
    if pieces is not None and not 0 <= pieces < 2**63:
        raise ValueError(f"{pieces} is not a possible number of pieces")
    return int.from_bytes(_input.board(board, piece, walls).ways(pieces), "little")


def forced(board: Any, piece: str | None = None, walls: Any = None) -> Forced:
    """Sorts the allowed cells by whether the best placements use them."""
    groups = _input.board(board, piece, walls).forced()
    return Forced(*(list(iter_unpack("2I", group)) for group in groups))


def match(pairs: Any) -> Matching:
    """Finds a maximum matching of a bipartite graph, given as one of these:

    - An undirected networkx graph, or its `.edges`. The two sides are found.
    - A mapping from each left value to its right ones.
    - A table of bools or a sparse matrix, whose rows are matched with its columns. A stored zero
      is no edge, though it is one for SciPy.
    - `(left, right)` pairs of hashable values.

    In all but the first, the sides are separate: left 1 and right 1 are two vertices.
    """
    starts, neighbors, lefts, rights = _graph.lists(pairs)
    return Matching(*_native.match_lists(starts, neighbors, len(rights)), lefts, rights)
