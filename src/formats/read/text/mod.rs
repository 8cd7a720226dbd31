//! From bytes to lines of text, and from a line to its fields. Nothing here knows of boards.

mod comments;
mod cursor;
mod decode;
mod fields;
mod file;
mod line;
mod reader;
#[cfg(feature = "cli")]
pub(crate) mod whole;
mod window;

pub(super) use comments::{Margin, Mark};
pub(super) use cursor::{Cursor, Stride};
pub(super) use fields::{Field, Separator, exactly, expected, parts_cells, words};
pub(super) use file::{CHUNK_BYTES, SharedFile};
pub(super) use line::{REPLACED, TextLine, is_space};
pub(super) use reader::{LineReader, MOST_HELD};
pub(super) use window::Window;
