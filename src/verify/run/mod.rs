//! Builds and runs a program on this computer.
//!
//! 1. [`sources`] reads a submission into memory. The user's files are not touched again.
//! 2. `build` writes them to a private folder, and builds them there.
//! 3. `executable` runs the result in a `run_dir`, which is emptied for each run: cold, in a new
//!    process, or in an interpreter that is kept `warm`.
//! 4. `process` holds each build and each run to its limits, and [`sandbox`] to its folder.

mod build;
mod capture;
mod executable;
mod process;
mod run_dir;
mod runtime;
pub(crate) mod sandbox;
mod sanitizer;
pub(crate) mod sources;
mod system;
mod warm;
mod wording;

pub(crate) use build::{Builder, TOOLCHAINS, Toolchain};
pub(crate) use executable::Executable;
pub(crate) use process::{interrupt, is_interrupted};
pub(crate) use warm::launch;
pub(crate) use wording::CantRun;

/// Kills the processes that slipped away from their runs. No run may be under way.
pub(crate) fn clean_up() {
    system::kill_strays();
}
