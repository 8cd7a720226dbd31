//! Looks at the search itself on the smallest failing board: from inside if it can be traced, and
//! otherwise from outside.

use super::advice::Advice;
use super::finding::{Finding, code_line};
use super::program::JudgeError;
use super::subject::Subject;
use super::trace::{Change, Leak, Trace};
use super::trial::{Behavior, Trial};
use crate::base::messages::{Text, messages};
use crate::board::Cell;
use crate::verify::cases::posing::blank;
use crate::verify::cases::{Input, sample};

const MAX_CELLS_TAKEN: usize = 12;
const SECONDS: u64 = 10;

/// A call that returns with a mark changed. The failing board is too small to tell marks from other
/// tables, so the sample decides that.
pub(super) fn not_undone(
    subject: &Subject<'_>,
    trace: &Trace,
) -> Result<Option<Finding>, JudgeError> {
    if trace.leaks.is_empty() {
        return Ok(None);
    }
    let (problem, limits) = (subject.settings.plan.problem, subject.settings.limits.get());
    let on_sample = subject.program.trace(&Input::new(problem, sample(problem))?, limits)?;
    let marks = on_sample.map(|trace| trace.marks).unwrap_or_default();
    let leak = trace.leaks.iter().find(|leak| marks.contains(&leak.table));
    Ok(leak.map(|Leak { call, code, change: Change { entry, old, new }, .. }| {
        let [written, entry, old, new] = [&call.written(), entry, old, new].map(|it| code_line(it));
        let sentence = Undo::Leak { call: written, line: call.line, entry, old, new };
        Finding::new("not-undone", &sentence).at_line(call.line, code).advising(Advice::PutBack)
    }))
}

/// What the program does on the failing board without each of its cells in turn.
pub(super) fn without_each_cell(
    subject: &mut Subject<'_>,
    failure: &Trial,
) -> Result<Vec<Text>, JudgeError> {
    let (board, problem) = (failure.board(), subject.settings.plan.problem);
    let (mut rows, mut has_risen) = (Vec::new(), false);
    subject.follow_up(SECONDS);
    for cell in board.allowed().take(MAX_CELLS_TAKEN) {
        if !subject.has_patience() || board.area() - board.allowed_count() >= problem.max_listed() {
            break;
        }
        let trial = subject.try_board(
            board.mapped(|at, square| if at == cell { blank(problem) } else { square }),
        )?;
        // A new wall can make room for a piece, and a forbidden cell can't.
        has_risen |= problem.has_forbidden()
            && failure.answer().is_some()
            && trial.answer() > failure.answer();
        let (expected, behavior) = (trial.input.expected, trial.behavior());
        rows.push(Text::of(&Undo::Without { cell, expected, behavior }));
    }
    rows.extend(has_risen.then(|| Text::of(&Undo::Risen)));
    Ok(rows)
}

messages!(
    Undo {
        Leak { call: String, line: usize, entry: String, old: String, new: String } =>
            "The call `{call}` on line {line} returns with `{entry}` changed from {old} to {new}.",
            "{line}번째 줄에서 부른 `{call}` 호출이 끝난 뒤에도 `{entry}` 값이 바뀐 채로 남아 있습니다\
             (호출 전 {old}, 호출 후 {new}).";
        Without { cell: Cell, expected: usize, behavior: Behavior } =>
            "  Without {cell} the answer is {expected}, and it {behavior}.",
            "  {cell} 칸을 빼면 정답은 {expected}이고, 프로그램은 {behavior}.";
        Risen => "  Its count rose when a cell was taken away, which the answer never does.",
            "  칸을 뺐는데 오히려 더 큰 값을 출력했습니다. 정답은 칸이 줄면 커질 수 없습니다.";
    }
);
