//! What a program is fed, and what it should print.

use std::io::{self, Write};
use std::sync::Arc;

use crate::board::Board;
use crate::formats::Problem;
use crate::formats::write::board_file::write_problem;
use crate::solve::{SolveError, solve};

#[derive(Clone, Debug)]
pub(crate) struct Input {
    problem: Problem,
    pub(crate) board: Board,
    pub(crate) expected: usize,
    /// A user's file, where that is not byte for byte how we write the board.
    pub(crate) verbatim: Option<Arc<str>>,
}

impl Input {
    /// Solves the board, with a proof that is checked.
    pub(crate) fn new(problem: Problem, board: Board) -> Result<Self, SolveError> {
        Ok(Self { problem, expected: solve(&board)?.count(), board, verbatim: None })
    }

    pub(crate) fn write(&self, mut out: &mut dyn Write) -> io::Result<()> {
        match &self.verbatim {
            Some(text) => out.write_all(text.as_bytes()),
            None => write_problem(&mut out, &self.board, self.problem),
        }
    }

    pub(crate) fn text(&self) -> String {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any text");
        String::from_utf8(bytes).expect("boards are written in ASCII")
    }

    pub(crate) fn side(&self) -> u32 {
        self.board.longer_side()
    }
}
