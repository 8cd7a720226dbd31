//! Where results and messages go. Neither stream panics when it is closed, and only a terminal gets
//! color.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::OnceLock;

use anstyle::AnsiColor;

use crate::base::messages::{Language, Say, messages};

const BUFFER_BYTES: usize = 1 << 16;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

static RESULTS: OnceLock<File> = OnceLock::new();

/// Makes `file` take the place of standard output.
pub(super) fn send_results_to(file: File) {
    RESULTS.get_or_init(|| file);
}

pub(super) fn results_reach_a_terminal() -> bool {
    RESULTS.get().is_none() && io::stdout().is_terminal()
}

/// Takes effect only before the first message.
pub(super) fn choose_language(language: Language) {
    LANGUAGE.get_or_init(|| language);
}

/// The language that was chosen, or else the system's.
pub(super) fn language() -> Language {
    *LANGUAGE.get_or_init(|| match sys_locale::get_locale() {
        Some(locale) if locale == "ko" || locale.starts_with("ko-") => Language::Ko,
        _ => Language::En,
    })
}

/// Standard output. Where the text `has_color`, that is dropped unless it goes to a terminal.
pub(super) fn stdout(has_color: bool) -> BufWriter<Box<dyn Write>> {
    let stream: Box<dyn Write> = match (RESULTS.get(), has_color) {
        (Some(file), true) => {
            Box::new(anstream::StripStream::new(Box::new(file) as Box<dyn Write>))
        }
        (Some(file), false) => Box::new(file),
        (None, true) => Box::new(anstream::stdout().lock()),
        (None, false) => Box::new(io::stdout().lock()),
    };
    BufWriter::with_capacity(BUFFER_BYTES, stream)
}

/// The whole result of a command, which has no color.
pub(super) fn print(text: impl AsRef<[u8]>) -> io::Result<ExitCode> {
    let mut out = stdout(false);
    out.write_all(text.as_ref())?;
    out.flush().map(|()| ExitCode::SUCCESS)
}

/// For a command whose exit code is the verdict, whether or not anyone still reads the text.
pub(super) fn print_verdict(text: &str) -> io::Result<()> {
    let mut out = stdout(true);
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// One line on standard error.
pub(super) fn say(message: &(impl Say + ?Sized)) {
    let text = message.say(language());
    // There is nowhere left to report a closed standard error.
    let _ = anstream::stderr().write_all(format!("{text}\n").as_bytes());
}

pub(super) fn note(message: &(impl Say + ?Sized)) {
    labelled(&Label::Note, AnsiColor::Cyan, &message.say(language()));
}

pub(super) fn error(message: &(impl Say + ?Sized)) {
    labelled(&Label::Error, AnsiColor::Red, &message.say(language()));
}

fn labelled(label: &Label, color: AnsiColor, text: &str) {
    let (label, style) = (label.say(language()), color.on_default().bold());
    say(&format!("{style}{label}:{style:#} {text}"));
}

messages!(
    /// The word before a line on standard error.
    Label {
        Error => "error", "오류";
        Note => "note", "참고";
        Help => "help", "도움말";
    }
);
