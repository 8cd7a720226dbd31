//! A recursive call that leaves a table changed. That is a fault only if putting the table back
//! corrects the counts, so a copy of the program that does so is run.

use super::Evidence;
use crate::base::messages::messages;
use crate::verify::edit::traced::{Reach, Undo, undoing};
use crate::verify::judge::program::{Build, JudgeError};
use crate::verify::judge::run::{Run, code_line};
use crate::verify::judge::runner::{IsUnwanted, Runner};
use crate::verify::judge::trace::{self, Change, Leak};
use crate::verify::judge::verdict::Verdict;

/// Boards beside the failing one, on which a right count could be luck.
const BOARDS: usize = 40;
/// An undo of the wrong entry still does some harm when the right one is put back.
const MAX_WRONG: usize = 4;
const MAX_TABLES: usize = 4;

pub(in crate::verify::judge) fn check(
    runner: &Runner<'_>,
    failure: &Run,
) -> Result<Option<Evidence>, JudgeError> {
    let source = runner.program.source().filter(|_| failure.verdict == Verdict::WrongAnswer);
    let Some((_, source)) = source else { return Ok(None) };
    let mut leaks = trace::of(runner, failure)?.unwrap_or_default().leaks;
    leaks.truncate(MAX_TABLES);
    // One table, or the two that a piece marks.
    let alone = leaks.iter().map(|leak| vec![leak]);
    let pairs = (0..leaks.len()).flat_map(|at| leaks[..at].iter().map(move |it| (it, at)));
    for group in alone.chain(pairs.map(|(first, at)| vec![first, &leaks[at]])) {
        let Leak { call, change: Change { entry, old, new }, .. } = group[0];
        for reach in [Reach::Outermost, Reach::Own, Reach::Callers] {
            let tables = group.iter().map(|leak| &*leak.table).collect();
            let text = undoing(&source, &Undo { function: &call.function, tables, reach });
            let Some(right) = corrects(runner, &text, failure)? else { continue };
            let [call_text, entry, old, new] =
                [&call.written(), entry, old, new].map(|it| code_line(it));
            let leak = Undone::Leak { call: call_text, line: call.line, entry, old, new };
            let tables: Vec<_> =
                group.iter().map(|it| format!("`{}`", code_line(&it.table))).collect();
            let tables = tables.join(", ");
            let (proof, advice) = match reach {
                Reach::Outermost => {
                    (Undone::AfterSearch { tables, right, boards: BOARDS }, Undone::StartAfresh)
                }
                _ => (Undone::AfterCall { tables, right, boards: BOARDS }, Undone::PutBack),
            };
            let evidence = Evidence::new("not-undone", &leak).and(Some(proof));
            return Ok(Some(evidence.at_line(call.line, &source).advising(Some(advice))));
        }
    }
    Ok(None)
}

/// On how many more boards this text is right, if it is on the failing one and on enough of those.
fn corrects(runner: &Runner<'_>, text: &str, failure: &Run) -> Result<Option<usize>, JudgeError> {
    let Ok(program) = runner.program.build(text, Build::Traced)? else { return Ok(None) };
    let undoing = runner.of(&*program, 0);
    let passes =
        |input: &_| Ok::<_, JudgeError>(undoing.run(input, failure.patient_time())?.has_passed());
    if !passes(&failure.input)? {
        return Ok(None);
    }
    let (cases, mut wrong) = (runner.settings.plan.tiny_cases(BOARDS), 0);
    let work = |case: &_, _: IsUnwanted<'_>| passes(&runner.input(case)?);
    runner.in_order(&cases, work, |_, has_passed| {
        wrong += usize::from(!has_passed);
        wrong <= MAX_WRONG
    })?;
    Ok((wrong <= MAX_WRONG).then_some(BOARDS - wrong))
}

messages!(
    Undone {
        Leak { call: String, line: usize, entry: String, old: String, new: String } =>
            "The call `{call}` on line {line} returns with `{entry}` changed from {old} to {new}.",
            "{line}번째 줄에서 부른 `{call}` 호출이 끝난 뒤에도 `{entry}` 값이 바뀐 채로 남아 있습니다\
             (호출 전 {old}, 호출 후 {new}).";
        AfterCall { tables: String, right: usize, boards: usize } =>
            "With {tables} put back after each call, it is right here and on {right} of {boards} more boards.",
            "호출이 끝날 때마다 {tables} 값을 되돌려 주었더니, 이 판과 다른 판 {boards}개 중 {right}개에서 답이 맞았습니다.";
        AfterSearch { tables: String, right: usize, boards: usize } =>
            "With {tables} put back after each outermost call, it is right here and on {right} of {boards} more boards.",
            "가장 바깥쪽 호출이 끝날 때마다 {tables} 값을 되돌려 주었더니, 이 판과 다른 판 {boards}개 중 {right}개에서 답이 맞았습니다.";
        PutBack => "What one branch of the search changes must not mislead the next.",
            "한 갈래에서 바꾼 값이 다음 갈래의 탐색을 방해하지 않게 하세요.";
        StartAfresh => "What one search leaves behind must not mislead the next.",
            "앞선 탐색이 남긴 값이 다음 탐색을 방해하지 않게 하세요.";
    }
);
