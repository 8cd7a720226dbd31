//! Finds the one program among a student's files.

use std::path::Path;

use super::imports::{is_among, mentions};
use super::{SourceFile, Sources, add, is_archive, is_header, is_source, packed, unreadable};
use crate::base::messages::printable_path;
use crate::formats::write::picture::list_of;
use crate::verify::cases::folder::{files_under, is_hidden};
use crate::verify::edit::Dialect;
use crate::verify::run::wording::CantRun;

/// Where build tools and package managers keep sources of their own.
const GENERATED: &str = "CMakeFiles node_modules site-packages venv obj target module-info.java";
const TEST_FOLDERS: [&str; 3] = ["test", "tests", "__tests__"];
const TEST_ENDINGS: [&str; 6] = ["_test", "_tests", "Test", "Tests", ".test", ".spec"];
/// A line that imports one of these belongs to a test.
const TEST_LIBRARIES: &str =
    "unittest pytest junit testng kotlin.test gtest catch2 Xunit NUnit node:test \"testing\"";

pub(super) fn is_own_source(path: &Path) -> bool {
    let is_foreign = |part| is_hidden(part) || GENERATED.split(' ').any(|name| part == name);
    (is_source(path) || is_header(path)) && !path.iter().any(is_foreign)
}

pub(super) fn in_folder(folder: &Path) -> Result<Sources, CantRun> {
    let real = folder.canonicalize().map_err(|error| unreadable(folder, &error))?;
    let mut paths = files_under(folder).map_err(|error| unreadable(folder, &error))?;
    // A link may lead to a classmate's file, or to the teacher's.
    paths.retain(|path| path.canonicalize().is_ok_and(|it| it.starts_with(&real) && it.is_file()));
    let mut files = Vec::new();
    for path in &paths {
        let within = path.strip_prefix(folder).unwrap_or(path);
        if is_own_source(within) {
            add(&mut files, SourceFile::read(path, within)?, folder)?;
        }
    }
    // An archive beside its own files has been unpacked already.
    if files.is_empty() {
        for archive in paths.iter().filter(|path| is_archive(path)) {
            packed::unzip(archive)?.into_iter().try_for_each(|it| add(&mut files, it, folder))?;
        }
    }
    find(folder, files)
}

/// The file that nothing imports, and that has a `main` or leaves that to a file that it imports.
pub(super) fn find(submission: &Path, mut files: Vec<SourceFile>) -> Result<Sources, CantRun> {
    let name = printable_path(submission);
    let count = files.iter().filter(|file| file.toolchain().is_some()).count();
    files.retain(|file| !(is_named_as_test(&file.path) && uses_test_library(file)));
    // A student may call the only program `test_1799.py`.
    if files.iter().any(|file| !is_named_as_test(&file.path) && has_main(file)) {
        files.retain(|file| !is_named_as_test(&file.path));
    }

    let mentions: Vec<_> = files.iter().map(mentions).collect();
    let imports =
        |one: usize, other: usize| one != other && is_among(&files[other], &mentions[one]);
    let sources = || (0..files.len()).filter(|&at| files[at].toolchain().is_some());
    let rank = |at: usize| {
        let (is_imported, has_main) = (sources().any(|it| imports(it, at)), has_main(&files[at]));
        (!is_imported, has_main, !has_main && sources().any(|other| imports(at, other)))
    };
    let ranks: Vec<_> = sources().map(|at| (rank(at), at)).collect();
    let best = ranks.iter().map(|&(rank, _)| rank).max();
    let programs: Vec<_> = ranks.iter().filter(|it| Some(it.0) == best).map(|it| it.1).collect();
    let main = match programs[..] {
        [main] => files.remove(main),
        [] if count > 0 => return Err(CantRun::OnlyTests { name }),
        [] => return Err(CantRun::NoSources { name }),
        _ => {
            let within = |&at: &usize| files[at].name.strip_prefix(submission).map(printable_path);
            let names: Vec<_> = programs.iter().flat_map(within).collect();
            return Err(CantRun::SeveralPrograms { name, files: list_of(&names, ", ") });
        }
    };
    let language = |file: &SourceFile| file.toolchain().map(|toolchain| toolchain.id);
    let takes_headers =
        main.toolchain().and_then(|it| it.dialect).is_some_and(Dialect::is_c_family);
    files.retain(|it| language(it) == language(&main) || takes_headers && is_header(&it.path));
    Ok(Sources { main, helpers: files })
}

fn has_main(file: &SourceFile) -> bool {
    let packed: String = file.text().split_whitespace().collect();
    file.toolchain().is_some_and(|row| row.signs_of_main.iter().any(|sign| packed.contains(sign)))
}

/// As pytest, Jest, Go, Maven and Gradle find their tests.
pub(super) fn is_named_as_test(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut folders = path.parent().into_iter().flatten();
    ["test", "tests", "conftest"].contains(&&*stem)
        || stem.starts_with("test_")
        || TEST_ENDINGS.iter().any(|ending| stem.ends_with(ending))
        || folders.any(|folder| TEST_FOLDERS.iter().any(|name| folder == *name))
}

pub(super) fn uses_test_library(file: &SourceFile) -> bool {
    let is_import = |line: &&str| {
        ["import ", "from ", "#include", "using "].iter().any(|word| line.starts_with(word))
    };
    let text = file.text();
    let mut imports = text.lines().filter(is_import);
    imports.any(|line| TEST_LIBRARIES.split(' ').any(|library| line.contains(library)))
}
