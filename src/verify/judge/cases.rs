//! Runs the cases. Each first gets a brief run, so that a wrong count is met before a timeout.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::limits::seconds;
use super::program::JudgeError;
use super::run::Run;
use super::runner::{Budget, IsUnwanted, Runner, Stage};
use super::verdict::Verdict;
use crate::verify::cases::{Case, TINY_WEIGHT};

/// The longest brief run. A case that needs more is slow, and waits for a cold run.
const BRIEF: Duration = Duration::from_millis(500);
/// The cases get heavier, so after this many slow ones the brief runs end.
const MAX_SLOW: usize = 2;
/// For the brief runs of the planned cases.
const SECONDS: u64 = 3;
/// A program is quick if its heaviest cases take no longer than so many usual ones. It always is
/// below the first of these times, and never above the second.
const QUICK: (u32, Duration, Duration) = (3, Duration::from_millis(2), Duration::from_millis(15));
const HEAVIEST: usize = 9;
/// The most further cases and their seconds: for a quick program, and for any other.
const FURTHER_IF_QUICK: (usize, u64) = (usize::MAX, 8);
const FURTHER: (usize, u64) = (300, 2);

#[derive(Default)]
pub(super) struct Tally {
    /// Each with its time, and whether that was of a warm run.
    pub(super) passed: Vec<(Case, Duration, bool)>,
    /// Those for which a brief run was too short.
    pub(super) slow: Vec<Case>,
    /// Those that had no run yet.
    pub(super) waiting: Vec<Case>,
    pub(super) failure: Option<(Case, Run)>,
    /// In bytes.
    pub(super) most_memory: Option<u64>,
}

/// Ends at the first failure, or when every case has passed.
pub(super) fn run_all(
    runner: &Runner<'_>,
    cases: Vec<Case>,
    further: Vec<Case>,
) -> Result<Tally, JudgeError> {
    let mut tally = run_briefly(runner, cases, further)?;
    tally.finish(runner)?;
    Ok(tally)
}

/// Goes as far as a few seconds reach. Of the `further` cases, only those that it reaches count.
pub(super) fn run_briefly(
    runner: &Runner<'_>,
    cases: Vec<Case>,
    mut further: Vec<Case>,
) -> Result<Tally, JudgeError> {
    let mut tally = Tally::default();
    tally.waiting = tally.try_briefly(runner, cases, SECONDS)?;
    if tally.failure.is_none() {
        let (count, seconds) = if tally.is_quick() { FURTHER_IF_QUICK } else { FURTHER };
        further.truncate(count);
        tally.try_briefly(runner, further, seconds)?;
    }
    Ok(tally)
}

pub(super) fn brief_time(runner: &Runner<'_>) -> Duration {
    BRIEF.min(runner.time_limit() / 2)
}

impl Tally {
    pub(super) fn unfinished(&self) -> impl Iterator<Item = &Case> {
        self.slow.iter().chain(&self.waiting)
    }

    fn is_quick(&self) -> bool {
        let median = |cases: usize| {
            let mut times: Vec<_> = self.passed.iter().rev().take(cases).map(|it| it.1).collect();
            times.sort_unstable();
            times.get(times.len() / 2).copied().unwrap_or_default()
        };
        let most = (QUICK.0 * median(usize::MAX)).clamp(QUICK.1, QUICK.2);
        self.unfinished().next().is_none() && median(HEAVIEST) <= most
    }

