//! `bishops judge`.

mod args;
mod class;
mod report_files;
mod submission;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

pub(super) use args::Args;

use self::class::Class;
use self::report_files::ReportFiles;
use self::submission::Submission;
use self::table::{Format, Table};
use super::failure::{Failure, INTERRUPTED, Outcome};
use super::output_file::{Existing, write_in_folder};
use super::terminal;
use crate::base::messages::{Say, Text, messages, printable_path};
use crate::formats::write::picture::list_of;
use crate::verify::cases::Input;
use crate::verify::cases::folder::Folder;
use crate::verify::cases::user_tests::{self, UserTests};
use crate::verify::judge::report::json::NOT_JUDGED;
use crate::verify::judge::{JudgeError, Verdict};
use crate::verify::run::{self, CantRun, sandbox};

const REJECTED: u8 = 1;
/// Some source or test file could not be used, though the rest were.
const BAD_FILE: u8 = 2;

pub(super) fn run(args: &Args) -> Outcome {
    let tests = read_tests(args)?;
    let settings = args.settings(tests.as_ref().map(|tests| &*tests.cases));
    check_sandbox(args)?;
    let Class { submissions, skipped } = Class::of(args).map_err(JudgeError::from)?;
    if !skipped.is_empty() {
        let names: Vec<_> = skipped.iter().map(printable_path).collect();
        terminal::note(&CommandNote::Skipped { names: list_of(&names, ", ") });
    }
    let (is_class, language) = (args.is_class(), terminal::language());
    let table = Table::new(args.format, &submissions, language);
    ctrlc::set_handler(run::interrupt).map_err(|error| Failure::new(error.to_string()))?;

    let mut reports = args.reports.as_ref().map(|folder| ReportFiles::new(folder, &args.sources));
    let mut hand_back = |submission, text: &str| {
        reports.as_mut().map_or(Ok(()), |files| files.write(submission, text))
    };
    let (mut titles, mut code) = (Some(table.titles()), 0);
    for submission in &submissions {
        let mut settings = settings;
        let report = match submission.judge(args, &mut settings) {
            Ok(report) => report,
            Err(JudgeError::CantRun { why, .. }) if is_class => {
                let row = table.error_row(submission, &why, &settings);
                terminal::print_verdict(&(titles.take().unwrap_or_default() + &row))?;
                hand_back(submission, &format!("{NOT_JUDGED}: {}\n", why.say(language)))?;
                code = BAD_FILE;
                continue;
            }
            Err(error) => return Err(error.into()),
        };
        let whole = report.text(&settings, is_class, language);
        if is_class || args.format != Format::Text {
            let row = table.row(submission, &report, &settings);
            terminal::print_verdict(&(titles.take().unwrap_or_default() + &row))?;
        } else {
            terminal::print_verdict(&whole)?;
        }
        hand_back(submission, &whole)?;
        match (&args.save, report.failure()) {
            (Some(root), Some(run)) => save(&run.input, &Folder { root, layout: args.layout })?,
            (Some(_), None) if !is_class => terminal::note(&CommandNote::NothingToSave),
            _ => {}
        }
        code = code.max(if report.verdict == Verdict::Accepted { 0 } else { REJECTED });
    }
    for fault in tests.iter().flat_map(|tests| &tests.faults) {
        terminal::error(fault);
        code = BAD_FILE;
    }
    Ok(ExitCode::from(code))
}

/// The sources that a run with these arguments reads, so that no result replaces one.
pub(super) fn files_read(args: &Args) -> Vec<PathBuf> {
    let submissions = Class::of(args).map(|class| class.submissions).unwrap_or_default();
    let sources = submissions.iter().filter_map(Submission::sources);
    sources.flat_map(|it| it.helpers.iter().chain([&it.main])).map(|it| it.name.clone()).collect()
}

fn check_sandbox(args: &Args) -> Result<(), JudgeError> {
    if args.is_class() && !args.no_sandbox {
        if !sandbox::is_available() {
            return Err(CantRun::NoSandbox.into());
        } else if !sandbox::confines_signals() {
            terminal::note(&CommandNote::SignalsFree);
        }
    }
    Ok(())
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

fn save(input: &Input, folder: &Folder<'_>) -> Result<(), Failure> {
    let mut names = (1..=u32::MAX).map(|number| format!("failure-{number}"));
    let name = names.find(|name| folder.conflict(name, input).is_none()).unwrap_or_default();
    for (path, text) in folder.missing(&name, input) {
        write_in_folder(&path, &text, Existing::Kept)?;
    }
    let [(path, _), _] = folder.files(&name, input);
    terminal::note(&CommandNote::Saved { name: printable_path(path) });
    Ok(())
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
        Skipped { names: Text } => "not judged, since they are no student's program: {names}",
            "학생의 프로그램이 아니어서 채점하지 않았습니다: {names}";
        SignalsFree => "before Linux 6.12, the sandbox can't keep a program from sending signals to your other processes",
            "Linux 6.12 전의 샌드박스는 프로그램이 다른 프로세스에 시그널을 보내는 것을 막지 못합니다";
        CountIgnored => "--cases changes nothing beside --tests: every file is run",
            "--tests를 쓰면 모든 파일을 실행하므로 --cases는 무시됩니다";
        NothingToSave => "no input failed, so none was saved; `bishops gen suite` writes every case",
            "틀린 입력이 없어 아무것도 저장하지 않았습니다. 모든 케이스는 `bishops gen suite`로 저장하세요";
        Saved { name: String } => "saved {name}", "저장했습니다: {name}";
    }
);
