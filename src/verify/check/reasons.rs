//! The witness and the picture for each way to be wrong.

use anstyle::AnsiColor::{Green, Red};

use super::claim::Number;
use super::improve::Improvement;
use super::wording::{Legend, Refuted, Thing, Witness};
use crate::base::messages::Text;
use crate::board::{Board, Cell, Line, Square};
use crate::certificate::Flaw;
use crate::formats::write::Pieces;
use crate::formats::write::picture::{Picture, list_of};
use crate::solve::Solution;

/// A claimed number for a message, where the largest must not pass for what was written.
pub(super) fn shown(number: Number) -> Text {
    if number.unsigned_abs() < Number::MAX.unsigned_abs() {
        Text::of(&number.to_string())
    } else {
        Text::of(&Thing::HugeNumber)
    }
}

pub(super) fn flawed(board: &Board, placement: &[Cell], cover: &[Line], flaw: Flaw) -> Refuted {
    let (culprits, legend) = match flaw {
        Flaw::Attack(one, other) => (vec![one, other], Legend::TheTwo),
        Flaw::Forbidden(cell) | Flaw::Repeated(cell) => (vec![cell], Legend::TheCell),
        Flaw::Uncovered(cell) => (vec![cell], Legend::Missed { key: Picture::cover_key(board) }),
        Flaw::NotALine(line) => (vec![line.start, line.end], Legend::TheEnds),
        Flaw::OffBoard(_) | Flaw::SizesDiffer { .. } => return Refuted::Flawed { flaw },
    };
    let picture = Picture::new(board).pieces(placement).covered(cover).marked(&culprits, '!', Red);
    let piece = board.piece();
    let why = match flaw {
        Flaw::Attack(one, other) => Refuted::Attack { piece, one, other },
        Flaw::Forbidden(cell) => Refuted::OnForbidden { piece, cell },
        Flaw::Repeated(cell) => Refuted::Repeated { piece, cell },
        _ => Refuted::Flawed { flaw },
    };
    pictured(why, &picture, &legend)
}

pub(super) fn drawn_otherwise(board: &Board, cell: Cell, drawn: Square, real: Square) -> Refuted {
    let [drawn, real] = [drawn, real].map(|square| match square {
        Square::Allowed => Thing::AllowedCell,
        Square::Forbidden => Thing::ForbiddenCell,
        Square::Wall => Thing::Wall,
    });
    let picture = Picture::new(board).marked(&[cell], '!', Red);
    pictured(Refuted::OtherBoard { cell, drawn, real }, &picture, &Legend::TheCell)
}

pub(super) fn not_maximum(
    board: &Board,
    placement: &[Cell],
    Improvement { take, put }: &Improvement,
) -> Refuted {
    let picture =
        Picture::new(board).pieces(placement).marked(take, '-', Red).marked(put, '+', Green);
    let (change, legend) = if take.is_empty() {
        (Witness::OneMore { cell: put[0] }, Legend::OneMore)
    } else {
        let (away, down) = (list_of(take, " "), list_of(put, " "));
        (Witness::Exchange { taken: take.len(), away, put: put.len(), down }, Legend::Exchange)
    };
    let pieces = Pieces::new(placement.len(), board.piece());
    pictured(Refuted::NotMaximum { pieces, change: Box::new(change) }, &picture, &legend)
}

pub(super) fn too_low(board: &Board, count: Number, best: &Solution) -> Refuted {
    Refuted::TooLow {
        count: shown(count),
        pieces: Pieces::new(best.count(), board.piece()),
        placement: Text::of(&Witness::Placement {
            picture: Picture::new(board).pieces(best.placement()).captioned(""),
            cells: list_of(best.placement(), " "),
        }),
    }
}

pub(super) fn too_high(board: &Board, count: Number, best: &Solution) -> Refuted {
    let count = shown(count);
    match best.count() {
        0 => Refuted::NothingAllowed { count },
        answer => Refuted::TooHigh { count, answer, cover: smallest_cover(board, best) },
    }
}

pub(super) fn cover_too_large(board: &Board, lines: usize, best: &Solution) -> Refuted {
    Refuted::CoverTooLarge { count: best.count(), lines, cover: smallest_cover(board, best) }
}

fn smallest_cover(board: &Board, best: &Solution) -> Text {
    let mut cover = best.cover().unwrap_or_default().to_vec();
    cover.sort_unstable();
    let picture = Picture::new(board).covered(&cover).captioned(&Picture::cover_key(board));
    let (piece, lines) = (board.piece(), list_of(&cover, "\n  "));
    Text::of(&match cover.len() {
        1 => Witness::OneLine { piece, picture, lines },
        count => Witness::Cover { count, piece, picture, lines },
    })
}

fn pictured(why: Refuted, picture: &Picture<'_>, legend: &Legend) -> Refuted {
    Refuted::Pictured { why: Box::new(why), picture: picture.captioned(legend) }
}
