//! An answer as `solve --format board` draws it: column numbers, numbered rows, and the count.

use super::claim::{Claim, Number, number, square_of};
use super::wording::{Malformed, Unreadable};
use crate::base::messages::{Language, Say, shortened};
use crate::board::Piece;
use crate::formats::write::Pieces;
use crate::formats::write::drawing::Mark;

#[derive(Clone)]
enum Part {
    Ruler,
    /// Its number, and a symbol for each cell.
    Row(Number, String),
    Count(usize, Piece),
}

/// The drawings of `text`, unless it does not start like one.
pub(super) fn parse(text: &str) -> Option<Result<Vec<Claim>, Unreadable>> {
    let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
    let mut parts = lines.map(|(text, line)| (line, part(text))).peekable();
    let has_ruler = matches!(parts.peek(), Some((_, Ok(Part::Ruler))));
    let is_drawing = |(_, part)| match part {
        Ok(Part::Row(..)) => true,
        Ok(Part::Count(..)) => has_ruler,
        _ => false,
    };
    // A damaged first row must not hide the drawing.
    parts.clone().take(if has_ruler { 3 } else { 1 }).any(is_drawing).then(|| claims(parts))
}

fn claims(
    parts: impl Iterator<Item = (usize, Result<Part, Malformed>)>,
) -> Result<Vec<Claim>, Unreadable> {
    let mut claims = vec![Claim::default()];
    for (line, part) in parts {
        let added = part.and_then(|part| {
            let starts_over = matches!(part, Part::Ruler | Part::Row(0, _));
            let is_done = |last: &Claim| last.count.is_some() || starts_over && last.rows.is_some();
            if claims.last().is_some_and(is_done) {
                claims.push(Claim::default());
            }
            add(claims.last_mut().expect("there is one from the start"), part)
        });
        added.map_err(|why| Unreadable::OnLine { line, why })?;
    }
    claims.retain(|claim| claim.rows.is_some());
    Ok(claims)
}

fn add(claim: &mut Claim, part: Part) -> Result<(), Malformed> {
    match part {
        Part::Ruler => {}
        Part::Count(..) if claim.rows.is_none() => return Err(Malformed::RowOutOfTurn { row: 0 }),
        Part::Count(count, piece) => {
            claim.count = Some(count as Number);
            set_piece(claim, piece)?;
        }
        Part::Row(row, symbols) => {
            let (above, cells) = (claim.drawing.as_deref().unwrap_or_default(), symbols.len());
            let width = above.first().map_or(cells, String::len);
            if row != above.len() as Number {
                return Err(Malformed::RowOutOfTurn { row: above.len() });
            } else if cells != width {
                return Err(Malformed::RowOfOtherWidth { cells, width });
            }
            claim.placement.get_or_insert_default();
            for (symbol, col) in symbols.chars().zip(0..) {
                if let Some(piece) = piece_of(symbol) {
                    set_piece(claim, piece)?;
                    claim.placement.get_or_insert_default().push([row, col]);
                }
            }
            (claim.rows, claim.cols) = (Some(row + 1), Some(cells as Number));
            claim.drawing.get_or_insert_default().push(symbols);
        }
    }
    Ok(())
}

fn set_piece(claim: &mut Claim, piece: Piece) -> Result<(), Malformed> {
    let name = piece.to_string();
    if *claim.piece.get_or_insert_with(|| name.clone()) == name {
        Ok(())
    } else {
        Err(Malformed::MixedPieces)
    }
}

fn part(text: &str) -> Result<Part, Malformed> {
    let text = anstream::adapter::strip_str(text).to_string();
    if let Some(count) = count_line(text.trim()) {
        return Ok(count);
    }
    if is_ruler(&text) {
        return Ok(Part::Ruler);
    }
    let mut words = text.split_whitespace();
    let row = words.next().and_then(number).ok_or(Malformed::NotInADrawing)?;
    let symbols = words.map(|word| match word.parse() {
        Ok(symbol) if square_of(symbol).is_some() || piece_of(symbol).is_some() => Ok(symbol),
        _ => Err(Malformed::NotASymbol { word: shortened(word) }),
    });
    match symbols.collect::<Result<String, _>>()? {
        symbols if symbols.is_empty() => Err(Malformed::NotInADrawing),
        symbols => Ok(Part::Row(row, symbols)),
    }
}

/// Every column's number, or every fifth.
fn is_ruler(text: &str) -> bool {
    let counts_by = |step: Number| {
        text.split_whitespace().zip(0..).all(|(word, index)| number(word) == Some(index * step))
    };
    counts_by(1) || counts_by(5)
}

/// `2 bishops`, in any language.
fn count_line(text: &str) -> Option<Part> {
    let count = text.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()?;
    let is_said = |&piece: &Piece| {
        let pieces = Pieces::new(count, piece);
        Language::ALL.into_iter().any(|language| pieces.say(language) == text)
    };
    Piece::ALL.into_iter().find(is_said).map(|piece| Part::Count(count, piece))
}

fn piece_of(symbol: char) -> Option<Piece> {
    Piece::ALL.into_iter().find(|&piece| Mark::piece(piece).symbol == symbol)
}
