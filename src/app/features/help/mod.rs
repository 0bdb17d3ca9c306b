//! The rules of each game, the list of controls, and the first tips.

pub mod controls;
pub mod instructions;
mod rules_in_words;
pub mod tips;

use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{MenuItem, MenuItems, OpenRules},
        input::shortcut::Shortcut,
        ui::{shortcuts::BindShortcut, slot::FillSlot, stack::open},
    },
    language::say,
};
use instructions::RulesScreen;

pub fn plugin(app: &mut App) {
    app.add_plugins(tips::plugin)
        .bind(Shortcut::Help, |view| open(RulesScreen(view.rules())))
        .fill(140, |view, MenuItems| {
            [MenuItem::for_shortcut(view, Icon::Help, say::how_to_play(), Shortcut::Help)]
        })
        .fill(0, |_, &OpenRules(rules)| [open(RulesScreen(rules))]);
}
