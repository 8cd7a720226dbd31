//! `ways` against published numbers, formulas, backtracking and a plain table of sets.

use std::collections::{BTreeMap, BTreeSet};

use bishops::ways::{self, BigUint, Error};
use bishops::{Board, Cell, Flaw, Piece, backtrack};
use proptest::prelude::*;

use super::{boards, seeded};

fn full(rows: u32, cols: u32) -> Board {
    Board::from_fn(rows, cols, |_| true).unwrap()
}

fn rooks(rows: u32, cols: u32, rule: impl FnMut(Cell) -> bool) -> Board {
    Board::from_fn(rows, cols, rule).unwrap().with_piece(Piece::Rook)
}

fn factorial(n: u32) -> BigUint {
    (1..=n).map(BigUint::from).product()
}

/// Rook placements by the set of rows in use, column after column.
fn rook_numbers(board: &Board) -> Vec<BigUint> {
    let mut by_set = BTreeMap::from([(0_u32, BigUint::from(1_u8))]);
    for col in 0..board.cols() {
        for (set, ways) in by_set.clone() {
            let free = |&row: &u32| set >> row & 1 == 0 && board.is_allowed(Cell::new(row, col));
            for row in (0..board.rows()).filter(free) {
                *by_set.entry(set | 1 << row).or_default() += &ways;
            }
        }
    }
    let mut by_size: BTreeMap<u32, BigUint> = BTreeMap::new();
    for (set, ways) in by_set {
        *by_size.entry(set.count_ones()).or_default() += ways;
    }
    by_size.into_values().collect()
}

fn assert_every_function_gives(board: &Board, expected: &[BigUint]) {
    assert_eq!(ways::all(board).unwrap(), expected);
    assert_eq!(&ways::best(board).unwrap(), expected.last().unwrap());
    for (pieces, expected) in expected.iter().chain([&BigUint::ZERO]).enumerate() {
        assert_eq!(&ways::exactly(board, pieces).unwrap(), expected, "{pieces} pieces");
    }
}

#[test]
fn full_boards_have_the_published_numbers() {
    // OEIS A002465: N bishops on the N × N board.
    let published: [u64; 10] =
        [1, 4, 26, 260, 3368, 53744, 1_022_320, 22_522_960, 565_532_992, 15_915_225_216];
    for (side, ways) in (1..).zip(published) {
        assert_eq!(ways::exactly(&full(side, side), side as usize).unwrap(), ways.into());
    }
    assert_eq!(ways::exactly(&full(8, 8), 6).unwrap(), 5_599_888_u32.into());
    for side in [2, 3, 8, 21, 100] {
        let expected = BigUint::from(2_u8).pow(side);
        assert_eq!(ways::all(&full(side, side)).unwrap().last(), Some(&expected));
        assert_eq!(ways::best(&full(side, side)).unwrap(), expected);
    }
}

#[test]
fn rooks_count_permutations_derangements_and_fibonacci_numbers() {
    assert_eq!(ways::best(&rooks(60, 60, |_| true)).unwrap(), factorial(60));
    let derangements = ways::best(&rooks(14, 14, |cell| cell.row != cell.col));
    assert_eq!(derangements.unwrap(), 32_071_101_049_u64.into());
    // Each rook stays on the diagonal, or swaps with a neighbor.
    let start = (BigUint::from(1_u8), BigUint::from(1_u8));
    let (fibonacci, _) = (0..500).fold(start, |(one, next), _| (next.clone(), one + next));
    let band = rooks(500, 500, |cell| cell.row.abs_diff(cell.col) <= 1);
    assert_eq!(ways::best(&band).unwrap(), fibonacci);
}

#[test]
fn counts_of_several_words_carry_correctly() {
    let board = rooks(8, 700, |cell| (cell.row * 3 + cell.col * cell.col) % 7 != 0);
    let expected = rook_numbers(&board);
    assert!(expected[8].bits() > 64);
    assert_every_function_gives(&board, &expected);
}

#[test]
fn equal_parts_multiply() {
    // The bishops of one row never attack each other.
    let binomial = |k| factorial(90) / factorial(k) / factorial(90 - k);
    assert_every_function_gives(&full(1, 90), &(0..=90).map(binomial).collect::<Vec<_>>());
    assert_eq!(ways::best(&rooks(400, 400, |c| c.row / 2 == c.col / 2)).unwrap().bits(), 201);
}

