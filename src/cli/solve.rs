//! `bishops solve`.

use std::io::Write;
use std::time::Duration;

use super::failure::{Failure, OUR_BUG, Outcome, UNFINISHED};
use super::results::{BoardFiles, MAX_DRAWN_CELLS, MAX_SVG_CELLS, Results, check_size};
use super::values::{one_of, seconds};
use super::{cross_check, progress, terminal};
use crate::backtrack::Unfinished;
use crate::base::messages::messages;
use crate::board::Board;
use crate::formats::write::svg::Panel;
use crate::formats::write::{dot, drawing, json};
use crate::solve::{Method, SolveError, Solver};

const MAX_DOT_EDGES: u64 = 100_000;

const EXAMPLES: &str = "\
Examples:
  bishops solve board.txt --format svg > board.svg   a picture, with the proof
  bishops solve board.txt --cross-check              all six methods side by side
  bishops solve maze.txt --piece rook --walls='#'    rooks, which `#` stops";

/// Find the most pieces that fit on each board (the default command)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(id = "solve")]
pub(super) struct Args {
    /// What to print for each board
    #[arg(long, value_enum, default_value_t = Format::Count)]
    format: Format,

    /// How to solve
    #[arg(long, default_value = "matching", value_parser = one_of(Method::ALL.map(|method| (method.name(), method))))]
    method: Method,

    /// Backtrack over both colors at once, to see how much time searching each color apart saves
    #[arg(long)]
    no_color_split: bool,

    /// Run every method, and compare them in a table on standard error
    #[arg(long)]
    cross_check: bool,

    /// The time after which a method other than matching gives up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    budget: Duration,

    #[command(flatten)]
    boards: BoardFiles,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The number of pieces, and nothing else
    Count,
    /// The count, then `row col` for each piece
    Cells,
    /// The board with the pieces on it
    Board,
    /// The board with the pieces and the proof, as a picture
    Svg,
    /// The graph for Graphviz, with the matching and the cover marked
    Dot,
    /// One object on one line, with the placement and its proof
    Json,
}

pub(super) fn run(args: &Args) -> Outcome {
    if args.no_color_split
        && !args.cross_check
        && matches!(args.method, Method::Matching | Method::HopcroftKarp | Method::Petgraph)
    {
        terminal::note(&Advice::SplitIsForBacktracking);
    }
    let solver =
        Solver::new().method(args.method).budget(args.budget).color_split(!args.no_color_split);
    let solver = args.boards.threads.map_or(solver, |threads| solver.threads(threads));
    let limits = match args.format {
        Format::Board => [MAX_DRAWN_CELLS, u64::MAX],
        Format::Svg => [MAX_SVG_CELLS, u64::MAX],
        Format::Dot => [u64::MAX, MAX_DOT_EDGES],
        Format::Count | Format::Cells | Format::Json => [u64::MAX; 2],
    };
    args.boards.for_each(args.format == Format::Board, |board, Results { out, panels }| {
        check_size(board, limits)?;
        let solution = if args.cross_check {
            cross_check::run(solver, args.method, board)
        } else {
            progress::showing(&Solving::of(board, args.method), |_| solver.solve(board))
        }?;
        let language = terminal::language();
        match args.format {
            Format::Count => writeln!(out, "{}", solution.count())?,
            Format::Cells => writeln!(out, "{solution}")?,
            Format::Board => drawing::write(out, board, &solution, language)?,
            Format::Svg => panels.push(Panel::of_solution(board, &solution, language)),
            Format::Dot => dot::write(out, board, &solution, language)?,
            Format::Json => json::write_solution(out, board, &solution)?,
        }
        Ok(())
    })
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        let failure = Self::new(&error);
        match error {
            SolveError::Unfinished(_, Unfinished::Walls) => failure.help(Advice::MethodsForWalls),
            SolveError::Unfinished(_, Unfinished::GaveUp { .. }) => {
                failure.help(Advice::RaiseBudget).with_code(UNFINISHED)
            }
            SolveError::Unfinished(..) => failure.help(Advice::UseMatching).with_code(UNFINISHED),
            SolveError::OutOfMemory(_) => failure.with_code(UNFINISHED),
            SolveError::Flawed(..) | SolveError::Disagreement { .. } => {
                failure.help(Advice::ReportBug).with_code(OUR_BUG)
            }
        }
    }
}

messages!(
    /// Notes, and what to do about an error.
    Advice {
        SplitIsForBacktracking => "--no-color-split changes only the backtracking methods",
            "--no-color-split은 백트래킹 방법에만 영향을 줍니다";
        MethodsForWalls =>
            "--method matching, hopcroft-karp, backtrack-rays and petgraph handle walls",
            "벽이 있으면 --method matching, hopcroft-karp, backtrack-rays, petgraph 중 하나를 쓰세요";
        RaiseBudget => "raise --budget, or use --method matching",
            "--budget을 늘리거나 --method matching을 쓰세요";
        UseMatching => "--method matching takes any board",
            "어떤 판이든 풀 수 있는 --method matching을 쓰세요";
        ReportBug => "this is a bug in bishops; please report it with the board",
            "bishops의 버그입니다. 판과 함께 제보해 주세요";
    }
);

messages!(
    /// What is shown during a long solve.
    Solving {
        Board { rows: u32, cols: u32, method: Method } =>
            "solving a {rows} × {cols} board by {method}", "{rows} × {cols} 판을 {method} 방법으로 푸는 중";
    }
);

impl Solving {
    pub(super) fn of(board: &Board, method: Method) -> Self {
        Self::Board { rows: board.rows(), cols: board.cols(), method }
    }
}
