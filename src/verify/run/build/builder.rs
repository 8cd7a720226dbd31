//! Builds one submission, and then its edited copies in the way that worked.

use std::env;
use std::ffi::OsString;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::build_dir::{BuildDir, Order, Product, Refusal};
use super::tool::Tool;
use super::toolchain::{TOOLCHAINS, Toolchain};
use crate::base::messages::{printable, printable_path};
use crate::verify::building::{AS_C, Attempts, BuildNote, mend, try_standards, unoptimized};
use crate::verify::edit::Dialect;
use crate::verify::judge::Build;
use crate::verify::run::sandbox::Policy;
use crate::verify::run::sanitizer;
use crate::verify::run::sources::{SourceFile, Sources};
use crate::verify::run::wording::CantRun;

/// Lines of a broken tool's message that are shown.
const CAUSE_LINES: usize = 8;

pub(crate) struct Builder {
    pub(crate) toolchain: &'static Toolchain,
    pub(super) tool: Tool,
    /// The toolchain's companion, where it is installed.
    pub(super) companion: Option<Tool>,
    pub(super) sources: Sources,
    /// In bytes.
    pub(crate) stack: u64,
    pub(in crate::verify::run) policy: Policy,
    /// Holds all its builds.
    pub(super) workspace: TempDir,
    /// The flags of the standard under which it builds.
    standard: &'static [&'static str],
    /// Its precompiled header, once one was wanted.
    header: OnceLock<Option<Product>>,
}

impl Builder {
    /// `wanted` decides between toolchains that share an extension, and takes any unknown one.
    pub(crate) fn new(
        sources: Sources,
        wanted: Option<&'static Toolchain>,
        is_sandboxed: bool,
    ) -> Result<Self, CantRun> {
        let candidates = candidates(&sources.main, wanted);
        let Some(first) = candidates.first() else {
            let extensions = TOOLCHAINS.iter().map(|toolchain| toolchain.extensions[0]);
            let mut extensions: Vec<_> = extensions.map(|ending| format!(".{ending}")).collect();
            extensions.dedup();
            let name = printable_path(&sources.main.name);
            return Err(CantRun::UnknownLanguage { name, known: extensions.join(", ") });
        };
        let installed = |&row: &&'static Toolchain| Some((row, Tool::find(row.tools)?));
        let Some((toolchain, tool)) = candidates.iter().find_map(installed) else {
            let tools: Vec<_> =
                candidates.iter().map(|row| format!("`{}`", row.tools[0])).collect();
            return Err(CantRun::NoTool { language: first.name, tools: tools.join(" / ") });
        };
        let companion = toolchain.companion.and_then(|name| tool.companion(name));
        let workspace = tempfile::tempdir()?;
        let files = companion.iter().chain([&tool]).flat_map(|it| it.files(toolchain.folders));
        let readable: Vec<_> =
            files.chain([workspace.path().to_owned()]).chain(env::current_exe()).collect();
        let policy = if is_sandboxed { Policy::reading(readable) } else { Policy::unconfined() };
        let (stack, standard, header) = Default::default();
        Ok(Self { toolchain, tool, companion, sources, stack, policy, workspace, standard, header })
    }

    /// The inner error is the words of a compiler that does take other files.
    pub(in crate::verify::run) fn build(
        &mut self,
    ) -> Result<(Result<Product, String>, Vec<BuildNote>), CantRun> {
        let Sources { main, helpers, .. } = &self.sources;
        // `main.C` is C++ on Unix, but on Windows it may be C.
        let may_be_c = main.path.extension().is_some_and(|ending| ending == "C");
        let standards: Vec<_> =
            self.toolchain.standards.iter().copied().chain(may_be_c.then_some(AS_C)).collect();
        let attempts = try_standards(&main.bytes, &standards, |main, (_, flags)| {
            match BuildDir::build(
                self,
                &Order { main, helpers, flags: owned(flags), is_original: true },
            ) {
                Err(Refusal::Rejected(output)) => Ok(Err(output)),
                other => other.map(Ok),
            }
        });
        let (mut outputs, mut notes) = match attempts {
            Ok(Attempts { result: Ok((product, standard)), notes }) => {
                self.standard = standard.1;
                return Ok((Ok(product), notes));
            }
            Ok(Attempts { result: Err(outputs), notes }) => (outputs, notes),
            Err(Refusal::Impossible(why)) => return Err(why),
            Err(Refusal::NoMain) => (vec![String::new()], vec![BuildNote::NoMain]),
            Err(Refusal::Stopped(output) | Refusal::Rejected(output)) => {
                (vec![output], vec![BuildNote::CompilerStopped])
            }
        };
        // An old compiler refuses the newest standard itself, whatever the file holds.
        let output = outputs.swap_remove(self.build_empty_program()?.1.min(outputs.len() - 1));
        let is_denied = self.policy.is_enforced() && output.contains("Permission denied");
        notes.extend(is_denied.then_some(BuildNote::Denied));
        Ok((Err(output), notes))
    }

