//! The board that the cards show. It follows the game's board, one move at a time.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::hand::{hands::Hands, pick::HandEvent};
use crate::{
    app::{
        base::{
            art::{active_theme::ActiveTheme, cache::PictureCache, picture::Picture},
            frame::{AddToStage, Phase},
            player::Player,
        },
        play::happened::{GameEvent, Happened},
    },
    rules::{Board, Card, Move, PileId},
    store::{Settings, Speed},
    theme::Motion,
};

// These times are in seconds at the normal speed.
const BEFORE_AUTOPLAY: f32 = 0.2;
const BETWEEN_SINGLE_CARDS: f32 = 0.15;
/// A finished run is seen whole before it leaves.
const BEFORE_FORCED_MOVE: f32 = 0.36;
const BETWEEN_CARDS_OF_A_ROW: f32 = 0.045;
const LONGEST_FINISH: f32 = 3.5;
const LONGEST_UNDO: f32 = 0.4;
/// When the player acts again, what is left to show is shown within this time.
const HURRIED: f32 = 0.1;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Plan, (plan, advance));
}

#[derive(Component)]
pub struct ShownBoard {
    pub board: Board,
    /// The cards of the deal, with the first one to be dealt last.
    deck: Vec<Card>,
    undealt: usize,
    upcoming: VecDeque<Upcoming>,
    /// A deal has begun in this frame.
    is_new_deal: bool,
}

struct Upcoming {
    /// The seconds to wait after the previous board.
    wait: f32,
    board: Board,
    undealt: usize,
}

/// How many times longer than normal an animation takes.
pub fn slowness(settings: &Settings) -> f32 {
    match settings.speed {
        Speed::Slow => 1.7,
        Speed::Normal => 1.0,
        Speed::Fast => 0.55,
    }
}

impl ShownBoard {
    /// A board whose cards are all still in the deck.
    pub fn before_deal(board: Board) -> Self {
        Self {
            board,
            deck: dealing_order(&board),
            undealt: board.rules().deck().count(),
            upcoming: VecDeque::new(),
            is_new_deal: false,
        }
    }

    pub fn has_caught_up(&self) -> bool {
        self.upcoming.is_empty()
    }

    pub fn is_dealing(&self) -> bool {
        self.undealt > 0
    }

    /// The number of cards under this one in the deck, if it has yet to be dealt.
    pub fn place_in_deck(&self, card: Card) -> Option<usize> {
        self.deck[..self.undealt].iter().position(|&other| other == card)
    }

    fn deal(&mut self, board: Board, motion: Motion) {
        // A table's first deal is twice as quick, because the player is waiting to start.
        let share = if self.undealt == self.deck.len() { 0.5 } else { 1.0 };
        let motion = Motion { between_dealt_cards: motion.between_dealt_cards * share, ..motion };
        *self = Self { is_new_deal: true, ..Self::before_deal(board) };
        self.deal_deck(board, motion.gather * share, motion);
    }

    /// Gathers the cards of the columns into the deck, and deals them as they lie on this board.
    fn redeal(&mut self, board: Board, motion: Motion) {
        *self = Self { is_new_deal: true, ..Self::before_deal(board) };
        self.deck.retain(|&card| board.find(card).0.is_column());
        self.undealt = self.deck.len();
        self.deal_deck(board, motion.gather, motion);
    }

    /// Two decks are dealt in the same time as one.
    fn deal_deck(&mut self, board: Board, gather: f32, motion: Motion) {
        let between = motion.between_dealt_cards / f32::from(board.rules().description().decks);
        let waits = std::iter::once(gather).chain(std::iter::repeat(between));
        let cards = waits.zip((0..self.deck.len()).rev());
        self.upcoming.extend(cards.map(|(wait, undealt)| Upcoming { wait, board, undealt }));
    }

    fn hurry(&mut self) {
        squeeze(self.upcoming.make_contiguous(), HURRIED);
    }

    fn follow(&mut self, boards: impl IntoIterator<Item = (f32, Board)>, within: f32) {
        self.hurry();
        let mut upcoming: Vec<Upcoming> =
            boards.into_iter().map(|(wait, board)| Upcoming { wait, board, undealt: 0 }).collect();
        squeeze(&mut upcoming, within);
        self.upcoming.extend(upcoming);
    }
}

fn squeeze(upcoming: &mut [Upcoming], within: f32) {
    let total: f32 = upcoming.iter().map(|next| next.wait).sum();
    if total > within {
        upcoming.iter_mut().for_each(|next| next.wait *= within / total);
    }
}

