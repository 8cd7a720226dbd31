//! The judge's reasoning, against programs that are closures.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use super::diagnosis::MODELS;
use super::limits::LimitsInForce;
use super::output::{Crash, End, Output};
use super::{Host, JudgeError, Program, Report, Request, Settings, Verdict, judge};
use crate::base::threads;
use crate::board::{Board, Cell, Color};
use crate::formats::Problem;
use crate::verify::cases::CasePlan;

const LIMIT: Duration = Duration::from_secs(10);

/// What it does with a board, its answer, and whether the run is cold.
struct Fake<F>(F);

impl<F: Fn(&Board, usize, bool) -> Output + Sync> Program for Fake<F> {
    fn run(&self, request: &Request<'_>) -> Result<Output, JudgeError> {
        let output = self.0(&request.input.board, request.input.expected, request.is_cold);
        let (time, was_warm) = (output.time.min(request.limits.time), !request.is_cold);
        let end = if output.time > time { End::OverTime } else { output.end };
        Ok(Output { end, time, was_warm, ..output })
    }
}

struct Jobs(usize);

impl Host for Jobs {
    fn jobs(&self) -> usize {
        self.0
    }

    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        threads::run_on(self.0, work);
    }
}

fn after(seconds: f64, count: usize) -> Output {
    let time = Duration::from_secs_f64(seconds.min(1e6));
    Output { stdout: format!("{count}\n"), time, ..Output::default() }
}

fn answer(count: usize) -> Output {
    after(1e-3, count)
}

fn settings(problem: Problem, max_side: u32) -> Settings<'static> {
    Settings {
        plan: CasePlan { problem, count: 300, max_side, seed: 1 },
        user_cases: None,
        wants_further_cases: true,
        limits: LimitsInForce {
            problem,
            given_time: Some(LIMIT),
            given_memory: None,
            allowance: None,
        },
        wants_repair: false,
        wants_trace: false,
    }
}

fn judged_with(
    (problem, max_side, jobs): (Problem, u32, usize),
    program: impl Fn(&Board, usize, bool) -> Output + Sync,
) -> Report {
    judge(&Fake(program), &settings(problem, max_side), &Jobs(jobs)).unwrap()
}

fn judged(max_side: u32, program: impl Fn(&Board, usize) -> Output + Sync) -> Report {
    judged_with((Problem::Boj1799, max_side, 1), |board, right, _| program(board, right))
}

fn ids(report: &Report) -> Vec<&str> {
    report.evidence.iter().chain(&report.diagnosis).map(|evidence| evidence.id).collect()
}

fn failing(report: &Report) -> &Board {
    report.failure().unwrap().board()
}

/// The seconds of a search whose cost for each color grows by `factor` with each cell.
fn search_times(board: &Board, factor: f64) -> [f64; 2] {
    Color::ALL.map(|color| {
        board.allowed().filter(|cell| cell.color() == color).fold(1.0, |time, _| time * factor)
    })
}

#[test]
fn every_variant_of_every_model_is_told_from_the_others() {
    for model in &MODELS {
        let problem = if model.id == "walls-ignored" { Problem::Boj1760 } else { Problem::Boj1799 };
        for predict in model.variants {
            let report = judged_with((problem, 7, 1), |board, _, _| answer(predict(board)));
            assert_eq!((ids(&report), failing(&report).rows() <= 5), (vec![model.id], true));
        }
    }
}

#[test]
fn a_mistake_that_fits_only_most_boards_is_not_named() {
    let greedy = MODELS[0].variants[0];
    let report =
        judged(10, |board, _| answer(greedy(board) - usize::from(board.allowed_count() == 15)));
    assert_eq!((report.verdict, ids(&report)), (Verdict::WrongAnswer, vec![]));
    assert_eq!(ids(&judged(1, |_, _| answer(9))), [""; 0]);
}

#[test]
fn a_failure_past_the_problems_limit_shrinks_to_its_cause_and_is_called_so() {
    let lost = Cell::new(30, 3);
    let report = judged(60, |board, right| answer(right + usize::from(board.is_allowed(lost))));
    assert_eq!((failing(&report).rows(), failing(&report).allowed_cells()), (31, vec![lost]));
    assert_eq!(ids(&report), ["past-the-limit"]);

    let is_rare = |board: &Board| board.rows() == 10 && board.allowed_count() == 96;
    let report =
        judged(60, |board, right| answer(right + usize::from(board.rows() > 10 || is_rare(board))));
    assert_eq!((failing(&report).rows(), ids(&report)), (10, vec![]));
}

#[test]
fn an_ac_has_run_every_planned_case_however_slow_or_quick_the_program_is() {
    for (seconds, least) in [(9.0, 300), (0.05, 300), (1e-3, 3000)] {
        let report = judged(10, |_, right| after(seconds, right));
        assert_eq!((report.verdict, report.cases_run), (Verdict::Accepted, report.cases_planned));
        assert!(report.cases_run >= least, "{seconds}: {}", report.cases_run);
    }
}

