//! Searches for one small edit with which the program passes.
//!
//! Nearly every edit fails on the first board that it meets. So an edit runs on the boards that
//! refuted others, then on a few cheap cases, and only then is built properly and gets all cases.

use std::time::{Duration, Instant};

use similar::{ChangeTag, TextDiff};

use super::finding::{Finding, code_line};
use super::limits::{Amount, seconds};
use super::outcome::{End, Limits, Run};
use super::program::{Editable, Edited, JudgeError, Program};
use super::subject::{Settings, Stage, Subject};
use super::trial::Trial;
use crate::base::messages::{Text, messages};
use crate::base::threads;
use crate::verify::cases::{CHEAP_WEIGHT, Case, CasePlan, Input};
use crate::verify::edit::switchboard::{Switchboard, switchable};
use crate::verify::edit::{Edit, Syntax, edits};

pub(super) const REPAIR: &str = "repair";

/// By the clock, no new edit is tried after this long, and no case is run after that long.
const SEARCH_TIME: Duration = Duration::from_secs(35);
const TOTAL_TIME: Duration = Duration::from_secs(50);
const EDITS_PER_BUILD: usize = 100;
/// A board with this many allowed cells takes any search only a moment. An edit that needs longer
/// there has made a loop endless.
const QUICK_CELLS: u64 = 13;
const MOMENT: Duration = Duration::from_millis(250);
const QUICK_CASES: usize = 24;
const FRESH_CASES: usize = 50;
/// With fewer passed when time runs out, an edit is not reported.
const ENOUGH_CASES: usize = 100;

/// What a shared build made of an edit.
enum Drafted {
    Shared(Edited),
    Refused,
    LeftOut,
}

struct Search<'a> {
    subject: &'a Subject<'a>,
    editable: &'a dyn Editable,
    source: &'a Syntax,
    started: Instant,
    /// Runs that failed, the one that refuted the latest edit first.
    refutations: Vec<Trial>,
    /// All the cases, and fresh ones.
    cases: Vec<Case>,
}

/// The repair, or else a finding that says what was tried.
pub(super) fn repair(
    subject: &Subject<'_>,
    editable: &dyn Editable,
) -> Result<Finding, JudgeError> {
    let started = Instant::now();
    let source = editable.source().and_then(|(dialect, text)| Syntax::parse(dialect, text));
    let Some(source) = &source else { return Ok(not_tried()) };
    let edits = edits(source);
    let (refutations, cases) = (first_refutations(subject), all_cases(subject.settings));
    let mut search = Search { subject, editable, source, started, refutations, cases };
    subject.enter(&Stage::Repairing { edits: edits.len() });
    let (tried, found) = search.run(&edits)?;
    let Some((edit, outcome)) = found else {
        let sentence = match edits.len() {
            all if !search.has_time() => Outcome::OutOfTime { tried, all },
            _ => Outcome::NoneFound { tried },
        };
        return Ok(Finding::new("no-repair", &sentence));
    };
    let patched = edit.applied_to(source);
    let finding = Finding::new(REPAIR, &Outcome::Found { line: edit.line }).and([outcome]);
    let exhibit = Some(Text::of(&diff(&source.text, &patched)));
    Ok(Finding { line: Some(edit.line), exhibit, patched: Some(patched), ..finding })
}

pub(super) fn not_tried() -> Finding {
    Finding::new("no-repair", &Outcome::NotTried)
}

/// The fullest quick board that failed, where a right count is seldom luck, and the emptiest.
fn first_refutations(subject: &Subject<'_>) -> Vec<Trial> {
    let cells = |trial: &&Trial| trial.board().allowed_count();
    let wrong = || subject.trials.iter().filter(|trial| trial.is_wrong());
    let fullest = wrong().filter(|trial| cells(trial) <= QUICK_CELLS).max_by_key(cells);
    let passed =
        subject.trials.iter().find(|trial| trial.has_passed() && cells(trial) <= QUICK_CELLS);
    [fullest, passed, wrong().min_by_key(cells)].into_iter().flatten().cloned().collect()
}

fn all_cases(settings: &Settings<'_>) -> Vec<Case> {
    let mut cases = settings.cases();
    let other =
        CasePlan { seed: !settings.plan.seed, count: CasePlan::USUAL_COUNT, ..settings.plan };
    if settings.user_cases.is_some() || settings.plan.count < other.count {
        cases.extend(other.cases());
    } else {
        cases.extend(other.drawn_cases().take(FRESH_CASES));
    }
    cases.sort_by_key(Case::turn);
    cases
}

