//! The submissions that the named files and folders stand for.

use std::path::{Path, PathBuf};

use super::args::Args;
use super::report_files::is_report;
use super::submission::{Content, Submission};
use crate::base::messages::printable_path;
use crate::verify::cases::folder::{entries_of, files_under};
use crate::verify::run::CantRun;
use crate::verify::run::sources::{
    Sources, has_ending, is_archive, is_header, is_source, unreadable,
};

/// Test data, tables of results, notes and what compilers leave. Any other file is some student's.
const NO_SUBMISSION: &str = "in out ans csv tsv xlsx json jsonl log md html xml class pyc o";

#[derive(Default)]
pub(super) struct Class {
    pub(super) submissions: Vec<Submission>,
    /// The files that are no student's program.
    pub(super) skipped: Vec<PathBuf>,
}

impl Class {
    pub(super) fn of(args: &Args) -> Result<Self, CantRun> {
        let mut class = Self::default();
        if !args.command.is_empty() {
            let name = args.command.join(" ".as_ref()).to_string_lossy().into();
            class
                .submissions
                .push(Submission { name, content: Content::Command(args.command.clone()) });
        }
        for path in &args.sources {
            match (path.is_dir(), args.per_folder) {
                (false, _) if args.is_class() => class.add(path, Sources::alone(path)),
                (false, _) => class.add(path, Sources::with_imports(path)),
                (true, false) => class.add_files(path)?,
                (true, true) => class.add_folders(path, args)?,
            }
        }
        Ok(class)
    }

    fn add(&mut self, path: &Path, sources: Result<Sources, CantRun>) {
        let content = sources.map_or_else(Content::Unusable, Content::Sources);
        self.submissions.push(Submission { name: path.to_string_lossy().into(), content });
    }

    /// Each file is a student's, and is judged with nothing beside it.
    fn add_files(&mut self, folder: &Path) -> Result<(), CantRun> {
        let found = files_under(folder).map_err(|error| unreadable(folder, &error))?;
        let (files, mut others): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|it| is_handed_in(it));
        if !files.iter().any(|file| is_source(file) || is_archive(file)) {
            return Err(CantRun::NoSources { name: printable_path(folder) });
        }
        let read: Vec<_> = files.iter().map(|file| Sources::alone(file)).collect();
        let usable: Vec<_> = read.iter().flatten().collect();
        for (file, sources) in files.iter().zip(&read) {
            match sources {
                Ok(sources) if sources.is_test_among(&usable) => others.push(file.clone()),
                _ => self.add(file, sources.clone()),
            }
        }
        self.skipped.extend(others);
        Ok(())
    }

    /// A file beside the folders is some student's too.
    fn add_folders(&mut self, folder: &Path, args: &Args) -> Result<(), CantRun> {
        let mut entries = entries_of(folder).map_err(|error| unreadable(folder, &error))?;
        let ours: Vec<_> = args.own_folders().filter_map(|it| it.canonicalize().ok()).collect();
        entries.retain(|entry| !entry.canonicalize().is_ok_and(|entry| ours.contains(&entry)));
        if !entries.iter().any(|entry| entry.is_dir() || is_archive(entry)) {
            return Err(CantRun::NoFolders { name: printable_path(folder) });
        }
        let mut others = Vec::new();
        for entry in entries {
            let is_unpacked = is_archive(&entry) && entry.with_extension("").is_dir();
            if entry.is_dir() {
                self.add(&entry, Sources::in_folder(&entry));
            } else if (is_archive(&entry) || is_source(&entry))
                && !is_unpacked
                && !is_report(&entry)
            {
                self.add(&entry, Sources::alone(&entry));
            } else {
                others.push(entry);
            }
        }
        self.skipped.extend(others);
        Ok(())
    }
}

fn is_handed_in(file: &Path) -> bool {
    !has_ending(file, NO_SUBMISSION) && !is_header(file) && !is_report(file)
}
