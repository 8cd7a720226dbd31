//! What must hold on any board.

use std::num::NonZeroUsize;

use bishops::petgraph::algo::maximum_matching;
use bishops::{Board, Cell, Method, Solver, Square, backtrack, diagonal_graph, hopcroft_karp};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{boards, cells, count, oracle, seeded};

fn rebuilt(board: &Board, rows: u32, cols: u32, square: impl Fn(Cell) -> Option<Square>) -> Board {
    Board::from_fn(rows, cols, |cell| square(cell).unwrap()).unwrap().with_piece(board.piece())
}

fn sides_around_word_boundaries() -> impl Strategy<Value = (u32, u32)> {
    let side = || select(vec![1, 2, 31, 32, 33, 63, 64, 65, 127, 128, 129, 191, 192, 193]);
    (side(), side())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_count_is_the_oracles(board in prop_oneof![boards((1..40_u32, 1..40_u32)), boards(sides_around_word_boundaries())]) {
        prop_assert_eq!(count(&board), oracle::most_pieces(&board));
    }

    #[test]
    fn the_ray_search_agrees_with_or_without_the_split(board in boards((1..6_u32, 1..6_u32)), split: bool) {
        let found = backtrack::rays(&board, backtrack::Options::new().color_split(split)).unwrap();
        prop_assert_eq!(found.placement().len(), count(&board));
    }

    #[test]
    fn turning_and_mirroring_keep_the_count(board in boards((1..70_u32, 1..70_u32))) {
        let (rows, cols) = (board.rows(), board.cols());
        let turned = rebuilt(&board, cols, rows, |cell| board.square(Cell::new(rows - 1 - cell.col, cell.row)));
        let mirrored = rebuilt(&board, rows, cols, |cell| board.square(Cell::new(cell.row, cols - 1 - cell.col)));
        prop_assert_eq!([count(&turned), count(&mirrored)], [count(&board); 2]);
    }

    #[test]
    fn allowing_a_cell_adds_nothing_or_one(board in boards((1..40_u32, 1..40_u32)), index: Index) {
        let open: Vec<_> = cells(&board).filter(|&cell| board.square(cell) != Some(Square::Wall)).collect();
        prop_assume!(!open.is_empty());
        let chosen = *index.get(&open);
        let square = |cell| if cell == chosen { Some(Square::Allowed) } else { board.square(cell) };
        let gain = count(&rebuilt(&board, board.rows(), board.cols(), square)) - count(&board);
        prop_assert!(gain <= 1);
    }

    #[test]
    fn a_list_of_either_kind_gives_the_grids_count(board in boards((1..150_u32, 1..150_u32))) {
        let (rows, cols) = (board.rows(), board.cols());
        let (allowed, forbidden): (Vec<_>, Vec<_>) = cells(&board).partition(|&cell| board.is_allowed(cell));
        let grid = Board::from_fn(rows, cols, |cell| board.is_allowed(cell)).unwrap();
        let far_away = allowed.iter().map(|cell| (cell.row + 999_000_000, cell.col + 17));
        let lists = [
            Board::from_allowed(1_000_000_000, 1_000_000_000, far_away),
            Board::from_allowed(rows, cols, allowed.clone()),
            Board::from_forbidden(rows, cols, forbidden),
        ];
        let counts = lists.map(|list| count(&list.unwrap().with_piece(board.piece())));
        prop_assert_eq!(counts, [count(&grid.with_piece(board.piece())); 3]);
    }

    #[test]
    fn rows_of_bytes_give_the_same_board(board in prop_oneof![boards((1..40_u32, 1..200_u32)), boards(sides_around_word_boundaries())], byte in 1..=u8::MAX) {
        let built = Board::from_rows(board.rows(), board.cols(), |row, bytes| {
            board.allowed().filter(|cell| cell.row == row).for_each(|cell| bytes[cell.col as usize] = byte);
        });
        let expected = Board::from_fn(board.rows(), board.cols(), |cell| board.is_allowed(cell));
        prop_assert_eq!(built, expected);
    }

    #[test]
    fn petgraph_sees_the_same_graph(board in boards((1..20_u32, 1..20_u32))) {
        let graph = diagonal_graph(&board).unwrap();
        for method in [Method::HopcroftKarp, Method::Petgraph] {
            prop_assert_eq!(Solver::new().method(method).solve(&board).unwrap().count(), count(&board));
        }
        prop_assert_eq!(graph.edge_count() as u64, board.allowed_count());
        prop_assert_eq!(maximum_matching(&graph).len(), count(&board));
        prop_assert_eq!(hopcroft_karp(&graph).unwrap().len(), count(&board));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_solution_is_the_same_on_any_number_of_threads(board in boards((300..400_u32, 300..400_u32))) {
        let on = |threads| Solver::new().threads(NonZeroUsize::new(threads).unwrap()).solve(&board).unwrap();
        prop_assert_eq!(on(1), on(2));
        prop_assert_eq!(on(1), on(7));
    }
}
