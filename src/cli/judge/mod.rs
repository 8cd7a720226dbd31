//! `bishops judge`.

mod args;
mod class;
mod report_files;
mod submission;
mod table;

use std::process::ExitCode;

pub(super) use args::Args;

use self::report_files::ReportFiles;
use self::submission::Submission;
use self::table::{Format, Table};
use super::failure::{Failure, INTERRUPTED, Outcome};
use super::output_file::{Existing, write_in_folder};
use super::terminal;
use crate::base::messages::{Say, messages, printable, printable_path};
use crate::verify::cases::folder::Folder;
use crate::verify::cases::user_tests::{self, UserTests};
use crate::verify::judge::json::NOT_JUDGED;
use crate::verify::judge::{JudgeError, Report, Verdict};
use crate::verify::run;

const REJECTED: u8 = 1;
/// Some source or test file could not be used, though the rest were.
const BAD_FILE: u8 = 2;

pub(super) fn run(args: &Args) -> Outcome {
    let tests = read_tests(args)?;
    let settings = args.settings(tests.as_ref().map(|tests| &*tests.cases));
    let submissions = match &args.command[..] {
        [] => class::submissions(&args.sources, args.per_folder).map_err(JudgeError::from)?,
        words => vec![Submission::Command(words.to_vec())],
    };
    let is_batch = args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir());
    let names: Vec<_> = submissions.iter().map(Submission::name).collect();
    let table = Table::new(args.format, &names, terminal::language());
    ctrlc::set_handler(run::interrupt).map_err(|error| Failure::new(error.to_string()))?;

    let mut reports = args.reports.as_ref().map(|folder| ReportFiles::new(folder, &args.sources));
    let mut hand_back =
        |name, text: &str| reports.as_mut().map_or(Ok(()), |files| files.write(name, text));
    let (mut titles, mut code) = (Some(table.titles()), 0);
    for (submission, name) in submissions.iter().zip(&names) {
        let mut settings = settings;
        let report = match submission.judge(args.toolchain, &mut settings) {
            Ok(report) => report,
            Err(JudgeError::CantRun { why, .. }) if is_batch => {
                let row = table.error_row(name, &why, settings.plan.seed);
                terminal::print_verdict(&(titles.take().unwrap_or_default() + &row))?;
                hand_back(name, &format!("{NOT_JUDGED}: {}\n", why.say(terminal::language())))?;
                code = BAD_FILE;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        // A student has no use for the command that judges the whole class.
        let command = (!is_batch).then(|| command_line(settings.plan.seed));
        let whole = report.text(&settings, command.as_deref(), terminal::language());
        if is_batch || args.format != Format::Text {
            let row = table.row(name, &report, &settings);
            terminal::print_verdict(&(titles.take().unwrap_or_default() + &row))?;
        } else {
            terminal::print_verdict(&whole)?;
        }
        hand_back(name, &whole)?;
        if let Some(root) = &args.save {
            save(&report, &Folder { root, layout: args.layout }, is_batch)?;
        }
        code = code.max(if report.verdict == Verdict::Accepted { 0 } else { REJECTED });
    }
    for fault in tests.iter().flat_map(|tests| &tests.faults) {
        terminal::error(fault);
        code = BAD_FILE;
    }
    Ok(ExitCode::from(code))
}

fn read_tests(args: &Args) -> Result<Option<UserTests>, Failure> {
    let Some(folder) = &args.tests else { return Ok(None) };
    let tests = user_tests::read(folder, args.plan.plan(None).problem).map_err(Failure::new)?;
    if args.plan.has_count() {
        terminal::note(&CommandNote::CountIgnored);
    }
    tests.notes.iter().for_each(terminal::note);
    Ok(Some(tests))
}

fn save(report: &Report, folder: &Folder<'_>, is_batch: bool) -> Result<(), Failure> {
    if report.failing_trials().next().is_none() && !is_batch {
        terminal::note(&CommandNote::NothingToSave);
    }
    for trial in report.failing_trials() {
        let mut names = (1..=u32::MAX).map(|number| format!("failure-{number}"));
        let name = names.find(|name| folder.conflict(name, &trial.input).is_none());
        let name = name.unwrap_or_default();
        for (path, text) in folder.missing(&name, &trial.input) {
            write_in_folder(&path, &text, Existing::Kept)?;
        }
        let [(path, _), _] = folder.files(&name, &trial.input);
        terminal::note(&CommandNote::Saved { name: printable_path(path) });
    }
    Ok(())
}

/// This run's command with its seed, quoted for a POSIX shell.
fn command_line(seed: u64) -> String {
    let mut words: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let flags = words.iter().position(|word| word == "--").unwrap_or(words.len());
    if !words[..flags].iter().any(|word| word == "--seed" || word.starts_with("--seed=")) {
        words.splice(flags..flags, ["--seed".into(), seed.to_string()]);
    }
    let quoted = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    format!("bishops {}", printable(&quoted))
}

impl From<JudgeError> for Failure {
    fn from(error: JudgeError) -> Self {
        match error {
            JudgeError::Interrupted => Self::new(CommandNote::Interrupted).with_code(INTERRUPTED),
            JudgeError::Solve(error) => error.into(),
            JudgeError::CantRun { why, remedy } => {
                remedy.into_iter().fold(Self::new(why), Self::help)
            }
        }
    }
}

messages!(
    /// Lines on standard error.
    CommandNote {
        Interrupted => "interrupted", "중단되었습니다";
        CountIgnored => "--cases changes nothing beside --tests: every file is run",
            "--tests를 쓰면 모든 파일을 실행하므로 --cases는 무시됩니다";
        NothingToSave => "no input failed, so none was saved; `bishops gen suite` writes every case",
            "틀린 입력이 없어 아무것도 저장하지 않았습니다. 모든 케이스는 `bishops gen suite`로 저장하세요";
        Saved { name: String } => "saved {name}", "저장했습니다: {name}";
    }
);
