//! The program under test: a command as it was given, or a source file built with local tools.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufWriter, Seek, Write};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::build::{C_COPY, Product, SourceFile, Toolchain};
use super::runtime::Runtime;
use super::wording::CantRun;
use super::{process, sanitizer, system};
use crate::base::messages::{Text, printable_path};
use crate::verify::cases::Input;
use crate::verify::judge::outcome::{End, Limits, Run};
use crate::verify::judge::{JudgeError, Program, Sanitizers, Violation};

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

    fn sanitized(&self) -> Sanitizers<'_> {
        let Some(source) = self.source.as_ref().filter(|source| source.toolchain.is_c_family)
        else {
            return Sanitizers::NotForThisLanguage;
        };
        let Some(product) = source.rebuild(&sanitizer::FLAGS) else { return Sanitizers::Missing };
        let launcher = Launcher { runtime: Runtime::Sanitizers, ..Launcher::of(product, source) };
        Sanitizers::Built(Box::new(move |input, limits| {
            let run = launcher.run(Some(input), limits, &|| false)?;
            let violation = sanitizer::read_report(&run.stderr, C_COPY)
                .and_then(|(what, line)| Some(Violation { what, line, code: source.line(line)? }));
            Ok((run.end, violation))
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
        limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        self.run_on(input_file(input).map_err(no_files)?.into(), limits, is_cancelled)
    }

    fn run_on(
        &self,
        stdin: Stdio,
        mut limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        // Runs side by side must not meet in the files that they write.
        let folder = self.directory.as_ref().map(TempDir::new_in).transpose().map_err(no_files)?;
        let mut command = Command::new(&self.words[0]);
        self.runtime.configure(&mut command, limits.memory, system::set_stack(limits.memory));
        command.args(&self.words[1..]).stdin(stdin);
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
        let files =
            folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let written = files.filter(|file| file.metadata().is_ok_and(|file| file.len() > 0));
        run.written_file = written.map(|file| printable_path(file.file_name())).min();
        Ok(run)
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn no_files(error: io::Error) -> CantRun {
    CantRun::Files { error: Text::of(&error) }
}

fn input_file(input: Option<&Input>) -> io::Result<fs::File> {
    let mut writer = BufWriter::new(tempfile::tempfile()?);
    input.map_or(Ok(()), |input| input.write(&mut writer))?;
    let mut file = writer.into_inner()?;
    file.rewind().map(|()| file)
}
