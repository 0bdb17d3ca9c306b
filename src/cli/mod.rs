//! The command line. Subcommands open no window.

mod answer;
mod arguments;
mod check;
mod completions;
mod effort;
mod failure;
mod game;
mod game_name;
mod hint;
mod input;
mod language;
mod output;
mod play;
mod profile;
mod question;
mod read;
mod report;
mod rules_flags;
mod saved;
mod solve;
mod stats;
mod stored;
mod survey;
#[cfg(feature = "themes")]
mod theme;

use std::{env, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use self::{
    answer::Answer,
    arguments::{Arguments, Command},
    failure::Failure,
};
use crate::{notation::write_board, rules::Board};

/// The exit status for bad input, and for any other failure.
const FAILED: u8 = 2;

/// Runs the program with the arguments of this process.
pub fn main() -> ExitCode {
    output::attach_console();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        // A shortcut on the desktop may have a wrong argument.
        if error.use_stderr() && !names_a_subcommand() {
            play::show_failure(error.to_string().trim_start_matches("error: ").trim_end());
        }
        error.exit()
    });
    let opens_window = arguments.command.is_none();
    match run(arguments) {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(failure) => {
            output::tell(format_args!("error: {failure}"));
            match failure {
                #[cfg(feature = "app")]
                Failure::Launch(error) => crate::app::show_launch_error(&error),
                _ if opens_window => play::show_failure(&failure.to_string()),
                _ => {}
            }
            ExitCode::from(FAILED)
        }
    }
}

fn names_a_subcommand() -> bool {
    env::args_os().skip(1).any(|word| word.to_str().is_some_and(Command::has_subcommand))
}

fn run(arguments: Arguments) -> Result<Answer, Failure> {
    match arguments.command {
        None => play::run(&arguments.play),
        Some(Command::Deal { number, rules }) => {
            output::print(&write_board(&Board::deal(rules.rules()?, number)))?;
            Ok(Answer::Yes)
        }
        Some(Command::Check(check)) => check::run(&check),
        Some(Command::Solve(solve)) => solve::run(&solve),
        Some(Command::Hint(hint)) => hint::run(&hint),
        Some(Command::Survey(survey)) => survey::run(&survey),
        Some(Command::Game(command)) => game::run(&command),
        Some(Command::Language(command)) => language::run(&command),
        Some(Command::Profile(command)) => profile::run(&command),
        Some(Command::Saved(saved)) => saved::run(&saved),
        Some(Command::Stats(stats)) => stats::run(&stats),
        Some(Command::Completions(shell)) => completions::run(&shell, Arguments::command()),
        #[cfg(feature = "themes")]
        Some(Command::Theme(command)) => theme::run(&command),
    }
}
