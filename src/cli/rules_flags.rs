//! The flags that choose a game and its options.

use std::ops::RangeInclusive;

use clap::Args;

use crate::rules::limits;
use crate::rules::{Options, Rules, RulesError, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RulesFlags {
    #[arg(long, value_name = "NAME", help = game_help())]
    game: Option<Variant>,
    /// Free cells, 0 to 10 (FreeCell and Baker's Game)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_size(text, "cells", limits::CELLS))]
    cells: Option<u8>,
    /// Columns, 4 to 10 (FreeCell and Baker's Game)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_size(text, "columns", limits::ADJUSTABLE_COLUMNS))]
    columns: Option<u8>,
    /// Let cards come back off the foundations (FreeCell and Baker's Game)
    #[arg(long)]
    take_back: bool,
    /// Keep cards on the foundations (King Albert)
    #[arg(long, conflicts_with = "take_back")]
    no_take_back: bool,
    /// Cards in a draw, 1 or 3 (Klondike)
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = read_draw)]
    draw: Option<u8>,
}

impl RulesFlags {
    pub fn are_given(self) -> bool {
        self != Self::default()
    }

    pub fn variant(self) -> Variant {
        self.game.unwrap_or_default()
    }

    pub fn options(self) -> Options {
        let Self { cells, columns, draw, .. } = self;
        let take_back = (self.take_back || self.no_take_back).then_some(self.take_back);
        Options { cells, columns, take_back, draw, ..Options::default() }
    }

    pub fn rules(self) -> Result<Rules, RulesError> {
        Rules::new(self.variant(), self.options())
    }
}

fn game_help() -> String {
    let names: Vec<&str> = Variant::ALL.iter().map(|game| game.name()).collect();
    format!("One of {}", names.join(", "))
}

/// Reads any number that fits in a byte. [`Rules::new`] checks its range later, because that
/// depends on the game.
fn read_size(text: &str, what: &str, allowed: RangeInclusive<u8>) -> Result<u8, String> {
    let (least, most) = allowed.into_inner();
    text.parse().map_err(|_| format!("FreeCell and Baker's Game take {least} to {most} {what}"))
}

fn read_draw(text: &str) -> Result<u8, &'static str> {
    text.parse().map_err(|_| "Klondike draws 1 or 3 cards")
}
