//! Boards from files and from seeds, and results as text and pictures.

#[cfg(feature = "browser")]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page uses only a part"))]
pub(crate) mod generate;
mod printed;
mod problem;
pub(crate) mod read;
#[cfg(feature = "browser")]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the page uses only a part"))]
pub(crate) mod write;

pub use problem::Problem;
