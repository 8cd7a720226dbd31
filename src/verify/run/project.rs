//! Finds the one program in a student's folder.

use std::fs;
use std::path::{Path, PathBuf};

use super::build::Toolchain;
use super::wording::CantRun;
use crate::base::messages::{Text, printable_path};
use crate::formats::write::picture::list_of;
use crate::verify::cases::folder::files_under;
use crate::verify::edit::Dialect;

/// Folders in which build tools and package managers keep sources of their own.
const GENERATED: [&str; 6] =
    ["CMakeFiles", "node_modules", "site-packages", "venv", "obj", "target"];

pub(crate) struct Project {
    pub(crate) main: PathBuf,
    /// The other files in its language.
    pub(crate) helpers: Vec<PathBuf>,
}

pub(crate) fn is_archive(path: &Path) -> bool {
    has_ending(path, &["zip", "7z", "rar", "tar", "gz", "tgz", "egg", "alz"])
}

pub(super) fn is_header(path: &Path) -> bool {
    has_ending(path, &["h", "hpp"])
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|end| own.eq_ignore_ascii_case(end)))
}

/// Why these files, of which none is a source, can't be judged.
pub(crate) fn no_sources(folder: &Path, files: &[PathBuf]) -> CantRun {
    match files.iter().find(|file| is_archive(file)) {
        Some(archive) => CantRun::Archive { name: printable_path(archive) },
        None => CantRun::NoSources { name: printable_path(folder) },
    }
}

struct Source<'a> {
    path: &'a Path,
    toolchain: &'static Toolchain,
    text: String,
}

impl Project {
    pub(crate) fn find(folder: &Path) -> Result<Self, CantRun> {
        let name = printable_path(folder);
        let unreadable =
            |error| CantRun::Unreadable { name: name.clone(), error: Text::of(&error) };
        let within = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let mut files = files_under(folder).map_err(unreadable)?;
        files
            .retain(|file| !within(file).iter().any(|part| GENERATED.iter().any(|it| part == *it)));
        let mut sources = Vec::new();
        for path in files.iter().filter(|path| path.is_file()) {
            if let Some(toolchain) = Toolchain::for_file(path).next() {
                let text = String::from_utf8_lossy(&fs::read(path).map_err(unreadable)?).into();
                sources.push(Source { path, toolchain, text });
            }
        }

        let is_imported = |source: &Source<'_>| sources.iter().any(|other| other.imports(source));
        let rank = |source: &Source<'_>| {
            // A script may leave even the printing to a file that it imports.
            let delegates = !source.has_main() && sources.iter().any(|other| source.imports(other));
            (!is_imported(source), source.has_main(), delegates)
        };
        let best = sources.iter().map(rank).max();
        let programs: Vec<_> = sources.iter().filter(|source| Some(rank(source)) == best).collect();
        let [main] = programs[..] else {
            let names: Vec<_> = programs.iter().map(|it| printable_path(within(it.path))).collect();
            return Err(match names[..] {
                [] => no_sources(folder, &files),
                _ => CantRun::SeveralPrograms { name, files: list_of(&names, ", ") },
            });
        };
        let headers = files
            .iter()
            .filter(|file| main.toolchain.dialect == Some(Dialect::C) && is_header(file));
        let alike = sources.iter().filter(|other| other.toolchain.id == main.toolchain.id);
        let helpers = alike.map(|other| other.path).filter(|&path| path != main.path);
        let helpers = helpers.map(Path::to_owned).chain(headers.cloned()).collect();
        Ok(Self { main: main.path.to_owned(), helpers })
    }
}

impl Source<'_> {
    fn has_main(&self) -> bool {
        let packed: String = self.text.split_whitespace().collect();
        self.toolchain.signs_of_main.iter().any(|sign| packed.contains(sign))
    }

    fn imports(&self, other: &Self) -> bool {
        let stem = other.path.file_stem().unwrap_or_default().to_string_lossy();
        let is_import = |line: &&str| {
            line.starts_with("import ") || line.starts_with("from ") || line.contains("require(")
        };
        let lines = self.text.lines().map(str::trim_start).filter(is_import);
        let mut words =
            lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        self.path != other.path && words.any(|word| word == stem)
    }
}
