//! The judge's logic, against programs that are closures.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use super::advice::Advice;
use super::inquiry::judge;
use super::limits::LimitsInForce;
use super::models::MODELS;
use super::outcome::{Crash, End, Limits, Run};
use super::{JudgeError, Program, Report, Settings, Verdict};
use crate::base::messages::{Language, Say};
use crate::board::{Board, Cell};
use crate::formats::Problem;
use crate::verify::cases::{CasePlan, Input};

const LIMIT: Duration = Duration::from_secs(10);

impl<F: Fn(&Board, usize) -> Run + Sync> Program for F {
    fn run(
        &self,
        input: &Input,
        _: Limits,
        _: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, JudgeError> {
        Ok(self(&input.board, input.expected))
    }
}

fn answer(count: usize) -> Run {
    Run {
        end: End::Success,
        stdout: format!("{count}\n"),
        stderr: String::new(),
        time: Duration::from_millis(1),
        idle_time: Duration::ZERO,
        memory: None,
        written_file: None,
    }
}

fn timeout() -> Run {
    Run { end: End::OverTime, time: LIMIT, ..answer(0) }
}

fn settings(problem: Problem, max_side: u32) -> Settings<'static> {
    Settings {
        plan: CasePlan { problem, count: 300, max_side, seed: 1 },
        user_cases: None,
        limits: LimitsInForce {
            problem,
            given_time: Some(LIMIT),
            given_memory: None,
            allowance: None,
        },
        jobs: NonZeroUsize::MIN,
        wants_repair: false,
        wants_trace: false,
    }
}

fn judged(
    problem: Problem,
    max_side: u32,
    program: impl Fn(&Board, usize) -> Run + Sync,
) -> Report {
    let settings = settings(problem, max_side);
    judge(&program, &settings, &|_| {}).unwrap()
}

fn evidence(report: &Report) -> Vec<&str> {
    report.evidence.iter().map(|finding| finding.id).collect()
}

fn text(report: &Report) -> String {
    report.text(&settings(Problem::Boj1799, 10), None, Language::En)
}

#[test]
fn every_variant_of_every_model_is_told_from_the_others() {
    for model in &MODELS {
        let problem = if model.id == "walls-ignored" { Problem::Boj1760 } else { Problem::Boj1799 };
        for predict in model.variants {
            let report = judged(problem, 7, |board, _| answer(predict(board)));
            assert!(report.failing_trials().all(|trial| trial.input.side() <= 5), "{}", model.id);
            assert_eq!(report.diagnosis.map(|finding| finding.id), Some(model.id));
        }
    }
}

#[test]
fn a_program_that_is_greedy_on_most_boards_is_not_called_greedy() {
    let greedy = MODELS[0].variants[0];
    let report = judged(Problem::Boj1799, 10, |board, _| {
        answer(greedy(board) - usize::from(board.allowed_count() % 16 == 15))
    });
    assert!(report.diagnosis.is_none());
    assert_eq!(report.observation.unwrap().id, "always-too-low");
}

#[test]
fn a_failure_that_needs_a_large_board_shrinks_to_its_cause() {
    let lost = Cell::new(30, 3);
    let report = judged(Problem::Boj1799, 60, |board, right| {
        answer(right + usize::from(board.is_allowed(lost)))
    });
    let board = report.counterexamples[0].trial.board();
    assert_eq!((board.rows(), board.allowed_cells()), (31, vec![lost]));
    assert_eq!((evidence(&report), &report.evidence[0].cells), (vec!["single-cell"], &vec![lost]));
}

#[test]
fn size_one_is_not_blamed_when_no_other_size_was_tried() {
    assert!(judged(Problem::Boj1799, 1, |_, _| answer(9)).diagnosis.is_none());
}

#[test]
fn a_timeout_that_does_not_repeat_is_forgiven() {
    let runs = AtomicU32::new(0);
    let report =
        judged(Problem::Boj1799, 10, |_, right| match runs.fetch_add(1, Ordering::Relaxed) {
            20 => timeout(),
            _ => answer(right),
        });
    assert_eq!((report.verdict, report.cases_run), (Verdict::Accepted, 300));
}

#[test]
fn a_program_that_is_slow_on_everything_costs_a_few_time_limits_and_meets_the_hardest_case() {
    let runs = AtomicU32::new(0);
    let report = judged(Problem::Boj1799, 10, |_, right| {
        runs.fetch_add(1, Ordering::Relaxed);
        Run { time: LIMIT * 9 / 10, ..answer(right) }
    });
    assert_eq!((report.verdict, report.cases_run, runs.into_inner()), (Verdict::Accepted, 5, 5));
    assert!(text(&report).lines().next().unwrap().ends_with("but on only 5 of 300 cases"));
    assert_eq!(report.slowest.unwrap().0.name, "no-corners");
}

