//! `bishops explain`.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use console::{Key, Term};

use super::failure::Outcome;
use super::lesson_args::{Explaining, LessonArgs, lesson_on};
use super::terminal;
use crate::base::messages::Language;
use crate::teach::{page, terminal as as_text};

const EXAMPLES: &str = "\
Boards up to 20 × 20 get the whole lesson, and larger ones a summary of the phases.

Examples:
  bishops explain --step                                a tour of a built-in board
  bishops explain board.txt --lang ko                   한국어 설명
  bishops explain board.txt --format html -o a.html     one file that works offline";

/// Teach the reduction and Hopcroft–Karp on a board, step by step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(id = "explain")]
pub(super) struct Args {
    /// The form of the lesson
    #[arg(long, value_enum, default_value_t = LessonFormat::Text)]
    format: LessonFormat,

    /// Wait for a key after each step of the text
    #[arg(long)]
    step: bool,

    #[command(flatten)]
    lesson: LessonArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum LessonFormat {
    Text,
    Html,
    Json,
}

pub(super) fn run(args: &Args) -> Outcome {
    let lesson = lesson_on(args.lesson.board(|| !io::stdin().is_terminal())?)?;
    let waits =
        args.step && args.format == LessonFormat::Text && terminal::results_reach_a_terminal();
    if args.step && !waits {
        terminal::note(&Explaining::StepNeedsTerminal);
    }
    let whole = match args.format {
        LessonFormat::Text => {
            return show(&as_text::pages(&lesson), waits.then(terminal::language));
        }
        LessonFormat::Html => page::html(&lesson, false),
        LessonFormat::Json => serde_json::to_string(&lesson).map_err(io::Error::from)? + "\n",
    };
    Ok(terminal::print(whole)?)
}

/// Prints the pages. With a language for the prompt, it waits for a key between them.
fn show(pages: &[String], prompt: Option<Language>) -> Outcome {
    let (mut out, terminal) = (terminal::stdout(true), Term::stdout());
    for (index, page) in pages.iter().enumerate() {
        if let Some(language) = prompt.filter(|_| index > 0) {
            out.flush()?;
            terminal.write_str(&as_text::prompt(language))?;
            let key = terminal.read_key_raw()?;
            terminal.clear_line()?;
            // `ㅂ` is the same key as `q` on a Korean keyboard.
            if matches!(key, Key::Char('q' | 'Q' | 'ㅂ') | Key::Escape | Key::CtrlC) {
                break;
            }
        }
        out.write_all(page.as_bytes())?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