    /// Builds it with another text for its main file. The inner error is the compiler's words.
    pub(in crate::verify::run) fn rebuild(
        &self,
        text: &str,
        build: Build,
    ) -> Result<Result<Product, String>, CantRun> {
        let (main, helpers) = (text.as_bytes(), &*self.sources.helpers);
        let mut flags = owned(self.standard);
        let quick = self.toolchain.dialect.filter(|_| build != Build::Usual).map(unoptimized);
        flags.extend(owned(quick.unwrap_or_default()));
        match build {
            Build::Usual | Build::Traced => {}
            Build::Draft => flags.extend(self.header_flags()),
            Build::Sanitized => flags.extend(owned(&sanitizer::FLAGS)),
        }
        match BuildDir::build(self, &Order { main, helpers, flags, is_original: false }) {
            Ok(product) => Ok(Ok(product)),
            Err(Refusal::Impossible(why)) => Err(why),
            Err(Refusal::Rejected(output) | Refusal::Stopped(output)) => Ok(Err(output)),
            Err(Refusal::NoMain) => Ok(Err(String::new())),
        }
    }

    /// The standard headers take most of a C++ build, and no edit changes them.
    fn header_flags(&self) -> Vec<OsString> {
        let precompile = || {
            let text = Some(self).filter(|_| self.toolchain.dialect == Some(Dialect::Cpp))?.text();
            let lines = text.split_inclusive('\n');
            let includes: String =
                lines.filter(|it| it.starts_with("#include") && it.contains('<')).collect();
            let flags = owned(
                &[self.standard, unoptimized(Dialect::Cpp), &["-c", "-x", "c++-header"]].concat(),
            );
            let order = Order { main: includes.as_bytes(), flags, ..Order::default() };
            let mut product = BuildDir::build(self, &order).ok()?;
            let header = product.folder.as_ref()?.path().join("standard.h");
            std::fs::write(&header, includes).ok()?;
            std::fs::rename(&product.words[0], header.with_extension("h.gch")).ok()?;
            product.words = vec!["-include".into(), header.into()];
            Some(product)
        };
        self.header.get_or_init(precompile).iter().flat_map(|it| it.words.clone()).collect()
    }

    /// A program that does nothing, and the first standard under which it builds.
    pub(in crate::verify::run) fn build_empty_program(&self) -> Result<(Product, usize), CantRun> {
        let main = self.toolchain.empty_program.as_bytes();
        let mut cause = None;
        for (index, (_, flags)) in self.toolchain.standards.iter().enumerate() {
            let order = Order { main, helpers: &[], flags: owned(flags), is_original: true };
            match BuildDir::build(self, &order) {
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
        let (language, output) = (self.toolchain.name, lines.concat());
        let tool = printable_path(&self.tool.path);
        if self.policy.is_enforced() {
            CantRun::BrokenInSandbox { language, tool, output }
        } else {
            CantRun::BrokenToolchain { language, tool, output }
        }
    }

    /// In UTF-8, with the lines of the user's file.
    pub(in crate::verify::run) fn text(&self) -> String {
        mend(&self.sources.main.bytes).text
    }
}

fn owned(flags: &[&str]) -> Vec<OsString> {
    flags.iter().map(Into::into).collect()
}

/// The toolchains that may build this file. A first line such as `#!/usr/bin/env pypy3` chooses too.
fn candidates(file: &SourceFile, wanted: Option<&'static Toolchain>) -> Vec<&'static Toolchain> {
    let by_name: Vec<_> = Toolchain::for_file(&file.path).collect();
    let text = file.text();
    let words = text.lines().next().and_then(|line| line.strip_prefix("#!")).unwrap_or_default();
    let named = words.split_whitespace().filter_map(|it| Toolchain::of_interpreter(it.as_ref()));
    let fits =
        |choice: &&Toolchain| by_name.is_empty() || by_name.iter().any(|row| row.id == choice.id);
    wanted
        .into_iter()
        .chain(named)
        .find(fits)
        .map_or_else(|| by_name.clone(), |choice| vec![choice])
}
