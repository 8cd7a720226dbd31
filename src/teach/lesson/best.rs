//! What all the best placements of a board have in common, for a learner who has found one.

use serde::Serialize;

use super::cost::with_commas;
use crate::board::Board;
use crate::count::{forced, ways};
use crate::teach::graph::{EdgeId, Graph};

#[derive(Debug, Serialize)]
pub(super) struct Best {
    /// Their number, as it is shown. Absent if it could not be counted.
    pub(super) ways: Option<String>,
    /// The cells that are in every one of them.
    pub(super) always: Vec<EdgeId>,
}

impl Best {
    pub(super) fn new(board: &Board, graph: &Graph) -> Self {
        let forced = forced::cells(board).expect("a drawn board is small");
        Self {
            ways: ways::best(board).ok().map(|ways| with_commas(&ways.to_string())),
            always: graph.edges_at(&forced.always),
        }
    }
}
