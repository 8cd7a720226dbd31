//! What a build or a run may touch. Everywhere it gets a clean environment and a folder of its own.
//! On Linux the kernel also keeps it there.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod kernel;
#[cfg(not(target_os = "linux"))]
#[path = "elsewhere.rs"]
mod kernel;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

pub(crate) use self::kernel::{confines_signals, is_available};

/// What every program may read. A `*` stands for any ending.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr /nix/store /gnu/store /snap \
    /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm /dev/random /dev/urandom \
    /etc/ld.so* /etc/ld-musl* /etc/localtime /etc/timezone /etc/os-release /etc/passwd \
    /etc/nsswitch.conf /etc/ssl/openssl.cnf /etc/crypto-policies \
    /etc/clang* /etc/dotnet /etc/java* /etc/mono /etc/pypy* /etc/python*";

/// What tools need of the user's environment on Windows and macOS. None holds a secret.
const KEPT_VARIABLES: &str = "ComSpec INCLUDE LIB PATHEXT ProgramData ProgramFiles \
    ProgramFiles(x86) SystemDrive SystemRoot windir DEVELOPER_DIR SDKROOT";

/// These name the folder of the build or the run.
const FOLDER_VARIABLES: &str = "HOME TMPDIR TEMP TMP USERPROFILE APPDATA LOCALAPPDATA";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Work {
    Build,
    Run,
}

/// What the builds and the runs of one submission may read.
pub(super) struct Policy {
    /// Without it, they have the user's rights.
    readable: Option<Vec<PathBuf>>,
    search_path: OsString,
}

impl Policy {
    pub(super) fn unconfined() -> Self {
        Self { readable: None, search_path: env::var_os("PATH").unwrap_or_default() }
    }

    /// The system, and these files and folders.
    pub(super) fn reading(own: Vec<PathBuf>) -> Self {
        let readable = SYSTEM.split_whitespace().flat_map(matching).chain(own);
        let readable: Vec<_> = readable.filter_map(|path| path.canonicalize().ok()).collect();
        // A compiler would find a linker in a closed folder, and then fail to start it.
        let is_open = |folder: &PathBuf| {
            folder.canonicalize().is_ok_and(|real| readable.iter().any(|it| real.starts_with(it)))
        };
        let folders = env::var_os("PATH").unwrap_or_default();
        let search_path = env::join_paths(env::split_paths(&folders).filter(is_open));
        Self { search_path: search_path.unwrap_or_default(), readable: Some(readable) }
    }

    pub(super) fn is_enforced(&self) -> bool {
        self.readable.is_some()
    }

    /// A sandbox that may write in `folder` alone.
    pub(super) fn sandbox(&self, folder: &Path, work: Work) -> io::Result<Sandbox> {
        let rules = self.readable.as_ref().map(|read| kernel::Rules::new(read, folder, work));
        let (folder, search_path) = (folder.to_owned(), self.search_path.clone());
        Ok(Sandbox { folder, search_path, rules: rules.transpose()? })
    }
}

pub(super) struct Sandbox {
    folder: PathBuf,
    search_path: OsString,
    rules: Option<kernel::Rules>,
}

impl Sandbox {
    /// A command that starts inside it.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> io::Result<Command> {
        let kept = KEPT_VARIABLES.split_whitespace().filter_map(|it| Some((it, env::var_os(it)?)));
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env_clear().envs(kept);
        command.envs(FOLDER_VARIABLES.split(' ').map(|name| (name, &self.folder)));
        command.env("PATH", &self.search_path).env("LANG", "C.UTF-8");
        self.rules.iter().try_for_each(|rules| rules.impose_on(&mut command))?;
        Ok(command)
    }
}

fn matching(pattern: &str) -> Vec<PathBuf> {
    let Some(start) = pattern.strip_suffix('*') else { return vec![pattern.into()] };
    let entries = Path::new(start).parent().and_then(|folder| fs::read_dir(folder).ok());
    let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.to_string_lossy().starts_with(start)).collect()
}
