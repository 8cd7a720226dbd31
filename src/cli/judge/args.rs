//! The flags of `bishops judge`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::table::Format;
use crate::cli::plan_args::PlanArgs;
use crate::cli::values::{layouts, one_of, positive_seconds};
use crate::verify::cases::Case;
use crate::verify::cases::folder::Layout;
use crate::verify::judge::Settings;
use crate::verify::judge::limits::LimitsInForce;
use crate::verify::run::{TOOLCHAINS, Toolchain, sandbox};

const EXAMPLES: &str = "\
A source file is built and run from a copy, and on Linux in a sandbox. A command after `--` runs
as it is, with your rights.
Exit codes: 0 accepted, 1 any other verdict, 2 bad usage, a bad test file, or a program that
can't be started.

Examples:
  bishops judge solution.py
  bishops judge solution.py --repair --trace
  bishops judge matching.cpp --max-size 1000 --time-limit 2
  bishops judge submissions/ --tests data/ --format csv -o results.csv
  bishops judge downloads/ --per-folder --reports feedback/
  bishops judge --save failing -- ruby solution.rb";

/// Test a program, find a small board that it fails on, and show why
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = "bishops judge [OPTIONS] (SOURCE... | -- COMMAND...)")]
#[group(id = "judge")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(in crate::cli) struct Args {
    /// Source files (.c .cpp .rs .go .py .js .java .kt .cs .ipynb), .zip files, or folders of them
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,

    /// A program and its arguments, to be run as they are
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,

    #[command(flatten)]
    pub(super) plan: PlanArgs,

    /// Run the .in files of this folder in place of the built-in cases
    #[arg(long, value_name = "DIR")]
    pub(super) tests: Option<PathBuf>,

    /// Processor time for one case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = positive_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,

    /// Resident memory [default: 128, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,

    /// What builds a source file, such as `pypy` for a .py file [default: by its extension]
    #[arg(long, value_name = "NAME", conflicts_with = "command",
        value_parser = one_of(TOOLCHAINS.iter().map(|toolchain| (toolchain.id, toolchain))))]
    pub(super) toolchain: Option<&'static Toolchain>,

    /// The cases to run at a time [default: one for each core, up to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=128))]
    jobs: Option<u8>,

    /// Add the failing inputs and their answers to this test folder
    #[arg(long, value_name = "DIR")]
    pub(super) save: Option<PathBuf>,

    /// Whose file names --save uses
    #[arg(long, default_value = "oj", value_parser = layouts(), requires = "save")]
    pub(super) layout: Layout,

    /// After a failure, search for one small edit that makes the program pass (Python, C, C++, Java)
    #[arg(long)]
    repair: bool,

    /// After a failure, show the program's own recursive calls on the failing board (Python)
    #[arg(long)]
    trace: bool,

    /// Take each folder inside a named folder as one submission
    #[arg(long, conflicts_with = "command")]
    pub(super) per_folder: bool,

    /// Write each submission's whole report to this folder
    #[arg(long, value_name = "DIR")]
    pub(super) reports: Option<PathBuf>,

    /// Run the programs with your own rights. A class needs this where there is no sandbox
    #[arg(long)]
    pub(super) no_sandbox: bool,

    /// How to print the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub(super) format: Format,
}

impl Args {
    pub(super) fn is_class(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|path| path.is_dir())
    }

    pub(super) fn is_sandboxed(&self) -> bool {
        !self.no_sandbox && sandbox::is_available()
    }

    pub(super) fn jobs(&self) -> usize {
        self.jobs.map_or_else(|| crate::base::threads::count(None).min(8), usize::from)
    }

    /// The folders that belong to the teacher.
    pub(super) fn own_folders(&self) -> impl Iterator<Item = &Path> {
        [&self.tests, &self.save, &self.reports].into_iter().flatten().map(PathBuf::as_path)
    }

    /// For a program whose language is not known yet.
    pub(super) fn settings<'a>(&self, user_cases: Option<&'a [Case]>) -> Settings<'a> {
        let largest = user_cases.and_then(|cases| cases.iter().map(|case| case.side).max());
        let plan = self.plan.plan(largest);
        let limits = LimitsInForce {
            problem: plan.problem,
            given_time: self.time_limit,
            given_memory: self.memory_limit.map(|megabytes| u64::from(megabytes) << 20),
            allowance: None,
        };
        Settings {
            plan,
            user_cases,
            limits,
            wants_further_cases: user_cases.is_none() && !self.plan.has_count(),
            wants_repair: self.repair,
            wants_trace: self.trace,
        }
    }
}
