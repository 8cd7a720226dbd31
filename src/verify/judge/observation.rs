//! What was seen over all runs, for failures that no model explains.

use super::advice::Advice;
use super::finding::Finding;
use super::limits::{Amount, seconds};
use super::outcome::{Crash, End};
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::base::messages::messages;
use crate::board::Piece;
use crate::verify::cases::SMALL_SIDE;

/// With fewer allowed cells, a board is easy for a search that skips attacked cells.
const HEAVY_CELLS: u64 = 36;
/// Even a search over every subset of the cells ends at once on a board of this many.
const TRIVIAL_AREA: u64 = 9;

type Seen = (&'static str, Observation, Option<Advice>);

pub(super) fn observe(failure: &Trial, subject: &Subject<'_>) -> Finding {
    let finished: Vec<_> = subject.finished().collect();
    let runs = finished.len();
    let count =
        |is_like: &dyn Fn(&Trial) -> bool| finished.iter().filter(|trial| is_like(trial)).count();
    let is_silent =
        |trial: &Trial| trial.run.end == End::Success && trial.run.stdout.trim().is_empty();
    let passes_plain = subject.known(failure.board()).is_some_and(Trial::has_passed);
    let (id, sentence, advice) = match failure.run.end {
        End::Crash(_) if failure.run.stderr.contains("input.txt") => {
            ("reads-a-file", Observation::NamesInputFile, Some(Advice::ReadStandardInput))
        }
        _ if failure.input.verbatim.is_some() && passes_plain => {
            ("depends-on-spelling", Observation::PassesPlain, Some(Advice::ReadByWords))
        }
        End::OverTime | End::Cancelled => slowness(failure, &finished),
        End::Idle => ("waits", Observation::Waits { time: seconds(failure.run.time) }, None),
        End::OverMemory => ("too-much-memory", Observation::TooMuchMemory { runs }, None),
        End::OverOutput => ("floods-output", Observation::Floods, Some(Advice::PrintTheCount)),
        End::Crash(crash) => {
            let crashed = count(&|trial| trial.verdict == Verdict::RuntimeError);
            let is_right = failure.run.stdout.trim() == failure.input.expected.to_string();
            let only_exits_badly = is_right && matches!(crash, Crash::ExitCode(_));
            let advice = only_exits_badly.then_some(Advice::ExitWithZero);
            ("crashes", Observation::Crashes { crashed, runs }, advice)
        }
        End::Success if is_silent(failure) => {
            ("prints-nothing", Observation::PrintsNothing { silent: count(&is_silent), runs }, None)
        }
        End::Success if failure.verdict == Verdict::PresentationError => {
            let malformed = count(&|trial| trial.verdict == Verdict::PresentationError);
            ("not-a-count", Observation::NotACount { malformed, runs }, Some(Advice::PrintTheCount))
        }
        End::Success => wrong_counts(&finished),
    };
    Finding::new(id, &sentence).advising(advice)
}

fn slowness(failure: &Trial, finished: &[&Trial]) -> Seen {
    let board = failure.board();
    let (cells, is_large) = (board.allowed_count(), failure.input.side() > SMALL_SIDE);
    let is_fullest = finished.iter().all(|trial| trial.board().allowed_count() < cells);
    let (id, advice) = match cells {
        ..HEAVY_CELLS => {
            let is_trivial = board.area() <= TRIVIAL_AREA;
            ("slow-on-easy-boards", is_trivial.then_some(Advice::LoopOnTinyBoard))
        }
        _ if is_large && is_fullest => ("slow-on-large-boards", Some(Advice::UseMatching)),
        _ if 4 * cells >= 3 * board.area() => {
            let is_bishop = board.piece() == Piece::Bishop;
            let advice = if is_bishop { Advice::SplitOrMatch } else { Advice::UseMatching };
            ("slow-on-full-boards", is_fullest.then_some(advice))
        }
        _ => ("slow-on-some-boards", None),
    };
    let sentence = match finished.len() {
        0 => Observation::NeverEnded { cells },
        runs => Observation::Slow { cells, runs },
    };
    (id, sentence, advice)
}

fn wrong_counts(finished: &[&Trial]) -> Seen {
    let answers = finished.iter().filter_map(|trial| Some((trial.answer()?, trial.input.expected)));
    let answers: Vec<_> = answers.collect();
    let high = answers.iter().filter(|&&(got, expected)| got > expected as i128).count();
    let low = answers.iter().filter(|&&(got, expected)| got < expected as i128).count();
    let runs = answers.len();
    match answers[..] {
        [(first, _), _, ..] if answers.iter().all(|&(got, _)| got == first) => {
            let sentence = Observation::AlwaysTheSame { count: first.to_string(), runs };
            ("always-the-same", sentence, None)
        }
        [] => ("not-a-count", Observation::HugeNumbers, None),
        _ if low == 0 => ("always-too-high", Observation::TooHigh { high, runs }, None),
        _ if high == 0 => ("always-too-low", Observation::TooLow { low, runs }, None),
        _ => ("high-and-low", Observation::HighAndLow { high, low, runs }, None),
    }
}

messages!(
    /// What all the runs together showed.
    Observation {
        NamesInputFile => "It crashes with a message that names `input.txt`.",
            "비정상 종료하면서 남긴 오류 메시지에 `input.txt`가 나옵니다.";
        PassesPlain =>
            "It fails on this file, but passes the same board as the judge writes it, with single \
             spaces, line feeds and any list in order.",
            "이 파일에서는 틀리지만, 같은 판을 공백 하나와 LF 줄 바꿈, 정렬된 목록으로 입력하면 맞습니다.";
        Slow { cells: u64, runs: usize } =>
            "It runs out of time on a board with {cells} allowed {cells:cell|cells}. It ended in time in \
             {runs} other {runs:run|runs}.",
            "놓을 수 있는 칸이 {cells}개인 판에서 시간을 초과합니다. 다른 판에서는 {runs}번 제시간에 \
             끝났습니다.";
        NeverEnded { cells: u64 } =>
            "It runs out of time on a board with {cells} allowed {cells:cell|cells}. No other run \
             ended by itself either.",
            "놓을 수 있는 칸이 {cells}개인 판에서 시간을 넘깁니다. 다른 실행도 스스로 끝난 적이 없습니다.";
        Waits { time: Amount } => "It waits instead of computing, after {time} of processor time.",
            "{time} 동안 계산한 뒤로는 무언가를 기다리며 멈춰 있습니다.";
        TooMuchMemory { runs: usize } =>
            "It needs too much memory. It ended within the limit in {runs} other {runs:run|runs}.",
            "메모리를 너무 많이 씁니다. 다른 판에서는 {runs}번 제한 안에서 끝났습니다.";
        Floods => "It floods its output or its standard error.", "표준 출력이나 표준 에러에 너무 많이 씁니다.";
        Crashes { crashed: usize, runs: usize } => "It crashed in {crashed} of {runs} {runs:run|runs}.",
            "{runs}번 중 {crashed}번 비정상 종료했습니다.";
        PrintsNothing { silent: usize, runs: usize } =>
            "It printed nothing in {silent} of {runs} {runs:run|runs}.",
            "{runs}번 중 {silent}번 아무것도 출력하지 않았습니다.";
        NotACount { malformed: usize, runs: usize } =>
            "In {malformed} of {runs} {runs:run|runs} its output was not one plain whole number.",
            "{runs}번 중 {malformed}번 정수 하나가 아닌 것을 출력했습니다.";
        HugeNumbers => "It prints numbers far beyond any count.", "답이 될 수 없을 만큼 큰 수를 출력합니다.";
        AlwaysTheSame { count: String, runs: usize } =>
            "It printed {count} in all {runs} runs that gave a count.",
            "어떤 판을 넣어도 답은 {count}{count:으로|로} 같았습니다({runs}번).";
        TooHigh { high: usize, runs: usize } =>
            "Its count was too high in {high} of {runs} {runs:run|runs}, and never too low.",
            "틀릴 때는 항상 정답보다 큰 값을 출력합니다({runs}번 중 {high}번).";
        TooLow { low: usize, runs: usize } =>
            "Its count was too low in {low} of {runs} {runs:run|runs}, and never too high.",
            "틀릴 때는 항상 정답보다 작은 값을 출력합니다({runs}번 중 {low}번).";
        HighAndLow { high: usize, low: usize, runs: usize } =>
            "Its count was too high in {high} and too low in {low} of {runs} runs.",
            "{runs}번 중 {high}번은 정답보다 크고 {low}번은 작았습니다.";
    }
);
