//! Runs one program: on one input, or on many side by side with the results in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::limits::{Amount, LimitsInForce};
use super::output::{End, Limits};
use super::program::{Host, JudgeError, Program, Request};
use super::run::Run;
use crate::base::messages::messages;
use crate::base::threads::lock;
use crate::verify::cases::{Case, CasePlan, Input};

#[derive(Clone, Copy)]
pub(crate) struct Settings<'a> {
    pub(crate) plan: CasePlan,
    /// In place of the plan's cases.
    pub(crate) user_cases: Option<&'a [Case]>,
    /// Whether a quick program gets the plan's further cases too.
    pub(crate) wants_further_cases: bool,
    pub(crate) limits: LimitsInForce,
    pub(crate) wants_repair: bool,
    pub(crate) wants_trace: bool,
}

impl Settings<'_> {
    pub(super) fn cases(&self) -> Vec<Case> {
        self.user_cases.map_or_else(|| self.plan.cases(), <[_]>::to_vec)
    }

    pub(super) fn further_cases(&self) -> Vec<Case> {
        if self.wants_further_cases { self.plan.further_cases() } else { Vec::new() }
    }
}

/// Processor time that some runs may take in all, so that a busy machine changes no report.
pub(super) struct Budget(pub(super) Duration);

impl Budget {
    pub(super) fn seconds(seconds: u64) -> Self {
        Self(Duration::from_secs(seconds))
    }

    /// Says whether any is left.
    pub(super) fn spend(&mut self, time: Duration) -> bool {
        self.0 = self.0.saturating_sub(time);
        !self.0.is_zero()
    }
}

pub(super) type IsUnwanted<'a> = &'a (dyn Fn() -> bool + Sync);

pub(super) struct Runner<'a> {
    pub(super) program: &'a dyn Program,
    pub(super) settings: &'a Settings<'a>,
    pub(super) host: &'a dyn Host,
    edit: usize,
    /// Set once a warm run has differed from a cold one.
    stays_cold: AtomicBool,
}

impl<'a> Runner<'a> {
    pub(super) fn new(
        program: &'a dyn Program,
        settings: &'a Settings,
        host: &'a dyn Host,
    ) -> Self {
        Self { program, settings, host, edit: 0, stays_cold: false.into() }
    }

    /// For another build of the same program, with the edit of this number switched on.
    pub(super) fn of<'b>(&'b self, program: &'b dyn Program, edit: usize) -> Runner<'b> {
        Runner { program, edit, stays_cold: self.stays_cold.load(Relaxed).into(), ..*self }
    }

    pub(super) fn input(&self, case: &Case) -> Result<Input, JudgeError> {
        Ok(case.input(self.settings.plan.problem)?)
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.settings.limits.get().time
    }

    /// In a warm interpreter, where there is one that can be trusted.
    pub(super) fn run(&self, input: &Input, time: Duration) -> Result<Run, JudgeError> {
        self.request(input, time, false, &|| false)
    }

    pub(super) fn run_cold(&self, input: &Input, time: Duration) -> Result<Run, JudgeError> {
        self.request(input, time, true, &|| false)
    }

    /// A run whose failure counts: one that fails warm is made again, cold. A timeout is not.
    pub(super) fn run_confirmed(
        &self,
        input: &Input,
        time: Duration,
        is_unwanted: IsUnwanted<'_>,
    ) -> Result<Run, JudgeError> {
        let warm = self.request(input, time, false, is_unwanted)?;
        let is_cut = matches!(warm.output.end, End::OverTime | End::Cancelled);
        if warm.has_passed() || is_cut || !warm.output.was_warm {
            return Ok(warm);
        }
        let cold = self.request(input, time, true, is_unwanted)?;
        self.stays_cold.fetch_or(cold.output.end.is_own() && !cold.is_like(&warm), Relaxed);
        Ok(cold)
    }

    pub(super) fn request(
        &self,
        input: &Input,
        time: Duration,
        is_cold: bool,
        is_unwanted: IsUnwanted<'_>,
    ) -> Result<Run, JudgeError> {
        let (limits, edit) = (Limits { time, ..self.settings.limits.get() }, self.edit);
        let is_cold = is_cold || self.stays_cold.load(Relaxed);
        let output = self.program.run(&Request { input, limits, is_cold, edit, is_unwanted })?;
        Ok(Run::new(input.clone(), output, limits))
    }

    /// Does `work` on the items side by side, and hands the results to `take` in order, for as long
    /// as that says to go on. So nothing depends on the number of jobs. Gives how many were taken.
    pub(super) fn in_order<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I, IsUnwanted<'_>) -> Result<T, JudgeError> + Sync,
        take: impl FnMut(&I, T) -> bool + Send,
    ) -> Result<usize, JudgeError> {
        let (next, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
        let queue = Mutex::new((Ok(0), BTreeMap::new(), take));
        self.host.side_by_side(&|| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(item) = items.get(index).filter(|_| !is_over.load(Relaxed)) else { break };
                let result = work(item, &|| is_over.load(Relaxed));
                let (taken, early, take) = &mut *lock(&queue);
                early.insert(index, result);
                while let (Ok(index), false) = (taken.as_ref().copied(), is_over.load(Relaxed)) {
                    let Some(result) = early.remove(&index) else { break };
                    let goes_on = result.map(|result| take(&items[index], result));
                    is_over.store(!matches!(goes_on, Ok(true)), Relaxed);
                    *taken = goes_on.map(|_| index + 1);
                }
            }
        });
        std::mem::replace(&mut lock(&queue).0, Ok(0))
    }
}

messages!(
    /// What the judge is doing.
    Stage {
        Judging { passed: usize } => "{passed} {passed:case|cases} passed", "케이스 {passed}개 통과";
        Waiting { passed: usize, side: u32, limit: Amount } =>
            "right on {passed} {passed:case|cases} so far; now running a hard one with N={side}, for up to {limit}",
            "지금까지 케이스 {passed}개를 맞혔습니다. 이제 까다로운 N={side} 판을 최대 {limit} 동안 실행합니다";
        Shrinking => "shrinking the failure", "반례를 줄이는 중";
        Explaining => "looking for the cause", "원인을 찾는 중";
        Repairing { tried: usize, edits: usize } => "{tried} of {edits} edits tried",
            "수정안 {edits}가지 중 {tried}가지 시험";
    }
);
