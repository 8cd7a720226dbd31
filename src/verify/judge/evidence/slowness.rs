//! Why a program is slow: how its time grows, and whether it takes the two colors apart.
//!
//! A search over the whole board costs the product of its colors' costs, and a search over each
//! color their sum. That shows from outside, in any language.

use std::time::Duration;

use super::{Evidence, Exhibit};
use crate::base::messages::messages;
use crate::board::{Board, Cell, Color, Piece};
use crate::verify::cases::posing::{allowing, blank};
use crate::verify::cases::{Input, TINY_WEIGHT};
use crate::verify::judge::cases::Tally;
use crate::verify::judge::limits::{Amount, seconds};
use crate::verify::judge::output::End;
use crate::verify::judge::program::JudgeError;
use crate::verify::judge::run::Run;
use crate::verify::judge::runner::{Budget, Runner};

/// A run that takes this much longer than the program's start is long enough to learn from.
const TELLING: Duration = Duration::from_millis(400);
const LONGEST: Duration = Duration::from_secs(2);
/// For all the boards before the last.
const SECONDS: u64 = 2;
/// Both colors against the sum of each. A matching stays under 4, however clumsy it is.
const PRODUCT: u32 = 8;
const SUM: u32 = 2;
/// No search that tries placements gets this far on full boards, unless a bound stops it early.
const LARGE_SIDE: u32 = 30;

pub(in crate::verify::judge) fn measure(
    runner: &Runner<'_>,
    tally: &Tally,
    timeout: &Run,
) -> Result<Vec<Evidence>, JudgeError> {
    if timeout.output.end == End::Idle || timeout.board().allowed_count() <= TINY_WEIGHT {
        return Ok(Vec::new());
    }
    let Some(runs) = full_boards(runner, timeout.input.side())? else { return Ok(Vec::new()) };
    let Some(start) = runs.iter().map(|run| run.output.time).min() else { return Ok(Vec::new()) };
    let last = &runs[runs.len() - 1];
    let is_large = last.input.side() > LARGE_SIDE;
    let colors = (timeout.board().piece() == Piece::Bishop)
        .then(|| compare_colors(runner, last, timeout, start));
    let (next_step, split) = match colors.transpose()?.flatten() {
        Some(Colors::Product(evidence)) => (None, Some(evidence)),
        _ if is_large => (Some(Slow::MatchQuickly), None),
        Some(Colors::Sum) => (Some(Slow::ByDiagonals), None),
        None => (Some(Slow::Match), None),
    };
    let points = runs.iter().map(|run| (run.input.side(), run.output.time)).collect();
    let growth = Evidence::new("growth", &Slow::AllRight { cases: tally.passed.len() });
    let growth = Evidence { exhibit: Some(Exhibit::Growth(points)), ..growth.advising(next_step) };
    Ok([growth].into_iter().chain(split).collect())
}

/// The runs on full boards of rising size, up to the first that is long. None if a count is wrong.
fn full_boards(runner: &Runner<'_>, largest: u32) -> Result<Option<Vec<Run>>, JudgeError> {
    let problem = runner.settings.plan.problem;
    let next = |&side: &u32| Some(if side < 12 { side + 1 } else { side + side / 2 });
    let sides = std::iter::successors(Some(1), next).take_while(|&side| side < largest);
    let (mut runs, mut budget) = (Vec::<Run>::new(), Budget::seconds(SECONDS));
    for side in sides.chain([largest]) {
        let input = Input::new(problem, allowing(problem, (side, side), |_| true))?;
        let run = runner.run_cold(&input, LONGEST)?;
        if !run.has_passed() {
            return Ok((!run.is_wrong()).then_some(runs));
        }
        let is_long = runs.first().is_some_and(|it| run.output.time > TELLING + 3 * it.output.time);
        let has_time = budget.spend(run.cost());
        runs.push(run);
        if is_long || !has_time {
            break;
        }
    }
    Ok(Some(runs))
}

/// What a board costs, beside what each of its colors does.
enum Colors {
    Product(Evidence),
    Sum,
}

