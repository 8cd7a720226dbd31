//! Completion scripts. `bishops` and `bishops gen` each take either a subcommand or a plain
//! argument, which `clap_complete` can't write for zsh and fish. So those two get a command that
//! has only subcommands, and a few lines of their own for `bishops FILE`.

use clap::builder::StyledStr;
use clap::{Arg, Command};
use clap_complete::Shell;

pub(super) fn script(shell: Shell, bishops: Command) -> String {
    let names: Vec<String> = bishops.get_subcommands().map(|sub| sub.get_name().into()).collect();
    // With `man` among them, fish would take `bishops man` to have its argument already.
    let pages = names.iter().filter(|&name| name != "man").cloned().collect::<Vec<_>>();
    let bishops = bishops.mut_subcommand("man", |man| {
        man.mut_arg("command", |argument| argument.value_parser(pages))
    });
    let plain = || with_only_subcommands(&bishops).version(env!("CARGO_PKG_VERSION"));
    match shell {
        Shell::Zsh => format!(
            r#"#compdef bishops
{}
_bishops() {{
    local -a before=("${{(@)words[2,CURRENT-1]}}")
    if (( CURRENT == 2 )); then
        [[ $PREFIX == -* ]] || _files
    elif (( ! ${{before[(I)(help|{})]}} )); then
        words[2,1]=(solve)
        (( CURRENT += 1 ))
    fi
    _bishops-command "$@" || _files
    [[ $#before -lt 2 || $PREFIX == -* || $before[-1] == --* ]] || _files
}}
if [[ $funcstack[1] == _bishops ]]; then _bishops "$@"; else compdef _bishops bishops; fi
"#,
            generated(shell, plain(), "bishops-command"),
            names.join("|"),
        ),
        Shell::Fish => format!(
            "{}complete -c bishops -n __fish_bishops_needs_command -F\n\
             complete -c bishops -n 'not __fish_bishops_needs_command; and not \
             __fish_seen_subcommand_from help {}' -a '(complete -C (commandline -cp | \
             string replace -r \"\\\\S+\" \"bishops solve\"))'\n",
            generated(shell, plain(), "bishops"),
            names.join(" "),
        ),
        _ => generated(shell, bishops, "bishops"),
    }
}

fn generated(shell: Shell, mut bishops: Command, name: &str) -> String {
    // The generator panics if it can't write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut bishops, name, &mut script);
    String::from_utf8_lossy(&script).into()
}

/// Each named value of a plain argument becomes a subcommand. Any other plain argument takes one
/// value, since zsh would offer no flag among several.
fn with_only_subcommands(command: &Command) -> Command {
    let with_flags = |name: &str, about: Option<&StyledStr>| {
        let flags = command.get_arguments().filter(|argument| !argument.is_positional());
        Command::new(name.to_owned()).args(flags).about(about.cloned().unwrap_or_default())
    };
    let values: Vec<_> = command.get_positionals().flat_map(Arg::get_possible_values).collect();
    if values.is_empty() && !command.has_subcommands() {
        return command.clone().mut_args(|argument| {
            if argument.is_positional() { argument.num_args(1) } else { argument }
        });
    }
    with_flags(command.get_name(), command.get_about())
        .disable_help_subcommand(!values.is_empty())
        .subcommands(values.iter().map(|value| with_flags(value.get_name(), value.get_help())))
        .subcommands(command.get_subcommands().map(with_only_subcommands))
}
