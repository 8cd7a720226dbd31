//! Test folders for online-judge-tools and Kattis: which files a case has, and what is in the way.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::input::Input;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// NAME.in and NAME.out, for `oj test`
    Oj,
    /// NAME.in and NAME.ans, under data/sample and data/secret
    Kattis,
}

pub(crate) struct Folder<'a> {
    pub(crate) root: &'a Path,
    pub(crate) layout: Layout,
}

impl Folder<'_> {
    /// The input and the answer, each with its text.
    pub(crate) fn files(&self, name: &str, input: &Input) -> [(PathBuf, String); 2] {
        let (directory, extension) = match self.layout {
            Layout::Oj => (self.root.to_owned(), "out"),
            Layout::Kattis => {
                let group = if name.ends_with("sample") { "sample" } else { "secret" };
                (self.root.join("data").join(group), "ans")
            }
        };
        [
            (directory.join(format!("{name}.in")), input.text()),
            (directory.join(format!("{name}.{extension}")), format!("{}\n", input.expected)),
        ]
    }

    /// A file of this case that is already there, with something else in it.
    pub(crate) fn conflict(&self, name: &str, input: &Input) -> Option<PathBuf> {
        let mut files = self.files(name, input).into_iter();
        files
            .find(|(path, text)| path.symlink_metadata().is_ok() && !holds(path, text))
            .map(|(path, _)| path)
    }

    /// The files of this case that are not there yet as they should be, each with its text.
    pub(crate) fn missing(&self, name: &str, input: &Input) -> Vec<(PathBuf, String)> {
        self.files(name, input).into_iter().filter(|(path, text)| !holds(path, text)).collect()
    }
}

/// The files in a folder and its subfolders. Links to folders are not followed.
pub(crate) fn files_under(root: &Path) -> io::Result<Vec<PathBuf>> {
    walk(WalkDir::new(root), |entry| !entry.file_type().is_dir())
}

/// The files and folders directly in a folder.
pub(crate) fn entries_of(root: &Path) -> io::Result<Vec<PathBuf>> {
    walk(WalkDir::new(root).max_depth(1), |_| true)
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX"
}

/// Leaves out what is hidden, and puts `2.in` before `10.in`.
fn walk(folder: WalkDir, is_wanted: fn(&DirEntry) -> bool) -> io::Result<Vec<PathBuf>> {
    let entries = folder.min_depth(1).into_iter().filter_entry(|it| !is_hidden(it.file_name()));
    let entries = entries.collect::<Result<Vec<_>, _>>()?.into_iter();
    let mut files: Vec<_> = entries.filter(is_wanted).map(DirEntry::into_path).collect();
    files.sort_by_cached_key(|path| {
        let bytes = path.as_os_str().as_encoded_bytes();
        let runs = bytes.chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
        runs.map(|run| {
            (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run.to_vec())
        })
        .collect::<Vec<_>>()
    });
    Ok(files)
}

fn holds(path: &Path, text: &str) -> bool {
    let is_as_long =
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == text.len() as u64);
    is_as_long && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
