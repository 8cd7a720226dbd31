use std::collections::HashSet;

use super::{CasePlan, Input};
use crate::board::{Board, Cell};
use crate::formats::Problem;
use crate::matching::by_hand;

/// The second table starts `length` entries after the first, in each way of numbering diagonals.
#[test]
fn thirty_cases_catch_a_table_that_runs_into_its_neighbor_on_any_seed() {
    for (length, layout, seed) in (10..=16)
        .flat_map(|length| (0..4).map(move |layout| (length, layout, u64::from(length * layout))))
    {
        let is_caught = |input: Input| {
            let entries = input.board.allowed().flat_map(|Cell { row, col }| {
                let last = input.side() - 1;
                let main = if layout & 1 == 0 { row + last - col } else { col + last - row };
                let [first, second] =
                    if layout & 2 == 0 { [row + col, main] } else { [main, row + col] };
                [first, length + second].map(|entry| ((row + col) % 2, entry))
            });
            // Where all the cells are needed, any shared entry costs a piece.
            let cells = input.board.allowed_count() as usize;
            input.expected == cells && entries.collect::<HashSet<_>>().len() < 2 * cells
        };
        let cases = CasePlan { problem: Problem::Boj1799, count: 30, max_side: 10, seed }.cases();
        let mut inputs = cases.iter().map(|case| case.input(Problem::Boj1799).unwrap());
        assert!(inputs.any(is_caught), "{length}, {layout}");
    }
}

#[test]
fn a_few_cases_span_the_sizes() {
    let cases = CasePlan { problem: Problem::Boj1799, count: 20, max_side: 500, seed: 1 }.cases();
    let count = |sides: std::ops::RangeInclusive<u32>| {
        cases.iter().filter(|case| sides.contains(&case.side)).count()
    };
    assert!(count(1..=2) <= 3 && count(3..=10) >= 5 && count(499..=500) >= 5);
}

#[test]
fn every_problem_gets_only_boards_that_it_can_pose() {
    for problem in Problem::ALL {
        for max_side in [1, 2, 3, 11, problem.max_side()] {
            let plan = CasePlan { problem, count: 150, max_side, seed: 7 };
            assert_eq!(plan.cases().len(), 150);
            let further = plan.further_cases().into_iter().take(50);
            for case in plan.cases().into_iter().chain(further).chain(plan.tiny_cases(9)) {
                let input = case.input(problem).unwrap();
                let text = input.text();
                let reader = crate::Reader::new().format(crate::Format::Problem(problem));
                assert_eq!(reader.read(text.as_bytes()).only().unwrap(), input.board);
                assert!(input.side() == case.side && case.side <= max_side);
                assert!(input.board.area() - input.board.allowed_count() <= problem.max_listed());
            }
        }
    }
}

#[test]
fn the_cases_of_1574_defeat_a_greedy_program_at_every_size() {
    let greedy = |board: &Board| {
        by_hand::greedy(board.allowed_cells(), |cell| [(0, cell.row), (1, cell.col)]).len()
    };
    let problem = Problem::Boj1574;
    let cases = CasePlan { problem, count: 300, max_side: 300, seed: 1 }.cases();
    let inputs: Vec<_> = cases.iter().map(|case| case.input(problem).unwrap()).collect();
    let biting = || inputs.iter().filter(|input| greedy(&input.board) < input.expected);
    // About a third do, give or take the luck of the draw.
    assert!(biting().count() >= cases.len() / 4, "{}", biting().count());
    assert!(biting().filter(|input| input.side() > 100).count() >= 10);
}
