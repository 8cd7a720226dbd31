//! The program under test: a command as it was given, or a source file built with local tools.

use std::ffi::OsString;
use std::io::{self, BufWriter, Seek};
use std::process::Command;

use tempfile::TempDir;

use super::build::{Product, SourceFile, Toolchain};
use super::runtime::Runtime;
use super::wording::CantRun;
use super::{process, sanitizer, system};
use crate::base::messages::{Text, printable_path};
use crate::verify::cases::Input;
use crate::verify::judge::outcome::{End, Limits, Run};
use crate::verify::judge::{JudgeError, Program, Sanitized, Violation};

pub(crate) struct Executable {
    launcher: Launcher,
    source: Option<SourceFile>,
}

impl Executable {
    /// `words` must not be empty.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let runtime =
            Toolchain::of_interpreter(&words[0]).map_or(Runtime::Plain, |row| row.runtime);
        Self { launcher: Launcher { words, directory: None, runtime }, source: None }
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

    fn sanitized(&self) -> Option<Sanitized<'_>> {
        let source = self.source.as_ref().filter(|source| source.toolchain.has_sanitizers)?;
        let launcher = Launcher::of(source.rebuild(&sanitizer::FLAGS)?, source);
        let launcher = Launcher { runtime: Runtime::Sanitizers, ..launcher };
        Some(Box::new(move |input, limits| {
            let run = launcher.run(Some(input), limits, &|| false)?;
            let report = sanitizer::read_report(&run.stderr, &source.file_name().to_string_lossy());
            Ok(report
                .and_then(|(what, line)| Some(Violation { what, line, code: source.line(line)? })))
        }))
    }
}

struct Launcher {
    words: Vec<OsString>,
    /// Where it was built. Without one, it runs in the current folder.
    directory: Option<TempDir>,
    runtime: Runtime,
}

impl Launcher {
    fn of(Product { words, directory }: Product, source: &SourceFile) -> Self {
        Self { words, directory: Some(directory), runtime: source.toolchain.runtime }
    }

    /// The input is a file, as on a judge's server, so a program that reads none of it breaks no
    /// pipe.
    fn run(
        &self,
        input: Option<&Input>,
        mut limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        let no_files = |error: io::Error| CantRun::Files { error: Text::of(&error) };
        let file = input_file(input).map_err(no_files)?;
        // Runs side by side must not meet in the files that they write.
        let folder = self.directory.as_ref().map(TempDir::new_in).transpose().map_err(no_files)?;
        let mut command = Command::new(&self.words[0]);
        self.runtime.configure(&mut command, limits.memory, system::set_stack(limits.memory));
        command.args(&self.words[1..]).stdin(file);
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        limits.memory = limits.memory.saturating_add(self.runtime.own_memory());
        let mut run = process::run(&mut command, limits, is_cancelled).map_err(|error| {
            let (name, cause) = (printable_path(&self.words[0]), Text::of(&error));
            match self.directory {
                Some(_) => CantRun::ToolWontStart { name, cause },
                None => CantRun::CommandWontStart { name, cause },
            }
        })?;
        if matches!(run.end, End::Crash(_))
            && self.runtime.full_heap_message().is_some_and(|full| run.stderr.contains(full))
        {
            run.end = End::OverMemory;
        }
        Ok(run)
    }
}

fn input_file(input: Option<&Input>) -> io::Result<std::fs::File> {
    let mut writer = BufWriter::new(tempfile::tempfile()?);
    input.map_or(Ok(()), |input| input.write(&mut writer))?;
    let mut file = writer.into_inner()?;
    file.rewind().map(|()| file)
}
