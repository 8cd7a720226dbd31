//! Mistakes on the command line. clap words them in English, and the catalog in Korean.

use std::error::Error as _;
use std::ffi::OsString;

use clap::ValueEnum;
use clap::error::{ContextKind, ErrorKind};

use super::failure::Failure;
use crate::messages::catalog::command::{BadValue, Usage};
use crate::messages::{Language, Text, printable};

/// The language that `--lang` names, though the other arguments may make no sense.
pub(super) fn language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> =
        words.iter().filter_map(|word| word.to_str()).take_while(|&word| word != "--").collect();
    let after_flag = words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| pair[1]);
    let name = after_flag.or_else(|| words.iter().find_map(|word| word.strip_prefix("--lang=")))?;
    Language::from_str(name, false).ok()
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
