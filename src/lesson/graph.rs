//! The graph of a small board, both colors together, with a name for every node.

use std::collections::HashMap;

use petgraph::visit::EdgeRef;
use serde::Serialize;

use super::squares;
use crate::backtrack::Crossing;
use crate::board::{Board, Cell, Line, Piece};
use crate::output::json::{as_ends, as_pair};
use crate::reduction::diagonal_graph;

/// An index into [`Graph::nodes`].
pub(super) type NodeId = usize;
/// An index into [`Graph::edges`].
pub(super) type EdgeId = usize;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Node {
    /// Such as `A3`, `M-1`, or `R2b` for the second segment of a row.
    pub(super) name: String,
    /// 0 on the left, 1 on the right.
    pub(super) side: usize,
    /// 0 for even cells and 1 for odd ones; always 0 for rooks.
    pub(super) part: usize,
    pub(super) number: i64,
    #[serde(flatten, serialize_with = "as_ends")]
    pub(super) line: Line,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Edge {
    #[serde(serialize_with = "as_pair")]
    pub(super) cell: Cell,
    pub(super) left: NodeId,
    pub(super) right: NodeId,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Graph {
    /// The board's rows: `.` allowed, `x` forbidden, `#` wall.
    pub(super) squares: Vec<String>,
    /// The lines that have an allowed cell: all the left ones, then the right ones.
    pub(super) nodes: Vec<Node>,
    /// In reading order.
    pub(super) edges: Vec<Edge>,
}

impl Graph {
    pub(super) fn new(board: &Board) -> Self {
        let graph = diagonal_graph(board).expect("a drawn board is small");
        let [left_kind, _] = board.piece().line_kinds();
        let key = |line: Line| (usize::from(line.kind != left_kind), line.kind.number(line.start));
        let mut lines: Vec<Line> = graph.node_weights().copied().collect();
        lines.sort_by_key(|&line| (key(line), line));

        let mut nodes = Vec::new();
        for segments in lines.chunk_by(|&a, &b| key(a) == key(b)) {
            for &line in segments {
                let (side, number) = key(line);
                let name = line.name_among(segments);
                let part =
                    if board.piece() == Piece::Bishop { line.start.color() as usize } else { 0 };
                nodes.push(Node { name, side, part, number, line });
            }
        }
        let ids: HashMap<Line, NodeId> = lines.into_iter().zip(0..).collect();
        let edges = graph.edge_references().map(|edge| Edge {
            cell: *edge.weight(),
            left: ids[&graph[edge.source()]],
            right: ids[&graph[edge.target()]],
        });
        Self { squares: squares::rows_of(board), nodes, edges: edges.collect() }
    }

    pub(super) fn left_len(&self) -> usize {
        self.nodes.partition_point(|node| node.side == 0)
    }

    /// The edge of an allowed cell.
    pub(super) fn edge_at(&self, cell: Cell) -> EdgeId {
        self.edges.partition_point(|edge| edge.cell < cell)
    }

    pub(super) fn edge_between(&self, left: NodeId, right: NodeId) -> EdgeId {
        self.edges
            .iter()
            .position(|edge| (edge.left, edge.right) == (left, right))
            .expect("the nodes are neighbors")
    }

    pub(super) fn cells(&self, edges: &[EdgeId]) -> Vec<Cell> {
        edges.iter().map(|&edge| self.edges[edge].cell).collect()
    }

    pub(super) fn edges_at(&self, cells: &[Cell]) -> Vec<EdgeId> {
        cells.iter().map(|&cell| self.edge_at(cell)).collect()
    }

    /// The cells of each part, as the backtrackers take them. Their tables get an
    /// entry for each node, so they work between walls too.
    pub(super) fn crossings_by_part(&self) -> [Vec<Crossing>; 2] {
        let (even, odd) =
            self.crossings().into_iter().partition(|cell| self.nodes[cell.anti].part == 0);
        [even, odd]
    }

    pub(super) fn crossings(&self) -> Vec<Crossing> {
        let crossing = |&Edge { cell, left, right }| Crossing { cell, anti: left, main: right };
        self.edges.iter().map(crossing).collect()
    }
}

impl Edge {
    pub(super) fn ends(&self) -> [NodeId; 2] {
        [self.left, self.right]
    }

    /// The node that two edges have in common.
    pub(super) fn shared_with(&self, other: &Self) -> Option<NodeId> {
        self.ends().into_iter().find(|end| other.ends().contains(end))
    }
}
