//! Which screens are open, one over another.

use bevy::prelude::*;

use super::{Screen, screens::Archive};
use crate::app::{
    Phase, Play,
    action::Action,
    idle::Wake,
    input::{Stage, TakeTurn, Turn},
    referee::Happened,
};

/// Seconds.
const FADE_IN: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .add_systems(TakeTurn, follow_action.after(Stage::Validate).before(Stage::Follow))
        .add_systems(TakeTurn, read_archive.in_set(Stage::Follow))
        .add_systems(Update, read_archive.after(Phase::Animate).before(Phase::Present))
        .add_systems(Update, fade_in.in_set(Phase::Animate));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Screens {
    stack: Vec<Open>,
    /// Counts changes of screen, so that a click on one is never taken for a click on the next.
    pub(super) generation: u32,
    /// 1 as the first screen opens, and 0 once it has appeared.
    pub(super) fade: f32,
}

pub(super) struct Open {
    pub screen: Screen,
    /// None until the player moves it.
    pub focus: Option<usize>,
    pub scroll: f32,
    /// The focus has moved, and may be out of sight.
    pub seeks_focus: bool,
    pub archive: Archive,
    /// Whether the archive holds what the screen shows now.
    is_archive_read: bool,
}

impl Screens {
    pub fn top(&self) -> Option<&Screen> {
        self.current().map(|open| &open.screen)
    }

    pub(super) fn current(&self) -> Option<&Open> {
        self.stack.last()
    }

    pub(super) fn current_mut(&mut self) -> Option<&mut Open> {
        self.stack.last_mut()
    }

    /// A screen of a kind that is open already takes that one's place.
    pub fn open(&mut self, screen: Screen) {
        if self.stack.is_empty() {
            self.fade = 1.0;
        }
        let is_same_kind =
            |open: &Open| std::mem::discriminant(&open.screen) == std::mem::discriminant(&screen);
        self.close_from(self.stack.iter().position(is_same_kind).unwrap_or(self.stack.len()));
        self.stack.push(Open {
            screen,
            focus: None,
            scroll: 0.0,
            seeks_focus: true,
            archive: default(),
            is_archive_read: false,
        });
    }

    pub fn close_top(&mut self) {
        self.close_from(self.stack.len().saturating_sub(1));
    }

    pub fn close_all(&mut self) {
        self.close_from(0);
    }

    /// Has the open screen read from storage again.
    pub fn read_again(&mut self) {
        self.current_mut().into_iter().for_each(|open| open.is_archive_read = false);
    }

    fn close_from(&mut self, depth: usize) {
        self.stack.truncate(depth);
        self.read_again();
        self.generation = self.generation.wrapping_add(1);
    }
}

fn follow_action(
    turn: Res<Turn>,
    mut screens: ResMut<Screens>,
    mut happened: MessageReader<Happened>,
) {
    let has_changed = Happened::any_changes_board(&mut happened);
    let closes = match turn.action {
        // A review changes the board under its own screen.
        Some(Action::Review(_)) => false,
        Some(Action::Coach(_) | Action::Side(_)) => true,
        _ => has_changed,
    };
    if closes {
        screens.close_all();
    }
    match &turn.action {
        Some(Action::Open(screen)) => screens.open(screen.clone()),
        Some(Action::Revise(screen)) => {
            screens.current_mut().into_iter().for_each(|open| open.screen = screen.clone());
            screens.read_again();
        }
        Some(
            Action::Back | Action::ResetStatistics(_) | Action::RemoveTheme(_) | Action::Remap(..),
        ) => screens.close_top(),
        _ => {}
    }
}

fn read_archive(mut screens: ResMut<Screens>, mut play: ResMut<Play>) {
    if screens.current().is_some_and(|open| !open.is_archive_read)
        && let Some(open) = screens.current_mut()
    {
        (open.archive, open.is_archive_read) = (Archive::read(&open.screen, &mut play), true);
    }
}

fn fade_in(mut screens: ResMut<Screens>, time: Res<Time>, play: Res<Play>, mut wake: ResMut<Wake>) {
    if screens.fade > 0.0 {
        let step = if play.settings().reduced_motion { 1.0 } else { time.delta_secs() / FADE_IN };
        screens.fade = (screens.fade - step).max(0.0);
        wake.next_frame_if(true);
    }
}
