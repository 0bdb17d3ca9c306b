//! The hands at the table. There is one, unless people play together.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;

use super::{Hand, Held};
use crate::{
    app::{
        Play,
        input::{Devices, Stage, TakeTurn, Turn},
        referee::Happened,
        ui::Screens,
    },
    rules::{Board, PileId},
    theme::Palette,
};

/// For the pads, by their place at the table. Each reads on felt, and apart from the others.
const COLOURS: [Color; 5] = [
    Color::srgb(0.35, 0.85, 1.0),
    Color::srgb(1.0, 0.45, 0.8),
    Color::srgb(1.0, 1.0, 1.0),
    Color::srgb(1.0, 0.45, 0.25),
    Color::srgb(0.7, 0.55, 1.0),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_systems(TakeTurn, choose_hand.after(Stage::Translate).before(Stage::Interrupt))
        .add_systems(TakeTurn, let_go_on_change.in_set(Stage::Follow));
}

/// Who plays with a hand.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    /// The mouse and the keys, or every device when people do not play together.
    Desk,
    Pad(Entity),
    /// This pad was unplugged. Its place stays, so that the later players keep their colours.
    Left(Entity),
}

/// It stands for the hand that acted last.
#[derive(Resource)]
pub(in crate::app) struct Hands {
    /// By their place at the table, which decides their colour. The first is the desk's.
    all: Vec<(Owner, Hand)>,
    active: usize,
    desk_has_played: bool,
}

impl Default for Hands {
    fn default() -> Self {
        Self { all: vec![(Owner::Desk, Hand::default())], active: 0, desk_has_played: false }
    }
}

impl Deref for Hands {
    type Target = Hand;

    fn deref(&self) -> &Hand {
        &self.all[self.active].1
    }
}

impl DerefMut for Hands {
    fn deref_mut(&mut self) -> &mut Hand {
        &mut self.all[self.active].1
    }
}

impl Hands {
    pub const MOST: usize = COLOURS.len() + 1;

    pub fn iter(&self) -> impl Iterator<Item = &Hand> {
        self.all.iter().map(|(_, hand)| hand)
    }

    pub fn colour(player: usize, palette: &Palette) -> Color {
        player.checked_sub(1).map_or(palette.held.into(), |pad| COLOURS[pad])
    }

    pub fn of(&self, pad: Entity) -> &Hand {
        &self.all.iter().find(|(owner, _)| *owner == Owner::Pad(pad)).unwrap_or(&self.all[0]).1
    }

    pub fn dragged(&self) -> Option<Held> {
        self.all[0].1.held.filter(|held| held.grip.is_some())
    }

    /// Whether the mouse or the keys are playing beside a pad.
    pub fn shares_with_desk(&self) -> bool {
        self.desk_has_played && self.has_pads()
    }

    fn has_pads(&self) -> bool {
        self.all.iter().any(|(owner, _)| matches!(owner, Owner::Pad(_)))
    }

    pub(super) fn is_held_by_another(&self, pile: PileId) -> bool {
        let holds = |hand: &Hand| hand.held.is_some_and(|held| held.pile == pile);
        self.iter().enumerate().any(|(player, hand)| player != self.active && holds(hand))
    }

    /// A pad has been unplugged.
    pub fn leave(&mut self, pad: Entity) {
        if let Some(place) = self.place_of(Owner::Pad(pad)) {
            self.all[place] = (Owner::Left(pad), Hand::default());
        }
        self.active = 0;
    }

    fn place_of(&self, owner: Owner) -> Option<usize> {
        self.all.iter().position(|(other, _)| *other == owner)
    }

    /// The place of a device's hand. A pad that has none takes the one that it left, or else the
    /// first free one. At a full table it shares the last.
    fn join(&mut self, pad: Option<Entity>, board: &Board) -> usize {
        let Some(pad) = pad else { return 0 };
        if let Some(place) = self.place_of(Owner::Pad(pad)) {
            return place;
        }
        let first_free = self.all.iter().position(|(owner, _)| matches!(owner, Owner::Left(_)));
        let place = self.place_of(Owner::Left(pad)).or(first_free).unwrap_or(self.all.len());
        if place == Self::MOST {
            return place - 1;
        }
        let column = (place as u8 - 1) * 3 % board.rules().columns();
        let joined = (Owner::Pad(pad), Hand { cursor: PileId::Column(column), ..default() });
        match self.all.get_mut(place) {
            Some(free) => *free = joined,
            None => self.all.push(joined),
        }
        place
    }
}

fn choose_hand(
    mut hands: ResMut<Hands>,
    (turn, devices, play, screens): (Res<Turn>, Res<Devices>, Res<Play>, Res<Screens>),
) {
    if !play.settings().together {
        hands.all.truncate(1);
        (hands.active, hands.desk_has_played) = (0, false);
    } else if turn.action.is_some() && screens.top().is_none() {
        hands.active = hands.join(devices.pad(), play.board());
        hands.desk_has_played |= hands.active == 0 && devices.is_focused;
    }
}

/// The others keep their cards through a move or an undo, unless it changed the pile that they hold.
fn let_go_on_change(
    mut hands: ResMut<Hands>,
    mut happened: MessageReader<Happened>,
    (screens, play, devices): (Res<Screens>, Res<Play>, Res<Devices>),
    mut last: Local<Option<Board>>,
) {
    let (board, active) = (play.board(), hands.active);
    let (has_changed, before) = (Happened::any_changes_board(&mut happened), last.replace(*board));
    let is_paused = screens.top().is_some() || (!devices.is_focused && hands.has_pads());
    let is_as_it_was = |pile| {
        before.is_some_and(|it| it.rules() == board.rules() && it.pile(pile) == board.pile(pile))
    };
    for (player, (_, hand)) in hands.all.iter_mut().enumerate() {
        let pile = hand.held.map_or(hand.cursor, |held| held.pile);
        // Cards that were not played go back, and so does the cursor that went with them.
        if is_paused || (player != active && !is_as_it_was(pile)) {
            hand.put_back();
        } else if has_changed && player == active {
            (hand.held, hand.reach) = (None, None);
        }
        if !board.rules().has(hand.cursor) {
            hand.cursor = PileId::Column(0);
        }
    }
}
