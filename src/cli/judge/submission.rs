//! One program from its files or its command to its report, with its progress shown.

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use super::args::Args;
use crate::base::messages::{Say, messages, printable};
use crate::base::threads;
use crate::cli::{progress, terminal};
use crate::verify::judge::{Host, JudgeError, Report, Settings, judge};
use crate::verify::run::sources::Sources;
use crate::verify::run::{self, Builder, CantRun, Executable, Toolchain};

pub(super) struct Submission {
    /// The file, the folder or the command, as it was named.
    pub(super) name: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    Command(Vec<OsString>),
    Sources(Sources),
    Unusable(CantRun),
}

impl Submission {
    pub(super) fn sources(&self) -> Option<&Sources> {
        if let Content::Sources(sources) = &self.content { Some(sources) } else { None }
    }

    /// The file that is run.
    pub(super) fn program(&self) -> Option<String> {
        self.sources().map(|sources| sources.main.name.to_string_lossy().into())
    }

    /// For a person. The path of the file that is run starts with that of its submission.
    pub(super) fn title(&self) -> String {
        printable(&self.program().unwrap_or_else(|| self.name.clone()))
    }

    /// Sets the limits in `settings` to those of its language.
    pub(super) fn judge(
        &self,
        args: &Args,
        settings: &mut Settings<'_>,
    ) -> Result<Report, JudgeError> {
        let report = progress::showing(&Stage::Building, |show| {
            let host = Terminal { jobs: args.jobs(), show, is_class: args.is_class() };
            self.build_and_judge(args, settings, &host)
        });
        run::clean_up();
        if run::is_interrupted() { Err(JudgeError::Interrupted) } else { report }
    }

    fn build_and_judge(
        &self,
        args: &Args,
        settings: &mut Settings<'_>,
        host: &dyn Host,
    ) -> Result<Report, JudgeError> {
        let (program, build_notes) = match &self.content {
            Content::Unusable(why) => return Err(why.clone().into()),
            Content::Sources(sources) => {
                let mut builder =
                    Builder::new(sources.clone(), args.toolchain, args.is_sandboxed())?;
                settings.limits.allowance = Some(builder.toolchain.allowance());
                builder.stack = settings.limits.get().memory;
                Executable::build(builder)?
            }
            Content::Command(words) => {
                settings.limits.allowance =
                    Toolchain::of_interpreter(&words[0]).map(Toolchain::allowance);
                (Ok(Executable::command(words.clone())), Vec::new())
            }
        };
        let mut report = match program {
            Ok(program) => judge(&program, settings, host)?,
            Err(output) => Report::compile_error(output, settings),
        };
        report.build_notes.splice(..0, build_notes);
        Ok(report)
    }
}

struct Terminal<'a> {
    jobs: usize,
    show: &'a (dyn Fn(&dyn Say) + Sync),
    is_class: bool,
}

impl Host for Terminal<'_> {
    fn jobs(&self) -> usize {
        self.jobs
    }

    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        threads::run_on(self.jobs, work);
    }

    fn show(&self, stage: &dyn Say) {
        (self.show)(stage);
    }

    /// An editor's console is no terminal, and has no line of progress.
    fn tell(&self, news: &dyn Say) {
        if io::stderr().is_terminal() || self.is_class {
            self.show(news);
        } else {
            terminal::note(news);
        }
    }
}

messages!(
    Stage {
        Building => "building", "빌드 중";
    }
);
