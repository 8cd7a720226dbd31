//! One result for each board, written as soon as its format allows.

use std::io::{BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use super::board_args::BoardArgs;
use super::failure::{Failure, Outcome};
use super::terminal;
use crate::base::messages::messages;
use crate::board::Board;
use crate::formats::write::svg::{self, Panel};

/// The most cells that `--format board` draws.
pub(super) const MAX_DRAWN_CELLS: u64 = 25_000_000;
pub(super) const MAX_SVG_CELLS: u64 = 250_000;

/// The arguments of a command that takes any number of boards.
#[derive(clap::Args)]
pub(super) struct BoardFiles {
    /// Files of boards; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// The most threads to use; the result is the same for any number [default: all cores]
    #[arg(long, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,

    #[command(flatten)]
    board: BoardArgs,
}

pub(super) struct Results {
    pub(super) out: BufWriter<Box<dyn Write>>,
    /// An SVG file begins with its size, so its pictures wait for the last one.
    pub(super) panels: Vec<Panel>,
}

impl BoardFiles {
    pub(super) fn for_each(
        &self,
        has_color: bool,
        mut write: impl FnMut(&Board, &mut Results) -> Result<(), Failure>,
    ) -> Outcome {
        let mut results = Results { out: terminal::stdout(has_color), panels: Vec::new() };
        let outcome = self.files.iter().try_for_each(|path| {
            self.board.open(path, self.threads)?.try_for_each(|board| {
                write(&board?, &mut results)?;
                Ok::<_, Failure>(results.out.flush()?)
            })
        });
        // The boards before an error keep their results.
        let printed =
            (!results.panels.is_empty()).then(|| terminal::print(svg::file(&results.panels)));
        outcome?;
        Ok(printed.unwrap_or(Ok(ExitCode::SUCCESS))?)
    }
}

/// Refuses a board that is past a format's limits on its cells and on its allowed cells.
pub(super) fn check_size(
    board: &Board,
    [most_cells, most_allowed]: [u64; 2],
) -> Result<(), Failure> {
    let why = match (board.area(), board.allowed_count()) {
        (cells, _) if cells > most_cells => TooLarge::Cells { limit: most_cells, cells },
        (_, allowed) if allowed > most_allowed => {
            TooLarge::Allowed { limit: most_allowed, allowed }
        }
        _ => return Ok(()),
    };
    Err(Failure::new(why).help(TooLarge::UseCount))
}

messages!(
    TooLarge {
        Cells { limit: u64, cells: u64 } =>
            "this format shows up to {limit} cells, and this board has {cells}",
            "이 형식은 {limit}칸까지 그릴 수 있는데 이 판은 {cells}칸입니다";
        Allowed { limit: u64, allowed: u64 } =>
            "this format shows up to {limit} allowed cells, and this board has {allowed}",
            "이 형식은 놓을 수 있는 칸을 {limit}개까지 보여 줄 수 있는데 이 판에는 {allowed}개가 있습니다";
        UseCount => "--format count takes any board", "판의 크기에 제한이 없는 --format count를 쓰세요";
    }
);
