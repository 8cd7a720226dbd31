//! Runs failing inputs again: as they were, and under sanitizers.

use std::time::Duration;

use super::evidence::Evidence;
use super::outcome::{End, Limits};
use super::program::{JudgeError, Violation};
use super::report::Finding;
use super::subject::Subject;
use super::trial::Trial;
use crate::base::messages::{Text, printable};
use crate::verify::cases::Input;
use crate::verify::cases::posing::{allowing, blank_shapes};

pub(super) const UNSTABLE: &str = "unstable";
pub(super) const SANITIZER: &str = "sanitizer";

const REPEATS: usize = 12;
const SECONDS_FOR_REPEATS: u64 = 4;
/// A sanitized program is slow even to start, so a short time limit does not apply to it.
const SANITIZED_TIME: Duration = Duration::from_secs(2);
const MAX_CODE_CHARS: usize = 160;

pub(super) fn find_instability(
    subject: &mut Subject<'_>,
    failure: &Trial,
) -> Result<Option<Finding>, JudgeError> {
    let outcome =
        |trial: &Trial| (trial.run.end == End::Success, trial.run.stdout.trim().to_owned());
    subject.follow_up(SECONDS_FOR_REPEATS);
    for _ in 0..REPEATS {
        if failure.was_stopped() || !subject.has_patience() {
            break;
        }
        let again = subject.run_alone(failure.input.clone())?;
        if !again.was_stopped() && outcome(&again) != outcome(failure) {
            let (first, second) = (failure.behavior(), again.behavior());
            let details = (first != second).then_some(Evidence::TwoRuns { first, second });
            return Ok(Some(Finding::new(UNSTABLE, &Evidence::Unstable).and(details)));
        }
    }
    Ok(None)
}

/// Tries the failing inputs, and then the corners of the largest board, where tables end.
pub(super) fn sanitize(
    subject: &Subject<'_>,

    failures: &[&Trial],
) -> Result<Option<Finding>, JudgeError> {
    let Some(sanitized) = subject.program.sanitized() else { return Ok(None) };
    let plan = subject.settings.plan;
    let limits = Limits { time: SANITIZED_TIME, ..subject.settings.limits.get() };
    let mut inputs: Vec<_> = failures.iter().map(|trial| trial.input.clone()).collect();
    for shape @ (rows, cols) in blank_shapes(plan.problem, plan.max_side) {
        let corners = allowing(plan.problem, shape, |cell| {
            [0, rows - 1].contains(&cell.row) && [0, cols - 1].contains(&cell.col)
        });
        inputs.push(Input::new(plan.problem, corners)?);
    }
    for (index, input) in inputs.iter().enumerate() {
        let is_repeated = inputs[..index].iter().any(|earlier| earlier.board == input.board);
        let violation = if is_repeated { None } else { sanitized(input, limits)? };
        let Some(Violation { what, line, code }) = violation else { continue };
        // Larger frames can fill a stack that is deep enough without sanitizers.
        let has_ended_well = failures.get(index).is_none_or(|trial| trial.run.end == End::Success);
        if what == "stack-overflow" && has_ended_well {
            continue;
        }
        let (what, side) = (printable(&what), input.side());
        let place = match failures.get(index) {
            Some(_) => Evidence::OnFailingInput { side },
            None => Evidence::OnCorners { side },
        };
        let code: String = code.replace('\t', " ").chars().take(MAX_CODE_CHARS).collect();
        let exhibit = Some(Text::of(&format!("  {line} | {}", printable(&code))));
        let finding = Finding::new(SANITIZER, &Evidence::Sanitizer { what, line }).and([place]);
        return Ok(Some(Finding { exhibit, ..finding }));
    }
    Ok(None)
}
