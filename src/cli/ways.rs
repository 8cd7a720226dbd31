//! `bishops ways`.

use std::io::Write;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::failure::{Failure, OUR_BUG, Outcome, UNFINISHED};
use super::results::{BoardFiles, Results};
use super::solve::Advice;
use super::terminal;
use super::values::seconds;
use crate::base::messages::messages;
use crate::board::{Board, Cell};
use crate::count::ways::{self, BigUint};
use crate::formats::write::json;
use crate::{backtrack, solve};

const EXAMPLES: &str = "\
Examples:
  bishops ways board.txt                                 the number of best placements
  bishops gen full --size 8 | bishops ways --pieces 6    six bishops on a chessboard
  bishops ways board.txt --list | head                   the first ten best placements";

/// Count the best placements, or those of any number of pieces
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Count the placements of exactly K pieces
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pieces: Option<usize>,

    /// Print `k number` for each k from 0 to the most that fit
    #[arg(long, conflicts_with = "pieces")]
    all: bool,

    /// Print the placements themselves, one a line
    #[arg(long)]
    list: bool,

    /// Count again by backtracking, and compare
    #[arg(long)]
    cross_check: bool,

    /// The time after which --cross-check gives up
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, allow_negative_numbers = true, requires = "cross_check")]
    budget: Duration,

    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    boards: BoardFiles,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Numbers only
    Text,
    /// One object a line, with the numbers as strings
    Json,
}

#[derive(Serialize)]
struct Report {
    count: usize,
    /// Null if only the number for `--pieces` is within the limits.
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ways: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    placements: Option<String>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut boards_before = 0..;
    args.boards.for_each(false, |board, Results { out, .. }| {
        let most = solve(board)?.count();
        if args.list {
            list(args, board, most, boards_before.next().unwrap_or_default(), out)
        } else {
            write_counts(args, board, most, &count(args, board, most)?, out)
        }
    })
}

/// The numbers that the flags ask for: one, or one for each k.
fn count(args: &Args, board: &Board, most: usize) -> Result<Vec<BigUint>, Failure> {
    let (fewest, ways) = match args.pieces {
        _ if args.all => (0, ways::all(board)?),
        Some(pieces) => (pieces, vec![ways::exactly(board, pieces)?]),
        None => (most, vec![ways::best(board)?]),
    };
    if args.cross_check {
        let options = backtrack::Options::new().budget(args.budget);
        terminal::note(&match ways::cross_check(board, options, fewest, &ways)? {
            None => Remark::Confirmed,
            Some(why) => Remark::Unconfirmed { why },
        });
    }
    Ok(ways)
}

fn write_counts(
    args: &Args,
    board: &Board,
    most: usize,
    ways: &[BigUint],
    out: &mut impl Write,
) -> Result<(), Failure> {
    if args.format == Format::Text {
        for (pieces, ways) in ways.iter().enumerate() {
            if args.all { writeln!(out, "{pieces} {ways}") } else { writeln!(out, "{ways}") }?;
        }
        return Ok(());
    }
    let last = ways.last().map(BigUint::to_string);
    let best = match args.pieces.filter(|&pieces| pieces != most).map(|_| ways::best(board)) {
        None => last.clone(),
        Some(Err(bug @ ways::Error::Disagreement { .. })) => return Err(bug.into()),
        Some(best) => best.ok().map(|best| best.to_string()),
    };
    let report = Report {
        count: most,
        best,
        ways: args.all.then(|| ways.iter().map(BigUint::to_string).collect()),
        pieces: args.pieces,
        placements: args.pieces.and(last),
    };
    Ok(json::write(out, board, report)?)
}

/// Streams the placements of the board that has this index in the run.
fn list(
    args: &Args,
    board: &Board,
    most: usize,
    index: usize,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if args.cross_check {
        count(args, board, most)?;
    }
    if index > 0 && args.format == Format::Text {
        writeln!(out, "--")?;
    }
    let pieces = args.pieces.unwrap_or(most);
    for pieces in if args.all { 0 } else { pieces }..=pieces {
        for placement in ways::placements(board, pieces)? {
            if args.format == Format::Json {
                writeln!(out, "{}", json!({ "board": index, "placement": placement }))?;
                continue;
            }
            for (nth, Cell { row, col }) in placement.into_iter().enumerate() {
                write!(out, "{}{row},{col}", if nth == 0 { "" } else { " " })?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

impl From<ways::Error> for Failure {
    fn from(error: ways::Error) -> Self {
        let failure = Self::new(&error).with_code(UNFINISHED);
        match error {
            ways::Error::TooWide { .. } | ways::Error::TooMuchWork { .. } => {
                failure.help(Remark::WhatIsCountable)
            }
            ways::Error::Disagreement { .. } => failure.help(Advice::ReportBug).with_code(OUR_BUG),
            ways::Error::TooManyCells { .. } | ways::Error::OutOfMemory { .. } => failure,
        }
    }
}

messages!(
    Remark {
        WhatIsCountable =>
            "any board up to 20 × 20 without walls can be counted; `bishops forced` and \
             `bishops ways --list` take wider ones",
            "벽이 없는 20 × 20 이하의 판은 모두 셀 수 있습니다. 더 넓은 판에는 `bishops forced`나 \
             `bishops ways --list`를 쓰세요";
        Confirmed => "backtracking counts the same", "백트래킹으로 센 수도 같습니다";
        Unconfirmed { why: crate::backtrack::Unfinished } =>
            "not confirmed, since backtracking {why}", "백트래킹과 대조하지 못했습니다: {why}";
    }
);
