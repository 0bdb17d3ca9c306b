//! The statistics, their charts by month, the history, and which deals are won.

pub mod all_games;
mod background;
mod chart;
pub mod deals_won;
pub mod history;
mod long_list;
pub mod progress;
pub mod summary;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{MenuItem, MenuItems, WinRecordButton},
        input::shortcut::Shortcut,
        ui::{kit::button, shortcuts::BindShortcut, slot::FillSlot, stack::open, view::View},
    },
    language::say,
};
use deals_won::DealsWonScreen;
use history::HistoryScreen;
use summary::StatisticsScreen;

const SHORTCUT: Shortcut = Shortcut::Function(4);

pub fn plugin(app: &mut App) {
    app.add_plugins((long_list::plugin::<HistoryScreen>, long_list::plugin::<DealsWonScreen>))
        .bind(SHORTCUT, open_statistics)
        .fill(110, |view, MenuItems| {
            [MenuItem::for_shortcut(view, Icon::Statistics, say::statistics(), SHORTCUT)
                .starting_group()]
        })
        .fill(10, |view, WinRecordButton| [button(say::statistics(), open_statistics(view))]);
}

fn open_statistics(view: &View) -> Action {
    open(StatisticsScreen(view.rules()))
}
