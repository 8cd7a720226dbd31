//! The command line: it parses, calls the library and prints. One file for each command.

mod board_args;
mod board_file;
mod check;
mod cross_check;
mod explain;
mod failure;
mod forced;
mod generate;
mod input_file;
mod judge;
mod lesson_args;
mod manual;
mod output_file;
mod plan_args;
mod progress;
mod results;
mod serve;
mod short_memory;
mod solve;
mod suite;
mod terminal;
mod usage;
mod validate;
mod values;
mod ways;
mod wording;
mod worksheet;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use self::failure::{Failure, Outcome};
use self::output_file::OutputFile;
use self::wording::{FlagAdvice, FlagFault};
use crate::base::messages::Language;
use crate::verify::run::launch;

const EXAMPLES: &str = "\
Examples:
  bishops < board.txt                     the count, as Baekjoon 1799 wants it
  bishops board.txt --format board        where the bishops stand
  bishops gen half --size 5000 | bishops  make a large board and solve it
  bishops serve                           learn why it works, in the browser
  bishops judge solution.py               test your own program";

/// The most bishops that fit on a board with forbidden cells (Baekjoon 1799), with a proof
#[derive(Parser)]
#[command(name = "bishops", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,

    /// The language of messages [default: the system's]
    #[arg(long, global = true, help_heading = "Every command",
        value_parser = values::one_of(Language::ALL.map(|language| (language.name(), language))))]
    lang: Option<Language>,

    /// Write the result to this file, in UTF-8 (not for `serve`, `validate` or `gen suite`)
    #[arg(long, short, value_name = "FILE", global = true, help_heading = "Every command")]
    output: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Ways(ways::Args),
    Forced(forced::Args),
    Explain(explain::Args),
    Serve(serve::Args),
    Worksheet(worksheet::Args),
    Check(check::Args),
    Judge(judge::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs the command that the process's arguments name.
#[must_use]
pub fn run() -> ExitCode {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if words.get(1).is_some_and(|word| word == launch::ARGUMENT) {
        return launch::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    usage::command_first(&mut words, Command::has_subcommand);
    let parsed = Args::command().try_get_matches_from(&words);
    let (args, matches) =
        match parsed.and_then(|matches| Ok((Args::from_arg_matches(&matches)?, matches))) {
            Ok(parsed) => parsed,
            Err(error) => return report_usage(&error, &words),
        };
    if let Some(language) = args.lang {
        terminal::choose_language(language);
    }
    let command = args.command.unwrap_or(Command::Solve(args.solve));
    let is_check = matches!(command, Command::Check(_));
    short_memory::give_back_large_blocks();
    short_memory::ends_with(if is_check { check::BAD_USAGE } else { failure::UNFINISHED });
    let outcome = match args.output.filter(|path| path != Path::new("-")) {
        Some(path) => run_into(&path, &command, &matches),
        None => run_command(&command),
    };
    // To testlib, any other code would be a ruling on the contestant.
    let with_code =
        |failure: Failure| if is_check { failure.with_code(check::BAD_USAGE) } else { failure };
    outcome.map_err(with_code).unwrap_or_else(Failure::report)
}

fn run_command(command: &Command) -> Outcome {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Ways(args) => ways::run(args),
        Command::Forced(args) => forced::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Serve(args) => serve::run(args),
        Command::Worksheet(args) => worksheet::run(args),
        Command::Check(args) => check::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Gen(args) => generate::run(args),
        Command::Completions(args) => manual::completions(args),
        Command::Man(args) => manual::man(args),
    }
}

fn run_into(path: &Path, command: &Command, matches: &ArgMatches) -> Outcome {
    let prints_result = match command {
        Command::Serve(_) | Command::Validate(_) => false,
        Command::Gen(args) => !args.writes_folder(),
        Command::Check(args) => args.prints_ruling(),
        _ => true,
    };
    if !prints_result {
        let advice = FlagAdvice::LeaveOut { flag: "--output" };
        return Err(Failure::new(FlagFault::NoResult).help(advice));
    }
    let sources =
        if let Command::Judge(args) = command { judge::files_read(args) } else { Vec::new() };
    let output =
        OutputFile::create(path, named_files(matches).chain(sources.iter().map(PathBuf::as_path)))?;
    terminal::send_results_to(output.writer()?);
    let code = run_command(command)?;
    output.finish()?;
    Ok(code)
}

/// Every path among the arguments but the output, and the words of a command to run.
fn named_files(matches: &ArgMatches) -> impl Iterator<Item = &Path> {
    let matches = matches.subcommand().map_or(matches, |(_, matches)| matches);
    let is_path = |id: &&str| {
        matches.try_get_many::<PathBuf>(id).is_ok() || matches.try_get_many::<OsString>(id).is_ok()
    };
    let ids = matches.ids().map(clap::Id::as_str).filter(|&id| id != "output").filter(is_path);
    ids.filter_map(|id| matches.get_raw(id)).flatten().map(Path::new)
}

fn report_usage(error: &clap::Error, words: &[OsString]) -> ExitCode {
    usage::language(words).inspect(|&language| terminal::choose_language(language));
    match usage::worded(error).filter(|_| terminal::language() != Language::En) {
        Some(failure) => _ = failure.report(),
        None => _ = error.print(),
    }
    match error.exit_code() {
        // To testlib, clap's code would mean that the contestant's output is malformed.
        1.. if words.get(1).is_some_and(|command| command == "check") => {
            ExitCode::from(check::BAD_USAGE)
        }
        code => ExitCode::from(u8::try_from(code).unwrap_or(u8::MAX)),
    }
}
