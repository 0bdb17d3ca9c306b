//! The screens.

mod coach;
mod controls;
mod daily;
mod deals_won;
mod endings;
mod gamepad;
mod games;
mod help;
mod history;
mod menu;
mod profile;
mod race;
mod review;
mod saved_games;
mod select_deal;
mod settings;
mod share;
mod statistics;
mod themes;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use select_deal::edit;
pub(in crate::app) use select_deal::pasted_deal;

use super::{
    View, bar, kit,
    stack::Open,
    widget::{Tone, Widget},
};
use crate::{
    app::{Play, input::Remapping, viewport::Viewport},
    rules::Rules,
    session::{HelpCost, KeptGame},
    store::{Calendar, Day, PastGame, SideGame},
};

/// A screen, with all of its state.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum Screen {
    Menu,
    /// The game picker, with the choice so far.
    Games(Rules),
    /// `is_refused` once the player has tried to deal what is typed.
    SelectDeal {
        typed: String,
        is_refused: bool,
    },
    Settings,
    /// The theme picker, with the part that it changes and its page.
    Themes(themes::Part, Option<usize>),
    /// With the name of the theme.
    ConfirmRemoval(String),
    Statistics(Rules),
    /// With the page, counting from 0.
    History(Rules, usize),
    DealsWon(Rules, usize),
    ConfirmReset(Rules),
    Help(Rules),
    Controls,
    Gamepad,
    Profile,
    /// An import waits for the player's answer.
    ConfirmImport,
    Coach,
    /// The calendar, at the month of this day.
    Daily(Day),
    Race,
    Share,
    SavedGames,
    /// These two show a game other than the one being played.
    Review,
    Invitation,
    /// Waits for the button that is to have a command.
    Remap(Remapping),
    Won,
    Stuck,
}

impl Screen {
    /// Whether undo and the like still work under it.
    pub fn is_over_table(&self) -> bool {
        matches!(self, Self::Won | Self::Stuck)
    }

    pub fn themes() -> Self {
        Self::Themes(themes::Part::All, None)
    }

    pub fn select_deal() -> Self {
        Self::SelectDeal { typed: String::new(), is_refused: false }
    }
}

/// What a screen shows from storage. It is read when the screen changes, and not in every frame.
#[derive(Default)]
pub(super) struct Archive {
    /// Newest first.
    games: Vec<PastGame>,
    /// How many games the whole history has.
    history_len: usize,
    played_rules: Vec<Rules>,
    can_resume: bool,
    calendar: Calendar,
    help_cost: Option<HelpCost>,
    own_games: Vec<KeptGame>,
    side_games: Vec<Arc<SideGame>>,
    rivals: Vec<race::Best>,
}

impl Archive {
    pub fn read(screen: &Screen, play: &mut Play) -> Self {
        let help_cost = |play: &Play| play.cost_of_help(play.game().record().start);
        match *screen {
            Screen::Statistics(rules) => {
                play.refresh_statistics();
                let (games, history_len) = play.past_games(rules, 0, statistics::CHARTED);
                let (played_rules, calendar) = (play.played_rules(), play.calendar());
                Self { games, history_len, played_rules, calendar, ..default() }
            }
            Screen::History(rules, page) => {
                let (games, history_len) =
                    play.past_games(rules, page * history::PAGE, history::PAGE);
                Self { games, history_len, ..default() }
            }
            Screen::Games(rules) => Self { can_resume: play.in_progress(rules), ..default() },
            Screen::Daily(_) | Screen::Won => Self { calendar: play.calendar(), ..default() },
            Screen::SavedGames => Self {
                own_games: play.kept_games(),
                side_games: play.side_games().into_iter().map(Arc::new).collect(),
                ..default()
            },
            Screen::Race => {
                Self { rivals: race::best_games(play), help_cost: help_cost(play), ..default() }
            }
            Screen::Invitation => Self { help_cost: help_cost(play), ..default() },
            _ => Self::default(),
        }
    }
}

pub(super) fn build(view: &View, open: &Open) -> Widget {
    let page = match open.screen {
        Screen::Menu => menu::build(view),
        Screen::Games(rules) => games::build(view, rules, open.archive.can_resume),
        Screen::SelectDeal { ref typed, is_refused } => select_deal::build(view, typed, is_refused),
        Screen::Settings => settings::build(view),
        Screen::Statistics(rules) => statistics::build(view, rules, &open.archive),
        Screen::History(rules, page) => history::build(view, rules, page, &open.archive),
        Screen::DealsWon(rules, page) => deals_won::build(view, rules, page),
        Screen::ConfirmReset(rules) => statistics::confirm_reset(view, rules),
        Screen::Help(rules) => help::build(view, rules),
        Screen::Controls => controls::build(view),
        Screen::Coach => coach::build(view),
        Screen::Daily(day) => daily::build(day, &open.archive.calendar),
        Screen::Race => race::build(view, &open.archive),
        Screen::Share => share::build(view),
        Screen::SavedGames => {
            saved_games::build(view, &open.archive.own_games, &open.archive.side_games)
        }
        Screen::Review => review::build(view),
        Screen::Invitation => review::invitation(view, open.archive.help_cost),
        Screen::Profile => profile::build(view),
        Screen::ConfirmImport => profile::confirm_import(),
        Screen::Themes(part, page) => themes::build(view, part, page),
        Screen::ConfirmRemoval(ref name) => themes::confirm_removal(view, name),
        Screen::Gamepad => gamepad::build(view),
        Screen::Remap(ref remapping) => gamepad::remap(view, remapping),
        Screen::Won => endings::won(view, &open.archive.calendar),
        Screen::Stuck => endings::stuck(view),
    };
    page.fitted_to(&view.viewport)
}

/// Dims the table, but not the bar, which still works. A player who is stuck needs to see the cards.
pub(super) fn backdrop(view: &View, screen: &Screen, page: Widget, fade: f32) -> Widget {
    let page = page.styled(|node| node.top = px((12.0 * fade * fade).round()));
    let [left, top, right, bottom] = view.viewport.insets();
    let dock = if bar::has_dock(view, Some(screen)) { Viewport::DOCK_HEIGHT } else { 0.0 };
    let margin = if view.viewport.is_touch { 6.0 } else { 10.0 };
    // Lines are wrapped to the width that is asked for, and not to the one that there is room for.
    let room = view.viewport.interface_size().x - 2.0 * margin;
    let page = page.styled(|node| {
        if let Val::Px(width) = &mut node.width {
            *width = width.min(room);
        }
    });
    let [left, right, above, below] = [left, right, 0.0, bottom + dock].map(|it| px(it + margin));
    let is_low = view.viewport.is_portrait || *screen == Screen::Stuck || view.play.is_viewing();
    let is_beside = view.play.is_viewing() && view.viewport.panel().x > 0.0;
    let area = kit::column(0.0, [page]).centred().fade(fade).styled(|node| {
        node.padding = UiRect::new(left, right, above, below);
        node.justify_content = if is_low { JustifyContent::End } else { JustifyContent::Center };
        node.align_items = if is_beside { AlignItems::End } else { AlignItems::Center };
    });
    let area = area.pinned([px(0), px(top + Viewport::BAR_HEIGHT), px(0), px(0)]);
    match screen {
        Screen::Stuck | Screen::Review | Screen::Invitation => area,
        Screen::Won | Screen::Themes(..) => area.filled(Tone::Veil, 0.0),
        _ => area.filled(Tone::Scrim, 0.0),
    }
}
