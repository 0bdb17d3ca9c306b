//! Which screens are open, one over another, and the actions that open and close them.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{
    presentation::Presentation,
    screen::Screen,
    view::{TopScreen, View},
};
use crate::app::{
    base::{
        action::Action,
        foreground::Foreground,
        frame::{AddToStage, FollowUp, Phase},
        notices::Notices,
        player::Player,
        sleep::Wake,
    },
    input::devices::{Devices, FocusGained},
    play::{
        cover::uncover_main_table,
        dealer::Dealer,
        happened::{Cause, Happened},
        tables::Tables,
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<TopScreen>()
        .add_observer(|_: On<FocusGained>, top: ResMut<TopScreen>| {
            top.into_inner().cache = default()
        })
        .add_to(FollowUp::Screens, close_on_change)
        .add_to(Phase::Animate, fade_in);
}

#[derive(Resource, Default)]
pub struct Screens {
    stack: Vec<OpenScreen>,
    /// Counts the changes of screen, so that a click on one screen is never applied to the next.
    pub generation: u32,
    /// How transparent the screens are. It starts at 1 when the first screen opens, and falls to 0.
    pub fade: f32,
}

pub struct OpenScreen {
    pub screen: Arc<dyn Screen>,
    /// The index of the focused control. It is `None` until the player moves the focus.
    pub focus: Option<usize>,
    pub scroll: f32,
    /// The focus has moved, and may be out of sight.
    pub seeks_focus: bool,
}

impl Screens {
    /// The screen on top, if it is of this type.
    pub fn top<S: Screen>(&self) -> Option<&S> {
        let screen: &dyn Any = &*self.current()?.screen;
        screen.downcast_ref()
    }

    /// Whether a screen of this type is open, on top or under others.
    pub fn has<S: Screen>(&self) -> bool {
        self.stack.iter().any(|open| (&*open.screen as &dyn Any).is::<S>())
    }

    pub fn current(&self) -> Option<&OpenScreen> {
        self.stack.last()
    }

    pub fn current_mut(&mut self) -> Option<&mut OpenScreen> {
        self.stack.last_mut()
    }

    fn has_replay(&self) -> bool {
        self.current().is_some_and(|open| open.screen.presentation().has_replay())
    }
}

/// The action that opens a screen over the current one.
pub fn open(screen: impl Screen) -> Action {
    let screen: Arc<dyn Screen> = Arc::new(screen);
    Action::new(move |world: &mut World| open_screen(world, screen))
}

/// The action that changes what the current screen shows, and keeps its focus.
pub fn revise(screen: impl Screen) -> Action {
    let screen: Arc<dyn Screen> = Arc::new(screen);
    Action::new(move |world: &mut World| {
        if let Some(open) = world.resource_mut::<Screens>().current_mut() {
            open.screen = screen;
        }
        publish(world);
    })
}

/// The action that gives the focus back to the screen's default control, and scrolls to it.
pub fn focus_default() -> Action {
    Action::new(|world: &mut World| {
        if let Some(open) = world.resource_mut::<Screens>().current_mut() {
            (open.focus, open.seeks_focus) = (None, true);
        }
    })
}

/// The action that scrolls the current screen to its top.
pub fn scroll_to_top() -> Action {
    Action::new(|world: &mut World| {
        if let Some(open) = world.resource_mut::<Screens>().current_mut() {
            open.scroll = 0.0;
        }
    })
}

/// The action that closes the current screen.
pub fn back() -> Action {
    Action::new(close_top_screen)
}

/// Opens a screen. If one of the same type is open, that one and any screens over it are closed
/// first.
fn open_screen(world: &mut World, screen: Arc<dyn Screen>) {
    if world.resource::<Screens>().has_replay() {
        if screen.presentation().has_replay() {
            world.resource_mut::<Screens>().stack.pop();
        } else {
            close_all_screens(world);
        }
    }
    screen.on_open(world);
    let mut screens = world.resource_mut::<Screens>();
    if screens.stack.is_empty() {
        screens.fade = 1.0;
    }
    let type_of = |screen: &dyn Screen| (screen as &dyn Any).type_id();
    let same = screens.stack.iter().position(|open| type_of(&*open.screen) == type_of(&*screen));
    screens.stack.truncate(same.unwrap_or(usize::MAX));
    screens.stack.push(OpenScreen { screen, focus: None, scroll: 0.0, seeks_focus: true });
    screens.generation = screens.generation.wrapping_add(1);
    publish(world);
}

pub fn close_top_screen(world: &mut World) {
    let screens = world.resource::<Screens>();
    let had_replay = screens.has_replay();
    close_from(world, screens.stack.len().saturating_sub(1));
    if had_replay {
        let rules = View::new(world).rules();
        world.resource_mut::<Dealer>().note_seen(rules);
    }
}

pub fn close_all_screens(world: &mut World) {
    close_from(world, 0);
}

fn close_from(world: &mut World, depth: usize) {
    let mut screens = world.resource_mut::<Screens>();
    if depth < screens.stack.len() {
        screens.stack.truncate(depth);
        screens.generation = screens.generation.wrapping_add(1);
        world.resource_mut::<Notices>().failure = None;
        uncover_main_table(world);
        publish(world);
    }
}

/// Tells the rest of the game about the screen that is now on top.
fn publish(world: &mut World) {
    let screen = world.resource::<Screens>().current().map(|open| &open.screen);
    let presentation = screen.map(|screen| screen.presentation());
    let has_text_field = screen.is_some_and(|screen| screen.text_field().is_some());
    world.resource_mut::<Devices>().has_text_field = has_text_field;
    *world.resource_mut() = TopScreen { presentation, cache: default() };
    *world.resource_mut() = match presentation {
        None => Foreground::Table,
        Some(Presentation::Split) => Foreground::Split,
        Some(presentation) if presentation.is_result() => Foreground::Result,
        Some(_) => Foreground::Screen,
    };
}

/// Closes every screen when the player's game changes, or when the replay that a screen shows has
/// gone.
fn close_on_change(
    mut happened: MessageReader<Happened>,
    (screens, tables): (Res<Screens>, Res<Tables>),
    mut commands: Commands,
) {
    let is_change = |it: &&Happened| {
        it.table == tables.main && it.cause != Cause::Uncovered && it.event.changes_board()
    };
    let has_changed = happened.read().filter(is_change).count() > 0;
    if has_changed || (screens.has_replay() && tables.cover.is_none()) {
        commands.queue(close_all_screens);
    }
}

/// The seconds in which a screen appears.
const FADE_IN: f32 = 0.14;

fn fade_in(
    mut screens: ResMut<Screens>,
    time: Res<Time>,
    player: Res<Player>,
    mut wake: ResMut<Wake>,
) {
    if screens.fade > 0.0 {
        let step = if player.settings().reduced_motion { 1.0 } else { time.delta_secs() / FADE_IN };
        screens.fade = (screens.fade - step).max(0.0);
        wake.next_frame_if(true);
    }
}
