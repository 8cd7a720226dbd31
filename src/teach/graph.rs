//! The graph of a small board, both colors together, with a name for every node.

use serde::Serialize;

use super::squares;
use crate::backtrack::Crossing;
use crate::board::{Board, Cell, Line, Piece};
use crate::matching::by_hand;
use crate::matching::store::Sparse;
use crate::reduction::numbered_graph;

/// An index into [`Graph::nodes`].
pub(crate) type NodeId = usize;
/// An index into [`Graph::edges`].
pub(crate) type EdgeId = usize;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Node {
    /// Such as `A3`, `M-1`, or `R2b` for the second segment of a row.
    pub(crate) name: String,
    /// 0 on the left, 1 on the right.
    pub(crate) side: usize,
    /// 0 for even cells and 1 for odd ones; always 0 for rooks.
    pub(crate) part: usize,
    pub(crate) number: i64,
    #[serde(flatten)]
    pub(crate) line: Line,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Edge {
    pub(crate) cell: Cell,
    pub(crate) left: NodeId,
    pub(crate) right: NodeId,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Graph {
    /// The board's rows: `.` allowed, `x` forbidden, `#` wall.
    pub(crate) squares: Vec<String>,
    /// The lines that have an allowed cell: all the left ones, then the right ones.
    pub(crate) nodes: Vec<Node>,
    /// In reading order.
    pub(crate) edges: Vec<Edge>,
}

impl Graph {
    pub(crate) fn new(board: &Board) -> Self {
        let (lines, edges) = numbered_graph(board).expect("a drawn board is small");
        let mut nodes = Vec::new();
        for (side, lines) in lines.0.iter().enumerate() {
            let number = |line: &Line| line.kind.number(line.start);
            for segments in lines.chunk_by(|one, next| number(one) == number(next)) {
                for (&line, letter) in segments.iter().zip('a'..) {
                    let mut name =
                        format!("{}{}", line.kind.name()[..1].to_uppercase(), number(&line));
                    name.extend((segments.len() > 1).then_some(letter));
                    let part = if board.piece() == Piece::Bishop {
                        line.start.color() as usize
                    } else {
                        0
                    };
                    nodes.push(Node { name, side, part, number: number(&line), line });
                }
            }
        }
        let edges = edges.into_iter().map(|edge @ (left, right)| Edge {
            cell: lines.cell(edge),
            left: left as NodeId,
            right: lines.0[0].len() + right as NodeId,
        });
        Self { squares: squares::rows_of(board), nodes, edges: edges.collect() }
    }

    /// Takes each of these edges whose two nodes are still free.
    pub(crate) fn greedy(&self, order: impl IntoIterator<Item = EdgeId>) -> Vec<EdgeId> {
        by_hand::greedy(order, |edge| self.edges[edge].ends())
    }

    /// A shortest augmenting path from `placement`: an edge to put, one to take, and so on.
    ///
    /// Which one is found depends on the order of the nodes, and shared links show it. So the order
    /// is fixed here: by color, then by name, or on a board with walls by the first cell.
    pub(crate) fn augmenting_path(&self, placement: &[EdgeId]) -> Option<Vec<EdgeId>> {
        let has_walls = self.squares.iter().any(|row| row.contains('#'));
        let first_edge = |node| self.edges.iter().position(|edge| edge.ends().contains(&node));
        let mut order: Vec<NodeId> = (0..self.nodes.len()).collect();
        order.sort_by_cached_key(|&node| {
            (self.nodes[node].part, first_edge(node).filter(|_| has_walls))
        });
        let rank = |node| order.iter().take_while(|&&other| other != node).count() as u32;
        let ranked = |edge: EdgeId| self.edges[edge].ends().map(rank).into();
        let len = order.len() as u32;
        let graph = Sparse::new(len, len, (0..self.edges.len()).map(ranked).collect());
        let path =
            by_hand::shortest_augmenting_path(&graph, placement.iter().copied().map(ranked))?;
        let edge = |(left, right)| self.edge_between(order[left as usize], order[right as usize]);
        Some(path.into_iter().map(edge).collect())
    }

    pub(crate) fn left_len(&self) -> usize {
        self.nodes.partition_point(|node| node.side == 0)
    }

    /// The edge of an allowed cell.
    pub(crate) fn edge_at(&self, cell: Cell) -> EdgeId {
        self.edges.partition_point(|edge| edge.cell < cell)
    }

    pub(crate) fn edge_between(&self, left: NodeId, right: NodeId) -> EdgeId {
        self.edges
            .iter()
            .position(|edge| (edge.left, edge.right) == (left, right))
            .expect("the nodes are neighbors")
    }

    pub(crate) fn cells(&self, edges: &[EdgeId]) -> Vec<Cell> {
        edges.iter().map(|&edge| self.edges[edge].cell).collect()
    }

    pub(crate) fn edges_at(&self, cells: &[Cell]) -> Vec<EdgeId> {
        cells.iter().map(|&cell| self.edge_at(cell)).collect()
    }

    /// The cells of each part, as the backtrackers take them. Their tables get an
    /// entry for each node, so they work between walls too.
    pub(crate) fn crossings_by_part(&self) -> [Vec<Crossing>; 2] {
        let (even, odd) =
            self.crossings().into_iter().partition(|cell| self.nodes[cell.anti].part == 0);
        [even, odd]
    }

    pub(crate) fn crossings(&self) -> Vec<Crossing> {
        let crossing = |&Edge { cell, left, right }| Crossing { cell, anti: left, main: right };
        self.edges.iter().map(crossing).collect()
    }
}

impl Edge {
    pub(crate) fn ends(&self) -> [NodeId; 2] {
        [self.left, self.right]
    }

    /// The node that two edges have in common.
    pub(crate) fn shared_with(&self, other: &Self) -> Option<NodeId> {
        self.ends().into_iter().find(|end| other.ends().contains(end))
    }
}

/// `placement` with the edges of `path` flipped.
pub(crate) fn flipped(placement: &[EdgeId], path: &[EdgeId]) -> Vec<EdgeId> {
    let kept = placement.iter().filter(|edge| !path.contains(edge));
    let mut edges: Vec<_> = kept.chain(path.iter().step_by(2)).copied().collect();
    edges.sort_unstable();
    edges
}
