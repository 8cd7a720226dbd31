//! What an output says about one board: a count, a placement, a drawing, or our JSON.

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::board::{LineKind, Square};
use crate::formats::write::drawing::Mark;

/// A number as it was written, or the largest that fits if it was larger.
pub(super) type Number = i128;
/// A row and a column as they were written, which need not be on any board.
pub(super) type Position = [Number; 2];

/// One board's answer. Every part that is there must be true.
#[derive(Debug, Default, Deserialize)]
// A misspelled key would go unchecked.
#[serde(deny_unknown_fields)]
pub(crate) struct Claim {
    pub(super) count: Option<Number>,
    pub(super) placement: Option<Vec<Position>>,
    pub(super) cover: Option<Vec<ClaimedLine>>,
    pub(super) rows: Option<Number>,
    pub(super) cols: Option<Number>,
    pub(super) piece: Option<String>,
    pub(super) by_color: Option<ByColor>,
    /// The rows of a drawing, with one symbol for each cell. Its cells always count from 0.
    #[serde(skip)]
    pub(super) drawing: Option<Vec<String>>,
    #[serde(rename = "method")]
    _method: Option<IgnoredAny>,
    #[serde(rename = "checked_by")]
    _checked_by: Option<IgnoredAny>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ClaimedLine {
    pub(super) kind: LineKind,
    pub(super) start: Position,
    pub(super) end: Position,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ByColor {
    pub(super) even: Number,
    pub(super) odd: Number,
}

/// A number too large to hold is still a number, and as wrong as the largest.
pub(super) fn number(word: &str) -> Option<Number> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let largest = if word.starts_with('-') { -Number::MAX } else { Number::MAX };
    is_number.then(|| word.parse().unwrap_or(largest))
}

/// What a symbol of a drawing says about the board. A piece says nothing.
pub(super) fn square_of(symbol: char) -> Option<Square> {
    Square::ALL.into_iter().find(|&square| Mark::square(square).symbol == symbol)
}