    /// Gives the cases that it did not reach.
    fn try_briefly(
        &mut self,
        runner: &Runner<'_>,
        mut cases: Vec<Case>,
        seconds: u64,
    ) -> Result<Vec<Case>, JudgeError> {
        let (mut budget, max_slow) = (Budget::seconds(seconds), self.slow.len() + MAX_SLOW);
        let work = |case: &Case, is_unwanted: IsUnwanted<'_>| {
            runner.run_confirmed(&runner.input(case)?, brief_time(runner), is_unwanted)
        };
        let reached = runner.in_order(&cases, work, |case, run| {
            let has_time = budget.spend(run.cost());
            if run.verdict != Verdict::TimeLimit {
                return self.record(runner, case, run) && has_time;
            }
            self.slow.push(case.clone());
            self.slow.len() < max_slow && has_time
        })?;
        Ok(cases.split_off(reached))
    }

    /// Runs what is left with the whole time limit.
    pub(super) fn finish(&mut self, runner: &Runner<'_>) -> Result<(), JudgeError> {
        let has_slow = !self.slow.is_empty();
        // Alone, the likeliest timeouts need no second run.
        while let Some(case) = self.take_likeliest_timeout() {
            let was_hardest = self.unfinished().all(|other| hardness(other) <= hardness(&case));
            let (passed, limit) = (self.passed.len(), seconds(runner.time_limit()));
            let news = Stage::Waiting { passed, side: case.side, limit };
            if has_slow {
                runner.host.tell(&news);
            } else {
                runner.host.show(&news);
            }
            self.run_alone(runner, &case)?;
            if was_hardest {
                break;
            }
        }
        let mut cases: Vec<_> = self.slow.drain(..).chain(self.waiting.drain(..)).collect();
        let is_past_brief = AtomicBool::new(has_slow);
        while self.failure.is_none() && !cases.is_empty() {
            let work = |case: &Case, is_unwanted: IsUnwanted<'_>| {
                let input = runner.input(case)?;
                if !is_past_brief.load(Relaxed) {
                    let run = runner.run_confirmed(&input, brief_time(runner), is_unwanted)?;
                    if run.verdict != Verdict::TimeLimit {
                        return Ok(run);
                    }
                    is_past_brief.store(true, Relaxed);
                }
                runner.request(&input, runner.time_limit(), true, is_unwanted)
            };
            let reached =
                runner.in_order(&cases, work, |case, run| self.record(runner, case, run))?;
            cases.drain(..reached);
            // Runs side by side slow each other down a little, even in processor time.
            let is_doubtful = |(_, run): &mut (_, Run)| run.verdict == Verdict::TimeLimit;
            if let Some((case, _)) =
                self.failure.take_if(|it| runner.host.jobs() > 1 && is_doubtful(it))
            {
                self.run_alone(runner, &case)?;
            }
        }
        self.waiting = cases;
        // The time that is reported includes the start of the program.
        let slowest = (0..self.passed.len()).max_by_key(|&at| self.passed[at].1);
        if let Some(at) = slowest.filter(|&at| self.passed[at].2 && self.failure.is_none()) {
            let (case, ..) = self.passed.remove(at);
            self.run_alone(runner, &case)?;
        }
        Ok(())
    }

    /// A tiny board that was slow, or else the hardest of all.
    fn take_likeliest_timeout(&mut self) -> Option<Case> {
        self.failure.is_none().then_some(())?;
        self.slow.sort_by_key(|case| (case.weight, case.side));
        if self.slow.first().is_some_and(|case| case.weight <= TINY_WEIGHT) {
            return Some(self.slow.remove(0));
        }
        let hardest = self.unfinished().map(hardness).max()?;
        [&mut self.slow, &mut self.waiting].into_iter().find_map(|cases| {
            Some(cases.remove(cases.iter().position(|case| hardness(case) == hardest)?))
        })
    }

    fn run_alone(&mut self, runner: &Runner<'_>, case: &Case) -> Result<(), JudgeError> {
        self.record(runner, case, runner.run_cold(&runner.input(case)?, runner.time_limit())?);
        Ok(())
    }

    /// Says whether it passed.
    fn record(&mut self, runner: &Runner<'_>, case: &Case, run: Run) -> bool {
        self.most_memory = self.most_memory.max(run.output.memory);
        if !run.has_passed() {
            self.failure = Some((case.clone(), run));
            return false;
        }
        self.passed.push((case.clone(), run.output.time, run.output.was_warm));
        runner.host.show(&Stage::Judging { passed: self.passed.len() });
        true
    }
}

fn hardness(case: &Case) -> (bool, u64) {
    (case.is_hardest, case.weight)
}
