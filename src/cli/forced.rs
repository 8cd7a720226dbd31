//! `bishops forced`.

use std::io::Write;

use super::failure::{Failure, Outcome, UNFINISHED};
use super::results::{BoardFiles, MAX_DRAWN_CELLS, MAX_SVG_CELLS, Results, check_size};
use super::terminal;
use crate::count::forced::{self, Forced};
use crate::formats::write::forced as write;
use crate::reduction::ensure_room_to_solve;
use crate::solve::SolveError;

/// The drawing and the JSON hold every allowed cell in memory.
const MAX_LISTED_CELLS: u64 = 10_000_000;

const EXAMPLES: &str = "\
Examples:
  bishops forced board.txt                            the board, with each cell marked
  bishops forced board.txt --format count             always, sometimes, never
  bishops forced board.txt --format svg > board.svg   a picture";

/// Show which cells every best placement uses, which some do, and which none does
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// What to print for each board
    #[arg(long, value_enum, default_value_t = Format::Board)]
    format: Format,

    #[command(flatten)]
    boards: BoardFiles,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The board with a symbol for each group, and a legend
    Board,
    /// The number of cells in every best placement, in some, and in none
    Count,
    /// The same as `board`, as a picture
    Svg,
    /// One object on one line, with the cells of each group
    Json,
}

pub(super) fn run(args: &Args) -> Outcome {
    args.boards.for_each(args.format == Format::Board, |board, Results { out, panels }| {
        let groups = |most_cells| {
            check_size(board, [most_cells, MAX_LISTED_CELLS])?;
            forced::cells(board).map_err(|why| Failure::new(why).with_code(UNFINISHED))
        };
        let language = terminal::language();
        match args.format {
            Format::Count => {
                ensure_room_to_solve(board).map_err(SolveError::OutOfMemory)?;
                let Forced { always, sometimes, never, .. } =
                    forced::count_on(board, args.boards.threads);
                writeln!(out, "{always} {sometimes} {never}")?;
            }
            Format::Board => write::write_drawing(out, board, &groups(MAX_DRAWN_CELLS)?, language)?,
            Format::Svg => panels.extend(write::panels(board, &groups(MAX_SVG_CELLS)?, language)),
            Format::Json => write::write_json(out, board, &groups(u64::MAX)?)?,
        }
        Ok(())
    })
}
