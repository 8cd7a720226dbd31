//! The files of one submission, in memory: its program, and what that needs beside it.

mod imports;
mod packed;
mod project;

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use super::build::Toolchain;
use super::wording::CantRun;
use crate::base::messages::{Text, printable_path};

/// For one file, and for all the sources of a submission. Baekjoon takes half a megabyte.
const MAX_BYTES: u64 = 16 << 20;
const MAX_FILES: usize = 1000;

#[derive(Clone)]
pub(crate) struct Sources {
    pub(crate) main: SourceFile,
    pub(crate) helpers: Vec<SourceFile>,
}

#[derive(Clone)]
pub(crate) struct SourceFile {
    /// As the user knows it. A file in an archive is named as if that were a folder.
    pub(crate) name: PathBuf,
    /// Within the copy, and with the ending of its language.
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
}

impl Sources {
    /// A file with nothing beside it, as in a class, or the program in an archive.
    pub(crate) fn alone(path: &Path) -> Result<Self, CantRun> {
        if is_archive(path) && path.is_file() {
            return project::find(path, packed::unzip(path)?);
        }
        let main = SourceFile::read(path, path.file_name().unwrap_or_default().as_ref())?;
        Ok(Self { main, helpers: Vec::new() })
    }

    /// A file with those that it imports, and that they do.
    pub(crate) fn with_imports(path: &Path) -> Result<Self, CantRun> {
        let sources = Self::alone(path)?;
        if is_archive(path) { Ok(sources) } else { imports::follow(sources.main) }
    }

    /// The one program in a student's folder.
    pub(crate) fn in_folder(folder: &Path) -> Result<Self, CantRun> {
        project::in_folder(folder)
    }

    /// Whether it is a test of one of `others`, or of something else, and so no program.
    pub(crate) fn is_test_among(&self, others: &[&Self]) -> bool {
        let mentions = imports::mentions(&self.main);
        project::is_named_as_test(&self.main.name)
            && (project::uses_test_library(&self.main)
                || others.iter().any(|other| imports::is_among(&other.main, &mentions)))
    }
}

impl SourceFile {
    fn read(name: &Path, path: &Path) -> Result<Self, CantRun> {
        match fs::metadata(name) {
            Ok(file) if file.len() > MAX_BYTES => Err(too_large(name)),
            Ok(file) if file.is_file() => {
                let bytes = fs::read(name).map_err(|error| unreadable(name, &error))?;
                Self::new(name.into(), path, bytes)
            }
            _ => Err(CantRun::NoSuchFile { name: printable_path(name) }),
        }
    }

    fn new(name: PathBuf, path: &Path, bytes: Vec<u8>) -> Result<Self, CantRun> {
        let is_notebook = has_ending(path, "ipynb");
        let bytes = if is_notebook { packed::code_cells(&name, &bytes)?.into() } else { bytes };
        Ok(Self { name, path: as_source(path), bytes })
    }

    pub(super) fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }

    fn toolchain(&self) -> Option<&'static Toolchain> {
        Toolchain::for_file(&self.path).next()
    }

    /// Whether a compiler must be given it, since it is no header and no file includes it.
    pub(super) fn is_unit_among<'a>(&self, mut files: impl Iterator<Item = &'a Self>) -> bool {
        !is_header(&self.path) && !files.any(|it| imports::is_among(self, &imports::mentions(it)))
    }
}

/// `a.py` for the notebook `a.ipynb`, and for `a.py.txt`, as Notepad and some course sites save it.
fn as_source(path: &Path) -> PathBuf {
    let inner = path.with_extension("");
    if has_ending(path, "ipynb") {
        path.with_extension("py")
    } else if has_ending(path, "txt") && Toolchain::for_file(&inner).next().is_some() {
        inner
    } else {
        path.into()
    }
}

pub(crate) fn is_source(path: &Path) -> bool {
    Toolchain::for_file(&as_source(path)).next().is_some()
}

pub(crate) fn is_archive(path: &Path) -> bool {
    has_ending(path, "zip 7z rar tar gz tgz egg alz")
}

pub(crate) fn is_header(path: &Path) -> bool {
    has_ending(path, "h hh hpp inc inl")
}

pub(crate) fn has_ending(path: &Path, endings: &str) -> bool {
    path.extension().is_some_and(|own| endings.split(' ').any(|end| own.eq_ignore_ascii_case(end)))
}

pub(crate) fn unreadable(path: &Path, error: &std::io::Error) -> CantRun {
    CantRun::Unreadable { name: printable_path(path), error: Text::of(error) }
}

fn too_large(path: &Path) -> CantRun {
    CantRun::TooLarge { name: printable_path(path), megabytes: MAX_BYTES >> 20, files: MAX_FILES }
}

/// Adds a file to the sources of `submission`, unless that takes them past the limits.
fn add(files: &mut Vec<SourceFile>, file: SourceFile, submission: &Path) -> Result<(), CantRun> {
    files.push(file);
    let bytes: usize = files.iter().map(|file| file.bytes.len()).sum();
    let fits = files.len() <= MAX_FILES && bytes as u64 <= MAX_BYTES;
    if fits { Ok(()) } else { Err(too_large(submission)) }
}
