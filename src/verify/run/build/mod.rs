//! From source files to a command, with the tools on this computer.

mod build_dir;
mod builder;
mod java;
mod recipes;
mod tool;
mod toolchain;

pub(super) use build_dir::Product;
pub(crate) use builder::Builder;
pub(crate) use toolchain::{TOOLCHAINS, Toolchain};
