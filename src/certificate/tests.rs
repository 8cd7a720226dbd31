//! The sweep against a walk along each line, and forged proofs on boards with walls.

use proptest::prelude::*;
use proptest::sample::Index;

use super::sweep::beyond;
use super::{Flaw, verify_cover};
use crate::base::bits::BitMatrix;
use crate::board::{Cell, Line, LineKind};
use crate::testing::{boards_with_walls, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_sweep_reaches_what_a_walk_reaches(board in boards_with_walls(140), every in 1..40_usize) {
        let Some(walls) = board.walls() else { return Ok(()) };
        for kind in LineKind::ALL {
            let [mut starts, mut walked] = [(); 2].map(|()| BitMatrix::new(board.rows(), board.cols()));
            for start in board.allowed().step_by(every) {
                starts.set(start.row, start.col);
                let ray = std::iter::successors(Some(start), |&at| board.open_neighbor(at, kind.step()));
                ray.skip(1).for_each(|Cell { row, col }| walked.set(row, col));
            }
            prop_assert_eq!(beyond(&starts, walls, kind), walked);
        }
    }

    #[test]
    fn a_line_through_a_wall_is_found_and_a_repeated_one_is_none(board in boards_with_walls(80), pick: Index, keep: bool) {
        let mut cover = crate::solve(&board).unwrap().cover().unwrap().to_vec();
        prop_assume!(!cover.is_empty());
        let first = *pick.get(&cover);
        cover.push(first);
        prop_assert_eq!(verify_cover(&board, &cover), Ok(()));

        let is_later = |line: &&Line| {
            line.kind == first.kind && line.start > first.end && line.kind.number(line.start) == line.kind.number(first.start)
        };
        if let Some(last) = cover.iter().find(is_later) {
            let forged = Line { end: last.end, ..first };
            cover.retain(|&line| keep || line != first);
            cover.push(forged);
            prop_assert_eq!(verify_cover(&board, &cover), Err(Flaw::NotALine(forged)));
        }
    }
}