impl Search<'_> {
    /// How many edits were tried, and the first that passed. An edit that is right but too slow is
    /// the result only if none passes.
    fn run(&mut self, edits: &[Edit]) -> Result<(usize, Option<(Edit, Outcome)>), JudgeError> {
        let (jobs, mut tried, mut found) = (self.subject.settings.jobs.get(), 0, None);
        for round in edits.chunks(jobs * EDITS_PER_BUILD) {
            let builds = round.chunks(round.len().div_ceil(jobs)).collect();
            let drafts = threads::map(jobs, builds, |edits| self.draft_together(edits));
            let drafts = drafts.into_iter().collect::<Result<Vec<_>, _>>()?;
            let mut waiting = round.iter().zip(drafts.into_iter().flatten()).peekable();
            while waiting.peek().is_some() && self.has_time() {
                let group = waiting.by_ref().take(4 * jobs).collect();
                let screened =
                    threads::map(jobs, group, |(edit, draft)| (edit, self.screen(edit, draft)));
                for (edit, survivor) in screened {
                    tried += 1;
                    let Some(draft) = survivor? else { continue };
                    match self.verify(edit, &*draft)? {
                        Some(passed @ Outcome::Passed { .. }) => {
                            return Ok((tried, Some((edit.clone(), passed))));
                        }
                        outcome => found = found.or(outcome.map(|outcome| (edit.clone(), outcome))),
                    }
                }
            }
            if !self.has_time() {
                break;
            }
        }
        Ok((tried, found))
    }

    fn has_time(&self) -> bool {
        self.started.elapsed() < SEARCH_TIME
    }

    /// Builds again without the edits that the compiler names, and in halves if it names none.
    fn draft_together(&self, edits: &[Edit]) -> Result<Vec<Drafted>, JudgeError> {
        let mut drafts: Vec<_> = edits.iter().map(|_| Drafted::LeftOut).collect();
        let mut builds = vec![switchable(self.source, edits)];
        while let Some(mut numbers) = builds.pop().filter(|_| self.has_time()) {
            if numbers.len() < 2 {
                continue;
            }
            let switchboard = Switchboard::new(self.source, edits, &numbers);
            match self.editable.draft(&switchboard.text)? {
                Ok(draft) => numbers.iter().for_each(|&at| drafts[at] = Drafted::Shared(draft(at))),
                Err(output) => {
                    let refused = switchboard.refused(&output);
                    for &at in &refused {
                        drafts[at] = Drafted::Refused;
                    }
                    numbers.retain(|number| !refused.contains(number));
                    builds.extend(refused.is_empty().then(|| numbers.split_off(numbers.len() / 2)));
                    builds.push(numbers);
                }
            }
        }
        Ok(drafts)
    }

    /// The edit's draft, unless a board refutes it.
    fn screen(&self, edit: &Edit, draft: Drafted) -> Result<Option<Edited>, JudgeError> {
        self.subject.count_run();
        let draft = match draft {
            Drafted::Shared(draft) => Some(draft),
            Drafted::Refused => None,
            Drafted::LeftOut => {
                self.editable.draft(&edit.applied_to(self.source))?.ok().map(|it| it(0))
            }
        };
        let Some(draft) = draft else { return Ok(None) };
        Ok((!self.is_refuted(&*draft)?).then_some(draft))
    }

    fn is_refuted(&self, program: &dyn Program) -> Result<bool, JudgeError> {
        for Trial { input, .. } in &self.refutations {
            let limits = self.brief_limits();
            let trial = Trial::new(input.clone(), program.run(input, limits, &|| false)?, limits);
            if trial.is_wrong() || !trial.has_passed() && input.board.allowed_count() <= QUICK_CELLS
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn brief_limits(&self) -> Limits {
        let limits = self.subject.settings.limits.get();
        let start_up = self.subject.quickest().unwrap_or_default();
        Limits { time: limits.time.min(MOMENT + 3 * start_up), ..limits }
    }

    /// What all the cases say of the edit, unless one refutes it.
    fn verify(&mut self, edit: &Edit, draft: &dyn Program) -> Result<Option<Outcome>, JudgeError> {
        let quick = self.cases.iter().filter(|case| case.weight <= QUICK_CELLS);
        let quick: Vec<_> = quick.take(QUICK_CASES).cloned().collect();
        if self.is_refuted(draft)? {
            return Ok(None);
        }
        let (mut passed, mut failure) = self.run_cases(draft, &quick, self.brief_limits())?;
        if failure.is_none() {
            let Some(program) = self.editable.build(&edit.applied_to(self.source))? else {
                return Ok(None);
            };
            (passed, failure) =
                self.run_cases(&*program, &self.cases, self.subject.settings.limits.get())?;
        }
        let all = self.cases.len();
        let Some(failure) = failure else { return Ok(Some(Outcome::Passed { all })) };
        let cheap = self.cases.iter().filter(|case| case.weight <= CHEAP_WEIGHT).count();
        Ok(match failure.run.end {
            End::OverTime if passed >= cheap => {
                let (cells, time) = (failure.board().allowed_count(), seconds(failure.limits.time));
                Some(Outcome::TooSlow { passed, cells, time })
            }
            End::Cancelled => {
                (passed >= cheap.min(ENOUGH_CASES)).then_some(Outcome::Unfinished { passed, all })
            }
            _ => {
                self.refutations.insert(0, failure);
                None
            }
        })
    }

    /// How many cases pass, and the one after them.
    fn run_cases(
        &self,
        program: &dyn Program,
        cases: &[Case],
        limits: Limits,
    ) -> Result<(usize, Option<Trial>), JudgeError> {
        let mut settings = *self.subject.settings;
        settings.limits.given_time = Some(limits.time);
        let program = Hurried { program, deadline: self.started + TOTAL_TIME };
        let mut subject = Subject::new(&program, &settings, &|_| {});
        subject.allow(u32::MAX);
        subject.try_cases(cases, &|trial| !trial.has_passed())?;
        let failure = subject.trials.pop_if(|trial| !trial.has_passed());
        Ok((subject.trials.len(), failure))
    }
}

/// A program whose runs are cancelled at a deadline.
struct Hurried<'a> {
    program: &'a dyn Program,
    deadline: Instant,
}

