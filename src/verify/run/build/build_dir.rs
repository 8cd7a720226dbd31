//! One build, of a copy of the sources, in a folder of its own.
//!
//! The copy is in `src`, where the tools start. What they make goes beside it.

use std::cell::RefCell;
use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use super::builder::Builder;
use crate::base::messages::{Text, printable_path};
use crate::verify::building::mend;
use crate::verify::judge::output::{Crash, End, Limits, Output};
use crate::verify::run::capture::Capture;
use crate::verify::run::process::{self, Meter};
use crate::verify::run::sandbox::Work;
use crate::verify::run::sources::SourceFile;
use crate::verify::run::wording::CantRun;

pub(super) const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
/// What the copy of the main file is called. No tool takes it for a flag, and nothing imports it.
const COPY: &str = "judged-source";

#[derive(Debug)]
pub(super) enum Refusal {
    /// The tool's own words.
    Rejected(String),
    /// The tool ran out of time or memory, and would again.
    Stopped(String),
    NoMain,
    Impossible(CantRun),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Impossible(error.into())
    }
}

/// What differs between the builds of one submission.
#[derive(Clone, Default)]
pub(super) struct Order<'a> {
    pub(super) main: &'a [u8],
    pub(super) helpers: &'a [SourceFile],
    pub(super) flags: Vec<OsString>,
    /// Whether it is the user's own text, and not one of ours.
    pub(super) is_original: bool,
}

/// A program that was built.
#[derive(Default)]
pub(in crate::verify::run) struct Product {
    /// The command that runs it, from any folder.
    pub(in crate::verify::run) words: Vec<OsString>,
    /// The command that starts a warm interpreter for it, and for its edited copies.
    pub(in crate::verify::run) warm_words: Option<Vec<OsString>>,
    names: Names,
    pub(super) folder: Option<TempDir>,
}

/// What the tools call the files, and what the user does.
#[derive(Clone, Default)]
struct Names {
    folder: String,
    /// Within that folder.
    copy: String,
    original: String,
}

impl Names {
    fn in_users_words(&self, text: &str) -> String {
        if self.copy.is_empty() {
            return text.into();
        }
        text.replace(&self.folder, "").replace(&self.copy, &self.original)
    }
}

impl Product {
    pub(in crate::verify::run) fn command(words: Vec<OsString>) -> Self {
        Self { words, ..Self::default() }
    }

    pub(in crate::verify::run) fn copy_name(&self) -> String {
        Path::new(&self.names.copy).file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// What a tool or the program said, without the paths of the copy.
    pub(in crate::verify::run) fn in_users_words(&self, text: &str) -> String {
        self.names.in_users_words(text)
    }
}

pub(super) struct BuildDir<'a> {
    pub(super) builder: &'a Builder,
    pub(super) order: &'a Order<'a>,
    folder: TempDir,
    names: RefCell<Names>,
}

impl<'a> BuildDir<'a> {
    pub(super) fn build(builder: &'a Builder, order: &'a Order<'a>) -> Result<Product, Refusal> {
        let folder = TempDir::new_in(&builder.workspace)?;
        let dir = Self { builder, order, folder, names: RefCell::default() };
        for helper in order.helpers {
            dir.write(Path::new("src").join(&helper.path), mend(&helper.bytes).text)?;
        }
        let product = (builder.toolchain.recipe)(&dir)?;
        Ok(Product { names: dir.names.take(), folder: Some(dir.folder), ..product })
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn executable(&self) -> PathBuf {
        self.path(format!("program{}", env::consts::EXE_SUFFIX))
    }

    pub(super) fn write(
        &self,
        name: impl AsRef<Path>,
        text: impl AsRef<[u8]>,
    ) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text).map(|()| path)
    }

    /// Writes the main file with this ending, and gives its path within `src`.
    pub(super) fn copy(&self, ending: &str) -> io::Result<PathBuf> {
        self.copy_as(&format!("{COPY}.{ending}"))
    }

    /// The same for a tool that cares what the file is called.
    pub(super) fn copy_as(&self, name: &str) -> io::Result<PathBuf> {
        let main = &self.builder.sources.main;
        let copy = main.path.with_file_name(name);
        self.write(Path::new("src").join(&copy), self.order.main)?;
        self.names.replace(Names {
            folder: format!("{}{MAIN_SEPARATOR}", self.path("src").display()),
            copy: copy.to_string_lossy().into(),
            original: main.name.file_name().unwrap_or_default().to_string_lossy().into(),
        });
        Ok(as_argument(&copy))
    }

    pub(super) fn helpers(&self) -> impl Iterator<Item = PathBuf> {
        self.order.helpers.iter().map(|helper| as_argument(&helper.path))
    }

    pub(super) fn tool(&self) -> io::Result<Command> {
        self.command(&self.builder.tool.path)
    }

    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> io::Result<Command> {
        let sandbox = self.builder.policy.sandbox(self.folder.path(), Work::Build)?;
        let mut command = sandbox.command(program)?;
        command.current_dir(self.path("src"));
        Ok(command)
    }

    pub(super) fn compile(&self, tool: &mut Command) -> Result<(), Refusal> {
        let (name, capture) = (printable_path(tool.get_program()), Capture::unnamed()?);
        let check = || capture.is_flooded().then_some(End::OverOutput);
        let ran =
            process::run(tool.stdin(Stdio::null()), &capture, Meter::new(BUILD_LIMITS, &check));
        let Output { end, stdout, stderr, .. } = ran.map_err(|error| {
            Refusal::Impossible(CantRun::ToolWontStart {
                name: name.clone(),
                cause: Text::of(&error),
            })
        })?;
        let words = self.names.borrow().in_users_words(&(stdout + &stderr));
        match end {
            End::Success => Ok(()),
            End::Crash(Crash::ExitCode(_)) => Err(Refusal::Rejected(words)),
            End::Crash(crash) => Err(Refusal::Impossible(CantRun::ToolCrashed { name, crash })),
            _ => Err(Refusal::Stopped(words)),
        }
    }
}

/// A path that no tool takes for a flag, or for a file of flags.
fn as_argument(path: &Path) -> PathBuf {
    let is_plain = path.to_string_lossy().starts_with(char::is_alphanumeric);
    if is_plain { path.into() } else { Path::new(".").join(path) }
}
