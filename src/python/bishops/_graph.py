"""From a graph, as Python's users hold it, to numbered lists of neighbors.

A value that could be two different graphs is refused, with the way to say which.
"""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any, NamedTuple

from ._values import each_pair, numbers, plain, without_zeros

Pair = Sequence[Any]

# In a matrix with longer sides than this, the empty rows or columns would cost the most.
LONGEST_NUMBERED_SIDE = 10**7


class Lists(NamedTuple):
    """Left vertex `u` has the right vertices `neighbors[starts[u]:starts[u + 1]]`."""

    starts: Any
    neighbors: Any
    lefts: Sequence[Any]
    rights: Sequence[Any]


def lists(graph: Any) -> Lists:
    # networkx's views are mappings and sets, so they must be told first.
    if any(kind.__module__.startswith("networkx.") for kind in type(graph).__mro__):
        return _of_pairs(_networkx_pairs(graph))
    if hasattr(graph, "tocsr"):
        return _of_sparse(graph)
    if isinstance(graph, Mapping):
        return _of_pairs(_mapping_pairs(graph))
    if hasattr(graph, "__array__"):
        return _of_array(graph)
    items = list(plain(graph))
    return _of_bool_rows(items) if _are_bool_rows(items) else _of_pairs(each_pair(items))


def _of_pairs(pairs: Iterable[Pair]) -> Lists:
    rights_of: dict[Any, set[int]] = {}
    rights: dict[Any, int] = {}
    for left, right in pairs:
        rights_of.setdefault(left, set()).add(rights.setdefault(right, len(rights)))
    starts = numbers("I", accumulate(map(len, rights_of.values()), initial=0))
    neighbors = numbers("I", chain.from_iterable(map(sorted, rights_of.values())))
    return Lists(starts, neighbors, list(rights_of), list(rights))


def _networkx_pairs(graph: Any) -> Iterable[Pair]:
    nx = sys.modules["networkx"]
    views = nx.classes.reportviews
    edges = graph.edges if isinstance(graph, nx.Graph) else graph
    if not isinstance(edges, views.OutEdgeView | views.OutEdgeDataView):
        raise TypeError(f"pass a networkx graph or its .edges, not its {type(graph).__name__}")
    pairs = [edge[:2] for edge in edges]
    undirected = views.EdgeView, views.EdgeDataView, views.MultiEdgeView, views.MultiEdgeDataView
    if isinstance(edges, undirected):
        is_left = _sides(pairs)
        return (pair if is_left[pair[0]] else pair[::-1] for pair in pairs)
    tails = {tail for tail, _ in pairs}
    for _, head in pairs:
        if head in tails:
            raise ValueError(
                f"the graph is directed, and edges both enter and leave {head!r:.40}: pass "
                "graph.to_undirected(), or list(graph.edges) to match tails with heads"
            )
    return pairs


def _sides(edges: Iterable[Pair]) -> dict[Any, bool]:
    """For each node, whether it is on the left, as the first node of each component is."""
    neighbors: dict[Any, list[Any]] = {}
    for one, other in edges:
        neighbors.setdefault(one, []).append(other)
        neighbors.setdefault(other, []).append(one)
    is_left: dict[Any, bool] = {}
    for root in neighbors:
        stack = [] if root in is_left else [root]
        is_left.setdefault(root, True)
        while stack:
            node = stack.pop()
            for neighbor in neighbors[node]:
                if neighbor not in is_left:
                    is_left[neighbor] = not is_left[node]
                    stack.append(neighbor)
                elif is_left[neighbor] == is_left[node]:
                    raise ValueError(
                        f"the graph is not bipartite: the edge between {node!r:.40} and "
                        f"{neighbor!r:.40} closes an odd cycle"
                    )
    return is_left


def _mapping_pairs(graph: Mapping[Any, Any]) -> Iterator[Pair]:
    for left, value in graph.items():
        rights = plain(value)
        # `"ab"` may be one name, `{"a": 0}` may deny its edge, and beside the cell `(0, 0)`,
        # `(0, 1)` may be one cell.
        is_unclear = isinstance(rights, str | bytes | Mapping) or (
            isinstance(left, tuple)
            and isinstance(rights, tuple)
            and not all(isinstance(right, tuple) for right in rights)
        )
        if is_unclear or not isinstance(rights, Iterable):
            raise TypeError(
                f"{left!r:.40} must map to a list or a set of right values, not {value!r:.40}; "
                "for pairs, pass the mapping's .items() or .keys()"
            )
        for right in rights:
            if isinstance(right, bool):
                raise TypeError(
                    f"{left!r:.40} maps to bools, not right values: pass a table as a DataFrame "
                    "or an array"
                )
            yield left, right


def _of_sparse(matrix: Any) -> Lists:
    import numpy as np

    if max(matrix.shape) > max(matrix.nnz, LONGEST_NUMBERED_SIDE):
        return _of_pairs(zip(*map(plain, without_zeros(matrix.tocoo()).nonzero()), strict=True))
    csr = without_zeros(matrix.tocsr())
    starts, neighbors = (np.require(it, "i", ["C", "A"]) for it in (csr.indptr, csr.indices))
    return Lists(starts.view("I"), neighbors.view("I"), *map(range, csr.shape))


def _of_array(value: Any) -> Lists:
    """A table of bools. A bare array may also hold a pair in each row."""
    import numpy as np

    table, is_frame = np.asarray(value), hasattr(value, "columns")
    if np.ma.is_masked(value):
        raise ValueError("the array has masked entries: fill them, as with .filled(False)")
    if table.ndim == 1 and hasattr(value, "index") and any(type(it) is not tuple for it in table):
        raise TypeError("a Series must hold (left, right) tuples: for a mapping, pass .to_dict()")
    if table.ndim != 2:
        return _of_pairs(each_pair(table))
    if table.dtype == bool or table.dtype == object and all(map(_is_bool, table.flat)):
        lefts, rights = map(range, table.shape)
        starts = np.concatenate([[0], np.count_nonzero(table, axis=1).cumsum()])
        return Lists(
            starts.astype("I"),
            table.nonzero()[1].astype("I"),
            _labels(value.index) if is_frame and hasattr(value, "index") else lefts,
            _labels(value.columns) if is_frame else rights,
        )
    if is_frame or table.shape[1] != 2 or table.size and all(it in (0, 1) for it in table.flat):
        as_pairs = "table.itertuples(index=False)" if is_frame else "table.tolist()"
        raise ValueError(
            f"a table must hold bools, not {table.dtype}: pass `table != 0` to match its rows "
            f"with its columns, or `{as_pairs}` if each row is a pair"
        )
    return _of_pairs(each_pair(table))


def _labels(index: Any) -> list[Any]:
    labels = list(index)
    if len(set(labels)) < len(labels):
        raise ValueError("a label repeats in the table: to match by position, pass .to_numpy()")
    return labels


def _are_bool_rows(items: list[Any]) -> bool:
    rows = map(plain, items)
    return bool(items) and all(
        isinstance(row, list | tuple) and all(map(_is_bool, row)) for row in rows
    )


def _of_bool_rows(rows: list[Any]) -> Lists:
    if all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        raise ValueError("these tuples of bools may be pairs or rows: for rows, pass lists")
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {index} of the table has length {len(row)}, not {len(rows[0])}")
    return _of_pairs(
        (left, right) for left, row in enumerate(rows) for right, flag in enumerate(row) if flag
    )


def _is_bool(value: Any) -> bool:
    return isinstance(plain(value), bool)
