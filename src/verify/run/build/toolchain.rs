//! The table of languages.

use std::ffi::OsStr;
use std::path::Path;

use super::build_dir::BuildDir;
use super::recipes::Built;
use super::tool::plain_name;
use super::{java, recipes};
use crate::verify::building::{C_STANDARDS, CPP_STANDARDS, ONE_STANDARD, Standard};
use crate::verify::edit::Dialect;
use crate::verify::judge::limits::Allowance;
use crate::verify::run::runtime::Runtime;

pub(crate) struct Toolchain {
    /// Its name on the command line.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The first of these that is installed builds the program.
    pub(super) tools: &'static [&'static str],
    /// Another tool that it needs, to link or to run.
    pub(super) companion: Option<&'static str>,
    /// What it reads of its installation, beside the folders that any tool has.
    pub(super) folders: &'static str,
    /// A command that starts with one of these is in this language.
    interpreters: &'static [&'static str],
    /// In the order in which they are tried.
    pub(super) standards: &'static [Standard],
    pub(super) recipe: fn(&BuildDir<'_>) -> Built,
    pub(in crate::verify::run) runtime: Runtime,
    /// How its source is parsed, where `--repair` can.
    pub(in crate::verify::run) dialect: Option<Dialect>,
    /// Spaces aside, a file that is a program holds one of these, and a file of helpers seldom does.
    pub(in crate::verify::run) signs_of_main: &'static [&'static str],
    /// As in [`Allowance`].
    seconds: (u32, u64),
    megabytes: (u64, u64),
    /// A toolchain that can't build and run this is broken.
    pub(super) empty_program: &'static str,
}

const PLAIN: Toolchain = Toolchain {
    id: "",
    name: "",
    extensions: &[],
    tools: &[],
    companion: None,
    folders: "",
    interpreters: &[],
    standards: ONE_STANDARD,
    recipe: recipes::c,
    runtime: Runtime::Plain,
    dialect: None,
    signs_of_main: &["main(", "Main("],
    seconds: (1, 0),
    megabytes: (1, 0),
    empty_program: "",
};