#[test]
fn a_program_that_never_ends_is_run_a_few_times_and_gets_no_evidence() {
    let runs = AtomicU32::new(0);
    let report = judged(Problem::Boj1799, 10, |_, _| {
        runs.fetch_add(1, Ordering::Relaxed);
        timeout()
    });
    assert_eq!(
        (report.verdict, evidence(&report), report.advice()),
        (Verdict::TimeLimit, vec![], Some(&Advice::LoopOnTinyBoard))
    );
    assert_eq!(report.counterexamples[0].trial.input.side(), 1);
    assert!(runs.into_inner() < 10);
}

#[test]
fn shrinking_that_runs_out_of_time_says_so() {
    let wrong = |time| {
        text(&judged(Problem::Boj1799, 10, |board, right| Run {
            time,
            ..answer(right + usize::from(board.allowed_count() >= 13))
        }))
    };
    assert!(wrong(LIMIT / 3).contains("stopped early"));
    assert!(!wrong(Duration::ZERO).contains("stopped early"));
}

#[test]
fn only_a_program_that_is_slow_on_full_boards_hears_of_matching() {
    let advice = |program: &(dyn Fn(u64, usize) -> Run + Sync)| {
        let report =
            judged(Problem::Boj1799, 10, |board, right| program(board.allowed_count(), right));
        report.advice().cloned()
    };
    let slow_on = |is_slow: fn(u64) -> bool| {
        advice(&|cells, right| if is_slow(cells) { timeout() } else { answer(right) })
    };
    assert_eq!(slow_on(|cells| cells > 60), Some(Advice::SplitOrMatch));
    assert_eq!(slow_on(|cells| cells == 13), None);
    assert_eq!(advice(&|cells, right| answer(right - usize::from(cells > 5))), None);
}

#[test]
fn a_timeout_is_shrunk_to_a_board_that_takes_the_whole_limit() {
    let report = judged(Problem::Boj1799, 10, |board, right| match board.allowed_count() {
        0 => answer(right),
        _ => timeout(),
    });
    let trial = &report.counterexamples[0].trial;
    assert_eq!((&*trial.input.text(), trial.limits.time), ("1\n1\n", LIMIT));
}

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
fn a_crash_on_two_cells_is_not_put_down_to_the_search() {
    let report = judged(Problem::Boj1799, 10, |board, right| match board.allowed_count() {
        2 => Run { end: End::Crash(Crash::Abort), ..answer(0) },
        _ => answer(right),
    });
    assert_eq!(evidence(&report), ["two-cells"]);
}

#[test]
fn the_probes_fit_each_problem() {
    let walls_ignored =
        MODELS.iter().find(|model| model.id == "walls-ignored").unwrap().variants[0];
    for problem in [Problem::Boj2570, Problem::Boj1760, Problem::Boj9525] {
        let report = judged(problem, 12, |board, _| answer(walls_ignored(board)));
        assert_eq!(evidence(&report), ["attack-invented"]);
        assert!(report.evidence[0].text().say(Language::En).contains("with a wall between"));
    }
    let report = judged(Problem::Boj1574, 300, |board, right| {
        answer(right - usize::from(board.rows() == 300 && right > 0))
    });
    assert_eq!(evidence(&report), ["single-cell"]);
}

#[test]
fn every_problem_gets_only_boards_that_it_can_pose() {
    for problem in Problem::ALL {
        for max_side in [1, 2, 3, 11, problem.max_side()] {
            let cases = CasePlan { problem, count: 150, max_side, seed: 7 }.cases();
            assert_eq!(cases.len(), 150);
            for case in cases {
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
    let (problem, greedy) = (Problem::Boj1574, MODELS[0].variants[0]);
    let cases = settings(problem, 300).plan.cases();
    let inputs: Vec<_> = cases.iter().map(|case| case.input(problem).unwrap()).collect();
    let biting = || inputs.iter().filter(|input| greedy(&input.board) < input.expected);
    assert!(biting().count() >= 100, "{}", biting().count());
    assert!(biting().filter(|input| input.side() > 100).count() >= 10);
}

#[test]
fn the_evidence_counts_each_board_once_and_clears_no_size_that_was_tried_in_part() {
    let seen = Mutex::new(HashSet::new());
    let report = judged(Problem::Boj1799, 10, |board, right| {
        if board.allowed_count() <= 1 {
            seen.lock().unwrap().insert(board.to_string());
        }
        answer(if board.rows() == 10 { right + 1 } else { right })
    });
    let (text, tried) = (text(&report), seen.into_inner().unwrap().len());
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains(&format!("101 of the {tried} boards")), "{text}");
    assert!(text.contains("every cell passed: 1×1, 2×2, 3×3, 4×4, 5×5."), "{text}");
}
