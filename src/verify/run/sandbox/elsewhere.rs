//! Windows and macOS have no sandbox.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Work;

pub(crate) fn is_available() -> bool {
    false
}

pub(crate) fn confines_signals() -> bool {
    false
}

pub(super) enum Rules {}

impl Rules {
    pub(super) fn new(_: &[PathBuf], _: &Path, _: Work) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn impose_on(&self, _: &mut Command) -> io::Result<()> {
        match *self {}
    }
}
