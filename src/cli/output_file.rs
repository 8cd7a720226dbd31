//! Every file that the command writes. It gets its name only once it is whole, so neither a full
//! disk nor Ctrl-C leaves a part of one.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use super::failure::{Failure, INTERRUPTED};
use super::wording::{FileAdvice, FileFault};
use crate::base::messages::{Text, printable_path};
use crate::base::threads::lock;

/// No command reads a file with such a name from a folder, so a report may replace one there.
const REPORT_ENDINGS: [&str; 5] = ["csv", "json", "jsonl", "txt", "log"];

/// No command writes these formats, and no program would open such a file.
const FOREIGN_ENDINGS: [&str; 11] =
    ["pdf", "doc", "docx", "hwp", "hwpx", "pptx", "xls", "xlsx", "png", "jpg", "jpeg"];

/// Held while a file has a temporary name.
static WRITING: Mutex<()> = Mutex::new(());

/// What becomes of a file that is there already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Existing {
    Kept,
    Replaced,
}

/// A file that the user named for a result.
pub(super) struct OutputFile {
    /// With links followed.
    path: PathBuf,
    /// It has no name, so nothing is left behind however the command ends. For a device or a pipe,
    /// it is that itself.
    draft: File,
    is_direct: bool,
}

impl OutputFile {
    /// Refuses the name of a format that we don't write, and a file that is standard input, one of
    /// `inputs`, or in a folder among them.
    pub(super) fn create<'a>(
        path: &Path,
        mut inputs: impl Iterator<Item = &'a Path>,
    ) -> Result<Self, Failure> {
        let is_its_ending =
            |it: &&str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(it));
        if let Some(ending) = FOREIGN_ENDINGS.into_iter().find(is_its_ending) {
            let fault = FileFault::ForeignFormat { name: printable_path(path), ending };
            let advice = if ending == "pdf" { FileAdvice::PrintToPdf } else { FileAdvice::Convert };
            return Err(Failure::new(fault).help(advice));
        }
        let unwritable = |error| unwritable(path, &error);
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                let path = end_of_links(path);
                let draft = tempfile::tempfile_in(folder(&path)).map_err(unwritable)?;
                return Ok(Self { path, draft, is_direct: false });
            }
            found => found.map_err(unwritable)?,
        };
        let file = File::options().write(true).open(path).map_err(unwritable)?;
        if !existing.is_file() {
            return Ok(Self { path: path.to_owned(), draft: file, is_direct: true });
        }
        let real = path.canonicalize().map_err(unwritable)?;
        let is_report =
            real.extension().is_some_and(|end| REPORT_ENDINGS.iter().any(|known| end == *known));
        let holds_it = |input: &Path| {
            input
                .canonicalize()
                .is_ok_and(|input| input == real || !is_report && real.starts_with(input))
        };
        let is_stdin =
            Handle::from_file(file).is_ok_and(|file| Handle::stdin().is_ok_and(|it| it == file));
        if is_stdin || inputs.any(holds_it) {
            return Err(Failure::new(FileFault::IsInput { name: printable_path(path) })
                .help(FileAdvice::OtherOutput));
        }
        let draft = tempfile::tempfile_in(folder(&real)).map_err(unwritable)?;
        Ok(Self { path: real, draft, is_direct: false })
    }

    pub(super) fn writer(&self) -> io::Result<File> {
        self.draft.try_clone()
    }

    /// Puts the result in its place.
    pub(super) fn finish(&self) -> Result<(), Failure> {
        if self.is_direct {
            return Ok(());
        }
        let replace = |()| put_in_place(&self.path, &self.draft, Existing::Replaced);
        (&self.draft).rewind().and_then(replace).map_err(|error| unwritable(&self.path, &error))
    }
}

/// Writes a file whose name the command chose, and makes its folder. A link is never followed.
pub(super) fn write_in_folder(path: &Path, text: &str, existing: Existing) -> Result<(), Failure> {
    fs::create_dir_all(folder(path))
        .and_then(|()| put_in_place(path, text.as_bytes(), existing))
        .map_err(|error| unwritable(path, &error))
}

fn put_in_place(path: &Path, mut contents: impl Read, existing: Existing) -> io::Result<()> {
    // This fails where a handler is set already: ours, or the judge's, which also lets us finish.
    let _ = ctrlc::try_set_handler(|| {
        let _no_file_is_half_written = lock(&WRITING);
        std::process::exit(INTERRUPTED.into());
    });
    let _writing = lock(&WRITING);
    let create = |path: &Path| File::create_new(path);
    let mut whole = tempfile::Builder::new().prefix(".bishops").make_in(folder(path), create)?;
    let old = fs::metadata(path).ok().filter(fs::Metadata::is_file);
    if let Some(old) = &old {
        whole.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut contents, whole.as_file_mut())?;
    if old.is_some() {
        // Otherwise a power cut could leave neither the old file nor the new one.
        whole.as_file().sync_data()?;
    }
    let persisted = match existing {
        Existing::Kept => whole.persist_noclobber(path),
        Existing::Replaced => whole.persist(path),
    };
    persisted.map(drop).map_err(|error| error.error)
}

fn folder(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where `path` leads, though no file is there yet.
fn end_of_links(path: &Path) -> PathBuf {
    fs::read_link(path).map_or(path.to_owned(), |target| end_of_links(&folder(path).join(target)))
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(FileFault::Unwritable { name: printable_path(path), why: Text::of(error) })
}
