//! Forged certificates are refused, and for the right reason.

use std::collections::BTreeMap;

use bishops::{Board, Cell, Flaw, Line, LineKind, Piece, Square, solve, verify};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{boards, cells, seeded};

fn number(kind: LineKind, Cell { row, col }: Cell) -> i64 {
    match kind {
        LineKind::Anti => i64::from(row + col),
        LineKind::Main => i64::from(row) - i64::from(col),
        LineKind::Row => row.into(),
        _ => col.into(),
    }
}

fn is_on(line: &Line, cell: Cell) -> bool {
    number(line.kind, cell) == number(line.kind, line.start)
        && (line.start..=line.end).contains(&cell)
}

/// Grids of every kind, and boards that are held as lists.
fn any_boards() -> impl Strategy<Value = Board> {
    let listed =
        (100..140_u32, 100..140_u32, prop::collection::vec((0..100_u32, 0..100_u32), 0..12), 0..4);
    let listed = listed.prop_map(|(rows, cols, cells, kind)| {
        let board = if kind % 2 == 0 {
            Board::from_allowed(rows, cols, cells)
        } else {
            Board::from_forbidden(rows, cols, cells)
        };
        board.unwrap().with_piece(if kind < 2 { Piece::Bishop } else { Piece::Rook })
    });
    prop_oneof![boards((1..8_u32, 1..8_u32)), boards((1..140_u32, 1..140_u32)), listed]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_change_to_a_certificate_is_caught(board in any_boards(), index: Index, other: Index) {
        let solution = solve(&board).unwrap();
        let (placement, cover) = (solution.placement(), solution.cover().unwrap());
        prop_assume!(!placement.is_empty());
        let at = index.index(placement.len());
        let with_piece = |cell| verify(&board, &[placement, &[cell]].concat(), cover);
        let with_line = |line| verify(&board, placement, &[&cover[..at], &[line], &cover[at + 1..]].concat());

        let mut fewer = cover.to_vec();
        let line = fewer.remove(at);
        let Err(Flaw::Uncovered(missed)) = verify(&board, &placement[1..], &fewer) else { panic!("no cell is missed") };
        prop_assert!(board.is_allowed(missed) && !fewer.iter().any(|line| is_on(line, missed)));

        let sizes = Flaw::SizesDiffer { pieces: cover.len() - 1, lines: cover.len() };
        prop_assert_eq!(verify(&board, &placement[1..], cover), Err(sizes));

        for outside in [Cell::new(board.rows(), 0), Cell::new(0, board.cols())] {
            prop_assert_eq!(with_piece(outside), Err(Flaw::OffBoard(outside)));
        }
        let extra = *other.get(&cells(&board).collect::<Vec<_>>());
        match with_piece(extra).unwrap_err() {
            Flaw::Forbidden(cell) => prop_assert!(cell == extra && !board.is_allowed(extra)),
            Flaw::Repeated(cell) => prop_assert!(cell == extra && placement.contains(&extra)),
            Flaw::Attack(one, two) => prop_assert!(one != two && [one, two].contains(&extra)),
            flaw => panic!("{flaw}"),
        }

        let other_piece = if board.piece() == Piece::Rook { LineKind::Main } else { LineKind::Row };
        let forgeries = [
            Line { kind: other_piece, ..line },
            Line { start: line.end, end: line.start, ..line },
            Line { start: line.end, ..line },
            Line { end: line.start, ..line },
            Line { start: extra, ..line },
            Line { end: extra, ..line },
            Line { end: Cell::new(u32::MAX, u32::MAX), ..line },
        ];
        for forged in forgeries.into_iter().filter(|&forged| forged != line) {
            prop_assert_eq!(with_line(forged), Err(Flaw::NotALine(forged)));
        }
    }
}

#[test]
fn a_line_may_not_pass_through_a_wall() {
    let board =
        Board::from_fn(1, 3, |cell| if cell.col == 1 { Square::Wall } else { Square::Allowed });
    let row = Line { kind: LineKind::Row, start: Cell::new(0, 0), end: Cell::new(0, 2) };
    assert_eq!(
        verify(&board.unwrap().with_piece(Piece::Rook), &[row.start], &[row]),
        Err(Flaw::NotALine(row))
    );
}

