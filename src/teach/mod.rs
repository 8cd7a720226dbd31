//! The lesson on a learner's own board: as data, as a page, as text and as a worksheet.
//!
//! The page needs no clock, no thread and no file, so [`routes`] can answer it anywhere.

mod graph;
pub(crate) mod lesson;
pub(crate) mod page;
pub(crate) mod routes;
pub(crate) mod squares;
#[cfg(feature = "cli")]
pub(crate) mod terminal;
#[cfg(feature = "cli")]
pub(crate) mod worksheet;
