//! The folder in which a program runs. Runs side by side have one each, and it is emptied between
//! runs, so that no run sees what another wrote.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek};
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::capture::Capture;
use crate::base::messages::printable_path;
use crate::verify::cases::Input;
use crate::verify::judge::output::MAX_OUTPUT;

/// The warm interpreters open these by name.
pub(super) const STREAMS: [&str; 3] = [".stdin", ".stdout", ".stderr"];

pub(super) struct RunDir(TempDir);

impl RunDir {
    pub(super) fn new() -> io::Result<Self> {
        tempfile::tempdir().map(Self)
    }

    pub(super) fn path(&self) -> &Path {
        self.0.path()
    }

    /// The streams of a run in an empty folder. The input is a file, as on a judge's server, so a
    /// program that reads none of it breaks no pipe.
    pub(super) fn streams(&self, input: &Input) -> io::Result<(File, Capture)> {
        let [stdin, stdout, stderr] = STREAMS.map(|name| File::create_new(self.path().join(name)));
        let mut writer = BufWriter::new(stdin?);
        input.write(&mut writer)?;
        let mut stdin = writer.into_inner()?;
        stdin.rewind()?;
        Ok((stdin, Capture { stdout: stdout?, stderr: stderr? }))
    }

    /// Whether the program is filling the disk.
    pub(super) fn is_flooded(&self) -> bool {
        let files = WalkDir::new(self.path()).into_iter().flatten();
        let written = files.filter(|file| !STREAMS.iter().any(|name| file.file_name() == *name));
        written.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>() > MAX_OUTPUT
    }

    /// Empties the folder, and names a file that the program wrote something to.
    pub(super) fn empty(&self) -> io::Result<Option<String>> {
        let mut written = Vec::new();
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())?;
                continue;
            }
            let name = printable_path(entry.file_name());
            written.extend((!name.starts_with('.') && entry.metadata()?.len() > 0).then_some(name));
            fs::remove_file(entry.path())?;
        }
        Ok(written.into_iter().min())
    }
}
