//! The submissions that the named files and folders stand for.

use std::path::{Path, PathBuf};

use super::submission::Submission;
use crate::base::messages::{Text, messages, printable_path};
use crate::cli::terminal;
use crate::formats::write::picture::list_of;
use crate::verify::cases::folder::{entries_of, files_under};
use crate::verify::run::project::{is_archive, no_sources};
use crate::verify::run::{CantRun, Toolchain};

pub(super) fn submissions(paths: &[PathBuf], per_folder: bool) -> Result<Vec<Submission>, CantRun> {
    let mut submissions = Vec::new();
    for path in paths {
        match (path.is_dir(), per_folder) {
            (false, _) => submissions.push(Submission::File(path.clone())),
            (true, false) => submissions.extend(source_files(path)?),
            (true, true) => submissions.extend(student_folders(path)?),
        }
    }
    Ok(submissions)
}

fn source_files(folder: &Path) -> Result<Vec<Submission>, CantRun> {
    let found = files_under(folder).map_err(|error| unreadable(folder, &error))?;
    let (sources, others): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|file| Toolchain::for_file(file).next().is_some());
    if sources.is_empty() {
        return Err(no_sources(folder, &others));
    }
    note_skipped(&others, |names| Skipped::NoSources { names });
    if let Some(archive) = others.iter().find(|file| is_archive(file)) {
        terminal::note(&CantRun::Archive { name: printable_path(archive) });
    }
    Ok(sources.into_iter().map(Submission::File).collect())
}

/// An archive that was not unpacked is some student's too, so it gets a row that says so.
fn student_folders(folder: &Path) -> Result<Vec<Submission>, CantRun> {
    let entries = entries_of(folder).map_err(|error| unreadable(folder, &error))?;
    let (mut students, mut others) = (Vec::new(), Vec::new());
    for entry in entries {
        if entry.is_dir() {
            students.push(Submission::Folder(entry));
        } else if is_archive(&entry) && !entry.with_extension("").is_dir() {
            students.push(Submission::File(entry));
        } else {
            others.push(entry);
        }
    }
    if students.is_empty() {
        return Err(CantRun::NoFolders { name: printable_path(folder) });
    }
    note_skipped(&others, |names| Skipped::InNoFolder { names });
    Ok(students)
}

fn note_skipped(files: &[PathBuf], note: fn(Text) -> Skipped) {
    if !files.is_empty() {
        let names: Vec<_> = files.iter().map(printable_path).collect();
        terminal::note(&note(list_of(&names, ", ")));
    }
}

fn unreadable(folder: &Path, error: &std::io::Error) -> CantRun {
    CantRun::Unreadable { name: printable_path(folder), error: Text::of(error) }
}

messages!(
    Skipped {
        NoSources { names: Text } => "not judged, since they are no source files: {names}",
            "소스 파일이 아니어서 채점하지 않았습니다: {names}";
        InNoFolder { names: Text } => "not judged, since they are in no student's folder: {names}",
            "학생 폴더 밖에 있어 채점하지 않았습니다: {names}";
    }
);