/// The cards in the reverse of the order in which they are dealt: row by row across the columns,
/// and then the other piles.
fn dealing_order(board: &Board) -> Vec<Card> {
    let mut deck: Vec<Card> = board.rules().deck().collect();
    deck.sort_by_cached_key(|&card| {
        let (pile, index) = board.find(card);
        std::cmp::Reverse((!pile.is_tableau(), index, pile))
    });
    deck
}

/// The board after each of a step's moves, with the wait before it.
fn boards_after(
    mut board: Board,
    moves: &[Move],
    card_by_card: bool,
    motion: Motion,
) -> Vec<(f32, Board)> {
    let Some((&played, automatic)) = moves.split_first() else { return Vec::new() };
    let singles =
        board.expand(played).ok().filter(|_| card_by_card).unwrap_or_else(|| vec![played]);
    let paced = |moves: &[Move], first: f32, rest: f32| -> Vec<(f32, Move)> {
        moves
            .iter()
            .enumerate()
            .map(|(index, &next)| (if index == 0 { first } else { rest }, next))
            .collect()
    };
    let all = [
        paced(&singles, 0.0, BETWEEN_SINGLE_CARDS),
        paced(automatic, BEFORE_AUTOPLAY, motion.between_home_moves),
    ];
    let mut boards = Vec::new();
    for (mut wait, next) in all.concat() {
        for stage in board.stages_of(next) {
            let is_forced = stage.pile(PileId::Stock) == board.pile(PileId::Stock)
                && board.forced_move().is_some();
            boards.push((if is_forced { BEFORE_FORCED_MOVE } else { wait }, stage));
            (board, wait) = (stage, BETWEEN_CARDS_OF_A_ROW);
        }
    }
    boards
}

fn plan(
    mut tables: Query<(&mut ShownBoard, &Hands)>,
    (mut happened, mut hand_events): (MessageReader<Happened>, MessageReader<HandEvent>),
    (player, theme): (Res<Player>, Res<ActiveTheme>),
) {
    let (settings, motion) = (player.settings(), theme.motion());
    for Happened { table, event, .. } in happened.read() {
        let Ok((mut shown, _)) = tables.get_mut(*table) else { continue };
        match *event {
            GameEvent::Dealt(board) if settings.reduced_motion => {
                *shown = ShownBoard { undealt: 0, ..ShownBoard::before_deal(board) };
            }
            GameEvent::Dealt(board) => shown.deal(board, motion),
            GameEvent::Stepped(before, ref moves)
                if before.rules().is_redeal(moves[0]) && !settings.reduced_motion =>
            {
                let dealt = before.after(moves[0]);
                shown.redeal(dealt, motion);
                let boards = boards_after(before, moves, false, motion).into_iter().skip(1);
                shown.upcoming.extend(boards.map(|(wait, board)| Upcoming {
                    wait,
                    board,
                    undealt: 0,
                }));
            }
            GameEvent::Stepped(before, ref moves) => {
                let boards = boards_after(before, moves, settings.card_by_card, motion);
                let by_hand = (boards.len() - moves.len()) as f32 * BETWEEN_SINGLE_CARDS;
                shown.follow(boards, LONGEST_FINISH + by_hand);
            }
            GameEvent::Unstepped(result, ref moves) => {
                let earlier = boards_after(result, moves, false, motion)
                    .into_iter()
                    .rev()
                    .skip(1)
                    .map(|(_, board)| board);
                let waits =
                    std::iter::once(0.0).chain(std::iter::repeat(motion.between_home_moves / 2.0));
                shown.follow(waits.zip(earlier.chain([result])), LONGEST_UNDO);
            }
            GameEvent::Jumped(board) => shown.follow([(0.0, board)], 0.0),
            GameEvent::Refused(_) | GameEvent::Objected(_) => {}
        }
    }
    for event in hand_events.read() {
        if let Ok((mut shown, hands)) = tables.get_mut(event.table)
            && hands.held.is_some()
        {
            shown.hurry();
        }
    }
}

fn advance(
    mut tables: Query<&mut ShownBoard>,
    time: Res<Time>,
    player: Res<Player>,
    pictures: Res<PictureCache>,
) {
    for mut shown in tables.iter_mut().filter(|shown| !shown.has_caught_up()) {
        // In the first frame of a deal every card goes to the deck, even if the deal has been sped
        // up.
        if std::mem::take(&mut shown.is_new_deal) || pictures.size(&Picture::Back).is_none() {
            continue;
        }
        let mut left = time.delta_secs() / slowness(player.settings());
        while let Some(next) = shown.upcoming.pop_front_if(|next| next.wait <= left) {
            left -= next.wait;
            (shown.board, shown.undealt) = (next.board, next.undealt);
        }
        if let Some(next) = shown.upcoming.front_mut() {
            next.wait -= left;
        }
    }
}
