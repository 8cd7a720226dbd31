//! `bishops gen suite`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::failure::{Failure, Outcome};
use super::output_file::{Existing, write_in_folder};
use super::plan_args::PlanArgs;
use super::terminal;
use super::values::layouts;
use crate::base::messages::{messages, printable_path};
use crate::verify::cases::folder::{Folder, Layout};

/// Write the judge's cases and their answers as a test folder
#[derive(clap::Args)]
#[group(id = "suite")]
pub(super) struct Args {
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// Whose file names to use
    #[arg(long, default_value = "oj", value_parser = layouts())]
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
    let existing = if args.force { Existing::Replaced } else { Existing::Kept };
    for (path, text) in named.iter().flat_map(|(name, input)| folder.missing(name, input)) {
        write_in_folder(&path, &text, existing)?;
    }
    let folder = printable_path(&args.out);
    terminal::note(&SuiteNote::Wrote { cases: named.len(), folder });
    Ok(ExitCode::SUCCESS)
}

messages!(
    SuiteNote {
        InTheWay { name: String } => "{name} is there already, with other contents; nothing was written",
            "내용이 다른 {name} 파일이 이미 있어 아무것도 쓰지 않았습니다";
        UseForce => "choose another folder, or add --force to replace it",
            "다른 폴더를 고르거나, 덮어쓰려면 --force를 붙이세요";
        Wrote { cases: usize, folder: String } => "wrote {cases} {cases:case|cases} to {folder}",
            "{folder}에 테스트 케이스 {cases}개를 저장했습니다";
    }
);
