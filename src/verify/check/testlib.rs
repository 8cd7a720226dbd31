//! The words and the report file by which a checker answers testlib's callers. They are read by
//! programs, so they are the same in every language.

use std::fmt::Write;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
    /// The fault is not the contestant's.
    Fail,
}

impl Verdict {
    pub(crate) const fn exit_code(self) -> u8 {
        self as u8
    }

    /// What the message on standard error starts with.
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Accepted => "ok ",
            Self::WrongAnswer => "wrong answer ",
            Self::PresentationError => "wrong output format ",
            Self::Fail => "FAIL ",
        }
    }

    /// The report that `-appes` asks for. It is all ASCII, so the encoding that callers expect
    /// holds Korean too.
    pub(crate) fn xml(self, message: &str) -> String {
        let outcome = match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::PresentationError => "presentation-error",
            Self::Fail => "fail",
        };
        let mut escaped = String::new();
        for c in message.chars() {
            match c {
                '\n' | ' '..='~' if !"<>&\"".contains(c) => escaped.push(c),
                // XML has no way to write these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push('?'),
                _ => write!(escaped, "&#{};", u32::from(c)).expect("a string takes any text"),
            }
        }
        format!(
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?>\
             <result outcome = \"{outcome}\">{escaped}</result>\n"
        )
    }
}