/// Where two rows share an extension, the first that is installed is used.
pub(crate) static TOOLCHAINS: [Toolchain; 11] = [
    Toolchain {
        id: "c",
        name: "C",
        extensions: &["c"],
        tools: &["gcc", "cc", "clang"],
        standards: C_STANDARDS,
        dialect: Some(Dialect::C),
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
        ..PLAIN
    },
    Toolchain {
        id: "cpp",
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "C"],
        tools: &["g++", "c++", "clang++"],
        standards: CPP_STANDARDS,
        recipe: recipes::cpp,
        dialect: Some(Dialect::Cpp),
        empty_program: "#include <iostream>\nint main() { std::cout << 0; }\n",
        ..PLAIN
    },
    Toolchain {
        id: "rust",
        name: "Rust",
        extensions: &["rs"],
        tools: &["rustc"],
        companion: Some("cc"),
        standards: &[
            ("Rust 2021", &["--edition=2021"]),
            ("Rust 2024", &["--edition=2024"]),
            ("Rust 2015", &["--edition=2015"]),
        ],
        recipe: recipes::rust,
        megabytes: (1, 16),
        empty_program: "fn main() {}\n",
        ..PLAIN
    },
    Toolchain {
        id: "go",
        name: "Go",
        extensions: &["go"],
        tools: &["go"],
        folders: "src pkg go.env VERSION",
        recipe: recipes::go,
        seconds: (1, 2),
        megabytes: (1, 512),
        empty_program: "package main\nimport \"fmt\"\nfunc main() { fmt.Println() }\n",
        ..PLAIN
    },
    Toolchain {
        id: "python",
        name: "Python",
        extensions: &["py"],
        tools: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
        interpreters: &["python", "py"],
        recipe: recipes::python,
        dialect: Some(Dialect::Python),
        signs_of_main: &["print(", "stdout"],
        runtime: Runtime::Python,
        seconds: Allowance::PYTHON.seconds,
        megabytes: Allowance::PYTHON.megabytes,
        ..PLAIN
    },
    Toolchain {
        id: "pypy",
        name: "PyPy",
        extensions: &["py", "pypy"],
        tools: &["pypy3", "pypy"],
        interpreters: &["pypy"],
        recipe: recipes::python,
        dialect: Some(Dialect::Python),
        signs_of_main: &["print(", "stdout"],
        runtime: Runtime::PyPy,
        seconds: (3, 2),
        megabytes: (2, 128),
        ..PLAIN
    },
    Toolchain {
        id: "javascript",
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        tools: &["node", "nodejs"],
        interpreters: &["node", "nodejs"],
        recipe: recipes::javascript,
        signs_of_main: &["console.log(", "stdout"],
        runtime: Runtime::Node,
        seconds: (3, 2),
        megabytes: (2, 0),
        ..PLAIN
    },
    Toolchain {
        id: "java",
        name: "Java",
        extensions: &["java"],
        tools: &["javac"],
        companion: Some("java"),
        interpreters: &["java"],
        recipe: java::java,
        dialect: Some(Dialect::Java),
        runtime: Runtime::Jvm,
        seconds: (2, 1),
        megabytes: (2, 16),
        empty_program: "class Main { public static void main(String[] args) {} }\n",
        ..PLAIN
    },
    Toolchain {
        id: "kotlin",
        name: "Kotlin",
        extensions: &["kt"],
        tools: &["kotlinc"],
        companion: Some("java"),
        recipe: recipes::kotlin,
        runtime: Runtime::Jvm,
        seconds: (2, 1),
        megabytes: (2, 16),
        empty_program: "fun main(args: Array<String>) {}\n",
        ..PLAIN
    },
    Toolchain {
        id: "dotnet",
        name: "C#",
        extensions: &["cs"],
        tools: &["dotnet"],
        folders: "host shared sdk packs sdk-manifests metadata templates",
        interpreters: &["dotnet"],
        recipe: recipes::dotnet,
        runtime: Runtime::Dotnet,
        seconds: (2, 1),
        megabytes: (2, 16),
        empty_program: "class Program { static void Main() {} }\n",
        ..PLAIN
    },
    Toolchain {
        id: "mono",
        name: "C# (Mono)",
        extensions: &["cs"],
        tools: &["mcs"],
        companion: Some("mono"),
        folders: "etc",
        interpreters: &["mono"],
        recipe: recipes::mono,
        seconds: (2, 1),
        megabytes: (2, 16),
        empty_program: "class Program { static void Main() {} }\n",
        ..PLAIN
    },
];

impl Toolchain {
    /// Those that take a file of this name.
    pub(crate) fn for_file(path: &Path) -> impl Iterator<Item = &'static Self> + use<> {
        let ending = path.extension().and_then(OsStr::to_str).unwrap_or_default();
        let is_known = TOOLCHAINS.iter().any(|toolchain| toolchain.extensions.contains(&ending));
        let ending = if is_known { ending.into() } else { ending.to_lowercase() };
        TOOLCHAINS.iter().filter(move |toolchain| toolchain.extensions.contains(&&*ending))
    }

    /// The one whose interpreter this is, with or without a version: `python3.12`.
    pub(crate) fn of_interpreter(program: &OsStr) -> Option<&'static Self> {
        let name = plain_name(program)?;
        TOOLCHAINS.iter().find(|toolchain| toolchain.interpreters.contains(&&*name))
    }

    pub(crate) fn allowance(&self) -> Allowance {
        let &Self { name, seconds, megabytes, runtime, .. } = self;
        Allowance {
            language: name,
            seconds,
            megabytes,
            limits_heap: runtime.full_heap_message().is_some(),
        }
    }
}