impl Program for Hurried<'_> {
    fn run(
        &self,
        input: &Input,
        limits: Limits,
        is_unwanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<Run, JudgeError> {
        self.program.run(input, limits, &|| is_unwanted() || Instant::now() > self.deadline)
    }
}

/// The changed lines and one on each side, with their numbers in the user's file.
fn diff(old: &str, new: &str) -> String {
    let diff = TextDiff::from_lines(old, new);
    let changes = diff.grouped_ops(1).concat().into_iter().flat_map(|op| diff.iter_changes(&op));
    let lines = changes.map(|change| {
        let number = change.old_index().map(|index| (index + 1).to_string()).unwrap_or_default();
        let style = match change.tag() {
            ChangeTag::Equal => anstyle::Style::new(),
            ChangeTag::Delete => anstyle::AnsiColor::Red.on_default(),
            ChangeTag::Insert => anstyle::AnsiColor::Green.on_default(),
        };
        let line = format!("{} {}", change.tag(), code_line(change.value()));
        format!("{number:>5} {style}{}{style:#}", line.trim_end())
    });
    lines.collect::<Vec<_>>().join("\n")
}

messages!(
    Outcome {
        Found { line: usize } => "One edit at line {line} corrects its counts on the boards tried.",
            "{line}번째 줄을 고쳤더니 시험한 판에서 답이 맞았습니다.";
        Passed { all: usize } => "With it, the program passes all {all} cases, among them fresh ones of another seed.",
            "아래처럼 고친 프로그램은 새로 만든 케이스를 포함해 {all}개를 모두 통과했습니다.";
        TooSlow { passed: usize, cells: u64, time: Amount } =>
            "With it, the program is right on {passed} cases, but too slow: a board with {cells} allowed \
             cells takes more than {time}.",
            "아래처럼 고친 프로그램은 케이스 {passed}개에서 답을 맞혔지만 너무 느립니다. 놓을 수 있는 칸이 \
             {cells}개인 판에서 제한 시간({time})을 넘깁니다.";
        Unfinished { passed: usize, all: usize } =>
            "With it, the program is right on {passed} of {all} cases. Time ran out before the rest, \
             so it may be too slow.",
            "아래처럼 고친 프로그램은 케이스 {all}개 중 {passed}개에서 답을 맞혔습니다. 나머지는 시간이 \
             모자라 실행하지 못했으니, 충분히 빠른지는 다시 채점해 확인하세요.";
        NoneFound { tried: usize } => "None of the {tried} small edits repairs it. There was time to try them all.",
            "작은 수정 {tried}가지를 모두 시험했지만 그것만으로는 고쳐지지 않았습니다.";
        OutOfTime { tried: usize, all: usize } =>
            "Time ran out after {tried} of {all} small edits, and none was seen to repair it.",
            "작은 수정 {all}가지 중 {tried}가지를 시험하는 동안 고칠 방법을 찾지 못했고, 시간이 다 되었습니다.";
        NotTried =>
            "No edit was tried: --repair is for a wrong count or a crash, in a short source file in \
             Python, C, C++ or Java.",
            "--repair는 Python, C, C++, Java로 쓴 짧은 소스 파일이 틀린 답을 내거나 비정상 종료할 때만 \
             동작하므로, 이번에는 수정을 시도하지 않았습니다.";
    }
);
