//! The screen that chooses which deals New game gives.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon, player::change_settings},
        play::dealer::DealCommand,
        ui::{
            kit::{
                CONTROL_HEIGHT, RADIUS, block, buttons, column, icon, main_button, note, panel,
                row, text,
            },
            screen::Screen,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::Rules,
    store::{NewGames, Settings},
};

pub const CHOICES: [NewGames; 5] =
    [NewGames::Any, NewGames::Winnable, NewGames::Easy, NewGames::Medium, NewGames::Hard];

pub fn name_of(wish: NewGames) -> &'static str {
    match wish {
        NewGames::Any => "Any",
        NewGames::Winnable => "Winnable",
        NewGames::Easy => "Easy",
        NewGames::Medium => "Medium",
        NewGames::Hard => "Hard",
    }
}

fn meaning(wish: NewGames, rules: Rules) -> &'static str {
    match (wish, rules == Rules::default()) {
        (NewGames::Any, _) => "The deal may be impossible to win.",
        (NewGames::Winnable, _) => "The deal can be won, and may be easy or hard.",
        (NewGames::Easy, true) => "One free cell is enough to win.",
        (NewGames::Medium, true) => "A win needs two free cells.",
        (NewGames::Hard, true) => "A win needs three or four free cells.",
        (NewGames::Easy, false) => "The coach finds a win quickly.",
        (NewGames::Medium, false) => "The coach needs some time to find a win.",
        (NewGames::Hard, false) => "The coach has to search hard for a win.",
    }
}

#[derive(Debug)]
pub struct DifficultyScreen;

impl Screen for DifficultyScreen {
    fn build(&self, view: &View) -> Widget {
        let now = view.settings();
        let option = |wish| {
            let (name, meaning) = (name_of(wish), meaning(wish, view.player.own_rules()));
            let is_chosen = wish == now.new_games;
            let tick = is_chosen.then(|| icon(Icon::Check, 18).ink(Tone::Accent));
            let words = column(0.0, [text(name, TextStyle::BodyBold), note(meaning)]);
            row(10.0, [block().with(tick).width(18.0), words.grow()])
                .padded(10.0, 4.0)
                .styled(|node| node.min_height = px(CONTROL_HEIGHT))
                .filled(if is_chosen { Tone::Control } else { Tone::Clear }, RADIUS)
                .on_press(change_settings(Settings { new_games: wish, ..now.clone() }))
                .focused_first(is_chosen)
                .spoken(Role::RadioButton, format!("{name}. {meaning}"))
                .switched(is_chosen)
        };
        let deal = main_button("New game", Action::new(DealCommand::New)).focused_first(false);
        panel("Difficulty", 420.0, vec![column(2.0, CHOICES.map(option))], vec![buttons([deal])])
    }
}
