//! From a source file to a command, with the tools on this computer.

mod attempts;
mod java;
mod mend;
mod recipes;
mod toolchain;
mod workshop;

pub(super) use attempts::Product;
pub(crate) use attempts::SourceFile;
pub(super) use recipes::C_COPY;
pub(crate) use toolchain::{TOOLCHAINS, Toolchain};
