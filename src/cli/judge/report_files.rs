//! `--reports DIR`: a file for each submission, to hand back.
//!
//! A file ends in a checksum of its text. So a later run replaces the reports of an earlier one, but
//! no other file, and no report that a teacher has added to.

use std::collections::HashSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anstream::adapter::strip_str;

use super::submission::Submission;
use crate::base::messages::{messages, printable_path};
use crate::cli::failure::Failure;
use crate::cli::output_file::{Existing, write_in_folder};
use crate::cli::terminal;

const SEAL: &str = "\nbishops judge, report ";
/// With its ending, a name of this many characters fits any file system.
const MAX_NAME_CHARS: usize = 60;

pub(super) struct ReportFiles<'a> {
    folder: &'a Path,
    /// The files and folders that were named on the command line.
    named: &'a [PathBuf],
    written: HashSet<String>,
}

impl<'a> ReportFiles<'a> {
    pub(super) fn new(folder: &'a Path, named: &'a [PathBuf]) -> Self {
        Self { folder, named, written: HashSet::new() }
    }

    pub(super) fn write(&mut self, submission: &Submission, report: &str) -> Result<(), Failure> {
        let stem = self.stem(Path::new(&submission.name));
        let usual = self.folder.join(format!("{stem}.txt"));
        let mut path = usual.clone();
        for number in 2_u64.. {
            // Some file systems take `Kim` and `kim` for one name.
            let is_new = self.written.insert(path.to_string_lossy().to_lowercase());
            if is_new && (path.symlink_metadata().is_err() || is_ours(&path)) {
                break;
            }
            path = self.folder.join(format!("{stem}-{number}.txt"));
        }
        let text = sealed(&format!("{}\n\n{}", submission.title(), strip_str(report)));
        write_in_folder(&path, &text, Existing::Replaced)?;
        if path != usual {
            let (usual, name) = (printable_path(usual), printable_path(path));
            terminal::note(&ReportNote::OtherName { usual, name });
        }
        Ok(())
    }

    /// The submission's path below the folder that was named, as one file name.
    fn stem(&self, source: &Path) -> String {
        let mut below = self.named.iter().filter_map(|named| source.strip_prefix(named).ok());
        let path = below.find(|path| path.file_name().is_some()).unwrap_or(source);
        let parts = path.components().filter(|part| matches!(part, Component::Normal(_)));
        let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
        let name =
            parts.join("_").replace(|c: char| c.is_control() || r#"<>:"\|?*"#.contains(c), "_");
        name.chars().skip(name.chars().count().saturating_sub(MAX_NAME_CHARS)).collect()
    }
}

fn sealed(text: &str) -> String {
    let mut checksum = flate2::Crc::new();
    checksum.update(text.as_bytes());
    format!("{text}{SEAL}{:08x}\n", checksum.sum())
}

/// Whether we wrote it, even if a teacher has added to it. Its name may be that of a source.
pub(super) fn is_report(path: &Path) -> bool {
    let is_small = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() < 1 << 20);
    let has_seal = |text: Vec<u8>| memchr::memmem::find(&text, SEAL.as_bytes()).is_some();
    path.extension().is_some_and(|it| it == "txt") && is_small && fs::read(path).is_ok_and(has_seal)
}

fn is_ours(path: &Path) -> bool {
    let is_sealed =
        |file: String| file.rsplit_once(SEAL).is_some_and(|(text, _)| sealed(text) == file);
    path.is_file() && fs::read_to_string(path).is_ok_and(is_sealed)
}

messages!(
    ReportNote {
        OtherName { usual: String, name: String } => "{usual} is taken, so this report is {name}",
            "{usual} 파일이 이미 있어 보고서를 {name} 파일에 썼습니다";
    }
);
