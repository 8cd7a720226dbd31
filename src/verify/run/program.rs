//! The program under test: a command as it was given, or a source file built with local tools.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::time::Duration;

use super::build::{C_COPY, SourceFile, Toolchain};
use super::launcher::{Launcher, no_files};
use super::runtime::Runtime;
use super::wording::CantRun;
use super::{process, sanitizer};
use crate::base::messages::Text;
use crate::verify::cases::Input;
use crate::verify::edit::Dialect;
use crate::verify::edit::switchboard::SWITCH;
use crate::verify::judge::outcome::{End, Limits, Run};
use crate::verify::judge::trace::Trace;
use crate::verify::judge::{Draft, Editable, Edited, JudgeError, Program, Sanitizers, Violation};

const TRACE_TIME: Duration = Duration::from_secs(5);
const TRACER: &str = include_str!("tracer.py");
/// On every system, a pipe takes this much before anyone reads it.
const PIPE_BYTES: usize = 4000;

pub(crate) struct Executable {
    launcher: Launcher,
    source: Option<SourceFile>,
}

impl Executable {
    /// `words` must not be empty.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let runtime =
            Toolchain::of_interpreter(&words[0]).map_or(Runtime::Plain, |row| row.runtime);
        Self {
            launcher: Launcher { words, directory: None, runtime, variable: None },
            source: None,
        }
    }

    /// The program or else the compiler's words, and what had to be done to the source.
    pub(crate) fn build(
        mut source: SourceFile,
        limits: Limits,
    ) -> Result<(Result<Self, String>, Vec<Text>), CantRun> {
        let (product, notes) = source.build(limits.memory)?;
        let built = product
            .map(|product| Self { launcher: Launcher::of(product, &source), source: Some(source) });
        Ok((built, notes.iter().map(Text::of).collect()))
    }

    fn source_in(&self, dialect: Dialect) -> Option<&SourceFile> {
        self.source.as_ref().filter(|source| source.toolchain.dialect == Some(dialect))
    }

    /// For Python, which needs no build: its interpreter, on a script in a new folder.
    fn script(&self, text: &str) -> io::Result<Launcher> {
        let directory = tempfile::tempdir()?;
        let path = directory.path().join("judged-script.py");
        fs::write(&path, text)?;
        let mut launcher = Launcher { directory: Some(directory.into()), ..self.launcher.clone() };
        launcher.words.pop();
        launcher.words.push(path.into());
        Ok(launcher)
    }

    fn edited(&self, text: &str, is_draft: bool) -> Result<Result<Launcher, String>, JudgeError> {
        let Some(source) = &self.source else { return Ok(Err(String::new())) };
        let built = if source.toolchain.dialect == Some(Dialect::Python) {
            let variable = Some(("PYTHONPATH", source.home().into()));
            Ok(Launcher { variable, ..self.script(text).map_err(no_files)? })
        } else {
            let flags = if is_draft { source.draft_flags() } else { Vec::new() };
            source.rebuild_as(text, flags)?.map(|product| Launcher::of(product, source))
        };
        if process::is_interrupted() { Err(JudgeError::Interrupted) } else { Ok(built) }
    }
}

impl Editable for Executable {
    fn source(&self) -> Option<(Dialect, String)> {
        self.source.as_ref().and_then(|source| Some((source.toolchain.dialect?, source.text())))
    }

    fn build(&self, text: &str) -> Result<Option<Edited>, JudgeError> {
        let launcher = self.edited(text, false)?.ok();
        Ok(launcher.map(|launcher| Box::new(Self { launcher, source: None }) as Edited))
    }

    fn draft(&self, text: &str) -> Result<Result<Draft, String>, JudgeError> {
        Ok(self.edited(text, true)?.map(|launcher| -> Draft {
            Box::new(move |number| {
                let mut launcher = launcher.clone();
                launcher.variable.get_or_insert((SWITCH, number.to_string().into()));
                Box::new(Self { launcher, source: None })
            })
        }))
    }
}

impl Program for Executable {
    fn run(
        &self,
        input: &Input,
        limits: Limits,
        is_unwanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, JudgeError> {
        let run = self.launcher.run(Some(input), limits, is_unwanted)?;
        if process::is_interrupted() { Err(JudgeError::Interrupted) } else { Ok(run) }
    }

    fn check_toolchain(&self, limits: Limits) -> Result<(), JudgeError> {
        let Some(source) = &self.source else { return Ok(()) };
        let launcher = Launcher::of(source.build_empty_program()?.0, source);
        match launcher.run(None, limits, &|| false)? {
            Run { end: End::Crash(_), stdout, stderr, .. } => {
                Err(source.broken(&(stdout + &stderr)).into())
            }
            _ => Ok(()),
        }
    }

    fn ignores_input(&self, input: &Input, limits: Limits) -> Result<bool, JudgeError> {
        let text = input.text();
        if text.len() > PIPE_BYTES {
            return Ok(false);
        }
        // A pipe is drained however it is opened. A file's position would miss `/dev/stdin`.
        let (mut pipe, mut writer) = io::pipe().map_err(no_files)?;
        writer.write_all(text.as_bytes()).map_err(no_files)?;
        drop(writer);
        let run =
            self.launcher.run_on(pipe.try_clone().map_err(no_files)?.into(), limits, &|| false)?;
        let left = io::copy(&mut pipe, &mut io::sink()).map_err(no_files)?;
        Ok(run.end.is_own() && left == text.len() as u64)
    }

    fn editable(&self) -> Option<&dyn Editable> {
        self.source.as_ref()?.toolchain.dialect.map(|_| self as _)
    }

    fn trace(&self, input: &Input, limits: Limits) -> Result<Option<Trace>, JudgeError> {
        if self.source_in(Dialect::Python).is_none() {
            return Ok(None);
        }
        let result = tempfile::NamedTempFile::new().map_err(no_files)?.into_temp_path();
        let mut launcher = self.script(TRACER).map_err(no_files)?;
        launcher.words.push(result.as_os_str().into());
        launcher.words.extend(self.launcher.words.last().cloned());
        launcher.run(Some(input), Limits { time: TRACE_TIME, ..limits }, &|| false)?;
        // A program that was stopped has left nothing there.
        Ok(serde_json::from_slice(&fs::read(&result).map_err(no_files)?).ok())
    }

    fn sanitized(&self) -> Sanitizers<'_> {
        let Some(source) = self.source_in(Dialect::C) else {
            return Sanitizers::NotForThisLanguage;
        };
        let Some(product) = source.rebuild(&sanitizer::FLAGS) else { return Sanitizers::Missing };
        let launcher = Launcher { runtime: Runtime::Sanitizers, ..Launcher::of(product, source) };
        Sanitizers::Built(Box::new(move |input, limits| {
            let run = launcher.run(Some(input), limits, &|| false)?;
            let violation = sanitizer::read_report(&run.stderr, C_COPY).and_then(|(what, line)| {
                Some(Violation {
                    what,
                    line,
                    code: source.text().lines().nth(line.checked_sub(1)?)?.into(),
                })
            });
            Ok((run.end, violation))
        }))
    }
}
