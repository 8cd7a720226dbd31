//! The graph with every allowed cell listed as an edge.

use super::numbering::Side;
use super::{Numbering, Part, tiles};
use crate::base::bits;
use crate::board::Board;
use crate::matching::store::Sparse;
use crate::matching::{Edge, Vertex};

/// The sparse graph of a part. It costs one pass over the board, and O(allowed cells).
pub(crate) struct Listed {
    pub(crate) graph: Sparse<'static>,
    pub(crate) lines: Numbering,
}

impl Listed {
    pub(crate) fn new(board: &Board, part: Part) -> Self {
        if board.has_walls() {
            let (graph, lines) = tiles::sparse(board, part);
            return Self { graph, lines };
        }
        let mut edges = Vec::with_capacity(board.allowed_count() as usize);
        board.for_each_allowed(part.color, |cell| edges.push(part.edge(cell)));
        let (left_len, lefts) = renumber(&mut edges, |edge| &mut edge.0);
        let (right_len, rights) = renumber(&mut edges, |edge| &mut edge.1);
        Self {
            graph: Sparse::from_distinct(left_len, right_len, edges.iter().copied()),
            lines: Numbering::new(part, [lefts, rights]),
        }
    }
}

/// Numbers one end of the edges from 0, so that there are at most two vertices for each edge.
/// Returns how many there are, and their lines.
fn renumber(edges: &mut [Edge], end: impl Fn(&mut Edge) -> &mut Vertex) -> (u32, Side) {
    let lines = edges.iter_mut().map(|edge| *end(edge));
    let (first, past) =
        lines.fold((Vertex::MAX, 0), |(first, past), line| (first.min(line), past.max(line + 1)));
    let len = past.saturating_sub(first);
    if len as usize <= 2 * edges.len() {
        for edge in edges {
            *end(edge) -= first;
        }
        return (len, Side::From(first));
    }

    let mut by_line: Vec<(Vertex, u32)> =
        edges.iter_mut().zip(0..).map(|(edge, index)| (*end(edge), index)).collect();
    bits::radix_sort(&mut by_line, |&(line, _)| line - first);
    let mut lines = Vec::with_capacity(edges.len());
    for (line, index) in by_line {
        if lines.last() != Some(&line) {
            lines.push(line);
        }
        *end(&mut edges[index as usize]) = lines.len() as Vertex - 1;
    }
    (lines.len() as u32, Side::Only(lines))
}
