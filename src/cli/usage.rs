//! Mistakes on the command line. clap words them in English, and this file in Korean.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::failure::Failure;
use super::values::BadValue;
use crate::base::messages::{Language, Text, messages, printable};

/// The language that `--lang` names, though the other arguments may make no sense.
pub(super) fn language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> =
        words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--").collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let name = after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))?;
    name.parse().ok()
}

/// Moves a command before the flags that every command has: `bishops --lang ko judge a.py`.
pub(super) fn command_first(words: &mut [OsString], is_command: impl Fn(&str) -> bool) {
    let mut at = 1;
    while let Some(word) = words.get(at).and_then(|word| word.to_str()) {
        at += match word {
            "--lang" | "--output" | "-o" => 2,
            _ if ["--lang=", "--output=", "-o"].iter().any(|flag| word.starts_with(flag)) => 1,
            _ if at > 1 && is_command(word) => {
                // `gen suite` is one command.
                let len = 1 + usize::from(
                    word == "gen" && words.get(at + 1).is_some_and(|next| next == "suite"),
                );
                return words[1..at + len].rotate_right(len);
            }
            _ => return,
        };
    }
}

/// `None` for help, the version, and mistakes too rare to have a message.
pub(super) fn worded(error: &clap::Error) -> Option<Failure> {
    let context = |kind| {
        error.get(kind).map(|value| printable(&value.to_string())).filter(|text| !text.is_empty())
    };
    let flag =
        context(ContextKind::InvalidArg).or_else(|| context(ContextKind::InvalidSubcommand))?;
    let value = context(ContextKind::InvalidValue);
    let failure = Failure::new(match (error.kind(), value) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => Usage::Unknown { flag },
        (ErrorKind::MissingRequiredArgument, _) => Usage::Missing { flag },
        (ErrorKind::InvalidValue, None) => Usage::NoValue { flag },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value)) => {
            Usage::BadValue { flag, value }
        }
        (ErrorKind::ArgumentConflict, _) => match context(ContextKind::PriorArg)? {
            other if other == flag => Usage::Repeated { flag },
            other => Usage::Conflict { flag, other },
        },
        _ => return None,
    });
    let expected =
        error.source().and_then(|source| source.downcast_ref::<BadValue>()).map(Text::of);
    let choices = || context(ContextKind::ValidValue).map(|choices| Usage::OneOf { choices });
    let similar = || context(ContextKind::SuggestedArg).map(|flag| Usage::Similar { flag });
    Some(failure.help(
        expected.unwrap_or_else(|| Text::of(&choices().or_else(similar).unwrap_or(Usage::SeeHelp))),
    ))
}

messages!(
    /// A mistake on the command line, and what to do about it.
    Usage {
        Unknown { flag: String } => "unexpected argument `{flag}`", "알 수 없는 인자입니다: `{flag}`";
        Missing { flag: String } => "missing: {flag}", "꼭 필요한 인자가 빠졌습니다: {flag}";
        NoValue { flag: String } => "`{flag}` needs a value", "`{flag}` 옵션에 값이 없습니다";
        BadValue { flag: String, value: String } => "invalid value `{value}` for `{flag}`",
            "`{flag}`에 쓸 수 없는 값입니다: `{value}`";
        Repeated { flag: String } => "`{flag}` is given twice", "`{flag}` 옵션은 한 번만 쓸 수 있습니다";
        Conflict { flag: String, other: String } => "`{flag}` can't be used with `{other}`",
            "함께 쓸 수 없는 인자입니다: `{flag}`, `{other}`";
        OneOf { choices: String } => "choose one of {choices}", "{choices} 중 하나를 쓰세요";
        Similar { flag: String } => "did you mean `{flag}`?", "`{flag}` 옵션을 찾으셨나요?";
        SeeHelp => "add --help to see what the command takes", "--help를 붙이면 사용법을 볼 수 있습니다";
    }
);
