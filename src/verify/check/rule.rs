//! Holds each part of a claim against the board.

use std::cmp::Ordering;

use super::claim::{Claim, Number, Position, square_of};
use super::improve::improve;
use super::reasons::{self, shown};
use super::wording::{Confirmed, Refuted, Thing};
use crate::base::memory;
use crate::base::messages::{Language, Say, shortened};
use crate::board::{Board, Cell, Color, Line};
use crate::certificate;
use crate::formats::write::Pieces;
use crate::reduction::{ensure_room_to_solve, vertex_bound};
use crate::solve::{SolveError, solve};

pub(crate) type Ruling = Result<Confirmed, Refuted>;

/// Rules on one claim for each board. Their rows and columns count from `first`.
pub(crate) fn rule_all(
    boards: &[Board],
    claims: &[Claim],
    first: u32,
) -> Result<Ruling, SolveError> {
    for (number, (board, claim)) in (1..).zip(boards.iter().zip(claims)) {
        match rule(board, claim, if claim.drawing.is_some() { 0 } else { first })? {
            ruling if boards.len() == 1 => return Ok(ruling),
            Err(why) => return Ok(Err(Refuted::OnBoard { number, why: Box::new(why) })),
            Ok(_) => {}
        }
    }
    Ok(Ok(Confirmed::All { count: boards.len() }))
}

/// Whether `cells` is a best placement, and the reason in English, with a terminal's colors.
#[expect(clippy::missing_errors_doc, reason = "no part of the API")]
pub fn check_cells(board: &Board, cells: &[[i64; 2]]) -> Result<(bool, String), SolveError> {
    // Before it solves the board, `rule` copies the cells and puts every line in a hash table.
    let room = memory::ensure(64 * cells.len() as u64 + 100 * vertex_bound(board));
    room.and_then(|()| ensure_room_to_solve(board)).map_err(SolveError::OutOfMemory)?;
    let mut claim = Claim::default();
    claim.placement = Some(cells.iter().map(|cell| cell.map(Number::from)).collect());
    Ok(match rule(board, &claim, 0)? {
        Ok(confirmed) => (true, confirmed.say(Language::En)),
        Err(Refuted::ValidFromOne { why }) => {
            (false, Refuted::NotFromOne { why }.say(Language::En))
        }
        Err(why) => (false, why.say(Language::En)),
    })
}

fn rule(board: &Board, claim: &Claim, first: u32) -> Result<Ruling, SolveError> {
    let Parts { count, placement, cover } = match parts(board, claim, first) {
        Ok(parts) => parts,
        Err(why) => return Ok(Err(with_base_hint(why, board, claim, first))),
    };
    let pieces = |count| Pieces::new(count, board.piece());
    if let Some((cover, placement)) = cover.as_ref().zip(placement.as_ref())
        && cover.len() == placement.len()
    {
        return Ok(Ok(Confirmed::ByCover { pieces: pieces(cover.len()) }));
    }
    if let Some(placement) = &placement
        && let Some(improvement) = improve(board, placement)
    {
        return Ok(Err(reasons::not_maximum(board, placement, &improvement)));
    }
    let best = solve(board)?;
    if placement.is_none()
        && let Err(why) = check_colors(claim, best.placement())
    {
        return Ok(Err(why));
    }
    let pieces = pieces(best.count());
    Ok(match (count.cmp(&(best.count() as Number)), cover) {
        (Ordering::Less, _) => Err(reasons::too_low(board, count, &best)),
        (Ordering::Greater, _) => Err(reasons::too_high(board, count, &best)),
        (_, Some(cover)) if cover.len() != best.count() => {
            Err(reasons::cover_too_large(board, cover.len(), &best))
        }
        _ if placement.is_some() => Ok(Confirmed::Placement { pieces }),
        _ => Ok(Confirmed::Count { pieces }),
    })
}

/// The parts of a claim, each true by itself.
struct Parts {
    count: Number,
    placement: Option<Vec<Cell>>,
    cover: Option<Vec<Line>>,
}