/// Every line of a board without walls.
fn all_lines(board: &Board) -> Vec<Line> {
    let kinds = if board.piece() == Piece::Rook {
        [LineKind::Row, LineKind::Col]
    } else {
        [LineKind::Anti, LineKind::Main]
    };
    let mut lines = BTreeMap::new();
    for (cell, kind) in cells(board).flat_map(|cell| kinds.map(|kind| (cell, kind))) {
        lines
            .entry((kind, number(kind, cell)))
            .or_insert(Line { kind, start: cell, end: cell })
            .end = cell;
    }
    lines.into_values().collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    /// All lines but a few, on a board whose holes are most of the crossings of those few.
    #[test]
    fn a_cover_is_refused_exactly_when_it_misses_a_cell(
        (rows, cols) in (40..140_u32, 40..140_u32),
        is_rook: bool,
        left_out in prop::collection::vec(any::<Index>(), 2..7),
        kept in prop::option::of(any::<Index>()),
    ) {
        let piece = if is_rook { Piece::Rook } else { Piece::Bishop };
        let full = Board::from_fn(rows, cols, |_| true).unwrap().with_piece(piece);
        let mut cover = all_lines(&full);
        let left_out: Vec<_> = left_out.iter().map(|index| cover.remove(index.index(cover.len()))).collect();
        let mut holes: Vec<_> = cells(&full).filter(|&cell| left_out.iter().filter(|line| is_on(line, cell)).count() == 2).collect();
        let missed = kept.filter(|_| !holes.is_empty()).map(|index| holes.remove(index.index(holes.len())));

        let expected = missed.map_or(Flaw::SizesDiffer { pieces: 0, lines: cover.len() }, Flaw::Uncovered);
        for board in [Board::from_fn(rows, cols, |cell| !holes.contains(&cell)), Board::from_forbidden(rows, cols, holes.clone())] {
            prop_assert_eq!(verify(&board.unwrap().with_piece(piece), &[], &cover), Err(expected));
        }
    }
}

#[test]
fn an_empty_cover_misses_cells_that_repeat_every_64_columns() {
    let board = Board::from_fn(1, 128, |cell| cell.col % 64 == 5).unwrap();
    assert_eq!(verify(&board, &[], &[]), Err(Flaw::Uncovered(Cell::new(0, 5))));
}

#[test]
fn a_missed_cell_is_found_all_along_the_border_of_a_listed_board() {
    let board = Board::from_forbidden(40, 51, [(20, 20)]).unwrap();
    let lines = all_lines(&board);
    for cell in cells(&board).filter(|cell| cell.row % 39 == 0 || cell.col % 50 == 0) {
        let cover: Vec<_> = lines.iter().copied().filter(|line| !is_on(line, cell)).collect();
        assert_eq!(verify(&board, &[], &cover), Err(Flaw::Uncovered(cell)));
    }
}

#[test]
fn a_cover_that_passes_by_holes_is_refused_once_one_of_them_is_allowed() {
    let (rows, cols) = (300, 400);
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
    let is_in_corner =
        |&Cell { row, col }: &Cell| row.min(rows - 1 - row) + col.min(cols - 1 - col) < 6;
    for (piece, holes) in [
        (Piece::Bishop, cells().filter(is_in_corner).collect::<Vec<_>>()),
        (Piece::Rook, cells().filter(|cell| cell.row == 7).collect()),
    ] {
        let without = |freed: Option<Cell>| {
            let holes = holes.iter().copied().filter(|&hole| Some(hole) != freed);
            Board::from_forbidden(rows, cols, holes).unwrap().with_piece(piece)
        };
        let solution = solve(&without(None)).unwrap();
        let (placement, cover) = (solution.placement(), solution.cover().unwrap());
        let mut bare = holes.clone();
        bare.retain(|&hole| !cover.iter().any(|line| is_on(line, hole)));
        assert!(!bare.is_empty());
        for hole in bare {
            assert_eq!(verify(&without(Some(hole)), placement, cover), Err(Flaw::Uncovered(hole)));
        }
    }
}
