//! `bishops solve`.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use super::board_args::BoardArgs;
use super::failure::{Failure, OUR_BUG, Outcome, UNFINISHED};
use super::values::{one_of, seconds};
use super::{cross_check, spinner, terminal};
use crate::backtrack::Unfinished;
use crate::messages::catalog::solve::{Advice, Solving};
use crate::output::{OutputFormat, ResultWriter};
use crate::solve::{Method, SolveError, Solver};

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
    /// Files of boards; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// What to print for each board
    #[arg(long, value_enum, default_value_t = OutputFormat::Count)]
    format: OutputFormat,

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

    /// The most threads to use; the result is the same for any number [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,

    #[command(flatten)]
    board: BoardArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    if args.no_color_split
        && !args.cross_check
        && matches!(args.method, Method::Matching | Method::HopcroftKarp | Method::Petgraph)
    {
        terminal::note(&Advice::SplitIsForBacktracking);
    }
    match args.format {
        OutputFormat::Board => solve_all(args, &mut terminal::styled_stdout()),
        _ => solve_all(args, &mut terminal::plain_stdout()),
    }
}

fn solve_all(args: &Args, out: &mut impl Write) -> Outcome {
    let mut results = ResultWriter::new(out, args.format, terminal::language());
    let outcome = solve_each(args, &mut results);
    // The boards before an error keep their results.
    let finished = results.finish();
    let code = outcome?;
    finished?;
    Ok(code)
}

fn solve_each(args: &Args, results: &mut ResultWriter<impl Write>) -> Outcome {
    let solver =
        Solver::new().method(args.method).budget(args.budget).color_split(!args.no_color_split);
    let solver = args.threads.map_or(solver, |threads| solver.threads(threads));
    for path in &args.files {
        for board in args.board.open_on_threads(path, args.threads)? {
            let board = board?;
            args.format
                .check_size(&board)
                .map_err(|why| Failure::new(why).help(Advice::PlainFormats))?;
            let solution = if args.cross_check {
                cross_check::run(&solver, &board)
            } else {
                let what =
                    Solving::Board { rows: board.rows(), cols: board.cols(), method: args.method };
                spinner::while_running(&what, || solver.solve(&board))
            }?;
            results.write(board, solution)?;
        }
    }
    Ok(ExitCode::SUCCESS)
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
