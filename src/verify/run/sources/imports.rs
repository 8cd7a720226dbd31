//! Which other files a source file imports or includes.

use std::path::{Component, Path, PathBuf};

use super::{SourceFile, Sources, add, is_header, is_source, unreadable};
use crate::verify::edit::{Dialect, Syntax};
use crate::verify::run::wording::CantRun;

/// The paths that its imports may stand for, from its own folder or from the program's.
pub(super) fn mentions(file: &SourceFile) -> Vec<PathBuf> {
    let text = file.text();
    let lines = || text.lines().map(str::trim_start).filter(|line| !line.starts_with("//"));
    let quoted = |words: &'static [&str]| {
        let lines = lines().filter(|line| words.iter().any(|word| line.contains(word)));
        lines.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2))
    };
    let with = |path: &str, endings: &[&str]| -> Vec<PathBuf> {
        endings.iter().map(|ending| format!("{path}{ending}").into()).collect()
    };
    match file.toolchain().map_or("c", |toolchain| toolchain.id) {
        "c" | "cpp" => quoted(&["include"]).map(PathBuf::from).collect(),
        "javascript" => quoted(&["require", "import", "from"])
            .filter(|path| path.starts_with('.'))
            .flat_map(|path| with(path, &["", ".js", "/index.js"]))
            .collect(),
        "rust" => {
            let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
            let modules = text.split("mod ").skip(1).filter_map(|rest| rest.split_once(';'));
            let paths = modules.flat_map(|(name, _)| [name.into(), format!("{stem}/{name}")]);
            paths.flat_map(|path| with(&path, &[".rs", "/mod.rs"])).collect()
        }
        "python" | "pypy" => {
            let modules =
                Syntax::parse(Dialect::Python, text.as_ref().into()).map(|it| it.imports());
            let paths = modules.into_iter().flatten().flat_map(|module| python_paths(&module));
            paths.flat_map(|path| with(&path, &[".py", "/__init__.py"])).collect()
        }
        _ => Vec::new(),
    }
}

/// `../a` and `../a/b` for `..a.b`.
fn python_paths(module: &str) -> Vec<String> {
    let names = module.trim_start_matches('.');
    let up = "../".repeat((module.len() - names.len()).saturating_sub(1));
    let names: Vec<_> = names.split('.').collect();
    (1..=names.len()).map(|count| up.clone() + &names[..count].join("/")).collect()
}

pub(super) fn is_among(file: &SourceFile, mentions: &[PathBuf]) -> bool {
    let is_name = |part: &Component<'_>| matches!(part, Component::Normal(_));
    let mut tails = mentions.iter().map(|it| it.components().filter(is_name).collect::<PathBuf>());
    tails.any(|tail| tail.file_name().is_some() && file.path.ends_with(tail))
}

/// The program with the source files that its imports lead to, laid out as they are.
pub(super) fn follow(mut main: SourceFile) -> Result<Sources, CantRun> {
    let name = main.name.clone();
    let real = name.canonicalize().map_err(|error| unreadable(&name, &error))?;
    let home = real.parent().unwrap_or(&real);
    main.path = home.join(&main.path);
    let (mut files, mut next) = (vec![main], 0);
    while let Some(file) = files.get(next) {
        let own = file.path.parent().unwrap_or(home).to_owned();
        for mention in mentions(file).into_iter().filter(|it| it.is_relative()) {
            for path in [home, &own].map(|folder| joined(folder, &mention)) {
                let is_new = !files[1..].iter().any(|file| file.path == path);
                if is_new && (is_source(&path) || is_header(&path)) && path.is_file() {
                    add(&mut files, SourceFile::read(&path, &path)?, &name)?;
                }
            }
        }
        next += 1;
    }
    let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
    let root = home.ancestors().find(holds_all).unwrap_or(home);
    for file in &mut files {
        file.path = file.path.components().skip(root.components().count()).collect();
    }
    Ok(Sources { main: files.remove(0), helpers: files })
}

/// Without `.` and `..`, so that the copy can have the same layout.
fn joined(folder: &Path, relative: &Path) -> PathBuf {
    relative.components().fold(folder.to_owned(), |mut path, part| {
        match part {
            Component::ParentDir => _ = path.pop(),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
        path
    })
}
