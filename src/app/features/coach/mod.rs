//! The coach: hints, the status of the game, rewinding to a mistake, and par.

pub mod answer;
pub mod commands;
pub mod messages;
pub mod par;
pub mod reply;
pub mod screen;
pub mod state;
pub mod think;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{
            MenuItem, MenuItems, MoveButtons, SettingsPage, SettingsPages, StuckButtons,
        },
        input::shortcut::Shortcut,
        ui::{
            kit::button, shortcuts::BindShortcut, slot::FillSlot, stack::open, view::View,
            widget::Widget,
        },
    },
    coach::Winnability,
    language::say,
};
use reply::CoachCommand;
use screen::CoachScreen;
use state::Coach;

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .add_plugins((think::plugin, commands::plugin, messages::plugin, par::plugin))
        .bind(Shortcut::Hint, |_| Action::new(CoachCommand::Hint))
        .fill(0, hint_button)
        .fill(0, rewind_button)
        .fill(70, |_, MenuItems| {
            [MenuItem::new(Icon::Hint, say::coach(), open(CoachScreen)).starting_group()]
        })
        .fill(0, |_, SettingsPages| {
            [SettingsPage {
                is_in_menu: true,
                ..SettingsPage::new(say::coach(), open(CoachScreen))
            }]
        });
}

fn hint_button(view: &View, _: &MoveButtons) -> Option<MenuItem> {
    let can_hint = !view.table.board().is_won() && !view.is_covered();
    let button =
        MenuItem::for_shortcut(view, Icon::Hint, say::hint(), Shortcut::Hint).enabled_if(can_hint);
    let warning = (can_hint && !view.table.is_assisted()).then_some(say::coach_hint_warning());
    view.settings().coach.hints.then_some(MenuItem { warning, ..button })
}

fn rewind_button(view: &View, _: &StuckButtons) -> Option<Widget> {
    let is_hopeless = view.get::<Coach>().winnability == Some(Winnability::Hopeless);
    (view.settings().coach.rewind && !is_hopeless)
        .then(|| button(say::rewind(), Action::new(CoachCommand::Rewind)))
}
