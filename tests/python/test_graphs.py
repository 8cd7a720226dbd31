"""`match` on graphs as people hold them, against networkx."""

import random
import re
from typing import Any

import bishops
import networkx as nx
import numpy as np
import oracle
import pandas as pd
import pytest
from scipy import sparse


def shuffled_graph(seed: int, kind: type) -> Any:
    """A bipartite graph, in which neither the order of the nodes nor of the ends tells a side."""
    draw = random.Random(seed)
    sides = draw.randint(1, 25), draw.randint(1, 25)
    edges = list(nx.bipartite.random_graph(*sides, draw.random() / 4, seed).edges)
    graph = kind()
    graph.add_nodes_from(draw.sample(range(sum(sides)), sum(sides)))
    graph.add_edges_from(draw.sample(edge, 2) for edge in edges + edges[:3])
    return graph


@pytest.mark.parametrize("kind", [nx.Graph, nx.MultiGraph, type("Own", (nx.Graph,), {})])
@pytest.mark.parametrize("seed", range(20))
def test_a_graph_and_each_view_of_its_edges(seed: int, kind: type) -> None:
    graph = shuffled_graph(seed, kind)
    simple = nx.Graph(graph)
    size = len(nx.max_weight_matching(simple, maxcardinality=True))
    for given in (graph, graph.edges, graph.edges(), graph.edges(graph), graph.edges(data=True)):
        matching = bishops.match(given)
        cover = {*matching.cover[0], *matching.cover[1]}
        assert matching.count == len(matching.pairs) == len(cover) == size
        assert nx.is_matching(simple, set(matching.pairs))
        assert all(cover.intersection(edge) for edge in simple.edges)


def test_a_grid_and_a_long_path() -> None:
    grid = nx.grid_2d_graph(4, 4)
    assert bishops.match(grid).count == bishops.match(grid.edges).count == 8
    assert bishops.match(nx.path_graph(20_001)).count == 10_000


@pytest.mark.parametrize("seed", range(60))
def test_just_the_graphs_with_an_odd_cycle_are_refused(seed: int) -> None:
    graph = nx.gnm_random_graph(12, 10, seed)
    if nx.is_bipartite(graph):
        assert bishops.match(graph).count == len(nx.max_weight_matching(graph))
    else:
        with pytest.raises(ValueError, match="odd cycle"):
            bishops.match(graph)


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiDiGraph])
def test_edges_from_one_side_to_the_other_keep_their_order(kind: type) -> None:
    graph = kind([("ann", "day"), ("bob", "day"), ("bob", "night")])
    for given in (graph, graph.edges):
        assert sorted(bishops.match(given).pairs) == [("ann", "day"), ("bob", "night")]


@pytest.mark.parametrize("seed", range(20))
def test_mappings_and_tables(seed: int) -> None:
    draw = np.random.default_rng(seed)
    table = draw.random((draw.integers(1, 9), 1 + seed % 5)) < 0.4
    pairs = set(map(tuple, np.argwhere(table).tolist()))
    rights = {left: np.flatnonzero(row) for left, row in enumerate(table)}
    kinds = list, set, tuple, iter
    mappings = [{left: kind(it.tolist()) for left, it in rights.items()} for kind in kinds]
    frame = pd.DataFrame(table)
    tables = table, np.asfortranarray(table), table.tolist(), list(table)
    for given in (rights, *mappings, *tables, frame, frame.astype("boolean")):
        matching = bishops.match(given)
        assert matching.count == oracle.matching_size(pairs)
        assert oracle.is_matching(matching.pairs) and set(matching.pairs) <= pairs


def test_values_keep_their_names() -> None:
    assert bishops.match({(0, 0): [(0, 1)], (1, 1): [(0, 1)]}).cover == ([], [(0, 1)])
    frame = pd.DataFrame([[True, True], [True, False]], ["ann", "bob"], ["day", "night"])
    assert bishops.match(frame).pairs == [("ann", "night"), ("bob", "day")]


def test_empty_graphs() -> None:
    arrays = np.ones((0, 3), bool), np.ones((3, 0), bool), np.ones((0, 2), int)
    for given in (nx.empty_graph(3), {}, {1: []}, [], *arrays):
        assert bishops.match(given).pairs == []


def test_indices_need_no_alignment() -> None:
    matrix = sparse.csr_array(np.eye(3))
    for name in ("indices", "indptr"):
        unaligned = np.frombuffer(b"." + getattr(matrix, name).tobytes(), "i", offset=1)
        setattr(matrix, name, unaligned)
    assert bishops.match(matrix).count == bishops.solve(matrix, "rook").count == 3


GRID = nx.grid_2d_graph(2, 2)


@pytest.mark.parametrize(
    ("given", "remedy"),
    [
        (nx.Graph([(1, 1)]), "odd cycle"),
        (nx.DiGraph([(1, 2), (2, 3)]), "to_undirected"),
        (nx.DiGraph([(1, 2), (2, 3)]).in_edges, "to_undirected"),
        *((view, ".edges") for view in (GRID.nodes, GRID.adj, GRID.degree)),
        *(({"a": value}, "a list or a set") for value in ("xy", 1, None, {"x": 0})),
        ({(0, 0): (0, 1)}, "a list or a set"),
        ({"a": [True, False]}, "DataFrame"),
        ([(True, True), (True, False)], "pass lists"),
        ([[True, True], [True]], "row 1"),
        *((table, "!= 0") for table in (np.ones((2, 2), int), np.eye(2), np.full((3, 3), 5))),
        (pd.DataFrame([[3, 4], [5, 6]]), "itertuples"),
        (pd.DataFrame([[True, None]], dtype="boolean"), "must hold bools"),
        (pd.DataFrame([[True], [True]], ["a", "a"]), "to_numpy"),
        (pd.Series({"a": [1, 2], "b": [1, 2]}), "to_dict"),
        (np.ma.masked_equal([[True, False]], True), "filled"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_what_has_two_readings_or_none_is_refused(given: Any, remedy: str) -> None:
    with pytest.raises((ValueError, TypeError), match=re.escape(remedy)):
        bishops.match(given)
