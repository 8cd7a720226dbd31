//! One program from its file or command to its report, with its progress shown.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::base::messages::{Say, messages};
use crate::cli::progress;
use crate::verify::judge::{JudgeError, Report, Settings, judge};
use crate::verify::run::project::Project;
use crate::verify::run::{self, Executable, SourceFile, Toolchain};

pub(super) enum Submission {
    File(PathBuf),
    /// A folder that should hold one program.
    Folder(PathBuf),
    Command(Vec<OsString>),
}

impl Submission {
    pub(super) fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Folder(path) => path.to_string_lossy().into(),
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
        let mut build = |Project { main, helpers }| {
            let source = SourceFile::open(&main, &helpers, wanted)?;
            settings.limits.allowance = Some(source.toolchain.allowance());
            Executable::build(source, settings.limits.get())
        };
        let (program, build_notes) = match self {
            Self::File(path) => build(Project { main: path.clone(), helpers: Vec::new() })?,
            Self::Folder(path) => build(Project::find(path)?)?,
            Self::Command(words) => {
                settings.limits.allowance =
                    Toolchain::of_interpreter(&words[0]).map(Toolchain::allowance);
                (Ok(Executable::command(words.clone())), Vec::new())
            }
        };
        let mut report = match program {
            Ok(program) => judge(&program, settings, show)?,
            Err(output) => Report::compile_error(output, settings),
        };
        report.build_notes.splice(..0, build_notes);
        Ok(report)
    }
}

messages!(
    Stage {
        Building => "building", "빌드 중";
    }
);
