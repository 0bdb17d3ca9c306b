//! `freecell completions`: a script that lets a shell complete the commands and their flags.

use clap::{Args, Command, builder::PossibleValuesParser};
use clap_complete::Shell;

use super::{answer::Answer, failure::Failure, output};
use crate::rules::GameId;

pub(super) const EXAMPLES: &str = "\
The Linux packages install the scripts for bash, zsh and fish.

Examples:
  source <(freecell completions bash)
  freecell completions fish > ~/.config/fish/completions/freecell.fish";

#[derive(Debug, Args)]
pub(super) struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

pub(super) fn run(completions: &Completions, program: Command) -> Result<Answer, Failure> {
    let name = program.get_name().to_owned();
    // The generator panics if it cannot write, as happens with a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(completions.shell, &mut with_game_names(program), name, &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if completions.shell == Shell::Fish {
        // The generated rules offer a flag's values only after a subcommand.
        script += &format!("complete -c freecell -l game -r -a '{}'\n", game_names().join(" "));
    }
    output::print(&script)?;
    Ok(Answer::Yes)
}

fn game_names() -> Vec<&'static str> {
    GameId::built_in().into_iter().map(GameId::name).collect()
}

/// Offers the built-in games after `--game`. The real flag has no list, since it takes files too.
fn with_game_names(command: Command) -> Command {
    command
        .mut_args(|arg| match arg.get_long() {
            Some("game") => arg.value_parser(PossibleValuesParser::new(game_names())),
            _ => arg,
        })
        .mut_subcommands(with_game_names)
}
