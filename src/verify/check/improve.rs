//! From any valid placement to a larger one, by moving as few pieces as possible.

use std::collections::HashMap;

use crate::board::{Board, Cell};
use crate::matching::by_hand::shortest_augmenting_path;
use crate::matching::store::Store;
use crate::reduction::{Job, Numbering, Part, line_through, reduce};

/// An augmenting path on the board: `put[0]`, `take[0]`, `put[1]`, … each share a line with the
/// next, and there is one more to put than to take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Improvement {
    pub(super) take: Vec<Cell>,
    pub(super) put: Vec<Cell>,
}

/// The smallest move that adds a piece to a valid placement, or `None` if it is maximum.
pub(super) fn improve(board: &Board, placement: &[Cell]) -> Option<Improvement> {
    let moves = Part::all_of(board).into_iter().filter_map(|part| {
        let pieces = placement
            .iter()
            .copied()
            .filter(|&cell| part.color.is_none_or(|color| cell.color() == color))
            .collect();
        reduce(board, part, 1, Improve { board, pieces })
    });
    moves.min_by_key(|improvement| improvement.put.len())
}

struct Improve<'a> {
    board: &'a Board,
    pieces: Vec<Cell>,
}

impl Job for Improve<'_> {
    type Output = Option<Improvement>;

    fn run(self, graph: &impl Store, lines: &Numbering) -> Option<Improvement> {
        let [left_kind, right_kind] = self.board.piece().line_kinds();
        let start_of = |cell, kind| line_through(self.board, cell, kind).start;
        let lefts: HashMap<Cell, _> =
            (0..graph.left_len()).map(|left| (lines.left(self.board, left).start, left)).collect();
        let rights: HashMap<Cell, _> = (0..graph.right_len())
            .map(|right| (lines.right(self.board, right).start, right))
            .collect();
        let edge = |&cell| (lefts[&start_of(cell, left_kind)], rights[&start_of(cell, right_kind)]);
        let path = shortest_augmenting_path(graph, self.pieces.iter().map(edge))?;
        let every_second =
            |first| path[first..].iter().step_by(2).map(|&edge| lines.cell(edge)).collect();
        Some(Improvement { put: every_second(0), take: every_second(1) })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::certificate::verify_placement;
    use crate::testing::{boards, boards_with_walls, seeded};

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn moves_lead_from_nothing_to_the_maximum(board in prop_oneof![boards(24), boards_with_walls(12)]) {
            let mut placement = Vec::new();
            while let Some(Improvement { take, put }) = improve(&board, &placement) {
                let before = placement.len();
                placement.retain(|cell| !take.contains(cell));
                placement.extend(put);
                prop_assert_eq!(placement.len(), before + 1);
                prop_assert_eq!(verify_placement(&board, &placement), Ok(()));
            }
            prop_assert_eq!(placement.len(), crate::solve(&board).unwrap().count());
        }
    }
}
