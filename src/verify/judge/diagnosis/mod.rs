//! Names a mistake only if its model predicts the output on the counterexample, and on fresh boards.

mod models;

use self::models::{Hint, Mistake};
pub(super) use self::models::{MODELS, Model, Predict};
use super::evidence::Evidence;
use super::program::JudgeError;
use super::run::Run;
use super::runner::{Budget, IsUnwanted, Runner};
use super::verdict::Verdict;
use crate::base::messages::messages;
use crate::board::Board;
use crate::formats::generate::Random;
use crate::verify::cases::posing::scattered;
use crate::verify::cases::{Case, CasePlan, SMALL_SIDE};

const SECONDS: u64 = 12;
/// Fresh boards to try. A look-alike that differs on one board in twenty survives once in 3,000.
const FRESH: usize = 160;
/// With fewer, as when the program is slow, no mistake is named.
const ENOUGH: usize = 80;
/// Boards drawn for each one kept, in the search for one that tells the models apart.
const DRAWS: usize = 12;

type Suspect = (&'static Model, Predict);

pub(super) fn diagnose(runner: &Runner<'_>, failure: &Run) -> Result<Option<Evidence>, JudgeError> {
    let everyone =
        MODELS.iter().flat_map(|it| it.variants.iter().map(move |&variant| (it, variant)));
    let mut suspects: Vec<Suspect> = everyone.filter(|it| predicts(it.1, failure)).collect();
    let mut is_extra = is_right_among_extra(failure);
    let mut is_size_one = failure.input.side() == 1 && runner.settings.plan.max_side > 1;

    let (plan, mut budget, mut boards) = (&runner.settings.plan, Budget::seconds(SECONDS), 0);
    let mut random = Random::new(!plan.seed);
    let count = if is_extra || is_size_one || !suspects.is_empty() { FRESH } else { 0 };
    let fresh =
        (0..count).map(|index| Case::of("fresh", fresh_board(plan, &suspects, index, &mut random)));
    let fresh: Vec<_> = fresh.collect();
    let work =
        |case: &_, _: IsUnwanted<'_>| runner.run(&runner.input(case)?, failure.patient_time());
    runner.in_order(&fresh, work, |_, run| {
        suspects.retain(|it| predicts(it.1, &run));
        is_extra &= run.has_passed() || is_right_among_extra(&run);
        is_size_one &= run.has_passed();
        boards += 1;
        budget.spend(run.cost()) && (is_extra || is_size_one || !suspects.is_empty())
    })?;

    let (id, text, hint) = match suspects[..] {
        _ if boards < ENOUGH => return Ok(None),
        _ if is_extra => ("extra-output", Diagnosis::ExtraOutput { boards }, &Hint::PrintItAlone),
        _ if is_size_one => ("size-one", Diagnosis::SizeOne { boards }, &Hint::TraceSizeOne),
        [(first, _), ..] if suspects.iter().all(|(model, _)| model.id == first.id) => {
            let mistake = (first.mistake)(plan.problem.piece());
            (first.id, Diagnosis::Fits { boards, mistake }, &first.hint)
        }
        _ => return Ok(None),
    };
    Ok(Some(Evidence::new(id, &text).advising(Some(hint))))
}

fn predicts(predict: Predict, run: &Run) -> bool {
    run.answer().is_some_and(|answer| answer == predict(run.board()) as i128)
}

/// Whether the output would be right without what stands before or after the count.
fn is_right_among_extra(run: &Run) -> bool {
    let (output, expected) = (run.output.stdout.trim(), run.input.expected.to_string());
    let last = output.rsplit(|c: char| c.is_whitespace() || ":=".contains(c)).next();
    let is_there = [last, output.lines().next().map(str::trim)].contains(&Some(&expected));
    run.verdict == Verdict::PresentationError && is_there
}

/// A small board. Every second one is the draw on which the suspects differ most, from each other
/// and from the truth.
fn fresh_board(plan: &CasePlan, suspects: &[Suspect], index: usize, random: &mut Random) -> Board {
    let draw = |_| {
        let largest = plan.max_side.min(SMALL_SIDE);
        let side = largest.min(3) + random.below((largest - largest.min(3) + 1).into()) as u32;
        // Few cells keep even a search without the color split quick.
        let most = (20.0 / f64::from(side * side)).min(0.9);
        scattered(plan.problem, (side, side), most * (0.3 + 0.7 * random.fraction()), random)
    };
    let spread = |board: &Board| {
        let truth = crate::solve(board).map_or(0, |solution| solution.count());
        let mut counts: Vec<_> =
            suspects.iter().map(|(_, predict)| predict(board)).chain([truth]).collect();
        counts.sort_unstable();
        counts.dedup();
        counts.len()
    };
    let draws = if index.is_multiple_of(2) && !suspects.is_empty() { DRAWS } else { 1 };
    (0..draws).map(draw).max_by_key(spread).expect("there is at least one draw")
}

messages!(
    Diagnosis {
        Fits { boards: usize, mistake: Mistake } =>
            "Here and on {boards} more boards, it printed exactly the count that comes of {mistake}.",
            "이 판과 다른 판 {boards}개에서 모두, {mistake} 나오는 값을 그대로 출력했습니다.";
        ExtraOutput { boards: usize } =>
            "Here and on {boards} more boards the right count is in its output, but other text is too.",
            "이 판과 다른 판 {boards}개에서 모두 답은 맞지만, 다른 내용이 함께 출력됩니다.";
        SizeOne { boards: usize } => "It fails with N=1, and is right on the {boards} larger boards tried.",
            "N=1에서는 틀리지만, 시험한 더 큰 판 {boards}개는 모두 맞혔습니다.";
    }
);
