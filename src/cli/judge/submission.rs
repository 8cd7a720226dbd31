//! One program from its file or command to its report, under a progress bar.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::terminal;
use crate::judge::{JudgeError, Progress, Report, Settings, judge};
use crate::messages::catalog::judge::{CantRun, CommandNote, Stage};
use crate::messages::{Say, Text, printable_path};
use crate::output::picture::list_of;
use crate::run::{self, Program, SourceFile, Toolchain};
use crate::suite::folder::files_under;

pub(super) enum Submission {
    File(PathBuf),
    Command(Vec<OsString>),
}

/// The files that are named, and the source files in the folders that are.
pub(super) fn files(paths: &[PathBuf]) -> Result<Vec<Submission>, CantRun> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let found = files_under(path).map_err(|error| CantRun::Unreadable {
            name: printable_path(path),
            error: Text::of(&error),
        })?;
        let (sources, others): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|file| Toolchain::for_file(file).next().is_some());
        if sources.is_empty() {
            return Err(CantRun::NoSources { name: printable_path(path) });
        } else if !others.is_empty() {
            let names: Vec<_> = others.iter().map(printable_path).collect();
            terminal::note(&CommandNote::Skipped { names: list_of(&names, ", ") });
        }
        files.extend(sources);
    }
    Ok(files.into_iter().map(Submission::File).collect())
}

impl Submission {
    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into(),
        }
    }

    /// Sets the limits in `settings` to those of its language.
    pub(super) fn judge(
        &self,
        wanted: Option<&'static Toolchain>,
        settings: &mut Settings<'_>,
    ) -> Result<Report, JudgeError> {
        let bar = ProgressBar::no_length();
        bar.enable_steady_tick(Duration::from_millis(100));
        let report = self.build_and_judge(wanted, settings, &bar);
        bar.finish_and_clear();
        run::clean_up();
        if run::is_interrupted() { Err(JudgeError::Interrupted) } else { report }
    }

    fn build_and_judge(
        &self,
        wanted: Option<&'static Toolchain>,
        settings: &mut Settings<'_>,
        bar: &ProgressBar,
    ) -> Result<Report, JudgeError> {
        let begin = |stage: Stage, tail: &str| {
            let style = ProgressStyle::with_template(&format!("{{spinner}} {{msg}} {tail}"));
            bar.set_style(style.expect("the template is valid"));
            bar.set_message(stage.say(terminal::language()));
            bar.set_position(0);
        };
        begin(Stage::Building, "");
        let program = match self {
            Self::Command(words) => {
                settings.limits.toolchain = Toolchain::of_interpreter(&words[0]);
                Program::command(words.clone())
            }
            Self::File(path) => {
                let source = SourceFile::open(path, wanted)?;
                settings.limits.toolchain = Some(source.toolchain);
                match Program::build(source, settings.limits.get())? {
                    Ok(program) => program,
                    Err(error) => return Ok(Report::compile_error(error, settings)),
                }
            }
        };
        judge(&program, settings, &|progress| match progress {
            Progress::Cases(count) => {
                bar.set_length(count as u64);
                begin(Stage::Judging, "{bar:30} {pos}/{len} {elapsed}");
            }
            Progress::Probing => begin(Stage::Probing, "({pos})"),
            Progress::Shrinking => begin(Stage::Shrinking, "({pos})"),
            Progress::Diagnosing => begin(Stage::Diagnosing, "({pos})"),
            Progress::RanOnce => bar.inc(1),
        })
    }
}
