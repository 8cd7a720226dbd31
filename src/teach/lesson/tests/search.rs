//! The numbers and the trees of backtracking, held to the real searches.

use proptest::prelude::*;

use super::{any_board, lesson, steps_of};
use crate::backtrack::{self, Options};
use crate::base::messages::Language;
use crate::board::{Board, Piece, Square};
use crate::teach::graph::Graph;
use crate::teach::lesson::cost::{self, Amount};
use crate::teach::lesson::trace::Trace;
use crate::teach::lesson::tree::{Choice, Tree};
use crate::testing::{boards, seeded};

fn measured(board: &Board) -> (Vec<Amount>, cost::Leaves) {
    let graph = Graph::new(board);
    let (costs, leaves) = cost::measure(&graph, board.piece(), &Trace::new(&graph));
    (costs.iter().map(|cost| cost.work).collect(), leaves)
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_counted_calls_are_those_that_the_searches_make(board in boards(5)) {
        let whole = backtrack::cells(&board, Options::new().color_split(false));
        let split = (board.piece() == Piece::Bishop).then(|| backtrack::cells(&board, Options::new()));
        let runs = [Some(whole), split, Some(backtrack::pruned(&board, Options::new()))];
        let calls: Vec<_> = runs.into_iter().flatten().map(|run| Amount::counted(run.unwrap().nodes())).collect();
        prop_assert_eq!(&measured(&board).0[..calls.len()], calls);
    }

    #[test]
    fn there_is_a_leaf_for_each_placement_between_walls_too(board in any_board(5)) {
        // The search by rays makes one call for each placement.
        let placements = |split| backtrack::rays(&board, Options::new().color_split(split)).unwrap().nodes();
        let (_, leaves) = measured(&board);
        prop_assert_eq!(leaves.product, Amount::counted(placements(false)));
        prop_assert!(board.piece() == Piece::Rook || leaves.sum == Amount::counted(placements(true)));
    }

    #[test]
    fn a_tree_is_small_enough_to_read_and_each_call_adds_its_choice(board in any_board(10)) {
        let lesson = lesson(board, Language::En);
        for step in steps_of(&lesson).filter(|step| !step.tree.is_empty()) {
            let tree = &step.tree;
            let is_end = |&at: &usize| tree.iter().all(|branch| branch.parent != Some(at));
            let depth = |at| std::iter::successors(Some(at), |&at: &usize| tree[at].parent).count();
            prop_assert!((0..tree.len()).filter(is_end).count() <= 6 && (0..tree.len()).all(|at| depth(at) <= 7));
            prop_assert_eq!(tree.iter().filter(|branch| branch.is_current).count(), 1);
            for branch in tree[1..].iter().filter(|branch| branch.folded == 0) {
                let taken = branch.edge.filter(|_| branch.choice == Choice::Take);
                let before = &tree[branch.parent.unwrap()].placement;
                prop_assert_eq!(&branch.placement, &[before, taken.as_slice()].concat());
            }
            let cuts = tree.iter().filter(|branch| branch.cut.is_some()).count();
            prop_assert_eq!(cuts, usize::from(step.id == "search-cut"));
        }
    }

    #[test]
    fn a_folded_tree_accounts_for_every_call(board in any_board(7), pick: prop::sample::Index) {
        let graph = Graph::new(&board);
        for tree in [Tree::take_or_skip(&graph), Tree::pruned(&graph, &graph.crossings())] {
            let current = pick.index(tree.calls.len());
            let made = tree.until(current).into_iter().filter(|branch| branch.choice != Choice::Untried);
            prop_assert_eq!(made.map(|branch| 1 + branch.folded).sum::<usize>(), current + 1);
        }
    }
}

#[test]
fn both_examples_of_the_bound_show_what_they_should() {
    for piece in [Piece::Bishop, Piece::Rook] {
        let lesson =
            lesson(Board::from_fn(1, 1, |_| true).unwrap().with_piece(piece), Language::En);
        let asides: Vec<_> = steps_of(&lesson).filter(|step| step.aside.is_some()).collect();
        let [cut, no_cut] = asides[..] else { panic!("{asides:?}") };
        assert!(cut.tree.iter().any(|branch| branch.is_current && branch.cut.is_some()));
        // The whole search is shown, and it has branches that a better bound would cut.
        assert_eq!(no_cut.tree.len(), 12);
        assert_eq!(no_cut.tree.iter().filter(|branch| branch.is_leaf).count(), 5);
    }
}

#[test]
fn a_count_that_outgrows_its_type_says_so() {
    let square =
        |cell: crate::Cell| if cell.row.is_multiple_of(2) { Square::Allowed } else { Square::Wall };
    let (works, leaves) = measured(&Board::from_fn(20, 20, square).unwrap());
    assert_eq!(leaves.even, Amount::counted(1_u128 << 100));
    assert!(works[0].text().get(Language::En).starts_with("at least 340,282,"));
}

#[test]
fn pruning_wins_on_small_boards_and_then_loses_for_good() {
    let [.., pruned, matching] = cost::growth();
    let wins = pruned.points.iter().zip(&matching.points).map(|(one, other)| one.work < other.work);
    let mut wins: Vec<_> = wins.collect();
    wins.dedup();
    assert_eq!(wins, [true, false]);
}