/// `start` is the time that the program takes on a board of no work.
fn compare_colors(
    runner: &Runner<'_>,
    full: &Run,
    timeout: &Run,
    start: Duration,
) -> Result<Option<Colors>, JudgeError> {
    let problem = runner.settings.plan.problem;
    let keeping = |board: &Board, is_kept: &dyn Fn(Cell) -> bool, time| {
        let part = board.mapped(|cell, square| if is_kept(cell) { square } else { blank(problem) });
        runner.run_cold(&Input::new(problem, part)?, time)
    };
    // Times differ by this much for no reason.
    let noise = Duration::from_millis(10) + start / 4;
    let is_telling = |run: &Run| run.output.time > start + PRODUCT * noise;

    // Only a run that ends tells a search from an endless loop. If no full board gave a long one,
    // more and more rows of the board that timed out are tried.
    let (mut both, mut budget) = (full.clone(), Budget(LONGEST));
    for tenths in 4..=10 {
        if is_telling(&both) || !budget.spend(both.cost()) {
            break;
        }
        both = keeping(
            timeout.board(),
            &|cell| 10 * cell.row < tenths * timeout.board().rows(),
            budget.0,
        )?;
    }
    if !is_telling(&both) || !both.has_passed() {
        return Ok(None);
    }
    let [even, odd] =
        Color::ALL.map(|color| keeping(both.board(), &|cell| cell.color() == color, LONGEST));
    let (even, odd) = (even?, odd?);
    let whole = both.output.time.saturating_sub(start);
    let parts = (even.output.time + odd.output.time).saturating_sub(2 * start);
    if !even.has_passed() || !odd.has_passed() || whole <= PRODUCT * parts.max(noise) {
        return Ok((whole < SUM * parts).then_some(Colors::Sum));
    }
    let (side, cells) = (both.input.side(), both.board().allowed_count());
    let [both, each] = [both.output.time, even.output.time.max(odd.output.time)].map(seconds);
    let evidence = Evidence::new("no-color-split", &Slow::NoSplit { side, cells, both, each });
    Ok(Some(Colors::Product(evidence.advising(Some(Slow::Split)))))
}

messages!(
    Slow {
        AllRight { cases: usize } =>
            "Every count that it printed was right, on {cases} {cases:case|cases} and on these full boards:",
            "출력한 답은 모두 맞았습니다. 케이스 {cases}개와, 금지 칸이 없는 아래의 판들입니다.";
        NoSplit { side: u32, cells: u64, both: Amount, each: Amount } =>
            "A board with N={side} and {cells} allowed cells takes {both}, but each of its colors alone at most {each}.",
            "놓을 수 있는 칸이 {cells}개인 N={side} 판은 {both} 걸리지만, 한 색만 남기면 {each} 안에 끝납니다.";
        Split =>
            "A diagonal keeps to one color, so bishops of different colors never attack each other. \
             Search the cells where `row + col` is even, then those where it is odd, and add the two \
             counts. The tutorial has the code, under “Split the colors”.",
            "대각선 위의 칸은 모두 같은 색이라서, 색이 다른 비숍끼리는 서로 공격하지 않습니다. `행 + 열`이 \
             짝수인 칸과 홀수인 칸을 따로 탐색하고 두 답을 더하세요. 코드는 튜토리얼의 “색 나누기”에 있습니다.";
        ByDiagonals =>
            "Its two colors, each alone, take about as long as the whole board, so splitting them \
             gains nothing more. Go one diagonal at a time, or use matching. The tutorial has the code, \
             under “Search by diagonals” and “Write it”.",
            "두 색을 따로 잰 시간의 합이 판 전체와 비슷하므로, 색을 나눠서는 더 빨라지지 않습니다. 대각선을 \
             하나씩 탐색하거나 매칭을 쓰세요. 코드는 튜토리얼의 “대각선 단위로 탐색하기”와 “코드로 옮기기”에 있습니다.";
        Match => "Matching solves such a board at once. The tutorial has the code, under “Write it”.",
            "매칭을 쓰면 이런 판도 바로 풀립니다. 코드는 튜토리얼의 “코드로 옮기기”에 있습니다.";
        MatchQuickly =>
            "Boards of this size need a matching, and the largest a quick one. The tutorial has both, \
             under “Write it” and “Many paths at once”.",
            "이만한 판에는 매칭이, 아주 큰 판에는 빠른 매칭이 필요합니다. 튜토리얼의 “코드로 옮기기”와 \
             “더 빠르게, 그리고 증명까지”를 보세요.";
    }
);
