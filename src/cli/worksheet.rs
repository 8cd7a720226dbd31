//! `bishops worksheet`.

use std::path::PathBuf;

use super::board_args::BoardArgs;
use super::failure::{Failure, Outcome};
use super::input_file::has_piped_input;
use super::terminal;
use crate::base::messages::{Text, messages};
use crate::teach::worksheet::wording::Unfit;
use crate::teach::worksheet::{self, Exercise, MAX_SIDE};

const MAX_BOARDS: u8 = 100;
const DEFAULT_BOARDS: u8 = 4;
const DEFAULT_SIDE: u32 = 6;
const DEFAULT_SEED: u64 = 1;

const EXAMPLES: &str = "\
Examples:
  bishops worksheet -o sheet.html                       four boards, from easy to hard
  bishops worksheet --key -o key.html                   the answers to that sheet
  bishops worksheet --size 5 --seed 2 -o sheet.html     other boards
  bishops worksheet board.txt --lang ko -o sheet.html   your own board, in Korean

Open the file in a browser, and print it.";

/// Write exercises, or their answers, as an HTML file to print
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Files of boards up to 10 × 10; `-` is standard input [default: new boards]
    #[arg(value_name = "FILE", conflicts_with_all = ["boards", "size", "seed"])]
    files: Vec<PathBuf>,

    /// The number of new boards [default: 4]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=i64::from(MAX_BOARDS)))]
    boards: Option<u8>,

    /// The side of the new boards, from 3 to 10 [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(3..=i64::from(MAX_SIDE)))]
    size: Option<u32>,

    /// Another seed gives other boards [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Write the answers to the sheet that the same flags give
    #[arg(long)]
    key: bool,

    #[command(flatten)]
    board: BoardArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let wants_new = args.boards.is_some() || args.size.is_some() || args.seed.is_some();
    let exercises = if !args.files.is_empty() {
        read(&args.board, &args.files)?
    } else if !wants_new && has_piped_input() {
        read(&args.board, &["-".into()])?
    } else {
        worksheet::seeded(
            args.boards.unwrap_or(DEFAULT_BOARDS).into(),
            args.size.unwrap_or(DEFAULT_SIDE),
            args.seed.unwrap_or(DEFAULT_SEED),
            |board| args.board.apply_to(board),
        )?
    };
    Ok(terminal::print(worksheet::html(&exercises, args.key, terminal::language())?)?)
}

fn read(reading: &BoardArgs, files: &[PathBuf]) -> Result<Vec<Exercise>, Failure> {
    let mut exercises = Vec::new();
    for path in files {
        for board in reading.open(path, None)? {
            let number = exercises.len() + 1;
            if number > MAX_BOARDS.into() {
                return Err(Unfit::TooManyBoards { limit: MAX_BOARDS.into() }.into());
            }
            let exercise = Exercise::new(board?)
                .map_err(|why| Failure::new(Remark::Numbered { number, why: Text::of(&why) }))?;
            if !exercise.greedy_fails() {
                terminal::note(&Remark::NothingToImprove { number });
            }
            exercises.push(exercise);
        }
    }
    Ok(exercises)
}

impl From<Unfit> for Failure {
    fn from(why: Unfit) -> Self {
        Self::new(why)
    }
}

messages!(
    Remark {
        Numbered { number: usize, why: Text } => "board {number}: {why}", "{number}번 판: {why}";
        NothingToImprove { number: usize } =>
            "board {number}: greedy was right in every order tried, so question 4 has nothing to \
             improve",
            "{number}번 판: 시도한 모든 순서에서 그리디가 맞았으므로 4번 문제에 개선할 것이 없습니다";
    }
);