fn parts(board: &Board, claim: &Claim, first: u32) -> Result<Parts, Refuted> {
    check_description(board, claim)?;
    let placement =
        claim.placement.as_ref().map(|written| placement(board, written, first)).transpose()?;
    let listed = placement.as_ref().map(Vec::len);
    if let Some((count, listed)) = claim.count.zip(listed)
        && count != listed as Number
    {
        let pieces = Pieces::new(listed, board.piece());
        return Err(Refuted::CountDiffers { count: shown(count), pieces });
    }
    if let Some(placement) = &placement {
        check_colors(claim, placement)?;
    }
    let cover = claim.cover.as_ref().map(|written| {
        let lines = written.iter().map(|line| {
            let [start, end] =
                [line.start, line.end].map(|end| cell(board, end, first, Thing::EndOfLine));
            Ok(Line { start: start?, end: end?, kind: line.kind })
        });
        let lines = lines.collect::<Result<Vec<_>, Refuted>>()?;
        certificate::verify_cover(board, &lines)
            .map_err(|flaw| reasons::flawed(board, &[], &lines, flaw))?;
        Ok::<_, Refuted>(lines)
    });
    let count = claim.count.or(listed.map(|listed| listed as Number));
    let count = count.expect("the parser wants one of the two");
    Ok(Parts { count, placement, cover: cover.transpose()? })
}

/// Whether the claim is about this board at all.
fn check_description(board: &Board, claim: &Claim) -> Result<(), Refuted> {
    let differing = |claimed: Option<Number>, side: u32| {
        claimed.filter(|&claimed| claimed != side.into()).map(|claimed| (shown(claimed), side))
    };
    if let Some((claimed, rows)) = differing(claim.rows, board.rows()) {
        return Err(Refuted::OtherRows { claimed, rows });
    }
    if let Some((claimed, cols)) = differing(claim.cols, board.cols()) {
        return Err(Refuted::OtherCols { claimed, cols });
    }
    let piece = board.piece();
    if let Some(claimed) = claim.piece.as_ref().filter(|&claimed| *claimed != piece.to_string()) {
        return Err(Refuted::OtherPiece { claimed: shortened(claimed), piece });
    }
    let symbols = claim.drawing.iter().flatten().flat_map(|row| row.chars());
    let mut squares = symbols
        .zip(board.cells())
        .filter_map(|(symbol, cell)| Some((cell, square_of(symbol)?, board.square(cell)?)));
    match squares.find(|(_, drawn, real)| drawn != real) {
        Some((cell, drawn, real)) => Err(reasons::drawn_otherwise(board, cell, drawn, real)),
        None => Ok(()),
    }
}

fn check_colors(claim: &Claim, cells: &[Cell]) -> Result<(), Refuted> {
    let Some(claimed) = claim.by_color.as_ref().map(|it| [it.even, it.odd]) else { return Ok(()) };
    let [even, odd] =
        Color::ALL.map(|color| cells.iter().filter(|cell| cell.color() == color).count());
    if claimed == [even as Number, odd as Number] {
        return Ok(());
    }
    let [claimed_even, claimed_odd] = claimed.map(shown);
    Err(Refuted::ColorsDiffer { claimed_even, claimed_odd, even, odd })
}

fn placement(board: &Board, written: &[Position], first: u32) -> Result<Vec<Cell>, Refuted> {
    let cells = written.iter().map(|&position| cell(board, position, first, Thing::Piece));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    certificate::verify_placement(board, &cells)
        .map_err(|flaw| reasons::flawed(board, &cells, &[], flaw))?;
    Ok(cells)
}

fn cell(board: &Board, [row, col]: Position, first: u32, thing: Thing) -> Result<Cell, Refuted> {
    let index = |value: Number| u32::try_from(value).ok()?.checked_sub(first);
    let found = index(row).zip(index(col)).map(Cell::from).filter(|&cell| board.contains(cell));
    found.ok_or_else(|| Refuted::OffBoard {
        thing,
        row: shown(row),
        col: shown(col),
        first: Cell::new(first, first),
        last: Cell::new(board.rows() - 1 + first, board.cols() - 1 + first),
    })
}

/// Adds advice, if the placement would be valid when counted the other way.
fn with_base_hint(why: Refuted, board: &Board, claim: &Claim, first: u32) -> Refuted {
    let listed = claim.placement.as_ref().filter(|_| claim.drawing.is_none());
    let is_valid = |first| listed.is_some_and(|written| placement(board, written, first).is_ok());
    match (is_valid(first), is_valid(1 - first), first) {
        (false, true, 0) => Refuted::ValidFromOne { why: Box::new(why) },
        (false, true, _) => Refuted::ValidFromZero { why: Box::new(why) },
        _ => why,
    }
}
