//! Names a mistake only if it predicts every output, on fresh boards too.

use super::finding::Finding;
use super::models::{MODELS, Mistake, Model, Predict};
use super::program::JudgeError;
use super::subject::Subject;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::board::Board;
use crate::formats::generate::Random;
use crate::verify::cases::posing::scattered;
use crate::verify::cases::{Case, CasePlan, SMALL_SIDE};

pub(super) const EXTRA_OUTPUT: &str = "extra-output";

const SECONDS: u64 = 20;
/// Fresh boards to try. A look-alike that differs on one board in twenty survives once in 3,000.
const FRESH: usize = 160;
/// With fewer, as when the program is slow, no mistake is named.
const ENOUGH_FRESH: usize = 80;
/// Fresh boards to try anyway, so that "always" has some weight.
const SURVEY: usize = 40;
/// Boards drawn for each one kept, in the search for one that tells the models apart.
const DRAWS: usize = 12;

type Suspect = (&'static Model, Predict);

pub(super) fn diagnose(subject: &mut Subject<'_>) -> Result<Option<Finding>, JudgeError> {
    let plan = subject.settings.plan;
    let everyone =
        MODELS.iter().flat_map(|model| model.variants.iter().map(move |&predict| (model, predict)));
    let mut suspects: Vec<Suspect> = everyone.collect();
    let mut random = Random::new(!plan.seed);
    let (mut seen, before) = (0, subject.finished().count());
    subject.follow_up(SECONDS);
    for round in 0..=FRESH / SURVEY {
        // Most models fall at the first wrong run.
        let mut unseen: Vec<_> = subject.finished().skip(seen).collect();
        unseen.sort_by_key(|trial| trial.has_passed());
        suspects.retain(|&(_, predict)| unseen.iter().all(|trial| predicts(predict, trial)));
        seen += unseen.len();
        if round == FRESH / SURVEY || round > 0 && suspects.is_empty() {
            break;
        }
        let boards = (0..SURVEY).map(|index| fresh_board(&plan, &suspects, index, &mut random));
        let cases: Vec<_> = boards.map(|board| Case::of("fresh", board)).collect();
        subject.try_cases(&cases, &|_| false)?;
    }

    let larger = || subject.finished().filter(|trial| trial.input.side() > 1);
    let (id, mistake) = match suspects[..] {
        _ if seen - before < SURVEY / 2 => return Ok(None),
        _ if subject.finished().all(is_right_among_extra) => (EXTRA_OUTPUT, &Mistake::ExtraOutput),
        _ if larger().next().is_none() => return Ok(None),
        _ if larger().all(Trial::has_passed) => ("size-one", &Mistake::SizeOne),
        [(first, _), ..]
            if seen - before >= ENOUGH_FRESH
                && suspects.iter().all(|(model, _)| model.id == first.id) =>
        {
            (first.id, &first.mistake)
        }
        _ => return Ok(None),
    };
    Ok(Some(Finding::new(id, mistake)))
}

fn predicts(predict: Predict, trial: &Trial) -> bool {
    trial.answer() == Some(predict(trial.board()) as i128)
}

/// Whether the output is right, or would be without what stands before or after the count.
fn is_right_among_extra(trial: &Trial) -> bool {
    let (output, expected) = (trial.run.stdout.trim(), trial.input.expected.to_string());
    let last = output.rsplit(|c: char| c.is_whitespace() || ":=".contains(c)).next();
    let is_there = [last, output.lines().next().map(str::trim)].contains(&Some(&expected));
    trial.has_passed() || trial.verdict == Verdict::PresentationError && is_there
}

/// A small board. Every second one is the draw on which the suspects differ most, from each other
/// and from the truth.
fn fresh_board(plan: &CasePlan, suspects: &[Suspect], index: usize, random: &mut Random) -> Board {
    let draw = |_| {
        let largest = plan.max_side.min(SMALL_SIDE);
        let side = largest.min(3) + random.below((largest - largest.min(3) + 1).into()) as u32;
        // Few cells keep even a search without the color split quick.
        let most = (30.0 / f64::from(side * side)).min(0.9);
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
