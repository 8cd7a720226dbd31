//! The flags that `explain` and `serve` share.

use std::path::{Path, PathBuf};

use super::board_args::BoardArgs;
use super::failure::Failure;
use crate::board::Board;
use crate::lesson::{Lesson, check_size, tour_board};
use crate::messages::catalog::lesson::Serving;

#[derive(clap::Args)]
pub(super) struct LessonArgs {
    /// The board; `-` is standard input [default: what is piped in, or on a terminal a built-in board]
    file: Option<PathBuf>,

    #[command(flatten)]
    board: BoardArgs,
}

impl LessonArgs {
    /// The board and its title: from the file, or else from a pipe, or else the built-in one.
    pub(super) fn board(&self, is_piped: fn() -> bool) -> Result<(Board, Option<String>), Failure> {
        match self.file.as_deref().or_else(|| is_piped().then_some(Path::new("-"))) {
            Some(path) => self.board.open(path)?.only(),
            None => Ok((self.board.apply_to(tour_board())?, None)),
        }
    }
}

pub(super) fn lesson_on((board, title): (Board, Option<String>)) -> Result<Lesson, Failure> {
    check_size(&board).map_err(|cause| Failure::new(cause).help(Serving::SolveTakesAny))?;
    Ok(Lesson::new(board, title, super::terminal::language())?)
}
