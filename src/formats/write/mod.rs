//! Boards and results as text and pictures, one file for each format.

pub(crate) mod board_file;
#[cfg(feature = "cli")]
pub(crate) mod dot;
pub(crate) mod drawing;
#[cfg(feature = "cli")]
pub(crate) mod forced;
#[cfg(feature = "cli")]
pub(crate) mod json;
pub(crate) mod picture;
#[cfg(feature = "cli")]
pub(crate) mod svg;
#[cfg(feature = "cli")]
pub(crate) mod text;

use crate::base::messages::wording;
use crate::board::Piece;

/// The outline of a piece in a square of side 100, so that no picture needs a font that has it.
pub(crate) const fn outline(piece: Piece) -> &'static str {
    match piece {
        Piece::Bishop => {
            "M50 11a6 6 0 0 0-3 11C38 29 33 37 33 45c0 6 3 10 7 13h-3v6h5c-1 6-4 10-8 13h-6v9h44v-9\
             h-6c-4-3-7-7-8-13h5v-6h-3c4-3 7-7 7-13 0-4-1-8-4-12L53 46l-4-3 10-15-6-6a6 6 0 0 0-3-11z"
        }
        Piece::Rook => "M28 16h10v8h7v-8h10v8h7v-8h10v17l-8 7 2 30 8 7v9H26v-9l8-7 2-30-8-7z",
    }
}

/// A number of pieces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pieces {
    count: usize,
    piece: Piece,
}

impl Pieces {
    pub(crate) fn new(count: usize, piece: Piece) -> Self {
        Self { count, piece }
    }
}

wording!(Pieces {
    Self { count, piece } => (count, piece) "{count} {piece}{count:|s}", "{piece} {count}개";
});
