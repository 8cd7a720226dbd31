//! Builds and runs a program under limits. It is not a sandbox: the program has all the user's
//! rights.

mod build;
mod capture;
mod launcher;
mod process;
mod program;
pub(crate) mod project;
mod runtime;
mod sanitizer;
mod system;
mod wording;

pub(crate) use build::{SourceFile, TOOLCHAINS, Toolchain};

pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use program::Executable;
pub(crate) use wording::CantRun;

/// Kills the processes that slipped away from their runs. No run may be under way.
pub(crate) fn clean_up() {
    system::kill_strays();
}
