//! The program under test: runs it, remembers every result, and knows when it has taken too long.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::limits::LimitsInForce;
use super::outcome::{End, Limits};
use super::program::{JudgeError, Program};
use super::trial::Trial;
use crate::base::messages::{Say, Text, messages};
use crate::base::threads::{self, lock};
use crate::board::Board;
use crate::verify::cases::{Case, CasePlan, Input};

/// Up to this much of each case is an interpreter starting, and is not held against the program.
const START_UP: Duration = Duration::from_millis(400);
/// Once there is a verdict, no run is waited for longer than this, unless the program needs it.
const FOLLOW_UP_LIMIT: Duration = Duration::from_secs(2);
/// A follow-up ends after this many runs that had to be stopped.
const FOLLOW_UP_STOPS: u32 = 4;

/// Shows what the judge is doing.
pub(super) type Show<'a> = &'a (dyn Fn(&dyn Say) + Sync);

#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub(crate) plan: CasePlan,
    /// In place of the plan's cases. The plan still gives the sizes of the probes.
    pub(crate) user_cases: Option<&'a [Case]>,
    pub(crate) limits: LimitsInForce,
    pub(crate) jobs: NonZeroUsize,
    pub(crate) wants_repair: bool,
    pub(crate) wants_trace: bool,
}

impl Settings<'_> {
    pub(super) fn cases(&self) -> Vec<Case> {
        self.user_cases.map_or_else(|| self.plan.cases(), <[_]>::to_vec)
    }
}

