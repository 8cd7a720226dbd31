//! One attempt to build one source file, in a temporary folder.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, io};

use super::mend::mend;
use crate::base::messages::{Text, printable_path};
use crate::verify::judge::outcome::{Crash, End, Limits, Run};
use crate::verify::run::process::run;
use crate::verify::run::wording::CantRun;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
/// Room for the errors of the many edits that share a build.
const KEPT_BYTES: usize = 256 << 10;

/// The command that runs what was built, from a folder inside the workshop's.
pub(super) type Built = Result<Vec<OsString>, Refusal>;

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
        Self::Impossible(CantRun::Files { error: Text::of(&error) })
    }
}

/// What to build, and how.
#[derive(Clone)]
pub(in crate::verify::run) struct Order {
    pub(super) tool: PathBuf,
    /// Absolute, so that it can't be taken for a flag.
    pub(super) source: PathBuf,
    pub(super) bytes: Vec<u8>,
    /// Whether `bytes` are not what is in `source`.
    pub(super) is_copy: bool,
    /// The other files of a program that has several.
    pub(super) helpers: Vec<PathBuf>,
    pub(super) flags: Vec<OsString>,
    /// In bytes.
    pub(super) stack: u64,
}

pub(super) struct Workshop<'a> {
    pub(super) order: &'a Order,
    pub(super) directory: &'a Path,
}

impl Workshop<'_> {
    pub(super) fn tool(&self) -> Command {
        Command::new(&self.order.tool)
    }

    /// Where the user's file is, and the files that it includes.
    pub(super) fn home(&self) -> &Path {
        self.order.source.parent().unwrap_or(self.directory)
    }

    pub(super) fn executable(&self) -> PathBuf {
        self.directory.join(format!("program{}", env::consts::EXE_SUFFIX))
    }

    /// The user's own file, unless it is a changed copy that is to be built.
    pub(super) fn source(&self) -> io::Result<PathBuf> {
        match self.order.source.file_name().filter(|_| self.order.is_copy) {
            Some(name) => self.copy_as(name),
            None => Ok(self.order.source.clone()),
        }
    }

    /// For tools that care what the file is called, or what else is in its folder.
    pub(super) fn copy_as(&self, name: impl AsRef<Path>) -> io::Result<PathBuf> {
        let path = self.directory.join(name);
        fs::write(&path, &self.order.bytes).map(|()| path)
    }

    /// Copies the program's other files in UTF-8, and gives their paths within the workshop.
    pub(super) fn copy_helpers(&self) -> io::Result<Vec<PathBuf>> {
        let copy = |helper: &PathBuf| {
            let name = helper.file_name().unwrap_or_default().as_ref();
            let within = Path::new(".").join(helper.strip_prefix(self.home()).unwrap_or(name));
            let path = self.directory.join(&within);
            fs::create_dir_all(path.parent().unwrap_or(self.directory))?;
            fs::write(path, mend(&fs::read(helper)?).text).map(|()| within)
        };
        self.order.helpers.iter().map(copy).collect()
    }

    /// Runs a tool, and gives its standard output.
    pub(super) fn compile(&self, tool: &mut Command) -> Result<String, Refusal> {
        let name = printable_path(tool.get_program());
        let Run { end, stdout, stderr, .. } =
            match run(tool.stdin(Stdio::null()), BUILD_LIMITS, KEPT_BYTES, &|| false) {
                Ok(run) => run,
                Err(error) => {
                    let cause = Text::of(&error);
                    return Err(Refusal::Impossible(CantRun::ToolWontStart { name, cause }));
                }
            };
        let words =
            [self.directory, self.home()].iter().fold(stdout.clone() + &stderr, |words, folder| {
                let prefix = format!("{}{MAIN_SEPARATOR}", folder.display());
                if folder.parent().is_some() { words.replace(&prefix, "") } else { words }
            });
        match end {
            End::Success => Ok(stdout),
            End::Crash(Crash::ExitCode(_)) => Err(Refusal::Rejected(words)),
            End::Crash(crash) => Err(Refusal::Impossible(CantRun::ToolCrashed { name, crash })),
            _ => Err(Refusal::Stopped(words)),
        }
    }

    /// The interpreter behind a version manager's wrapper, which is slow to start, and chooses by
    /// the folder that it starts in. `ask` makes the tool print its own path.
    pub(super) fn real_tool(&self, ask: &mut Command) -> Result<PathBuf, Refusal> {
        let printed = self.compile(ask)?;
        let path = printed.lines().next_back().map(PathBuf::from);
        Ok(path.filter(|path| path.is_file()).unwrap_or_else(|| self.order.tool.clone()))
    }

    /// The tool that was installed together with ours, or else the one on the `PATH`.
    pub(super) fn companion(&self, name: &str, language: &'static str) -> Result<PathBuf, Refusal> {
        let file = format!("{name}{}", env::consts::EXE_SUFFIX);
        let beside = self.order.tool.with_file_name(file);
        Some(beside).filter(|path| path.is_file()).or_else(|| find_tool(&[name])).ok_or_else(|| {
            Refusal::Impossible(CantRun::NoTool { language, tools: format!("`{name}`") })
        })
    }
}

/// The first of `names` that is on the `PATH`.
pub(super) fn find_tool(names: &[&str]) -> Option<PathBuf> {
    let paths = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
    // Windows puts a `python` there that only opens the Store, unless Python came from the Store.
    let is_store_alias = |path: &PathBuf| path.iter().any(|part| part == "WindowsApps");
    std::path::absolute(paths.min_by_key(is_store_alias)?).ok()
}