#[test]
fn a_slow_program_that_is_wrong_gets_one_report_for_any_number_of_jobs() {
    for seconds in [9.0, 0.3, 0.01] {
        let [one, many] = [1, 8].map(|jobs| {
            let program =
                |board: &Board, right, _| after(seconds, right + usize::from(board.rows() == 7));
            let report = judged_with((Problem::Boj1799, 10, jobs), program);
            (report.verdict, report.cases_run, failing(&report).clone())
        });
        assert_eq!((one.0, &one), (Verdict::WrongAnswer, &many));
    }
}

#[test]
fn a_warm_failure_counts_only_if_it_repeats_cold_and_the_slowest_time_is_a_cold_one() {
    let crash = || Output { end: End::Crash(Crash::Abort), ..answer(0) };
    let with = |program: &(dyn Fn(usize, bool) -> Output + Sync)| {
        judged_with((Problem::Boj1799, 10, 2), |_, right, is_cold| program(right, is_cold))
    };
    let report = with(&|right, is_cold| if is_cold { answer(right) } else { crash() });
    assert_eq!(report.verdict, Verdict::Accepted);
    let report = with(&|right, is_cold| after(if is_cold { 0.25 } else { 1e-3 }, right));
    assert_eq!(report.slowest.unwrap().1, Duration::from_millis(250));
}

#[test]
fn a_timeout_beside_other_runs_is_forgiven_if_it_does_not_repeat_alone() {
    let runs = AtomicU32::new(0);
    let report = judged_with((Problem::Boj1799, 10, 2), |_, right, _| {
        after(if runs.fetch_add(1, Relaxed) == 20 { 99.0 } else { 1.0 }, right)
    });
    assert_eq!(report.verdict, Verdict::Accepted);
}

#[test]
fn a_timeout_takes_one_limit_and_a_few_seconds_and_gets_the_step_that_fits() {
    type Cost = fn(&Board) -> f64;
    let programs: [(Cost, &[&str]); 4] = [
        (
            |board| search_times(board, 1.3).iter().product::<f64>() * 1e-5,
            &["growth", "no-color-split"],
        ),
        (|board| search_times(board, 1.5).iter().sum::<f64>() * 1e-6, &["growth"]),
        // A loop that never ends on full boards is no search, though each color alone is quick.
        (|board| if board.allowed_count() > 60 { 99.0 } else { 0.0 }, &["growth"]),
        (|board| if board.rows() == 1 { 99.0 } else { 0.0 }, &[]),
    ];
    let mut steps = Vec::new();
    for (cost, expected) in programs {
        let spent = Mutex::new(Duration::ZERO);
        let program = Fake(|board: &Board, right, _| after(1e-3 + cost(board), right));
        let report =
            judge(&Timed(&program, &spent), &settings(Problem::Boj1799, 10), &Jobs(1)).unwrap();
        assert_eq!((report.verdict, &*ids(&report)), (Verdict::TimeLimit, expected));
        assert!(spent.into_inner().unwrap() < LIMIT + Duration::from_secs(15), "{expected:?}");
        let step = report.advice().unwrap();
        assert!(!steps.contains(&step), "{step:?}");
        steps.push(step);
    }
}

/// Adds up the time of a program's runs.
struct Timed<'a>(&'a dyn Program, &'a Mutex<Duration>);

impl Program for Timed<'_> {
    fn run(&self, request: &Request<'_>) -> Result<Output, JudgeError> {
        self.0.run(request).inspect(|output| *threads::lock(self.1) += output.time)
    }
}

#[test]
fn neither_a_slow_matching_nor_a_search_for_rooks_is_told_to_split_the_colors() {
    let cubic = |board: &Board, right, _| {
        after(1e-3 + (board.allowed_count() as f64).powi(3) * 1e-10, right)
    };
    assert_eq!(ids(&judged_with((Problem::Boj1799, 200, 1), cubic)), ["growth", "past-the-limit"]);
    let product = |board: &Board, right, _| {
        after(search_times(board, 1.3).iter().product::<f64>() * 1e-5, right)
    };
    assert_eq!(ids(&judged_with((Problem::Boj1760, 10, 1), product)), ["growth"]);
}

#[test]
fn a_wrong_count_is_shown_before_a_timeout() {
    let report = judged(10, |board, right| {
        let seconds = search_times(board, 1.3).iter().product::<f64>() * 1e-5;
        after(seconds, right + usize::from(board.rows() == 9 && board.allowed_count() > 20))
    });
    assert_eq!((report.verdict, failing(&report).allowed_count()), (Verdict::WrongAnswer, 21));
}

#[test]
fn shrinking_that_runs_out_of_time_says_so() {
    for (seconds, is_smallest) in [(3.0, false), (0.0, true)] {
        let report = judged(10, |board, right| {
            after(seconds, right + usize::from(board.allowed_count() >= 13))
        });
        assert_eq!(report.counterexample.unwrap().is_smallest, is_smallest);
    }
}
