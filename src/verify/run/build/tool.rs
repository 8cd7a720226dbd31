//! A compiler or an interpreter, and where it is installed.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;

use super::build_dir::BUILD_LIMITS;
use crate::base::threads::lock;
use crate::verify::run::capture::Capture;
use crate::verify::run::process::{self, Meter};

/// What a tool may read of the folder that it is installed in, which may be the user's home.
const INSTALLED: &str = "bin sbin lib lib32 lib64 libexec include conf jre release jmods build.txt \
    pyvenv.cfg lib-python lib_pypy Cellar";

/// Tools that are often a version manager's wrapper. Asked with these arguments, the real one
/// prints its path or its folder after this label.
const QUESTIONS: [(&str, &[&str], &str); 6] = [
    ("python py pypy", &["-I", "-Xutf8", "-c", ASK_PYTHON], ""),
    ("node nodejs", &["--print", "process.execPath"], ""),
    ("rustc", &["--print", "sysroot"], ""),
    ("go", &["env", "GOROOT"], ""),
    ("javac", &["-J-XshowSettings:properties", "-J-version"], "java.home = "),
    ("java", &["-XshowSettings:properties", "-version"], "java.home = "),
];
const ASK_PYTHON: &str = "import sys; print(sys.executable); print(sys.base_prefix)";

#[derive(Clone)]
pub(super) struct Tool {
    pub(super) path: PathBuf,
    /// The folders that it is installed in.
    prefixes: Vec<PathBuf>,
}

impl Tool {
    /// The first of `names` that is on the `PATH`.
    pub(super) fn find(names: &[&str]) -> Option<Self> {
        static KNOWN: Mutex<BTreeMap<PathBuf, Tool>> = Mutex::new(BTreeMap::new());
        let paths = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        // Windows puts a `python` there that only opens the Store, unless Python came from the Store.
        let is_store_alias = |path: &PathBuf| path.iter().any(|part| part == "WindowsApps");
        let path = std::path::absolute(paths.min_by_key(is_store_alias)?).ok()?;
        Some(lock(&KNOWN).entry(path).or_insert_with_key(|path| Self::behind(path)).clone())
    }

    /// The tool that was installed together with this one, or else the one on the `PATH`.
    pub(super) fn companion(&self, name: &str) -> Option<Self> {
        let path = self.path.with_file_name(format!("{name}{EXE_SUFFIX}"));
        if path.is_file() { Some(Self::at(path, Vec::new())) } else { Self::find(&[name]) }
    }

    /// A wrapper is slow to start, and chooses by the user's environment and folder. So it is asked
    /// here, outside the sandbox, where it meets no file of a submission.
    fn behind(found: &Path) -> Self {
        let name = plain_name(found.as_os_str()).unwrap_or_default();
        let question = QUESTIONS.iter().find(|(names, ..)| names.split(' ').any(|it| it == name));
        let places = question.and_then(|(_, arguments, label)| {
            let mut command = Command::new(found);
            let (capture, meter) = (Capture::unnamed().ok()?, Meter::new(BUILD_LIMITS, &|| None));
            let said = process::run(command.args(*arguments).stdin(Stdio::null()), &capture, meter);
            let said = said.map(|output| output.stdout + &output.stderr).ok()?;
            let places = said.lines().filter_map(|line| line.trim().strip_prefix(label));
            Some(places.map(PathBuf::from).filter(|place| place.is_absolute()).collect())
        });
        let places: Vec<PathBuf> = places.unwrap_or_default();
        let in_bin = |place: &PathBuf| place.join("bin").join(format!("{name}{EXE_SUFFIX}"));
        let mut real = places.iter().flat_map(|place| [place.clone(), in_bin(place)]);
        Self::at(real.find(|path| path.is_file()).unwrap_or(found.into()), places)
    }

    fn at(path: PathBuf, mut prefixes: Vec<PathBuf>) -> Self {
        for file in [Some(path.clone()), path.canonicalize().ok()].into_iter().flatten() {
            let mut folders = file.ancestors().skip(1);
            prefixes.extend(folders.find(|folder| !folder.ends_with("bin")).map(Path::to_owned));
        }
        Self { path, prefixes }
    }

    /// What it needs to read. `more` names the folders that only its kind has.
    pub(super) fn files(&self, more: &str) -> impl Iterator<Item = PathBuf> {
        let is_needed = move |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            // GCC keeps its system's files in a folder such as `x86_64-conda-linux-gnu`.
            INSTALLED.split_whitespace().chain(more.split(' ')).any(|known| known == name)
                || name.ends_with("-linux-gnu")
        };
        let entries = self.prefixes.iter().filter_map(|prefix| fs::read_dir(prefix).ok()).flatten();
        entries.flatten().map(|entry| entry.path()).filter(is_needed).chain([self.path.clone()])
    }
}

/// Without its folder, its ending and its version: `python` for `/bin/python3.12`.
pub(super) fn plain_name(program: &OsStr) -> Option<String> {
    let name = Path::new(program).file_stem()?.to_str()?.to_lowercase();
    Some(name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.').into())
}
