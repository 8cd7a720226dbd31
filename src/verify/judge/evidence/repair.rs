//! Searches for one small edit with which the program passes.
//!
//! Nearly every edit fails on the first board that it meets. So a draft of it first takes a few
//! hurdles, and only then is it built properly, for the cases and the sanitizers.

use std::time::Duration;

use super::sanitizers::{self, Sanitized};
use super::{Evidence, Exhibit};
use crate::base::messages::messages;
use crate::verify::cases::{CasePlan, Input, TINY_WEIGHT};
use crate::verify::edit::switchboard::{Switchboard, switchable};
use crate::verify::edit::{Dialect, Edit, Syntax, edits};
use crate::verify::judge::cases::{Tally, brief_time, run_briefly};
use crate::verify::judge::limits::{Amount, seconds};
use crate::verify::judge::program::{Build, Host, JudgeError, Program};
use crate::verify::judge::run::Run;
use crate::verify::judge::runner::{Budget, IsUnwanted, Runner, Stage};

/// A longer file has more edits than there is time to list.
const MAX_BYTES: usize = 20_000;
const SECONDS: u64 = 60;
/// What is charged for a build that an edit has to itself, and for the cases of an edit.
const BUILD_COST: Duration = Duration::from_millis(400);
const EDITS_PER_BUILD: usize = 100;
const TINY_HURDLES: usize = 12;
/// A tiny board takes any search less than this. An edit that needs longer has made a loop endless.
const MOMENT: Duration = Duration::from_millis(50);
/// An edit is much slower if it takes this many times as long, and more than a moment.
const SLOWDOWN: u32 = 4;
/// After an edit that is much slower, only those within so many lines of it are tried.
const NEARBY_LINES: usize = 4;

/// A build that holds the edits of these numbers.
type Shared = (Box<dyn Program + Send>, Vec<usize>);

struct Search<'a> {
    runner: &'a Runner<'a>,
    source: &'a Syntax,
    failure: &'a Run,
    /// Inputs that an edit must pass, each in its time. The latest to stop an edit comes first.
    hurdles: Vec<(Input, Duration)>,
    budget: Budget,
    /// The edits that were run.
    tried: usize,
    best: Option<Evidence>,
    /// Whether `best` leaves nothing to look for.
    is_done: bool,
}

/// The repair, or else what was tried.
pub(in crate::verify::judge) fn search(
    runner: &Runner<'_>,
    failure: &Run,
) -> Result<Evidence, JudgeError> {
    let source =
        runner.program.source().filter(|(_, text)| text.len() <= MAX_BYTES && failure.is_wrong());
    let Some(source) = &source.and_then(|(dialect, text)| Syntax::parse(dialect, text)) else {
        return Ok(Evidence::new("no-repair", &Repair::NotTried));
    };
    let (hurdles, budget) = (Vec::new(), Budget::seconds(SECONDS));
    let mut search =
        Search { runner, source, failure, hurdles, budget, tried: 0, best: None, is_done: false };
    for case in runner.settings.plan.tiny_cases(TINY_HURDLES) {
        search.add_hurdle(runner.input(&case)?, Duration::ZERO);
    }
    search.add_hurdle(failure.input.clone(), failure.output.time);

    let mut waiting = edits(source);
    let all = waiting.len();
    while !waiting.is_empty() && !search.is_done && search.budget.spend(Duration::ZERO) {
        let round: Vec<_> = waiting.drain(..waiting.len().min(2 * EDITS_PER_BUILD)).collect();
        search.try_round(&round, all)?;
        waiting.retain(|edit| search.is_wanted(edit));
    }
    let (tried, is_spent) = (search.tried, search.budget.0.is_zero());
    let none =
        if is_spent { Repair::OutOfTime { tried, all } } else { Repair::NoneFound { tried } };
    Ok(search.best.unwrap_or_else(|| Evidence::new("no-repair", &none)))
}

