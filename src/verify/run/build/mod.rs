//! From a source file to a command, with the tools on this computer.

mod attempts;
mod java;
mod recipes;
mod repair;
mod toolchain;
mod workshop;

pub(super) use attempts::Product;
pub(crate) use attempts::SourceFile;
pub(crate) use toolchain::{TOOLCHAINS, Toolchain};
