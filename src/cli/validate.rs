//! `bishops validate`.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::failure::{Failure, Outcome};
use super::input_file::InputFile;
use super::plan_args::sides;
use super::terminal;
use super::values::{one_of, problems};
use super::wording::FileFault;
use crate::base::messages::{Say, Text};
use crate::formats::Problem;
use crate::verify::strict::Violation;
use crate::verify::validate::{most_bytes, validate};

const EXAMPLES: &str = "\
Examples:
  bishops validate tests/*.in                          exits with 0 if all are valid, and 3 if not
  bishops validate --problem boj-2570 < 1.in
  bishops validate --protocol kattis < 1.in            exits with 42 or 43";

const TESTLIB_FLAGS: [&str; 5] =
    ["group", "testOverviewLogFileName", "testMarkupFileName", "testCase", "testCaseFileName"];

/// Test that files are exactly what a Baekjoon problem allows as input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// The problem, which sets the format and the limits
    #[arg(long, default_value = "boj-1799", value_parser = one_of(problems(|problem| problem)))]
    problem: Problem,

    /// The longest side, as in `gen suite` [default: the problem's: 10 for boj-1799]
    #[arg(long, value_name = "N", value_parser = sides())]
    max_size: Option<u32>,

    /// Whose exit codes to use for valid and invalid: 0 and 3, or 42 and 43
    #[arg(long, default_value = "testlib", value_parser = one_of([("testlib", [0_u8, 3]), ("kattis", [42, 43])]))]
    protocol: [u8; 2],

    /// Polygon passes these to every validator. The limits are the same for all tests.
    #[arg(long, hide = true, aliases = TESTLIB_FLAGS)]
    testset: Vec<String>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let [valid, invalid] = args.protocol;
    let max_side = args.max_size.unwrap_or(args.problem.max_side());
    let mut code = valid;
    for path in &args.files {
        let (name, bytes) = read(path, max_side)?;
        if let Err(Violation { at, breach }) = validate(args.problem, max_side, &bytes) {
            let lines = bytes[..at].split(|&byte| byte == b'\n');
            let (line, column) = lines.fold((0, 0), |(count, _), line| (count + 1, line.len() + 1));
            terminal::error(&format!(
                "{name}:{line}:{column}: {}",
                breach.say(terminal::language())
            ));
            code = invalid;
        }
    }
    Ok(ExitCode::from(code))
}

/// The file's name, and as many of its bytes as it takes to find a fault.
fn read(path: &Path, max_side: u32) -> Result<(String, Vec<u8>), Failure> {
    let (mut input, mut bytes) = (InputFile::open(path)?, Vec::new());
    match input.by_ref().take(most_bytes(max_side)).read_to_end(&mut bytes) {
        Ok(_) => Ok((input.name, bytes)),
        Err(error) => {
            Err(Failure::new(FileFault::Unreadable { name: input.name, why: Text::of(&error) }))
        }
    }
}
