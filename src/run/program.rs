//! The program under test: a command as it was given, or a source file built with local tools.

use std::ffi::OsString;
use std::io::{self, BufWriter, Seek, Write};
use std::process::Command;

use tempfile::TempDir;

use super::build::{CompileError, Product, SourceFile, Toolchain};
use super::outcome::{End, Limits, Run};
use super::runtime::Runtime;
use super::sanitizer::{self, Violation};
use super::{process, system};
use crate::messages::catalog::judge::{BuildNote, CantRun};
use crate::messages::{Text, printable_path};

/// Writes a program's input.
type Feed<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub(crate) struct Program {
    launcher: Launcher,
    source: Option<SourceFile>,
    /// What had to be done to build it.
    pub(crate) notes: Vec<BuildNote>,
}

/// The program, rebuilt with sanitizers.
pub(crate) struct Sanitized<'a> {
    launcher: Launcher,
    source: &'a SourceFile,
}

impl Program {
    /// `words` must not be empty.
    pub(crate) fn command(words: Vec<OsString>) -> Self {
        let runtime =
            Toolchain::of_interpreter(&words[0]).map_or(Runtime::Plain, |row| row.runtime);
        let launcher = Launcher { words, directory: None, runtime };
        Self { launcher, source: None, notes: Vec::new() }
    }

    pub(crate) fn build(
        mut source: SourceFile,
        limits: Limits,
    ) -> Result<Result<Self, CompileError>, CantRun> {
        Ok(source.build(limits.memory)?.map(|(product, notes)| Self {
            launcher: Launcher::of(product, &source),
            source: Some(source),
            notes,
        }))
    }

    pub(crate) fn run(
        &self,
        input: Feed<'_>,
        limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        self.launcher.run(input, limits, is_cancelled)
    }

    /// Fails if even a program that does nothing crashes, since then the fault is not the user's.
    pub(crate) fn check_toolchain(&self, limits: Limits) -> Result<(), CantRun> {
        let Some(source) = &self.source else { return Ok(()) };
        let launcher = Launcher::of(source.build_empty_program()?.0, source);
        match launcher.run(&|_| Ok(()), limits, &|| false)? {
            Run { end: End::Crash(_), stdout, stderr, .. } => {
                Err(source.broken(&(stdout + &stderr)))
            }
            _ => Ok(()),
        }
    }

    /// `None` unless it is C or C++, and the compiler has sanitizers.
    pub(crate) fn sanitized(&self) -> Option<Sanitized<'_>> {
        let source = self.source.as_ref().filter(|source| source.toolchain.has_sanitizers)?;
        let launcher = Launcher::of(source.rebuild(&sanitizer::FLAGS)?, source);
        let launcher = Launcher { runtime: Runtime::Sanitizers, ..launcher };
        Some(Sanitized { launcher, source })
    }
}

impl Sanitized<'_> {
    /// What the sanitizers report on this input.
    pub(crate) fn run(
        &self,
        input: Feed<'_>,
        limits: Limits,
    ) -> Result<Option<Violation>, CantRun> {
        let run = self.launcher.run(input, limits, &|| false)?;
        let report =
            sanitizer::read_report(&run.stderr, &self.source.file_name().to_string_lossy());
        Ok(report
            .and_then(|(what, line)| Some(Violation { what, line, code: self.source.line(line)? })))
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
        input: Feed<'_>,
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

fn input_file(input: Feed<'_>) -> io::Result<std::fs::File> {
    let mut writer = BufWriter::new(tempfile::tempfile()?);
    input(&mut writer)?;
    let mut file = writer.into_inner()?;
    file.rewind().map(|()| file)
}
