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
    language::{Words, say},
    rules::Rules,
    store::{NewGames, Settings},
};

pub const CHOICES: [NewGames; 5] =
    [NewGames::Any, NewGames::Winnable, NewGames::Easy, NewGames::Medium, NewGames::Hard];

pub fn name_of(wish: NewGames) -> Words {
    match wish {
        NewGames::Any => say::difficulty_any(),
        NewGames::Winnable => say::difficulty_winnable(),
        NewGames::Easy => say::difficulty_easy(),
        NewGames::Medium => say::difficulty_medium(),
        NewGames::Hard => say::difficulty_hard(),
    }
}

fn meaning(wish: NewGames, rules: Rules) -> Words {
    match (wish, rules == Rules::default()) {
        (NewGames::Any, _) => say::difficulty_any_means(),
        (NewGames::Winnable, _) => say::difficulty_winnable_means(),
        (NewGames::Easy, true) => say::difficulty_easy_by_cells(),
        (NewGames::Medium, true) => say::difficulty_medium_by_cells(),
        (NewGames::Hard, true) => say::difficulty_hard_by_cells(),
        (NewGames::Easy, false) => say::difficulty_easy_means(),
        (NewGames::Medium, false) => say::difficulty_medium_means(),
        (NewGames::Hard, false) => say::difficulty_hard_means(),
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
            let words = column(0.0, [text(&name, TextStyle::BodyBold), note(&meaning)]);
            row(10.0, [block().with(tick).width(18.0), words.grow()])
                .padded(10.0, 4.0)
                .styled(|node| node.min_height = px(CONTROL_HEIGHT))
                .filled(if is_chosen { Tone::Control } else { Tone::Clear }, RADIUS)
                .on_press(change_settings(Settings { new_games: wish, ..now.clone() }))
                .focused_first(is_chosen)
                .spoken(Role::RadioButton, say::label_and_detail(name, meaning))
                .switched(is_chosen)
        };
        let deal = main_button(say::new_game(), Action::new(DealCommand::New)).focused_first(false);
        panel(
            say::difficulty(),
            420.0,
            vec![column(2.0, CHOICES.map(option))],
            vec![buttons([deal])],
        )
    }
}
