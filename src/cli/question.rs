//! The arguments of the subcommands that answer a question about one position.

use clap::Args;

use super::{
    failure::Failure,
    read::{Position, PositionForm},
    rules_flags::RulesFlags,
};
use crate::{
    notation::Unknowns,
    rules::{CardSet, Start},
};

#[derive(Debug, Args)]
pub(super) struct Question {
    /// A deal number, a file with a board, or - for standard input
    #[arg(allow_negative_numbers = true)]
    position: Position,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    form: PositionForm,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Question {
    /// The position, and the cards that its text gives as unknown.
    pub fn start(&self, unknowns: Unknowns) -> Result<(Start, CardSet), Failure> {
        self.position.start_with(self.form, self.rules, unknowns)
    }
}
