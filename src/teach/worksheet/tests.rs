//! Every answer of the key is held to the certificate, which shares no code with the worksheet.

use proptest::prelude::*;

use super::wording::Unfit;
use super::{Exercise, seeded};
use crate::board::{Board, Piece};
use crate::certificate::{verify, verify_placement};
use crate::teach::squares;
use crate::testing::{self, boards, boards_with_walls};

fn assert_is_sound(Exercise { board, graph, greedy, best, paths }: &Exercise) {
    let (greedy, best) = (graph.cells(greedy), graph.cells(best));
    assert_eq!(verify_placement(board, &greedy), Ok(()));
    for cell in board.allowed() {
        assert!(verify_placement(board, &[&greedy[..], &[cell]].concat()).is_err(), "{cell}");
    }
    assert_eq!(verify(board, &best, crate::solve(board).unwrap().cover().unwrap()), Ok(()));
    assert_eq!(greedy.len() + paths.len(), best.len());
    // The key writes a path as its edges to put, joined by the edges to take.
    for three in paths.iter().flat_map(|path| path.windows(3).step_by(2)) {
        let [put, take, next] = [0, 1, 2].map(|at| &graph.edges[three[at]]);
        assert_eq!(take.ends(), [next.left, put.right]);
    }
    let mut names: Vec<_> = graph.nodes.iter().map(|node| &node.name).collect();
    names.sort();
    assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn the_answers_for_any_board_are_right(board in prop_oneof![boards(7), boards_with_walls(6)]) {
        assert_is_sound(&Exercise::new(board).unwrap());
    }
}

#[test]
fn the_parts_of_a_line_are_lettered_from_the_top_or_in_a_row_from_the_left() {
    for piece in Piece::ALL {
        let board = squares::parse(".../.#./...").unwrap().with_piece(piece);
        let nodes = Exercise::new(board).unwrap().graph.nodes;
        let halves: Vec<_> = nodes.windows(2).filter(|pair| pair[0].name.ends_with('a')).collect();
        assert!(
            halves.len() == 2 && halves.iter().all(|pair| pair[0].line.start < pair[1].line.start)
        );
    }
}

#[test]
fn seeded_boards_defeat_greedy_and_get_harder() {
    for (side, piece) in [(3, Piece::Bishop), (6, Piece::Bishop), (10, Piece::Rook)] {
        let dress = |board: Board| Ok::<_, Unfit>(board.with_piece(piece));
        let exercises = seeded(5, side, 7, dress).unwrap();
        exercises.iter().for_each(assert_is_sound);
        let levels: Vec<_> = exercises.iter().map(Exercise::difficulty).collect();
        assert!(levels.len() == 5 && levels.is_sorted() && levels[0] > 0, "{levels:?}");
        assert!(side == 3 || levels[0] < levels[4], "{levels:?}");
    }
}

#[test]
fn greedy_takes_another_order_where_reading_order_is_lucky() {
    let exercise = Exercise::new("0 0 0\n1 0 1\n0 1 0".parse().unwrap()).unwrap();
    assert_eq!((exercise.greedy.len(), exercise.best.len()), (1, 2));
}
