//! Each store must hold exactly the textbook's graph.

use std::collections::BTreeSet;

use petgraph::visit::EdgeRef;
use proptest::prelude::*;

use super::*;
use crate::board::{Cell, Line, Piece};
use crate::matching::hopcroft_karp::{maximize, run_phase};
use crate::matching::store::Entry;
use crate::matching::{Mates, VertexMap};
use crate::solve::{Method, Solver};
use crate::testing::{boards, boards_with_walls, seeded};

/// The cell and the two lines of each of the store's edges, and the size of its maximum matching.
fn contents(
    board: &Board,
    graph: &impl Store,
    lines: &Numbering,
) -> (Vec<(Cell, [Line; 2])>, usize) {
    let mut cells = Vec::new();
    for left in 0..graph.left_len() {
        let mut pools = graph.pools(VertexMap::filled(graph.right_len(), 0));
        let mut scan = graph.scan(left, 0, &pools);
        while let Some(right) = graph.take_next(&mut scan, &mut pools) {
            cells.push((
                lines.cell((left, right)),
                [lines.left(board, left), lines.right(board, right)],
            ));
        }
    }
    cells.sort();
    let mut mates = graph.warm_start();
    maximize(graph, &mut mates, |_| {});
    (cells, mates.edges().count())
}

fn check_every_store(board: &Board) {
    let Layout::Grid(allowed) = board.layout() else { panic!("test boards are grids") };
    let textbook = diagonal_graph(board).unwrap();
    for part in Part::all_of(board) {
        let listed = Listed::new(board, part);
        let expected = contents(board, &listed.graph, &listed.lines);
        let edges = textbook
            .edge_references()
            .filter(|edge| part.color.is_none_or(|it| edge.weight().color() == it));
        let edges = edges.map(|edge| {
            (*edge.weight(), [edge.source(), edge.target()].map(|node| textbook[node]))
        });
        assert_eq!(expected.0, edges.collect::<Vec<_>>());
        if board.has_walls() {
            let ([lefts, rights], lines) = tiles::lists(board, part, 2);
            assert_eq!(contents(board, &Groups([&lefts, &rights]), &lines), expected);
            let mirror = rights.sides().0;
            let swapped = (0..mirror).flat_map(|right| {
                let lefts = rights.neighbors(right).iter().flat_map(|group| group.vertices());
                lefts.map(move |left| (left, right))
            });
            assert_eq!(swapped.collect::<BTreeSet<_>>(), listed.graph.edges().collect());
            let (graph, lines) = walls::bit_rows(board, part);
            assert_eq!(contents(board, &graph, &lines), expected);
        } else {
            let lines = Numbering::of_all_lines(part);
            assert_eq!(contents(board, &dense::bit_rows(allowed, part), &lines), expected);
            assert_eq!(contents(board, &intervals(board, part), &lines), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn all_stores_hold_the_same_graph_and_give_the_same_count(board in boards(150)) {
        check_every_store(&board);
    }

    #[test]
    fn peeled_pieces_and_the_rest_make_one_proof(board in boards_with_walls(140)) {
        let board = board.with_walls().unwrap();
        if let Some((pieces, rest)) = Pieces::peeled(&board).unwrap() {
            let rest = Solver::new().method(Method::HopcroftKarp).solve(&rest).unwrap();
            let placement = [rest.placement(), &pieces.placement()].concat();
            let lines = pieces.cover(&board);
            let cover = [rest.cover().unwrap(), &lines].concat();
            prop_assert_eq!(crate::verify(&board, &placement, &cover), Ok(()));
            let on = |threads| Solver::new().threads(NonZeroUsize::new(threads).unwrap()).solve(&board);
            prop_assert_eq!(on(1).unwrap().count(), placement.len());
            prop_assert_eq!(on(1), on(4));
        }
    }

    #[test]
    fn stretches_between_walls_lead_back_to_their_cells(board in boards_with_walls(140)) {
        check_every_store(&board);
    }
}

#[test]
fn sides_around_each_word_boundary() {
    let sides = [1, 2, 63, 64, 65, 127, 128, 129, 1030];
    let pairs = sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols)));
    for (rows, cols) in pairs.filter(|(rows, cols)| rows * cols < 70_000) {
        let board =
            Board::from_fn(rows, cols, |cell| (cell.row * 7 + cell.col * cell.col) % 5 != 1)
                .unwrap();
        check_every_store(&board);
        check_every_store(&board.with_piece(Piece::Rook));
    }
}

