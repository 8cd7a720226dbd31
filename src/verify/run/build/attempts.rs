//! Tries a source file as it is, then mended, then under each other standard of its language.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use tempfile::TempDir;

use super::mend::{Mended, mend};
use super::recipes::C_COPY;
use super::toolchain::{TOOLCHAINS, Toolchain};
use super::workshop::{Order, Refusal, Workshop, find_tool};
use crate::base::messages::{Text, printable, printable_path};
use crate::verify::edit::Dialect;
use crate::verify::run::project::is_archive;
use crate::verify::run::wording::{BuildNote, CantRun};

/// Baekjoon takes half a megabyte.
const MAX_SOURCE_BYTES: u64 = 16 << 20;
/// Lines of a broken tool's message that are shown.
const CAUSE_LINES: usize = 8;
const UNOPTIMIZED: [&str; 2] = ["-O0", "-w"];

/// A source file, and the installed toolchain that will build it.
pub(crate) struct SourceFile {
    pub(crate) toolchain: &'static Toolchain,
    order: Order,
    /// The folder of its precompiled header, once one was wanted.
    header: OnceLock<Option<TempDir>>,
}

/// A program that was built. It lives and runs in its own folder, so that the files it writes
/// replace none of the user's.
pub(in crate::verify::run) struct Product {
    pub(in crate::verify::run) words: Vec<OsString>,
    pub(in crate::verify::run) directory: TempDir,
}

