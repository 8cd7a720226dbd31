//! Sources that come inside another file: a zip archive, or a notebook.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use serde::Deserialize;
use zip::ZipArchive;

use super::project::is_own_source;
use super::{MAX_BYTES, SourceFile, add, has_ending, unreadable};
use crate::base::messages::{printable, printable_path};
use crate::verify::run::wording::CantRun;

/// The source files in an archive. Nothing else in it is unpacked.
pub(super) fn unzip(archive: &Path) -> Result<Vec<SourceFile>, CantRun> {
    let name = printable_path(archive);
    if !has_ending(archive, "zip") {
        return Err(CantRun::OtherArchive { name });
    }
    let damaged = |error: io::Error| unreadable(archive, &error);
    let opened = File::open(archive).and_then(|file| Ok(ZipArchive::new(file)?));
    let (mut zip, mut files) = (opened.map_err(damaged)?, Vec::new());
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index).map_err(|error| damaged(error.into()))?;
        // Some tools on Windows part the folders with a backslash.
        let written = entry.name().map_err(|error| damaged(error.into()))?.replace('\\', "/");
        let is_file = entry.is_file();
        drop(entry);
        let parts = || Path::new(&written).components().filter(|&it| it != Component::CurDir);
        if !parts().all(|part| matches!(part, Component::Normal(_))) {
            return Err(CantRun::LeavesArchive { name, path: printable(&written) });
        }
        let path: PathBuf = parts().collect();
        if is_file && is_own_source(&path) {
            let (mut bytes, entry) = (Vec::new(), zip.by_index(index).map_err(io::Error::from));
            entry.and_then(|it| it.take(MAX_BYTES + 1).read_to_end(&mut bytes)).map_err(damaged)?;
            add(&mut files, SourceFile::new(archive.join(&path), &path, bytes)?, archive)?;
        }
    }
    Ok(files)
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: Lines,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Lines {
    Joined(String),
    Apart(Vec<String>),
}

/// A notebook's code cells as one script. Its own commands, such as `%%time`, become comments.
pub(super) fn code_cells(name: &Path, bytes: &[u8]) -> Result<String, CantRun> {
    let notebook: Notebook = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
        .map_err(|error| unreadable(name, &error.into()))?;
    let cells = notebook.cells.into_iter().filter(|cell| cell.cell_type == "code");
    let mut script = String::new();
    for cell in cells {
        let code = match cell.source {
            Lines::Joined(code) => code,
            Lines::Apart(lines) => lines.concat(),
        };
        for line in code.lines() {
            script.extend([if line.starts_with(['%', '!']) { "# " } else { "" }, line, "\n"]);
        }
    }
    Ok(script)
}
