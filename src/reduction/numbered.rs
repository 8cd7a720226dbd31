//! The textbook's graph, with the lines of each side numbered in the order in which they lie.

use petgraph::visit::EdgeRef;

use super::{TooManyEdges, diagonal_graph};
use crate::board::{Board, Cell, Line, LineKind};
use crate::matching::store::Sparse;
use crate::matching::{Edge, Vertex};

/// Which line each vertex stands for: on the left, and on the right.
pub(crate) struct Lines(pub(crate) [Vec<Line>; 2]);

/// The lines that hold an allowed cell, and an edge for each of those cells in reading order.
pub(crate) fn numbered_graph(board: &Board) -> Result<(Lines, Vec<Edge>), TooManyEdges> {
    let graph = diagonal_graph(board)?;
    let mut vertex_of: Vec<Vertex> = vec![0; graph.node_count()];
    let lines = board.piece().line_kinds().map(|kind| {
        let mut nodes: Vec<_> = graph.node_indices().filter(|&it| graph[it].kind == kind).collect();
        nodes.sort_by_key(|&node| kind.number(graph[node].start));
        (0..).zip(&nodes).for_each(|(vertex, node)| vertex_of[node.index()] = vertex);
        nodes.into_iter().map(|node| graph[node]).collect()
    });
    let edges = graph.edge_references();
    let edges =
        edges.map(|edge| (vertex_of[edge.source().index()], vertex_of[edge.target().index()]));
    Ok((Lines(lines), edges.collect()))
}

impl Lines {
    /// The graph of these lines and some edges between them.
    pub(crate) fn joined_by(&self, edges: Vec<Edge>) -> Sparse<'static> {
        Sparse::new(self.0[0].len() as u32, self.0[1].len() as u32, edges)
    }

    /// The cell where two lines cross.
    pub(crate) fn cell(&self, (left, right): Edge) -> Cell {
        let (left, right) = (self.0[0][left as usize], self.0[1][right as usize]);
        if left.kind == LineKind::Row {
            return Cell::new(left.start.row, right.start.col);
        }
        let sum = left.start.row + left.start.col;
        let row = (sum + right.start.row - right.start.col) / 2;
        Cell::new(row, sum - row)
    }
}
