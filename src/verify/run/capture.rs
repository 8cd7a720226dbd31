//! A program's output. It goes to a file, which is whole once the program has ended, however
//! busy the machine is and whoever else still holds it open.

use std::fs::File;
use std::io::{self, Read, Seek};

use crate::verify::judge::output::MAX_OUTPUT;

/// So much of each end is kept. That is room for a trace, or for the errors of many edits.
const KEPT_BYTES: usize = 512 << 10;

pub(super) struct Capture {
    pub(super) stdout: File,
    pub(super) stderr: File,
}

impl Capture {
    pub(super) fn unnamed() -> io::Result<Self> {
        Ok(Self { stdout: tempfile::tempfile()?, stderr: tempfile::tempfile()? })
    }

    pub(super) fn is_flooded(&self) -> bool {
        let is_long = |file: &File| file.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT);
        is_long(&self.stdout) || is_long(&self.stderr)
    }

    /// Standard output and standard error, with `…` for a middle that was dropped.
    pub(super) fn texts(&self) -> io::Result<(String, String)> {
        Ok((text(&self.stdout)?, text(&self.stderr)?))
    }
}

fn text(mut file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
    let (head, rest) = bytes.split_at(bytes.len().min(KEPT_BYTES));
    let (middle, tail) = rest.split_at(rest.len().saturating_sub(KEPT_BYTES));
    let gap = match middle.trim_ascii() {
        _ if middle.is_empty() => "",
        [] => "\n",
        _ => "\n…\n",
    };
    Ok(String::from_utf8_lossy(&[head, gap.as_bytes(), tail].concat()).into())
}
