"""Python's values in plain forms, for boards and graphs alike."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import Any


def without_zeros(matrix: Any) -> Any:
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


def each_pair(items: Any) -> Iterator[Sequence[Any]]:
    for index, item in enumerate(plain(items)):
        if len(pair := listed(item, f"item {index}")) != 2:
            raise ValueError(f"item {index} must be a pair, but has length {len(pair)}")
        yield pair


def listed(value: Any, name: str) -> Sequence[Any]:
    if not isinstance(entries := plain(value), list | tuple):
        raise TypeError(f"{name} must be a list or a tuple, not {value!r:.40}")
    return entries


def plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def numbers(code: Any, values: Iterable[int]) -> Any:
    # By way of bytes, since the memory of an empty `array` is not aligned.
    return memoryview(array(code, values).tobytes()).cast(code)