impl Search<'_> {
    /// `time` is what the input took when it failed.
    fn add_hurdle(&mut self, input: Input, time: Duration) {
        let tiny = MOMENT + 2 * self.failure.output.time.min(brief_time(self.runner));
        let is_tiny = input.board.allowed_count() <= TINY_WEIGHT;
        let time = if is_tiny { tiny } else { 20 * MOMENT + SLOWDOWN * time };
        self.hurdles.insert(0, (input, time));
    }

    fn is_wanted(&self, edit: &Edit) -> bool {
        let found = self.best.as_ref().and_then(|best| best.line);
        found.is_none_or(|line| line.abs_diff(edit.line) <= NEARBY_LINES)
    }

    fn try_round(&mut self, edits: &[Edit], all: usize) -> Result<(), JudgeError> {
        let (runner, source) = (self.runner, self.source);
        let (mut shared, mut refused) = (Vec::new(), Vec::new());
        let numbers = switchable(source, edits);
        let groups: Vec<_> = numbers.chunks(numbers.len().div_ceil(2).max(1)).collect();
        let build =
            |group: &&[usize], _: IsUnwanted<'_>| build_together(runner, source, edits, group);
        runner.in_order(&groups, build, |_, (builds, numbers)| {
            shared.extend(builds);
            refused.extend(numbers);
            true
        })?;

        let mut waiting: Vec<_> = (0..edits.len()).filter(|at| !refused.contains(at)).collect();
        while !waiting.is_empty() && !self.is_done && self.budget.spend(Duration::ZERO) {
            let (mut survivor, Self { hurdles, budget, tried, .. }) = (None, &mut *self);
            let work = |&at: &usize, _: IsUnwanted<'_>| {
                if let Some((draft, _)) = shared.iter().find(|(_, numbers)| numbers.contains(&at)) {
                    return take_hurdles(&runner.of(&**draft, at), hurdles)
                        .map(|it| (Some(it), false));
                }
                let draft = runner.program.build(&edits[at].applied_to(source), Build::Draft)?.ok();
                let taken = draft.map(|draft| take_hurdles(&runner.of(&*draft, 0), hurdles));
                Ok((taken.transpose()?, source.dialect != Dialect::Python))
            };
            let reached = runner.in_order(&waiting, work, |&at, (taken, was_built)| {
                *tried += usize::from(taken.is_some());
                runner.host.show(&Stage::Repairing { tried: *tried, edits: all });
                let (has_passed, time) = taken.unwrap_or_default();
                survivor = has_passed.then_some(at);
                budget.spend(time + u32::from(was_built) * BUILD_COST) && !has_passed
            })?;
            waiting.drain(..reached);
            survivor.map(|at| self.verify(&edits[at])).transpose()?;
            waiting.retain(|&at| self.is_wanted(&edits[at]));
        }
        Ok(())
    }

    /// Gives the edit the cases and the sanitizers, and keeps it if it passes.
    fn verify(&mut self, edit: &Edit) -> Result<(), JudgeError> {
        let (text, settings) = (edit.applied_to(self.source), self.runner.settings);
        let Ok(program) = self.runner.program.build(&text, Build::Usual)? else { return Ok(()) };
        let quiet = Quiet(self.runner.host);
        let mut edited = self.runner.of(&*program, 0);
        edited.host = &quiet;
        let plan =
            CasePlan { count: settings.plan.count.max(CasePlan::USUAL_COUNT), ..settings.plan };
        let mut cases = [settings.user_cases.unwrap_or_default(), &plan.cases()].concat();
        cases.sort_by_key(|case| case.weight);
        let tally = run_briefly(&edited, cases, plan.further_cases())?;
        self.budget.spend(tally.passed.iter().map(|it| it.1).sum::<Duration>() + BUILD_COST);
        if let Some((_, run)) = tally.failure {
            self.add_hurdle(run.input, run.output.time);
            return Ok(());
        } else if let Some(case) = tally.slow.iter().find(|case| case.weight <= TINY_WEIGHT) {
            self.add_hurdle(edited.input(case)?, Duration::ZERO);
            return Ok(());
        }
        let sanitized = if self.source.dialect.is_c_family() {
            sanitizers::check_text(self.runner, &text, Some(self.failure))?
        } else {
            Sanitized::NotForThisLanguage
        };
        if matches!(sanitized, Sanitized::Found(..)) {
            return Ok(());
        }
        let slower = self.compare_speed(&edited, &tally)?;
        self.is_done = slower.is_none();
        let is_clean = matches!(sanitized, Sanitized::Clean);
        let found = Evidence::new("repair", &passes(edit.line, &tally));
        let found = found.and(is_clean.then_some(Repair::Clean)).and(slower);
        let exhibit = Some(Exhibit::Edit { old: self.source.text.clone(), new: text });
        self.best = Some(Evidence { line: Some(edit.line), exhibit, ..found });
        Ok(())
    }

    /// If the edit is much slower than the original, a later one must be quicker than it.
    fn compare_speed(
        &mut self,
        edited: &Runner<'_>,
        tally: &Tally,
    ) -> Result<Option<Repair>, JudgeError> {
        let slowest = tally.passed.iter().max_by_key(|it| it.1).map(|it| &it.0);
        let Some(case) = tally.slow.first().or(slowest) else { return Ok(None) };
        let input = edited.input(case)?;
        let after = if tally.slow.is_empty() {
            edited.run(&input, brief_time(edited))?.output.time
        } else {
            brief_time(edited)
        };
        if after <= MOMENT {
            return Ok(None);
        }
        let before = self.runner.run(&input, after / SLOWDOWN)?.output;
        if !before.end.is_own() || before.time > after / SLOWDOWN {
            return Ok(None);
        }
        let (side, cells) = (input.side(), input.board.allowed_count());
        self.hurdles.push((input, after / 2));
        Ok(Some(Repair::Slower {
            side,
            cells,
            after: seconds(after),
            before: seconds(before.time),
        }))
    }
}