#[test]
fn a_few_pieces_are_counted_on_a_board_of_any_width() {
    let choose = |n: i64, k: i64| (0..k).fold(1, |ways, taken| ways * (n - taken) / (taken + 1));
    let on_full = |side: i64, k: i64| choose(side, k).pow(2) * (1..=k).product::<i64>();
    let wide = rooks(40, 40, |cell| cell.row != cell.col);
    for k in 2..=4 {
        // Inclusion and exclusion over the pieces that stand on the forbidden diagonal.
        let term = |j: i64| (1 - j % 2 * 2) * choose(40, j) * on_full(40 - j, k - j);
        let expected = u64::try_from((0..=k).map(term).sum::<i64>()).unwrap();
        assert_eq!(ways::exactly(&wide, k.try_into().unwrap()), Ok(expected.into()));
    }
}

#[test]
fn a_board_past_a_limit_is_refused_unless_the_answer_needs_no_counting() {
    let wide = rooks(40, 40, |cell| cell.row != cell.col);
    assert!(matches!(ways::best(&wide), Err(Error::TooWide { .. })));
    assert_eq!([1, 41].map(|k| ways::exactly(&wide, k).unwrap()), [1560_u32, 0].map(Into::into));
    assert_eq!(ways::placements(&wide, 40).unwrap().take(50).count(), 50);
    let long = rooks(20, 2000, |cell| cell.row != cell.col % 20);
    assert!(matches!(ways::all(&long), Err(Error::TooMuchWork { .. })));
    assert!(matches!(ways::all(&full(1, 50_000)), Err(Error::TooMuchWork { .. })));
    assert!(matches!(ways::all(&full(2, 100_000)), Err(Error::TooMuchWork { .. })));
    let large = Board::from_forbidden(2001, 2000, [] as [Cell; 0]).unwrap();
    assert!(matches!(ways::best(&large), Err(Error::TooManyCells { cells: 4_002_000, .. })));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_numbers_are_those_of_backtracking(board in boards((1..=6_u32, 1..=7_u32))) {
        let tallies = backtrack::count(&board, backtrack::Options::new()).unwrap();
        assert_every_function_gives(&board, &tallies.into_iter().map(Into::into).collect::<Vec<_>>());
    }

    #[test]
    fn the_list_has_each_placement_once(board in boards((1..=4_u32, 1..=5_u32))) {
        let expected = ways::all(&board).unwrap();
        for (pieces, expected) in expected.iter().chain([&BigUint::ZERO]).enumerate() {
            let listed: Vec<_> = ways::placements(&board, pieces).unwrap().collect();
            let distinct: BTreeSet<_> = listed.iter().collect();
            prop_assert_eq!(&BigUint::from(distinct.len()), expected);
            prop_assert_eq!(distinct.len(), listed.len());
            for placement in &listed {
                prop_assert!(placement.len() == pieces && placement.is_sorted());
                // Without a cover, a valid placement is faulted only for that.
                let flaw = bishops::verify(&board, placement, &[]).err();
                assert!(matches!(flaw, None | Some(Flaw::SizesDiffer { .. } | Flaw::Uncovered(_))));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn long_boards_have_the_numbers_of_a_plain_table(board in boards((1..=8_u32, 11..=40_u32))) {
        let board = rooks(board.rows(), board.cols(), |cell| board.is_allowed(cell));
        assert_every_function_gives(&board, &rook_numbers(&board));
    }

    #[test]
    fn the_best_count_and_the_list_agree_with_all_counts(board in boards((7..=13_u32, 7..=13_u32))) {
        let all = ways::all(&board).unwrap();
        prop_assert_eq!(Some(&ways::best(&board).unwrap()), all.last());
        for (pieces, ways) in all.iter().enumerate().rev().take(2) {
            let listed = ways::placements(&board, pieces).unwrap().take(2000).count();
            prop_assert_eq!(BigUint::from(listed), ways.clone().min(2000_u32.into()));
        }
    }
}

#[test]
fn counts_that_outgrow_a_word_on_the_way_lose_no_digit() {
    let board = rooks(8, 1500, |cell| (cell.row + 3 * cell.col) % 7 != 0);
    let expected = rook_numbers(&board);
    assert!(expected[8].bits() > 64);
    assert_every_function_gives(&board, &expected);
}
