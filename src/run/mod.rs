//! Builds and runs a program under limits. It is not a sandbox: the program has all the user's
//! rights.

mod build;
mod capture;
mod outcome;
mod process;
mod program;
mod runtime;
mod sanitizer;
mod system;

pub(crate) use build::{CompileError, SourceFile, TOOLCHAINS, Toolchain};
pub(crate) use outcome::{Crash, End, Limits, MAX_OUTPUT, Run};
pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use program::Program;
pub(crate) use sanitizer::{STACK_OVERFLOW, Violation};

/// Kills the processes that slipped away from their runs. No run may be under way.
pub(crate) fn clean_up() {
    system::kill_strays();
}
