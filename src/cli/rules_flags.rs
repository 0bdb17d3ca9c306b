//! The flags that choose a game and its options.

use std::ops::RangeInclusive;

use clap::{
    Args,
    builder::{OsStringValueParser, TypedValueParser},
};

use super::game_name::find_game;
use crate::rules::{GameId, Options, Rules, RulesError, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RulesFlags {
    /// A name from `freecell game list`, or the path of a game's .ron file
    #[arg(long, value_name = "NAME|FILE", value_parser = OsStringValueParser::new().try_map(|it| find_game(&it)))]
    game: Option<GameId>,
    /// Free cells, 0 to 10 (FreeCell and Baker's Game)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_size(text, "cells", limits::CELLS))]
    cells: Option<u8>,
    /// Columns, 4 to 10 (FreeCell and Baker's Game)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| read_size(text, "columns", limits::ADJUSTABLE_COLUMNS))]
    columns: Option<u8>,
    /// Let cards come back off the foundations (FreeCell and others)
    #[arg(long)]
    take_back: bool,
    /// Keep cards on the foundations (King Albert and others)
    #[arg(long, conflicts_with = "take_back")]
    no_take_back: bool,
    /// Cards in a draw, 1 or 3 (Klondike)
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = read_draw)]
    draw: Option<u8>,
    /// Passes through the stock, 1 to 99 (Klondike)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| text.parse::<u8>().map_err(|_| "Klondike takes 1 to 99 passes"))]
    passes: Option<u8>,
    /// Suits in the deck: 1, 2 or 4 (Spider)
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| text.parse::<u8>().map_err(|_| "Spider takes 1, 2 or 4 suits"))]
    suits: Option<u8>,
}

impl RulesFlags {
    pub fn are_given(self) -> bool {
        self != Self::default()
    }

    pub fn game(self) -> GameId {
        self.game.unwrap_or_default()
    }

    pub fn options(self) -> Options {
        let Self { cells, columns, draw, suits, passes, .. } = self;
        let take_back = (self.take_back || self.no_take_back).then_some(self.take_back);
        Options { cells, columns, take_back, draw, suits, passes }
    }

    pub fn rules(self) -> Result<Rules, RulesError> {
        Rules::of(self.game(), self.options())
    }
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
