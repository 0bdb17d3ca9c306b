//! The whole game in an app with no window, played by sending it the events that a window would.

pub mod access;
pub mod art;
pub mod bar;
pub mod bench;
pub mod browser;
pub mod coach;
mod daily;
mod difficulty;
mod effects;
mod explanations;
mod fair_hints;
pub mod finishing;
mod games;
pub mod help;
pub mod instructions;
pub mod keyboard;
mod languages;
pub mod layout;
mod lessons;
pub mod motion;
pub mod mouse;
pub mod pad;
pub mod player;
pub mod progress;
pub mod random;
mod readable;
pub mod screens;
mod scrolling;
pub mod sharing;
pub mod slow_frames;
mod small_screens;
mod sound;
pub mod table;
mod text_fields;
pub mod themes;
pub mod touch;
pub mod two_tables;
pub mod winning;

use bevy::prelude::*;

use crate::{
    notation::read_board,
    rules::{Board, Card, DealNumber, Options, Rules, Start, Variant},
};

pub fn deal(rules: impl Into<Rules>, number: i64) -> Start {
    Start::Deal(rules.into(), DealNumber::new(number).unwrap())
}

pub fn classic(number: i64) -> Start {
    deal(Variant::FreeCell, number)
}

pub fn card(name: &str) -> Card {
    Card::all().find(|card| card.to_string() == name).unwrap()
}

pub fn position(variant: Variant, options: Options, text: &str) -> Board {
    read_board(text, variant, options).unwrap()
}

pub fn sized(cells: u8, columns: u8, take_back: bool) -> Options {
    Options {
        cells: Some(cells),
        columns: Some(columns),
        take_back: Some(take_back),
        ..Options::default()
    }
}

pub fn draw_three() -> Rules {
    Rules::new(Variant::Klondike, Options { draw: Some(3), ..Options::default() }).unwrap()
}

/// Every game, and the extreme sizes.
pub fn every_rule_set() -> Vec<Rules> {
    let extremes = [(0, 4, true), (10, 4, false), (0, 10, false), (10, 10, true)];
    let extremes = extremes.map(|(cells, columns, take_back)| {
        Rules::new(Variant::FreeCell, sized(cells, columns, take_back)).unwrap()
    });
    Variant::ALL.iter().map(|&game| game.into()).chain(extremes).chain([draw_three()]).collect()
}

/// The waste shows three cards, and the top one fits on column 1.
pub fn fanned_waste() -> Start {
    Start::Board(crate::support::position(draw_three(), "Waste: 4D 9C 5H / : 6S / : *"))
}

/// Two cells are free and column 8 is empty, so 6 cards can move, or 3 to that column.
/// Column 1 ends in a run of four that fits on column 2. No card is safe to send home.
pub fn midgame() -> Start {
    let text = "
        Foundations: H-4 C-2 D-2 S-2
        Freecells: KD KS - -
        : 3C 3D 9H 8S 7D 6C
        : 3S 4C 4D TS
        : 4S 5D 5C 6S 5H
        : 6H 7H 8H TH JH 6D
        : 5S 7S 9S JS QS 7C
        : 8C 9C TC JC QC KC
        : 8D 9D TD JD QD QH KH
        :";
    Start::Board(position(Variant::FreeCell, Options::default(), text.trim()))
}
