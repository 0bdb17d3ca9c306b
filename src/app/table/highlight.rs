//! What is lit up: the held cards, where they may go, and the cards that the foundations need.
//!
//! Each kind has a shape or a movement of its own as well as a colour.

use bevy::prelude::*;

use super::hand::hands::Hands;
use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, Phase},
            layout::Layout,
        },
        input::{
            devices::{Aim, Device, Devices},
            played_with::PlayedWith,
        },
        play::game::{Suggestion, TableGame},
    },
    rules,
    rules::{Board, Move, PileId},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Plan, choose);
}

#[derive(Component, Default, Debug, PartialEq)]
pub struct Highlights {
    /// What each hand holds.
    pub grips: Vec<Grip>,
    pub destinations: Vec<PileId>,
    /// The destination that dragged cards would go to if they were let go now.
    pub landing: Option<PileId>,
    pub needed: Vec<rules::Card>,
    /// The cards of the suggested move, buried card first.
    pub suggested: Vec<rules::Card>,
    /// A buried card that is shown whole.
    pub peeked: Option<rules::Card>,
    /// A finger is on the peeked card, so the card is shown above the finger.
    pub is_under_finger: bool,
}

#[derive(Debug, PartialEq)]
pub struct Grip {
    /// The held cards, from the most deeply buried.
    pub cards: Vec<rules::Card>,
    /// The cards hover where this move would put them.
    pub hovering: Option<Move>,
    pub is_dragged: bool,
    pub player: usize,
}

impl Highlights {
    /// The hand that holds a card, and how many of its cards are under that one.
    pub fn grip_on(&self, card: rules::Card) -> Option<(&Grip, usize)> {
        self.grips
            .iter()
            .find_map(|grip| Some((grip, grip.cards.iter().position(|&held| held == card)?)))
    }
}

fn choose(
    mut tables: Query<(
        Entity,
        &mut Highlights,
        &TableGame,
        &Hands,
        &Layout,
        &Suggestion,
        Option<&PlayedWith>,
    )>,
    (devices, foreground): (Res<Devices>, Res<Foreground>),
) {
    for (table, mut highlights, game, hands, layout, &suggestion, played_with) in &mut tables {
        highlights.set_if_neq(highlights_of(
            game.board(),
            hands,
            layout,
            suggestion,
            devices.aim_at(table, played_with),
            *foreground,
        ));
    }
}

fn highlights_of(
    board: &Board,
    hands: &Hands,
    layout: &Layout,
    suggestion: Suggestion,
    (device, aim): (Device, Aim),
    foreground: Foreground,
) -> Highlights {
    let is_at_table = foreground.moves_cards();
    let spot =
        aim.pointer.filter(|_| is_at_table).and_then(|pointer| layout.spot_at(board, pointer));
    let mut new = Highlights::default();
    for (player, hand) in hands.iter().enumerate() {
        let (hovering, is_dragged) =
            (hand.hovering(board), hand.held.is_some_and(|it| it.grip.is_some()));
        let reached = hand.reach.filter(|&count| count <= board.run_length(hand.cursor));
        let Some(held) = hand.held.or(reached.map(|_| hand.under_cursor(board))) else { continue };
        let carried = hovering.filter(|&made| !board.rules().is_pair(made));
        let cards = carried.map_or(held.cards(board), |made| board.moving(made)).to_vec();
        let elsewhere =
            held.moves(board).filter(|&made| hand.held.is_some() && Some(made) != hovering);
        new.destinations.extend(elsewhere.map(|made| held.destination(made)));
        new.grips.push(Grip { cards, hovering, is_dragged, player: hands.player(player) });
    }
    let landing = hands
        .dragged()
        .and_then(|held| Some(held.destination(held.landing(board, layout, (device, aim)).ok()??)));
    new.landing = landing;
    if let Some(made) = suggestion.shown_move().filter(|_| new.grips.is_empty()) {
        let is_deal = made.to.is_column() && board.rules().turns_stock(made);
        (new.suggested, new.destinations) = if is_deal {
            (Vec::new(), vec![made.from])
        } else {
            (board.moving(made).to_vec(), vec![made.to])
        };
    }
    let is_over_home = spot.is_some_and(|spot| spot.pile.is_home())
        && device == Device::Mouse
        && hands.held.is_none();
    if is_over_home || (aim.asks_for_needed && is_at_table) {
        let can_be_seen = |&card: &rules::Card| {
            let (pile, index) = board.find(card);
            let is_under_fan = pile == PileId::Waste
                && index + usize::from(board.rules().draw()) < board.pile(pile).len();
            board.is_face_up(card) && !is_under_fan && !pile.is_home()
        };
        let faces = board.rules().piles().filter_map(|home| board.next_for(home));
        let copies =
            faces.flat_map(|face| board.rules().deck().filter(move |card| card.has_face_of(face)));
        new.needed = copies.filter(can_be_seen).collect();
    }
    new.peeked =
        spot.and_then(|spot| spot.card).filter(|&card| aim.is_peeking && board.is_face_up(card));
    if let Some(count) = hands.reach.filter(|_| aim.is_reaching && hands.held.is_none()) {
        new.peeked = board.pile(hands.cursor).iter().rev().nth(count - 1).copied();
    }
    new.is_under_finger = new.peeked.is_some() && device == Device::Touch;
    new
}
