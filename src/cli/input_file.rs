//! A file that the user named, or standard input.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::Subcommand;

use super::failure::Failure;
use super::terminal;
use super::wording::{FileAdvice, FileFault};
use crate::base::messages::{Text, messages, printable_path};

/// Whether the first bytes of standard input may be in the buffer of [`io::stdin`].
static HAS_PEEKED: AtomicBool = AtomicBool::new(false);

/// Waits until a pipe or a file on standard input has its first byte or ends, and says which.
pub(super) fn has_piped_input() -> bool {
    HAS_PEEKED.store(true, Ordering::Relaxed);
    !io::stdin().is_terminal() && io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}

pub(super) struct InputFile {
    /// Safe to print.
    pub(super) name: String,
    /// `None` where it takes [`io::stdin`]: after a peek, and to decode a terminal on Windows.
    pub(super) file: Option<File>,
}

impl InputFile {
    /// `-` is standard input.
    pub(super) fn open(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            let is_terminal = io::stdin().is_terminal();
            if is_terminal {
                let key = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                terminal::note(&Notice::TypeBoard { key });
            }
            return Ok(Self {
                name: "<stdin>".to_owned(),
                file: stdin_file().filter(|_| !is_terminal && !HAS_PEEKED.load(Ordering::Relaxed)),
            });
        }
        let name = printable_path(path);
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        let error = match file {
            Ok(file) => return Ok(Self { name, file: Some(file) }),
            Err(error) => error,
        };
        let failure = Failure::new(FileFault::Unreadable { name, why: Text::of(&error) });
        Err(match error.kind() {
            io::ErrorKind::IsADirectory => failure.help(FileAdvice::NameFiles),
            io::ErrorKind::NotFound if path.as_os_str().len() == 1 => {
                failure.help(FileAdvice::WallsAfterEquals)
            }
            io::ErrorKind::NotFound
                if path.to_str().is_some_and(super::Command::has_subcommand) =>
            {
                failure.help(FileAdvice::CommandFirst)
            }
            io::ErrorKind::NotFound => failure.help(FileAdvice::CheckName),
            _ => failure,
        })
    }
}

impl Read for InputFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => io::stdin().read(buffer),
        }
    }
}

/// Standard input as a file, so that `bishops < board.txt` is read on several threads too.
fn stdin_file() -> Option<File> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.ok().map(File::from)
}

messages!(
    Notice {
        TypeBoard { key: &'static str } =>
            "type or paste a board, then press {key}; or see `bishops --help`",
            "판을 입력하거나 붙여 넣은 뒤 {key} 키를 누르세요. 사용법은 `bishops --help`에 있습니다";
    }
);
