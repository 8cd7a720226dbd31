//! A board and its answer, without the chapters. It is quick enough to follow every edit.

use std::collections::BTreeMap;

use serde::Serialize;

use super::MAX_DRAWN_SIDE;
use super::labels::labels;
use super::script::line_noun;
use crate::base::messages::{Language, Text};
use crate::board::{Board, Piece};
use crate::solve::{SolveError, solve};
use crate::teach::graph::{EdgeId, Graph};

#[derive(Debug, Serialize)]
pub(crate) struct Outline {
    /// Of this JSON format.
    version: u32,
    pub(crate) title: Option<String>,
    /// What was skipped around a pasted board.
    pub(crate) notes: Vec<String>,
    /// Whether a pasted board came with its piece.
    pub(crate) names_piece: bool,
    pub(crate) language: Language,
    rows: u32,
    cols: u32,
    piece: Piece,
    pub(crate) count: usize,
    /// Absent from a summary.
    pub(crate) graph: Option<Graph>,
    /// A best placement, if there is a graph.
    placement: Vec<EdgeId>,
    /// The labels of the page.
    words: BTreeMap<&'static str, Text>,
    #[serde(skip)]
    pub(crate) board: Board,
}

impl Outline {
    pub(crate) fn new(
        board: Board,
        title: Option<String>,
        language: Language,
    ) -> Result<Self, SolveError> {
        let (rows, cols, solution) = (board.rows(), board.cols(), solve(&board)?);
        let graph = (rows.max(cols) <= MAX_DRAWN_SIDE).then(|| Graph::new(&board));
        let placement = graph.as_ref().map(|graph| graph.edges_at(solution.placement()));
        Ok(Self {
            version: 1,
            title,
            notes: Vec::new(),
            names_piece: false,
            language,
            rows,
            cols,
            piece: board.piece(),
            count: solution.count(),
            graph,
            placement: placement.unwrap_or_default(),
            words: labels(board.piece(), line_noun(&board)),
            board,
        })
    }
}
