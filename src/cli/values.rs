//! Parsers for the values that flags take.

use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::base::messages::{displayed_in_english, messages};
use crate::formats::Problem;
use crate::verify::cases::folder::Layout;

/// One of the named values.
pub(super) fn one_of<T: Clone + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (impl Into<PossibleValue>, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<(PossibleValue, T)> =
        choices.into_iter().map(|(name, value)| (name.into(), value)).collect();
    PossibleValuesParser::new(choices.iter().map(|(name, _)| name.clone())).map(move |given| {
        let chosen = choices.iter().find(|(name, _)| name.get_name() == given);
        chosen.expect("clap has checked the name").1.clone()
    })
}

pub(super) fn layouts() -> impl TypedValueParser<Value = Layout> {
    one_of([
        (PossibleValue::new("oj").help("NAME.in and NAME.out, for `oj test`"), Layout::Oj),
        (PossibleValue::new("kattis").help("NAME.in and NAME.ans, under data/"), Layout::Kattis),
    ])
}

/// The names of the problems, each with the value that `wrap` makes of it.
pub(super) fn problems<T>(wrap: fn(Problem) -> T) -> impl Iterator<Item = (&'static str, T)> {
    Problem::ALL.into_iter().map(move |problem| (problem.name(), wrap(problem)))
}

pub(super) fn seconds(text: &str) -> Result<Duration, BadValue> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or(BadValue::Seconds)
}

pub(super) fn positive_seconds(text: &str) -> Result<Duration, BadValue> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or(BadValue::ZeroSeconds)
}

pub(super) fn probability(text: &str) -> Result<f64, BadValue> {
    text.parse().ok().filter(|value| (0.0..=1.0).contains(value)).ok_or(BadValue::Probability)
}

messages!(
    /// What a flag's value should have been.
    BadValue {
        Seconds => "expected a number of seconds, such as 10 or 0.5", "10이나 0.5처럼 초 단위로 적으세요";
        ZeroSeconds => "expected more than 0 seconds", "0초보다 긴 시간을 적으세요";
        Probability => "expected a number from 0 to 1", "0 이상 1 이하의 수를 적으세요";
    }
);

displayed_in_english!(BadValue);

impl std::error::Error for BadValue {}
