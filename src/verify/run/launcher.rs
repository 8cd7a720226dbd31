//! Starts a program once, on one input, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufWriter, Seek};
use std::process::{Command, Stdio};
use std::sync::Arc;

use tempfile::TempDir;

use super::build::{Product, SourceFile};
use super::runtime::Runtime;
use super::wording::CantRun;
use super::{process, system};
use crate::base::messages::{Text, printable_path};
use crate::verify::cases::Input;
use crate::verify::judge::outcome::{End, Limits, Run};

const KEPT_BYTES: usize = 16 << 10;

#[derive(Clone)]
pub(super) struct Launcher {
    pub(super) words: Vec<OsString>,
    /// Where it was built. Without one, it runs in the current folder.
    pub(super) directory: Option<Arc<TempDir>>,
    pub(super) runtime: Runtime,
    /// Set beside what the runtime sets.
    pub(super) variable: Option<(&'static str, OsString)>,
}

impl Launcher {
    pub(super) fn of(Product { words, directory }: Product, source: &SourceFile) -> Self {
        Self {
            words,
            directory: Some(directory.into()),
            runtime: source.toolchain.runtime,
            variable: None,
        }
    }

    /// The input is a file, as on a judge's server, so a program that reads none of it breaks no
    /// pipe.
    pub(super) fn run(
        &self,
        input: Option<&Input>,
        limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        self.run_on(input_file(input).map_err(no_files)?.into(), limits, is_cancelled)
    }

    pub(super) fn run_on(
        &self,
        stdin: Stdio,
        mut limits: Limits,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, CantRun> {
        // Runs side by side must not meet in the files that they write.
        let folder =
            self.directory.as_deref().map(TempDir::new_in).transpose().map_err(no_files)?;
        let mut command = Command::new(&self.words[0]);
        self.runtime.configure(&mut command, limits.memory, system::set_stack(limits.memory));
        command.args(&self.words[1..]).stdin(stdin).envs(self.variable.clone());
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        limits.memory = limits.memory.saturating_add(self.runtime.own_memory());
        let mut run =
            process::run(&mut command, limits, KEPT_BYTES, is_cancelled).map_err(|error| {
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
pub(super) fn no_files(error: io::Error) -> CantRun {
    CantRun::Files { error: Text::of(&error) }
}

fn input_file(input: Option<&Input>) -> io::Result<fs::File> {
    let mut writer = BufWriter::new(tempfile::tempfile()?);
    input.map_or(Ok(()), |input| input.write(&mut writer))?;
    let mut file = writer.into_inner()?;
    file.rewind().map(|()| file)
}
