//! The hands at the table. There is one, unless people play together.

use std::ops::{Deref, DerefMut};

use bevy::prelude::*;

use super::{
    held::Held,
    state::{Hand, InputMode},
};
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, FollowUp},
            layout::Layout,
            player::Player,
            player_colours::PLAYER_COLOURS,
        },
        input::{
            devices::{Devices, DevicesAtTable},
            dispatch::{AddInput, Handling, Priority},
            intent::Intent,
            pad::translate::PadUnplugged,
        },
        play::{
            game::{Suggestion, TableGame},
            happened::Happened,
            tables::Tables,
        },
    },
    rules::{Board, PileId},
    store::Seat,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_observer(leave_on_unplug)
        .add_intent_handler(Priority::ChooseHand, choose_hand)
        .add_to(FollowUp::Tables, (let_go_on_change, report_to_devices))
        .add_to(FollowUp::Dealer, (keep_cursors_on_piles, note_advice));
}

/// Who plays with a hand.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    /// The mouse and the keys, or every device when people do not play together.
    MouseAndKeys,
    Pad(Entity),
    /// This pad was unplugged. Its place stays, so that the later players keep their colours.
    Left(Entity),
}

/// The hands at one table. It dereferences to the hand that acted last.
#[derive(Component)]
pub struct Hands {
    /// The hands in the order of their places, which decides their colours. The mouse has the
    /// first.
    all: Vec<(Owner, Hand)>,
    active: usize,
    mouse_has_played: bool,
    /// The board as it was after the last input.
    last_board: Option<Board>,
    /// The number of the first hand's player, which decides its colour.
    first_player: usize,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            all: vec![(Owner::MouseAndKeys, Hand::default())],
            active: 0,
            mouse_has_played: false,
            last_board: None,
            first_player: 0,
        }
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
    pub const MOST: usize = PLAYER_COLOURS.len() + 1;

    pub fn iter(&self) -> impl Iterator<Item = &Hand> {
        self.all.iter().map(|(_, hand)| hand)
    }

    /// One hand, in the colour of a seat.
    pub fn at_seat(seat: Seat, mode: InputMode) -> Self {
        let all = vec![(Owner::MouseAndKeys, Hand { mode, ..default() })];
        Self { all, first_player: 1 + seat as usize, ..default() }
    }

    /// The number of the player who has the hand with this index.
    pub fn player(&self, index: usize) -> usize {
        self.first_player + index
    }

    pub fn colour(player: usize, palette: &Palette) -> Color {
        player.checked_sub(1).map_or(palette.held.into(), |pad| PLAYER_COLOURS[pad])
    }

    pub fn of(&self, pad: Entity) -> &Hand {
        &self.all.iter().find(|(owner, _)| *owner == Owner::Pad(pad)).unwrap_or(&self.all[0]).1
    }

    pub fn dragged(&self) -> Option<Held> {
        self.all[0].1.held.filter(|held| held.grip.is_some())
    }

    /// Whether the mouse or the keys are playing beside a pad.
    pub fn is_mouse_beside_pad(&self) -> bool {
        self.mouse_has_played && self.has_pads()
    }

    fn has_pads(&self) -> bool {
        self.all.iter().any(|(owner, _)| matches!(owner, Owner::Pad(_)))
    }

    pub fn is_held_by_another(&self, pile: PileId) -> bool {
        let holds = |hand: &Hand| hand.held.is_some_and(|held| held.pile == pile);
        self.iter().enumerate().any(|(player, hand)| player != self.active && holds(hand))
    }

    /// Frees the place of a pad that has been unplugged.
    fn leave(&mut self, pad: Entity) {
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
        let column = (place as u8 - 1) * 3 % board.rules().columns().max(1);
        let joined = (Owner::Pad(pad), Hand { cursor: PileId::Column(column), ..default() });
        match self.all.get_mut(place) {
            Some(free) => *free = joined,
            None => self.all.push(joined),
        }
        place
    }
}

fn leave_on_unplug(unplugged: On<PadUnplugged>, mut tables: Query<&mut Hands>) {
    tables.iter_mut().for_each(|mut hands| hands.leave(unplugged.0));
}

fn choose_hand(
    In(intent): In<Intent>,
    mut games: Query<(&mut Hands, &TableGame)>,
    (tables, devices, player, foreground): (
        Res<Tables>,
        Res<Devices>,
        Res<Player>,
        Res<Foreground>,
    ),
) -> Handling {
    let table = intent.table().unwrap_or(tables.main);
    if let Ok((mut hands, game)) = games.get_mut(table)
        && player.settings().together
        && foreground.is_table()
    {
        hands.active = hands.join(devices.pad(), game.board());
        hands.mouse_has_played |= hands.active == 0 && devices.is_focused;
    }
    Handling::Pass
}

fn report_to_devices(all_hands: Query<&Hands>, tables: Res<Tables>, mut devices: ResMut<Devices>) {
    let Ok(hands) = all_hands.get(tables.main) else { return };
    devices.at_table = DevicesAtTable {
        has_pad_cursor: devices.latest_pad.is_some_and(|pad| hands.of(pad).mode == InputMode::Pad),
        is_mouse_beside_pad: hands.is_mouse_beside_pad(),
        is_dragging: all_hands.iter().any(|hands| hands.dragged().is_some()),
    };
}

/// Puts held cards back when the board changes or a screen opens. The other players keep their
/// cards through a move or an undo, unless it changed the pile that they hold.
fn let_go_on_change(
    mut tables: Query<(Entity, &mut Hands, &TableGame)>,
    mut happened: MessageReader<Happened>,
    (foreground, data, devices): (Res<Foreground>, Res<Player>, Res<Devices>),
) {
    let changes = happened.read().filter(|it| it.event.changes_board());
    let changed: Vec<Entity> = changes.map(|it| it.table).collect();
    for (table, mut hands, game) in &mut tables {
        if !data.settings().together {
            hands.all.truncate(1);
            (hands.active, hands.mouse_has_played) = (0, false);
        }
        let (board, active) = (game.board(), hands.active);
        let (has_changed, before) = (changed.contains(&table), hands.last_board.replace(*board));
        let is_paused = !foreground.moves_cards() || (!devices.is_focused && hands.has_pads());
        let is_as_it_was = |pile| {
            before
                .is_some_and(|it| it.rules() == board.rules() && it.pile(pile) == board.pile(pile))
        };
        for (player, (_, hand)) in hands.all.iter_mut().enumerate() {
            let pile = hand.held.map_or(hand.cursor, |held| held.pile);
            // Cards that were not played go back to their pile, and a pad's cursor goes back with
            // them.
            if is_paused || (player != active && !is_as_it_was(pile)) {
                hand.put_back();
            } else if has_changed && player == active {
                (hand.held, hand.reach) = (None, None);
            }
        }
    }
}

fn note_advice(mut tables: Query<(&mut Hands, &Suggestion)>) {
    for (mut hands, suggestion) in &mut tables {
        let advised =
            suggestion.shown_move().filter(|_| !matches!(suggestion, Suggestion::Mistake(_)));
        hands.all.iter_mut().for_each(|(_, hand)| hand.advised = advised);
    }
}

/// Moves a cursor off a pile that the game lacks, and off a place whose card has left.
fn keep_cursors_on_piles(mut tables: Query<(&mut Hands, &TableGame, &Layout)>) {
    for (mut hands, game, layout) in &mut tables {
        for (_, hand) in &mut hands.all {
            hand.cursor = layout.cursor_near(game.board(), hand.cursor);
        }
    }
}
