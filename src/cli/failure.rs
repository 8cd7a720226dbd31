//! Why a command stopped, and its exit code.

use std::io;
use std::process::ExitCode;

use super::terminal::{self, Label};
use super::wording::FileFault;
use crate::base::messages::{Say, Text};

const BAD_INPUT: u8 = 2;
pub(super) const OUR_BUG: u8 = 3;
pub(super) const UNFINISHED: u8 = 4;
/// As a shell reports Ctrl-C.
pub(super) const INTERRUPTED: u8 = 130;

/// The exit code of a command that ran to its end, or why it did not.
pub(super) type Outcome = Result<ExitCode, Failure>;

#[derive(Debug)]
pub(super) struct Failure {
    code: u8,
    /// Empty if there is nothing to say.
    message: String,
}

impl Failure {
    /// Bad input or bad usage. Text from outside must have been through `printable`.
    pub(super) fn new(message: impl Say) -> Self {
        Self { code: BAD_INPUT, message: message.say(terminal::language()) }
    }

    /// Adds what to do about it.
    pub(super) fn help(self, help: impl Say) -> Self {
        let language = terminal::language();
        let (label, help) = (Label::Help.say(language), help.say(language));
        Self { message: format!("{}\n{label}: {help}", self.message), ..self }
    }

    pub(super) fn with_code(self, code: u8) -> Self {
        Self { code, ..self }
    }

    pub(super) fn message(&self) -> &str {
        &self.message
    }

    pub(super) fn report(self) -> ExitCode {
        if !self.message.is_empty() {
            terminal::error(&self.message);
        }
        ExitCode::from(self.code)
    }
}

/// A failure to write the results. A reader that has seen enough, such as `head`, is no error.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new("").with_code(0),
            _ => Self::new(FileFault::Output { why: Text::of(&error) }),
        }
    }
}