pub(super) struct Subject<'a> {
    pub(super) program: &'a dyn Program,
    pub(super) settings: &'a Settings<'a>,
    show: Show<'a>,
    /// With the runs that it has made.
    stage: Mutex<(Text, usize)>,
    /// Every run that counts, in the order of their boards.
    pub(super) trials: Vec<Trial>,
    limits: Limits,
    /// The time that the follow-up under way was given.
    follow_up: Option<Duration>,
    /// How much longer the user may be kept waiting. It is counted in the program's own time, so
    /// that a busy machine changes no report.
    patience: Mutex<Duration>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(program: &'a dyn Program, settings: &'a Settings, show: Show<'a>) -> Self {
        let (limits, (stage, trials, follow_up, patience)) =
            (settings.limits.get(), Default::default());
        Self { program, settings, show, stage, trials, limits, follow_up, patience }
    }

    pub(super) fn enter(&self, stage: &Stage) {
        *lock(&self.stage) = (Text::of(stage), 0);
        (self.show)(stage);
    }

    pub(super) fn count_run(&self) {
        let (stage, runs) = &mut *lock(&self.stage);
        *runs += 1;
        (self.show)(&Text::joined(&[&*stage as &dyn Say, &format!("({runs})")], " "));
    }

    /// From now on, slow cases may take this many time limits in all.
    pub(super) fn allow(&mut self, time_limits: u32) {
        *lock(&self.patience) = self.limits.time.saturating_mul(time_limits);
    }

    /// Starts a series of runs that look into a failure, and may take about `seconds` in all.
    pub(super) fn follow_up(&mut self, seconds: u64) {
        let needed =
            self.trials.iter().filter(|trial| trial.is_wrong()).map(|trial| trial.run.time);
        let needed = needed.chain(self.quickest()).max().unwrap_or_default();
        self.limits.time = self.limits.time.min(FOLLOW_UP_LIMIT.max(3 * needed));
        self.follow_up = Some(Duration::from_secs(seconds));
        *lock(&self.patience) = Duration::from_secs(seconds);
    }

    pub(super) fn has_patience(&self) -> bool {
        !lock(&self.patience).is_zero()
    }

    /// The trials that ended by themselves, and so say something about the program's logic.
    pub(super) fn finished(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| !trial.was_stopped())
    }

    /// About how long the program takes to start.
    pub(super) fn quickest(&self) -> Option<Duration> {
        self.finished().map(|trial| trial.run.time).min()
    }

    /// The trial of this board as we write it, if there was one.
    pub(super) fn known(&self, board: &Board) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.input.verbatim.is_none() && trial.board() == board)
    }

    /// The trial of one board, from memory if it has been tried.
    pub(super) fn try_board(&mut self, board: Board) -> Result<Trial, JudgeError> {
        if let Some(known) = self.known(&board) {
            return Ok(known.clone());
        }
        let trial = self.run_alone(Input::new(self.settings.plan.problem, board)?)?;
        self.trials.push(trial.clone());
        Ok(trial)
    }

    /// Runs those of the boards that are new, until patience ends.
    pub(super) fn try_boards(&mut self, boards: Vec<Board>) -> Result<(), JudgeError> {
        let mut fresh: Vec<Board> = Vec::new();
        for board in boards {
            if self.known(&board).is_none() && !fresh.contains(&board) {
                fresh.push(board);
            }
        }
        let cases: Vec<_> = fresh.into_iter().map(|board| Case::of("probe", board)).collect();
        self.try_cases(&cases, &|_| false).map(drop)
    }

    /// A run that is not remembered, with nothing else running.
    pub(super) fn run_alone(&self, input: Input) -> Result<Trial, JudgeError> {
        self.run(input, 1, &|| false)
    }

    /// The same, with all the time that a case has.
    pub(super) fn run_as_case(&self, input: Input) -> Result<Trial, JudgeError> {
        let limits = self.settings.limits.get();
        let run = self.program.run(&input, limits, &|| false)?;
        Ok(Trial::new(input, run, limits))
    }

    /// Runs the cases, several at a time, up to the first that `is_last` or until patience ends.
    /// Gives how many were run. The result is as if they had been run one by one.
    pub(super) fn try_cases(
        &mut self,
        cases: &[Case],
        is_last: &(dyn Fn(&Trial) -> bool + Sync),
    ) -> Result<usize, JudgeError> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));

        let jobs = self.settings.jobs.get().min(cases.len());
        let work = || {
            let mut results = Vec::new();
            while self.has_patience() {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let is_unwanted = || index >= end.load(Ordering::Relaxed);
                if is_unwanted() {
                    break;
                }
                let input =
                    cases[index].input(self.settings.plan.problem).map_err(JudgeError::from);
                let trial = input.and_then(|input| self.run(input, jobs as u32, &is_unwanted));
                if trial.as_ref().map_or(true, is_last) {
                    end.fetch_min(index + 1, Ordering::Relaxed);
                }
                results.push((index, trial));
            }
            results
        };
        let mut results: Vec<_> = threads::run_on(jobs, work).into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);
        results.truncate(end.into_inner());
        let count = results.len();
        for (_, trial) in results {
            self.trials.push(trial?);
        }
        Ok(count)
    }

    /// `jobs` runs share the wait for this one.
    fn run(
        &self,
        input: Input,
        jobs: u32,
        is_unwanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Trial, JudgeError> {
        let run = self.program.run(&input, self.limits, is_unwanted)?;
        let trial = Trial::new(input, run, self.limits);
        if trial.run.end != End::Cancelled {
            let spent = trial.run.time + trial.run.idle_time;
            let cost = match self.follow_up {
                None => spent.saturating_sub(START_UP.min(self.limits.time / 3)) / jobs,
                Some(allowed) if trial.was_stopped() => allowed / FOLLOW_UP_STOPS,
                Some(_) => spent / jobs,
            };
            let mut patience = lock(&self.patience);
            *patience = patience.saturating_sub(cost);
            self.count_run();
        }
        Ok(trial)
    }
}

messages!(
    Stage {
        Judging { cases: usize } => "running {cases} {cases:case|cases}", "케이스 {cases}개 채점 중";
        Probing => "trying single cells and pairs", "한 칸, 두 칸짜리 판을 시험하는 중";
        Shrinking => "shrinking the failure", "반례를 줄이는 중";
        Repairing { edits: usize } => "trying up to {edits} edits", "수정안 {edits}가지를 시험하는 중";
        Diagnosing => "looking for the mistake", "원인을 찾는 중";
    }
);
