//! `bishops gen suite`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::failure::{Failure, Outcome};
use super::plan_args::PlanArgs;
use super::terminal;
use crate::messages::catalog::judge::SuiteNote;
use crate::messages::printable_path;
use crate::suite::folder::{Folder, Layout};

/// Write the judge's cases and their answers as a test folder
#[derive(clap::Args)]
#[group(id = "suite")]
pub(super) struct Args {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Whose file names to use
    #[arg(long, value_enum, default_value_t = Layout::Oj)]
    layout: Layout,

    /// Replace files that are in the way
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    plan: PlanArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (plan, folder) = (args.plan.plan(None), Folder { root: &args.out, layout: args.layout });
    let cases = plan.cases();
    let digits = cases.len().to_string().len();
    let named = (1..).zip(&cases).map(|(number, case): (u32, _)| {
        case.input(plan.problem).map(|input| (format!("{number:0digits$}-{}", case.name), input))
    });
    let named = named.collect::<Result<Vec<_>, _>>()?;
    if !args.force
        && let Some(path) = named.iter().find_map(|(name, input)| folder.conflict(name, input))
    {
        let name = printable_path(path);
        return Err(Failure::new(SuiteNote::InTheWay { name }).help(SuiteNote::UseForce));
    }
    for (name, input) in &named {
        folder.write(name, input, args.force).map_err(Failure::new)?;
    }
    let folder = printable_path(&args.out);
    terminal::note(&SuiteNote::Wrote { cases: named.len(), folder });
    Ok(ExitCode::SUCCESS)
}
