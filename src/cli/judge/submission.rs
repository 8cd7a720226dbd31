//! One program from its file or command to its report, with its progress shown.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Mutex;

use super::CommandNote;
use crate::base::messages::{Say, Text, messages, printable_path};
use crate::base::threads::lock;
use crate::cli::{progress, terminal};
use crate::formats::write::picture::list_of;
use crate::verify::cases::folder::files_under;
use crate::verify::judge::{JudgeError, Progress, Report, Settings, judge};
use crate::verify::run::{self, CantRun, Executable, SourceFile, Toolchain};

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
        let report = progress::showing(&Stage::Building, |show| {
            self.build_and_judge(wanted, settings, show)
        });
        run::clean_up();
        if run::is_interrupted() { Err(JudgeError::Interrupted) } else { report }
    }

    fn build_and_judge(
        &self,
        wanted: Option<&'static Toolchain>,
        settings: &mut Settings<'_>,
        show: &(dyn Fn(&dyn Say) + Sync),
    ) -> Result<Report, JudgeError> {
        let (program, build_notes) = match self {
            Self::Command(words) => {
                settings.limits.allowance =
                    Toolchain::of_interpreter(&words[0]).map(Toolchain::allowance);
                (Ok(Executable::command(words.clone())), Vec::new())
            }
            Self::File(path) => {
                let source = SourceFile::open(path, wanted)?;
                settings.limits.allowance = Some(source.toolchain.allowance());
                Executable::build(source, settings.limits.get())?
            }
        };
        let stage = Mutex::new((Stage::Building, 0));
        let progress = |progress| {
            let (stage, runs) = &mut *lock(&stage);
            (*stage, *runs) = match progress {
                Progress::Cases(cases) => (Stage::Judging { cases }, 0),
                Progress::Probing => (Stage::Probing, 0),
                Progress::Shrinking => (Stage::Shrinking, 0),
                Progress::Diagnosing => (Stage::Diagnosing, 0),
                Progress::RanOnce => (stage.clone(), *runs + 1),
            };
            show(&format!("{} ({runs})", stage.say(terminal::language())));
        };
        let mut report = match program {
            Ok(program) => judge(&program, settings, &progress)?,
            Err(output) => Report::compile_error(output, settings),
        };
        report.build_notes = build_notes;
        Ok(report)
    }
}

messages!(
    /// The words of the progress bar.
    Stage {
        Building => "building", "빌드 중";
        Judging { cases: usize } => "running {cases} {cases:case|cases}", "케이스 {cases}개 채점 중";
        Probing => "trying single cells and pairs", "한 칸, 두 칸짜리 판을 시험하는 중";
        Shrinking => "shrinking the failure", "반례를 줄이는 중";
        Diagnosing => "looking for the mistake", "원인을 찾는 중";
    }
);
