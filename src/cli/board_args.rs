//! The flags of every command that reads a board.

use std::num::NonZeroUsize;
use std::path::Path;

use super::board_file::{BoardFile, refusal};
use super::failure::Failure;
use super::values::one_of;
use super::wording::{FlagAdvice, FlagFault};
use crate::board::{Board, Piece};
use crate::formats::read::{Format, Reader};

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the board")]
pub(super) struct BoardArgs {
    /// The format of the board [default: grid, list, mtx or npy, told from the content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL.map(|format| (format.name(), format))))]
    from: Option<Format>,

    /// The piece to place [default: bishop]
    #[arg(long, value_parser = one_of(Piece::ALL.map(|piece| (piece.name(), piece))))]
    piece: Option<Piece>,

    /// The text of an allowed cell in a grid; the one other symbol there is then forbidden
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    allowed: Option<String>,

    /// Make forbidden cells stop attacks: all of them, or only these symbols, as in --walls='#'
    #[arg(long, value_name = "SYMBOLS", require_equals = true)]
    #[expect(clippy::option_option, reason = "clap's type for a flag with an optional value")]
    walls: Option<Option<String>>,
}

impl BoardArgs {
    fn reader(&self) -> Result<Reader, Failure> {
        let reader = self.piece.map_or(Reader::new(), |piece| Reader::new().piece(piece));
        let reader = self.from.map_or(reader.clone(), |format| reader.format(format));
        if let Some(Format::Problem(problem)) = self.from {
            let other_piece = self.piece.is_some_and(|piece| piece != problem.piece());
            let given = [
                ("--piece", other_piece),
                ("--walls", self.walls.is_some()),
                ("--allowed", self.allowed.is_some()),
            ];
            if let Some((flag, _)) = given.into_iter().find(|&(_, is_given)| is_given) {
                return Err(Failure::new(FlagFault::SetByProblem { problem })
                    .help(FlagAdvice::LeaveOut { flag }));
            }
        }
        let reader = match &self.allowed {
            Some(cell) => {
                reader.allowed_symbol(cell).map_err(|error| refusal(&error, "--allowed"))?
            }
            None => reader,
        };
        match &self.walls {
            None => Ok(reader),
            Some(None) => Ok(reader.walls()),
            Some(Some(symbols)) => {
                reader.wall_symbols(symbols).map_err(|error| refusal(&error, "--walls"))
            }
        }
    }

    /// Opens a file, or standard input for `-`.
    pub(super) fn open(
        &self,
        path: &Path,
        threads: Option<NonZeroUsize>,
    ) -> Result<BoardFile, Failure> {
        let reader = self.reader()?;
        let reader = threads.map_or(reader.clone(), |threads| reader.threads(threads));
        BoardFile::open(path, &reader)
    }

    /// The piece and the walls, on a board that comes from no file.
    pub(super) fn apply_to(&self, board: Board) -> Result<Board, Failure> {
        if self.from.is_some() || self.allowed.is_some() || matches!(self.walls, Some(Some(_))) {
            return Err(Failure::new(FlagFault::NeedsFile).help(FlagAdvice::NameFile));
        }
        let board = board.with_piece(self.piece.unwrap_or_default());
        if self.walls.is_some() { board.with_walls().map_err(Failure::new) } else { Ok(board) }
    }
}