/// Whether it takes them all, and the time that that cost.
fn take_hurdles(
    draft: &Runner<'_>,
    hurdles: &[(Input, Duration)],
) -> Result<(bool, Duration), JudgeError> {
    let mut cost = Duration::ZERO;
    for (input, time) in hurdles {
        let run = draft.run(input, *time)?;
        cost += run.cost();
        if !run.has_passed() {
            return Ok((false, cost));
        }
    }
    Ok((true, cost))
}

/// The builds, and the edits that the compiler refuses. It is asked again without those that it
/// names, and in halves if it names none. An edit that is left alone is in neither list.
fn build_together(
    runner: &Runner<'_>,
    source: &Syntax,
    edits: &[Edit],
    numbers: &[usize],
) -> Result<(Vec<Shared>, Vec<usize>), JudgeError> {
    let (mut shared, mut refused, mut groups) = (Vec::new(), Vec::new(), vec![numbers.to_vec()]);
    while let Some(mut numbers) = groups.pop() {
        if numbers.len() < 2 {
            continue;
        }
        let switchboard = Switchboard::new(source, edits, &numbers);
        match runner.program.build(&switchboard.text, Build::Draft)? {
            Ok(draft) => shared.push((draft, numbers)),
            Err(output) => {
                let named = switchboard.refused(&output);
                numbers.retain(|number| !named.contains(number));
                groups.extend(named.is_empty().then(|| numbers.split_off(numbers.len() / 2)));
                groups.push(numbers);
                refused.extend(named);
            }
        }
    }
    Ok((shared, refused))
}

/// The cases that an edit passed, and the size up to which those are all.
fn passes(line: usize, tally: &Tally) -> Repair {
    let cases = tally.passed.len();
    match tally.unfinished().map(|case| case.side).min() {
        None => {
            let side = tally.passed.iter().map(|it| it.0.side).max().unwrap_or_default();
            Repair::PassesAll { line, cases, side }
        }
        Some(side) => {
            Repair::PassesSome { line, cases, side: side - 1, left: tally.unfinished().count() }
        }
    }
}

/// The user is shown the search, and not the cases of each edit.
struct Quiet<'a>(&'a dyn Host);

impl Host for Quiet<'_> {
    fn side_by_side(&self, work: &(dyn Fn() + Sync)) {
        self.0.side_by_side(work);
    }
}

messages!(
    Repair {
        PassesAll { line: usize, cases: usize, side: u32 } =>
            "With this edit at line {line}, it passes all {cases} cases, up to N={side}.",
            "{line}번째 줄을 이렇게 고치면 N={side}까지의 케이스 {cases}개를 모두 통과합니다.";
        PassesSome { line: usize, cases: usize, side: u32, left: usize } =>
            "With this edit at line {line}, it passes {cases} cases, among them all up to N={side}. The \
             {left} fullest take long, and were not waited for.",
            "{line}번째 줄을 이렇게 고치면 N={side}까지의 모든 케이스를 포함해 {cases}개를 통과합니다. 칸이 \
             많은 나머지 {left}개는 오래 걸려 기다리지 않았습니다.";
        Clean => "The sanitizers find nothing in it.", "새니타이저도 문제를 찾지 못했습니다.";
        Slower { side: u32, cells: u64, after: Amount, before: Amount } =>
            "It is now much slower: a board with N={side} and {cells} allowed cells takes {after} or more, \
             and took {before} before.",
            "다만 훨씬 느려집니다. 놓을 수 있는 칸이 {cells}개인 N={side} 판이 전에는 {before} 걸렸는데 이제 \
             {after} 이상 걸립니다.";
        NoneFound { tried: usize } => "None of the {tried} small edits that were run repairs it.",
            "작은 수정 {tried}가지를 실행해 보았지만 그것만으로는 고쳐지지 않았습니다.";
        OutOfTime { tried: usize, all: usize } =>
            "Time ran out after {tried} of {all} small edits, and none was seen to repair it.",
            "작은 수정 {all}가지 중 {tried}가지를 시험하는 동안 고칠 방법을 찾지 못했고, 시간이 다 되었습니다.";
        NotTried =>
            "No edit was tried: a repair is for a wrong count or a crash, in a short source file in \
             Python, C, C++ or Java.",
            "수정은 Python, C, C++, Java로 쓴 짧은 소스 파일이 틀린 답을 내거나 비정상 종료할 때만 \
             시도하므로, 이번에는 시도하지 않았습니다.";
    }
);
