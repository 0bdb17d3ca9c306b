//! The subcommands, and the help that introduces them.

use clap::{Parser, Subcommand};

use super::{
    check::Check, play::Play, rules_flags::RulesFlags, solve::Solve, stats::Stats, survey::Survey,
};
use crate::rules::DealNumber;

const EXAMPLES: &str = "\
Examples:
  freecell                            Carry on with the last game
  freecell --deal 617                 Play Microsoft's deal 617
  freecell --game klondike --draw 3   Play another game
  freecell deal 617 > board.txt       Print a deal
  freecell check 617 solution.txt     See whether a solution wins
  freecell solve 617 --short          Find a short win

Exit status: 0 yes, 1 no, 2 bad input, 3 undecided.";

const DEAL_EXAMPLES: &str = "\
Examples:
  freecell deal 617
  freecell deal -1
  freecell deal 5 --game seahaven | fc-solve -g seahaven";

const CHECK_EXAMPLES: &str = "\
A move is a source and a destination: columns 1-8, cells a-d, h for home. Moves that safe
autoplay would make may be left out. # starts a comment.

Examples:
  freecell check 617 solution.txt
  freecell check board.txt solution.txt --cells 2
  freecell deal 617 | fc-solve -m -snx | freecell check 617 -

Exit status: 0 it wins, 1 it does not or a move is illegal, 2 bad input.";

const SOLVE_EXAMPLES: &str = "\
Examples:
  freecell solve 617 --short
  freecell solve 617 | freecell check 617 -
  freecell saved | freecell solve - --time-limit 5 --json

Exit status: 0 winnable, 1 unwinnable, 2 bad input, 3 undecided within the limits.";

const SURVEY_EXAMPLES: &str = "\
Examples:
  freecell survey 1-32000 | grep unwinnable
  freecell survey 1-1000 --game klondike --draw 3 --time-limit 0.25 --json
  freecell survey 1-100 --game spider --fair
  freecell survey --list deals.txt --cells 3

Exit status: 0 whatever the verdicts, 2 bad input.";

const SAVED_EXAMPLES: &str = "\
Examples:
  freecell saved > board.txt
  freecell saved --link
  freecell saved | fc-solve -m -snx

Exit status: 0 printed, 1 there is no saved game, 2 the files cannot be read.";

const STATS_EXAMPLES: &str = "\
Examples:
  freecell stats
  freecell stats --json | jq .won";

/// FreeCell with Microsoft's numbered deals, and its sister games
///
/// With no subcommand, it opens a window to play in.
#[derive(Debug, Parser)]
#[command(name = "freecell", version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Print the board of a numbered deal
    #[command(after_help = DEAL_EXAMPLES)]
    Deal {
        /// The deal: 1 to 8589934591, -1 or -2
        #[arg(value_name = "N", allow_negative_numbers = true)]
        number: DealNumber,
        #[command(flatten)]
        rules: RulesFlags,
    },
    /// Say whether a solution wins
    #[command(after_help = CHECK_EXAMPLES)]
    Check(Check),
    /// Find a win, or prove that there is none
    #[command(after_help = SOLVE_EXAMPLES)]
    Solve(Solve),
    /// Print one good move, and the reason for it
    #[command(after_help = super::hint::EXAMPLES)]
    Hint(super::hint::Hint),
    /// Solve many deals, and print a line for each
    #[command(after_help = SURVEY_EXAMPLES)]
    Survey(Survey),
    /// Print the board of the game in progress
    #[command(after_help = SAVED_EXAMPLES)]
    Saved(super::saved::Saved),
    /// Print how many games have been played and won
    #[command(after_help = STATS_EXAMPLES)]
    Stats(Stats),
    /// Move the games, statistics and settings to or from another device
    #[command(subcommand, after_help = super::profile::EXAMPLES)]
    Profile(super::profile::ProfileCommand),
    /// List, make, check and print the games' files
    #[command(subcommand, after_help = super::game::EXAMPLES)]
    Game(super::game::GameCommand),
    /// List the window's languages, and start or check a file of your own
    #[command(subcommand, after_help = super::language::EXAMPLES)]
    Language(super::language::LanguageCommand),
    /// List, make, check, import and preview card themes
    #[cfg(feature = "themes")]
    #[command(subcommand, after_help = super::theme::EXAMPLES)]
    Theme(super::theme::ThemeCommand),
    /// Print a script that lets a shell complete these commands
    #[command(after_help = super::completions::EXAMPLES)]
    Completions(super::completions::Completions),
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    fn names_in(command: &clap::Command) -> Vec<String> {
        let flags = command.get_arguments().filter_map(|arg| arg.get_long());
        let mut names: Vec<String> = flags.map(|flag| format!("--{flag}")).collect();
        for subcommand in command.get_subcommands() {
            names.push(subcommand.get_name().to_owned());
            names.extend(names_in(subcommand));
        }
        names
    }

    #[test]
    fn the_man_page_names_every_subcommand_and_flag() {
        let page = include_str!("../../packaging/linux/freecell.6").replace("\\-", "-");
        let headings = page.lines().filter(|line| line.starts_with(".B"));
        let words: Vec<&str> = headings.flat_map(str::split_whitespace).collect();
        let mut missing = names_in(&Arguments::command());
        missing.retain(|name| !words.contains(&name.as_str()));
        assert!(missing.is_empty(), "packaging/linux/freecell.6 lacks {missing:?}");
    }
}
