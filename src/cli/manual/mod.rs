//! `bishops completions` and `bishops man`, both made from the definitions of the flags.

mod completion;

use clap::CommandFactory;
use clap_complete::Shell;

use super::failure::{Failure, Outcome};
use super::terminal;
use crate::base::messages::{messages, printable};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(bishops completions bash)")]
pub(super) struct CompletionsArgs {
    /// The shell to write it for
    #[arg(value_enum)]
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bishops man judge | man -l -")]
pub(super) struct ManArgs {
    /// The command to describe, such as `judge` or `gen suite` [default: bishops itself]
    command: Vec<String>,
}

pub(super) fn completions(args: &CompletionsArgs) -> Outcome {
    Ok(terminal::print(completion::script(args.shell, super::Args::command()))?)
}

pub(super) fn man(args: &ManArgs) -> Outcome {
    let mut bishops = super::Args::command().disable_help_subcommand(true);
    bishops.build();
    let mut names = args.command.iter().flat_map(|words| words.split(' '));
    let command = names.try_fold(&bishops, |parent, name| parent.find_subcommand(name));
    let command = command.ok_or_else(|| {
        let name = printable(&args.command.join(" "));
        Failure::new(ManualFault::NoSuchCommand { name }).help(ManualFault::SeeHelp)
    })?;
    let mut page = Vec::new();
    let source = concat!("bishops ", env!("CARGO_PKG_VERSION"));
    clap_mangen::Man::new(command.clone()).source(source).render(&mut page)?;
    Ok(terminal::print(page)?)
}

messages!(
    ManualFault {
        NoSuchCommand { name: String } => "there is no command `{name}`",
            "`{name}` 명령은 없습니다";
        SeeHelp => "`bishops --help` lists them", "명령의 목록은 `bishops --help`에 있습니다";
    }
);
