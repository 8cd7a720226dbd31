//! One board of a worksheet, with everything that its questions and its answers need.

use super::wording::Unfit;
use crate::board::Board;
use crate::formats::generate::Random;
use crate::teach::graph::{EdgeId, Graph, NodeId, flipped};

/// Past this side, a diagonal's circle is too small to write a number in.
pub(crate) const MAX_SIDE: u32 = 10;
/// The nodes that fit side by side across a page.
const MAX_LINES: usize = 26;
/// The orders of the cells that greedy is tried in, when it is right in reading order.
const GREEDY_ORDERS: usize = 200;

pub(crate) struct Exercise {
    pub(super) board: Board,
    pub(super) graph: Graph,
    /// A placement to which no piece can be added.
    pub(super) greedy: Vec<EdgeId>,
    /// The augmenting paths that lead from `greedy` to `best`, in order.
    pub(super) paths: Vec<Vec<EdgeId>>,
    pub(super) best: Vec<EdgeId>,
}

impl Exercise {
    /// Greedy takes the cells in reading order.
    pub(super) fn in_reading_order(board: Board) -> Result<Self, Unfit> {
        let (rows, cols) = (board.rows(), board.cols());
        if rows.max(cols) > MAX_SIDE {
            return Err(Unfit::TooLarge { rows, cols, limit: MAX_SIDE });
        }
        let graph = Graph::new(&board);
        let lines = graph.left_len().max(graph.nodes.len() - graph.left_len());
        if lines > MAX_LINES {
            return Err(Unfit::TooManyLines { lines, limit: MAX_LINES });
        }
        let greedy = graph.greedy(0..graph.edges.len());
        Ok(Self::starting_from(greedy, board, graph))
    }

    /// Greedy takes the cells in reading order, or else in an order that makes it fail.
    pub(crate) fn new(board: Board) -> Result<Self, Unfit> {
        let exercise = Self::in_reading_order(board)?;
        let (Self { graph, best, .. }, mut random) = (&exercise, Random::new(0));
        let mut order = || random.permutation(graph.edges.len() as u32).into_iter();
        let tries = if exercise.greedy_fails() { 0 } else { GREEDY_ORDERS };
        let mut placements = (0..tries).map(|_| graph.greedy(order().map(|edge| edge as EdgeId)));
        Ok(match placements.find(|placement| placement.len() < best.len()) {
            Some(failing) => Self::starting_from(failing, exercise.board, exercise.graph),
            None => exercise,
        })
    }

    fn starting_from(greedy: Vec<EdgeId>, board: Board, graph: Graph) -> Self {
        let (mut best, mut paths) = (greedy.clone(), Vec::new());
        while let Some(path) = graph.augmenting_path(&best) {
            best = flipped(&best, &path);
            paths.push(path);
        }
        Self { board, graph, greedy, paths, best }
    }

    pub(crate) fn greedy_fails(&self) -> bool {
        !self.paths.is_empty()
    }

    /// One long augmenting path is harder to find than several short ones.
    pub(super) fn difficulty(&self) -> usize {
        self.paths.iter().map(|path| path.len().div_ceil(2).pow(2)).sum()
    }

    /// Whether all the lines of one side are a smallest cover, which leaves nothing to discover.
    pub(super) fn has_obvious_cover(&self) -> bool {
        [0, 1].map(|side| self.side(side).len()).contains(&self.best.len())
    }

    /// The nodes of one side. The colors stand apart, so that no edges of the two cross.
    pub(super) fn side(&self, side: usize) -> Vec<NodeId> {
        let nodes = &self.graph.nodes;
        let mut ids: Vec<_> = (0..nodes.len()).filter(|&id| nodes[id].side == side).collect();
        ids.sort_by_key(|&id| nodes[id].part);
        ids
    }
}
