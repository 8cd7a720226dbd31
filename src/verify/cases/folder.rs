//! Test folders for online-judge-tools and Kattis. No file is replaced unless that is asked for.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::input::Input;
use crate::base::messages::{Text, messages, printable_path};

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
    fn files(&self, name: &str, input: &Input) -> [(PathBuf, String); 2] {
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

    /// Writes the two files of a case, and gives the path of its input.
    pub(crate) fn write(
        &self,
        name: &str,
        input: &Input,
        may_replace: bool,
    ) -> Result<PathBuf, Unwritten> {
        let files = self.files(name, input);
        for (path, text) in files.iter().filter(|(path, text)| !holds(path, text)) {
            write_file(path, text, may_replace).map_err(|error| Unwritten::File {
                name: printable_path(path),
                error: Text::of(&error),
            })?;
        }
        let [(path, _), _] = files;
        Ok(path)
    }

    /// Writes a case as `stem-1`, or under the first higher number that replaces nothing.
    pub(crate) fn add(&self, stem: &str, input: &Input) -> Result<PathBuf, Unwritten> {
        let mut names = (1..=u32::MAX).map(|number| format!("{stem}-{number}"));
        let name = names.find(|name| self.conflict(name, input).is_none());
        self.write(&name.unwrap_or_default(), input, false)
    }
}

/// The files in a folder and its subfolders, but for hidden ones, with `2.in` before `10.in`.
/// Links to folders are not followed.
pub(crate) fn files_under(root: &Path) -> io::Result<Vec<PathBuf>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        let name = entry.file_name();
        entry.depth() == 0 || !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX"
    };
    let entries = walkdir::WalkDir::new(root).into_iter().filter_entry(is_shown);
    let entries = entries.collect::<Result<Vec<_>, _>>()?.into_iter();
    let files = entries.filter(|entry| entry.depth() > 0 && !entry.file_type().is_dir());
    let mut files: Vec<_> = files.map(walkdir::DirEntry::into_path).collect();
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

fn write_file(path: &Path, text: &str, may_replace: bool) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // Removing it first keeps a link from leading the text into some other file.
    if may_replace && path.symlink_metadata().is_ok() {
        fs::remove_file(path)?;
    }
    File::create_new(path)?.write_all(text.as_bytes())
}

messages!(
    Unwritten {
        File { name: String, error: Text } => "can't write {name}: {error}", "{name}에 쓸 수 없습니다: {error}";
    }
);