#[test]
fn the_store_follows_the_board_and_not_how_it_was_given() {
    type Rule = fn(Cell) -> bool;
    let rules: [(Rule, StoreKind); 5] = [
        (|cell| (cell.row + 7 * cell.col) % 40 == 0, StoreKind::Sparse),
        (|cell| (cell.row + 7 * cell.col) % 300 == 0, StoreKind::Sparse),
        (|cell| (cell.row + 7 * cell.col) % 3 == 0, StoreKind::BitRows),
        (|cell| (cell.row + 7 * cell.col) % 20 != 0, StoreKind::BitRows),
        (|cell| cell.row != 5 || cell.col > 9, StoreKind::Intervals),
    ];
    for (rule, store) in rules {
        let grid = Board::from_fn(400, 400, rule).unwrap();
        let allowed = Board::from_allowed(400, 400, grid.allowed_cells()).unwrap();
        let forbidden =
            Board::from_forbidden(400, 400, grid.cells().filter(|&cell| !rule(cell))).unwrap();
        for board in [grid, allowed, forbidden] {
            assert_eq!(StorePlan::new(&board).store, store);
        }
    }
}

#[test]
fn the_warm_starts_leave_no_phase_on_thin_clustered_and_narrow_boards() {
    struct Phases;
    impl Job for Phases {
        /// From the empty matching, and from the warm start.
        type Output = [usize; 2];

        fn run(self, graph: &impl Store, _: &Numbering) -> [usize; 2] {
            [Mates::new(graph.left_len(), graph.right_len()), graph.warm_start()].map(
                |mut mates| {
                    let phases =
                        std::iter::repeat_with(|| run_phase(graph, &mut mates, &mut |_| {}));
                    phases.take_while(Option::is_none).count()
                },
            )
        }
    }
    let scattered = |a: u32, b: u32, one_in: u32| {
        let mixed = (a << 16 | b).wrapping_mul(0x9e37_79b9);
        ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 8).is_multiple_of(one_in)
    };
    let uncut =
        |Cell { row, col }| !scattered(0, row + col, 700) && !scattered(1, col + 64 - row, 700);
    for board in [
        Board::from_fn(800, 800, |cell| scattered(cell.row, cell.col, 30)),
        Board::from_fn(800, 800, |cell| scattered(cell.row / 20, cell.col / 20, 12)),
        Board::from_fn(3, 20_000, uncut),
        Board::from_fn(24, 20_000, uncut),
    ] {
        let board = board.unwrap();
        let [cold, warm] = reduce(&board, Part::all_of(&board)[0], 1, Phases);
        assert!(cold > 0 && warm == 0, "{cold} and {warm} phases on {} rows", board.rows());
    }
}

#[test]
fn peeling_follows_a_chain_of_forced_pieces_across_words() {
    // In each staircase of four steps, only the top row and the last column have one cell at first.
    let is_step = |Cell { row, col }| {
        row % 5 < 4 && col % 5 < 4 && (0..2).contains(&(row % 5).wrapping_sub(col % 5))
    };
    let board = Board::from_fn(200, 200, is_step).unwrap().with_piece(Piece::Rook).with_walls();
    let (pieces, rest) = Pieces::peeled(&board.unwrap()).unwrap().unwrap();
    assert_eq!((pieces.count(), rest.allowed_count()), (4 * 40 * 40, 0));
}