impl SourceFile {
    /// `wanted` decides between toolchains that share an extension, and takes any unknown one.
    pub(crate) fn open(
        path: &Path,
        helpers: &[PathBuf],
        wanted: Option<&'static Toolchain>,
    ) -> Result<Self, CantRun> {
        let name = || printable_path(path);
        let unreadable =
            |error: std::io::Error| CantRun::Unreadable { name: name(), error: Text::of(&error) };
        match fs::metadata(path) {
            Ok(_) if is_archive(path) => return Err(CantRun::Archive { name: name() }),
            Ok(file) if file.len() > MAX_SOURCE_BYTES => {
                return Err(CantRun::TooLong { name: name(), megabytes: MAX_SOURCE_BYTES >> 20 });
            }
            Ok(file) if file.is_file() => {}
            _ => return Err(CantRun::NoSuchFile { name: name() }),
        }
        let bytes = fs::read(path).map_err(unreadable)?;
        let candidates = candidates(path, &bytes, wanted);
        let Some(first) = candidates.first() else {
            let extensions = TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]);
            let mut extensions: Vec<_> = extensions.map(|ending| format!(".{ending}")).collect();
            extensions.dedup();
            return Err(CantRun::UnknownLanguage { name: name(), known: extensions.join(", ") });
        };
        let installed =
            |&toolchain: &&'static Toolchain| Some((toolchain, find_tool(toolchain.tools)?));
        let Some((toolchain, tool)) = candidates.iter().find_map(installed) else {
            let tools: Vec<_> =
                candidates.iter().map(|row| format!("`{}`", row.tools[0])).collect();
            return Err(CantRun::NoTool { language: first.name, tools: tools.join(" / ") });
        };
        let source = std::path::absolute(path).map_err(unreadable)?;
        let helpers = helpers.iter().map(std::path::absolute).collect::<Result<_, _>>();
        let helpers = helpers.map_err(unreadable)?;
        let order =
            Order { tool, source, bytes, is_copy: false, helpers, flags: Vec::new(), stack: 0 };
        Ok(Self { toolchain, order, header: OnceLock::new() })
    }

    /// Builds it with `stack` bytes of stack, and remembers the way that worked. The inner error is
    /// the words of a compiler that does take other files.
    pub(in crate::verify::run) fn build(
        &mut self,
        stack: u64,
    ) -> Result<(Result<Product, String>, Vec<BuildNote>), CantRun> {
        let Mended { text, changes, suspects } = mend(&self.order.bytes);
        let (standards, mut notes) = (self.toolchain.standards, Vec::new());
        let mut rejections = Vec::new();
        self.order.stack = stack;
        for &(standard, flags) in standards {
            self.order.flags = flags.iter().map(Into::into).collect();
            let mut attempt = self.attempt(&self.order);
            if matches!(attempt, Err(Refusal::Rejected(_))) && notes != changes {
                (self.order.bytes, self.order.is_copy) = (text.clone().into(), true);
                notes.clone_from(&changes);
                attempt = self.attempt(&self.order);
            }
            let (output, note) = match attempt {
                Ok(product) => {
                    let other = BuildNote::OtherStandard { usual: standards[0].0, standard };
                    notes.extend((!rejections.is_empty()).then_some(other));
                    return Ok((Ok(product), notes));
                }
                Err(Refusal::Impossible(why)) => return Err(why),
                Err(Refusal::Rejected(output)) => {
                    rejections.push(output);
                    continue;
                }
                Err(Refusal::Stopped(output)) => (output, BuildNote::CompilerStopped),
                Err(Refusal::NoMain) => (String::new(), BuildNote::NoMain),
            };
            self.build_empty_program()?;
            return Ok((Err(output), vec![note]));
        }
        // An old compiler refuses the newest standard itself, whatever the file holds.
        let output = rejections.swap_remove(self.build_empty_program()?.1);
        let named = suspects.into_iter().filter(|(line, note)| match note {
            // The linker is the one to miss it, and names no line.
            BuildNote::ScanfWithSizes { .. } => output.contains("scanf_s"),
            _ => names_line(&output, *line),
        });
        notes.extend(named.map(|(_, note)| note).take(3));
        Ok((Err(output), notes))
    }

    /// Builds it again in the way that worked, with more flags.
    pub(in crate::verify::run) fn rebuild(&self, flags: &[&str]) -> Option<Product> {
        let mut order = self.order.clone();
        order.flags.extend(flags.iter().map(Into::into));
        self.attempt(&order).ok()
    }

    /// The same for another text. The inner error is the compiler's words.
    pub(in crate::verify::run) fn rebuild_as(
        &self,
        text: &str,
        flags: Vec<OsString>,
    ) -> Result<Result<Product, String>, CantRun> {
        let mut order = Order { bytes: text.into(), is_copy: true, ..self.order.clone() };
        order.flags.extend(flags);
        match self.attempt(&order) {
            Ok(product) => Ok(Ok(product)),
            Err(Refusal::Impossible(why)) => Err(why),
            Err(Refusal::Rejected(output) | Refusal::Stopped(output)) => Ok(Err(output)),
            Err(Refusal::NoMain) => Ok(Err(String::new())),
        }
    }

    /// The flags that make a build quick, and not the program.
    pub(in crate::verify::run) fn draft_flags(&self) -> Vec<OsString> {
        let flags = UNOPTIMIZED.map(OsString::from).into_iter();
        let header = self.header.get_or_init(|| self.precompile_headers());
        let header =
            header.iter().flat_map(|it| ["-include".into(), it.path().join(C_COPY).into()]);
        flags.filter(|_| self.toolchain.dialect == Some(Dialect::C)).chain(header).collect()
    }

    /// The standard headers take most of a C++ build, and no edit changes them.
    fn precompile_headers(&self) -> Option<TempDir> {
        let text = Some(self).filter(|_| self.toolchain.id == "cpp")?.text();
        let includes =
            text.split_inclusive('\n').filter(|it| it.starts_with("#include") && it.contains('<'));
        let mut order = Order {
            bytes: includes.collect::<String>().into(),
            helpers: Vec::new(),
            ..self.order.clone()
        };
        order.flags.extend(UNOPTIMIZED.iter().chain(&["-c", "-x", "c++-header"]).map(Into::into));
        let Product { words, directory } = self.attempt(&order).ok()?;
        fs::rename(&words[0], directory.path().join(C_COPY).with_extension("gch")).ok()?;
        Some(directory)
    }

    /// A program that does nothing, and the first standard under which it builds.
    pub(in crate::verify::run) fn build_empty_program(&self) -> Result<(Product, usize), CantRun> {
        let mut order = Order { helpers: Vec::new(), ..self.order.clone() };
        (order.bytes, order.is_copy) = (self.toolchain.empty_program.into(), true);
        let mut cause = None;
        for (index, (_, flags)) in self.toolchain.standards.iter().enumerate() {
            order.flags = flags.iter().map(Into::into).collect();
            match self.attempt(&order) {
                Ok(product) => return Ok((product, index)),
                Err(Refusal::Impossible(why)) => return Err(why),
                Err(Refusal::Rejected(output)) => _ = cause.get_or_insert(output),
                Err(Refusal::Stopped(output)) => return Err(self.broken(&output)),
                Err(Refusal::NoMain) => {}
            }
        }
        Err(self.broken(&cause.unwrap_or_default()))
    }

    pub(in crate::verify::run) fn broken(&self, output: &str) -> CantRun {
        let lines = output.trim().lines().take(CAUSE_LINES);
        let lines: Vec<_> = lines.map(|line| format!("\n  | {}", printable(line))).collect();
        CantRun::BrokenToolchain {
            language: self.toolchain.name,
            tool: printable_path(&self.order.tool),
            output: lines.concat(),
        }
    }

    /// In UTF-8, with the lines of the user's file.
    pub(in crate::verify::run) fn text(&self) -> String {
        mend(&self.order.bytes).text
    }

    /// Where the user's file is, and the files that it imports.
    pub(in crate::verify::run) fn home(&self) -> &Path {
        self.order.source.parent().unwrap_or(&self.order.source)
    }

    fn attempt(&self, order: &Order) -> Result<Product, Refusal> {
        let directory = tempfile::tempdir()?;
        let words = (self.toolchain.recipe)(&Workshop { order, directory: directory.path() })?;
        Ok(Product { words, directory })
    }
}

/// The toolchains that may build this file. A first line such as `#!/usr/bin/env pypy3` chooses too.
fn candidates(
    path: &Path,
    bytes: &[u8],
    wanted: Option<&'static Toolchain>,
) -> Vec<&'static Toolchain> {
    let by_name: Vec<_> = Toolchain::for_file(path).collect();
    let first_line =
        String::from_utf8_lossy(bytes.split(|&byte| byte == b'\n').next().unwrap_or(&[]));
    let words = first_line.strip_prefix("#!").unwrap_or_default().split_whitespace();
    let named = words.filter_map(|word| Toolchain::of_interpreter(word.as_ref()));
    let fits =
        |choice: &&Toolchain| by_name.is_empty() || by_name.iter().any(|row| row.id == choice.id);
    wanted
        .into_iter()
        .chain(named)
        .find(fits)
        .map_or_else(|| by_name.clone(), |choice| vec![choice])
}

/// Whether a compiler's message is about this line, in any of the usual spellings.
fn names_line(output: &str, line: usize) -> bool {
    let spellings =
        [format!(":{line}:"), format!(":{line}\n"), format!("({line},"), format!("line {line}\n")];
    let output = output.replace('\r', "");
    spellings.iter().any(|spelling| output.contains(spelling))
}
