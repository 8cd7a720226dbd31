//! `bishops gen`.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValue;

use super::failure::{Failure, Outcome};
use super::values::{one_of, probability, problems};
use super::{suite, terminal};
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::generate::{FAMILIES, Family, FileFormat, Recipe};

const EXAMPLES: &str = "\
Examples:
  bishops gen random --size 8 --density 0.7 --seed 2
  bishops gen holes --size 1000000 | bishops
  bishops gen random --size 100 --density 0.9 --format boj-2570";

/// Write a seeded board; the same flags give the same bytes everywhere
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[command(subcommand_negates_reqs = true, disable_help_subcommand = true)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Option<Command>,

    /// The kind of board
    #[arg(required = true, value_parser = one_of(FAMILIES.iter().map(|&(family, name, about)| (PossibleValue::new(name).help(about), family))))]
    family: Option<Family>,

    /// The number of rows
    #[arg(long, value_name = "N", required = true, value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    size: Option<u32>,

    /// The number of columns [default: N]
    #[arg(long, value_name = "M", value_parser = clap::value_parser!(u32).range(1..), allow_negative_numbers = true)]
    cols: Option<u32>,

    /// The probability that a cell is allowed [default: the family's]
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true)]
    density: Option<f64>,

    /// The number of forbidden cells, in the families with holes [default: N]
    #[arg(long, value_name = "K")]
    holes: Option<u64>,

    /// The fraction of the forbidden cells that are written as walls (`#` in a grid)
    #[arg(long, value_name = "P", value_parser = probability, allow_negative_numbers = true)]
    wall_share: Option<f64>,

    /// Another seed gives another board
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// The format to write [default: grid, or list past 100,000 a side]
    #[arg(long, value_parser = one_of(
        [("grid", FileFormat::Grid), ("list", FileFormat::List)].into_iter().chain(problems(FileFormat::Problem))))]
    format: Option<FileFormat>,
}

#[derive(clap::Subcommand)]
enum Command {
    Suite(suite::Args),
}

impl Args {
    pub(super) fn writes_folder(&self) -> bool {
        self.command.is_some()
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    let (family, rows) = match (&args.command, args.family, args.size) {
        (Some(Command::Suite(args)), ..) => return suite::run(args),
        (None, Some(family), Some(rows)) => (family, rows),
        (None, ..) => unreachable!("clap requires both"),
    };
    let &Args { density, holes, wall_share, seed, .. } = args;
    let cols = args.cols.unwrap_or(rows);
    let format = args.format.unwrap_or(if rows.max(cols) <= MAX_GRID_SIDE {
        FileFormat::Grid
    } else {
        FileFormat::List
    });
    let recipe = Recipe { family, rows, cols, density, holes, wall_share, seed, format };
    recipe.check().map_err(Failure::new)?;

    let mut out = terminal::stdout(false);
    recipe.write(&mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
