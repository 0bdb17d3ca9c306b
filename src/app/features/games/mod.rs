//! Choosing what to play: a game, a deal by its number, or a saved game.

mod install;
mod listing;
pub mod messages;
mod options;
pub mod own_games;
pub mod picker;
pub mod saved_games;
pub mod select_deal;

use bevy::prelude::*;

use super::shared::slots::InstallGame;
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::{
            side_games::back_to_own_game,
            slots::{
                GameButtons, MenuItem, MenuItems, OpenGamePicker, OpenSavedGames, OpenSelectDeal,
            },
        },
        input::shortcut::Shortcut,
        ui::{shortcuts::BindShortcut, slot::FillSlot, stack::open, view::View},
    },
    language::{Words, say},
};
use picker::GamesScreen;
use saved_games::SavedGamesScreen;
use select_deal::SelectDealScreen;

const SELECT_DEAL: Shortcut = Shortcut::Function(3);
const CHOOSE_GAME: Shortcut = Shortcut::Function(6);

pub fn plugin(app: &mut App) {
    app.bind(SELECT_DEAL, |_| open(SelectDealScreen::default()))
        .bind(CHOOSE_GAME, open_picker)
        .bind(Shortcut::Command('g'), open_picker)
        .fill(10, |view, GameButtons| [new_item(view, say::games_new())])
        .fill(10, |view, MenuItems| [new_item(view, say::new_game())])
        .fill(20, |view, GameButtons| deal_items(view))
        .fill(20, |view, MenuItems| deal_items(view))
        .fill(40, |view, MenuItems| {
            [MenuItem::for_shortcut(view, Icon::Games, say::choose_a_game(), CHOOSE_GAME)]
        })
        .fill(50, |_, MenuItems| {
            [MenuItem::new(Icon::Play, say::saved_games(), open(SavedGamesScreen))]
        })
        .fill(170, |view, MenuItems| {
            view.table
                .side_game_kind()
                .map(|_| MenuItem::new(Icon::Undo, say::my_game(), back_to_own_game(view)))
        })
        .fill(0, |_, InstallGame(file)| [install::install(file.clone())])
        .fill(0, |view, OpenGamePicker| [open_picker(view)])
        .fill(0, |_, OpenSavedGames| [open(SavedGamesScreen)])
        .fill(0, |_, &OpenSelectDeal(number)| [open(SelectDealScreen::showing(number))])
        .add_plugins((messages::plugin, own_games::plugin));
}

fn open_picker(view: &View) -> Action {
    open(GamesScreen::at(view.rules()))
}

fn new_item(view: &View, label: Words) -> MenuItem {
    MenuItem::for_shortcut(view, Icon::New, label, Shortcut::NewGame)
}

fn deal_items(view: &View) -> [MenuItem; 2] {
    [
        MenuItem::for_shortcut(view, Icon::Deal, say::select_deal(), SELECT_DEAL),
        MenuItem::for_shortcut(view, Icon::Restart, say::restart(), Shortcut::Restart)
            .enabled_if(view.table.has_moved()),
    ]
}
