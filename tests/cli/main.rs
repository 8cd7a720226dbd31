//! The command, run as its users run it.

#![cfg(feature = "cli")]

#[path = "../browser/mod.rs"]
mod browser;
mod check;
mod classroom;
mod completions;
mod explain;
mod forced;
mod generate;
mod judge;
mod ladder;
mod manual;
mod options;
mod page;
#[path = "../programs/mod.rs"]
mod programs;
mod released;
mod repair;
mod runner;
mod sandbox;
mod serve;
mod slow;
mod solve;
mod sources;
mod toolchains;
mod validate;
mod warm;
mod ways;
mod worksheet;

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

const SAMPLE: &str = "5\n1 1 0 1 1\n0 1 0 0 0\n1 0 1 0 1\n1 0 0 0 0\n1 0 1 1 1\n";
const BINARY: &str = env!("CARGO_BIN_EXE_bishops");

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    /// The output of a run that must have ended with `code`.
    #[track_caller]
    fn with_code(self, code: i32) -> String {
        assert_eq!(self.code, code, "{self:?}");
        self.out
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    /// Asserts that nothing was printed but an error with `words` in it.
    #[track_caller]
    fn assert_refused(&self, code: i32, words: &str) {
        assert!(self.code == code && self.out.is_empty() && self.err.contains(words), "{self:?}");
    }
}

/// A folder of its own to run the command in.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn run(&self, args: &str, input: &str) -> Ran {
        self.run_words(args.split_whitespace(), input)
    }

    fn run_words(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>, input: &str) -> Ran {
        let mut command = assert_cmd::Command::new(BINARY);
        command
            .current_dir(&self.0)
            .env("LC_ALL", "C")
            .env("LANGUAGE", "")
            .env_remove("RUST_BACKTRACE");
        let output =
            command.env_remove("CLICOLOR_FORCE").args(args).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

fn bishops(args: &str, input: &str) -> Ran {
    Desk::with(&[]).run(args, input)
}
