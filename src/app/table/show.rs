//! The board that the picture shows. It follows the game's, one beat at a time.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Handled, Hands};
use crate::{
    app::{
        Phase, Play,
        art::{Gallery, Look, Picture},
        referee::Happened,
    },
    rules::{Board, Card, Move},
    store::{Settings, Speed},
    theme::Motion,
};

// Seconds at the normal speed.
const BEFORE_AUTOPLAY: f32 = 0.2;
const BETWEEN_SINGLE_CARDS: f32 = 0.15;
const LONGEST_FINISH: f32 = 3.5;
const LONGEST_UNDO: f32 = 0.4;
/// When the player acts again, what is left to show is shown within this time.
const HURRIED: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    let board = *app.world().resource::<Play>().board();
    let show = Show { board, deck: dealing_order(&board), undealt: 52, beats: VecDeque::new() };
    app.insert_resource(show).add_systems(Update, (plan, advance).chain().in_set(Phase::Direct));
}

#[derive(Resource)]
pub(in crate::app) struct Show {
    pub board: Board,
    /// The cards of the deal, with the first one to be dealt last.
    deck: Vec<Card>,
    undealt: usize,
    beats: VecDeque<Beat>,
}

struct Beat {
    /// Seconds after the beat before.
    wait: f32,
    board: Board,
    undealt: usize,
}

/// How many times longer than normal an animation takes.
pub(super) fn slowness(settings: &Settings) -> f32 {
    match settings.speed {
        Speed::Slow => 1.7,
        Speed::Normal => 1.0,
        Speed::Fast => 0.55,
    }
}

impl Show {
    pub fn has_caught_up(&self) -> bool {
        self.beats.is_empty()
    }

    /// The number of cards under this one in the deck, if it has yet to be dealt.
    pub fn place_in_deck(&self, card: Card) -> Option<usize> {
        self.deck[..self.undealt].iter().position(|&other| other == card)
    }

    fn deal(&mut self, board: Board, motion: Motion) {
        let gather = if self.undealt == 52 { motion.gather / 2.0 } else { motion.gather };
        *self = Self { board, deck: dealing_order(&board), undealt: 52, beats: VecDeque::new() };
        let beat = |undealt| Beat {
            wait: if undealt == 51 { gather } else { motion.between_dealt_cards },
            board,
            undealt,
        };
        self.beats.extend((0..52).rev().map(beat));
    }

    fn hurry(&mut self) {
        squeeze(self.beats.make_contiguous(), HURRIED);
    }

    fn follow(&mut self, boards: impl IntoIterator<Item = (f32, Board)>, within: f32) {
        self.hurry();
        let mut beats: Vec<Beat> =
            boards.into_iter().map(|(wait, board)| Beat { wait, board, undealt: 0 }).collect();
        squeeze(&mut beats, within);
        self.beats.extend(beats);
    }
}

fn squeeze(beats: &mut [Beat], within: f32) {
    let total: f32 = beats.iter().map(|beat| beat.wait).sum();
    if total > within {
        beats.iter_mut().for_each(|beat| beat.wait *= within / total);
    }
}

/// Row by row across the columns, and then the other piles.
fn dealing_order(board: &Board) -> Vec<Card> {
    let mut deck: Vec<Card> = Card::all().collect();
    deck.sort_by_cached_key(|&card| {
        let (pile, index) = board.find(card);
        std::cmp::Reverse((!pile.is_column(), index, pile))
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
    let carry = |(wait, next)| {
        board.carry(next);
        (wait, board)
    };
    all.concat().into_iter().map(carry).collect()
}

fn plan(
    mut show: ResMut<Show>,
    mut happened: MessageReader<Happened>,
    mut handled: MessageReader<Handled>,
    (hand, play, look): (Res<Hands>, Res<Play>, Res<Look>),
) {
    let (settings, motion) = (play.settings(), look.theme.motion());
    for event in happened.read() {
        match *event {
            Happened::Dealt(board) if settings.reduced_motion => {
                *show = Show { board, deck: Vec::new(), undealt: 0, beats: VecDeque::new() };
            }
            Happened::Dealt(board) => show.deal(board, motion),
            Happened::Stepped(before, ref moves) => {
                let boards = boards_after(before, moves, settings.card_by_card, motion);
                let by_hand = (boards.len() - moves.len()) as f32 * BETWEEN_SINGLE_CARDS;
                show.follow(boards, LONGEST_FINISH + by_hand);
            }
            Happened::Unstepped(result, ref moves) => {
                let earlier = boards_after(result, moves, false, motion)
                    .into_iter()
                    .rev()
                    .skip(1)
                    .map(|(_, board)| board);
                let waits =
                    std::iter::once(0.0).chain(std::iter::repeat(motion.between_home_moves / 2.0));
                show.follow(waits.zip(earlier.chain([result])), LONGEST_UNDO);
            }
            Happened::Jumped(board) => show.follow([(0.0, board)], 0.0),
            Happened::Refused(_) | Happened::Objected(_) => {}
        }
    }
    if handled.read().count() > 0 && hand.held.is_some() {
        show.hurry();
    }
}

pub(super) fn advance(
    mut happened: MessageReader<Happened>,
    mut show: ResMut<Show>,
    time: Res<Time>,
    play: Res<Play>,
    gallery: Res<Gallery>,
) {
    // The frame of a new deal sends every card to the deck, however hurried the deal is.
    let is_new_deal =
        happened.read().filter(|event| matches!(event, Happened::Dealt(_))).count() > 0;
    if is_new_deal || show.has_caught_up() || gallery.size(&Picture::Back).is_none() {
        return;
    }
    let mut left = time.delta_secs() / slowness(play.settings());
    while let Some(beat) = show.beats.pop_front_if(|beat| beat.wait <= left) {
        left -= beat.wait;
        (show.board, show.undealt) = (beat.board, beat.undealt);
    }
    if let Some(next) = show.beats.front_mut() {
        next.wait -= left;
    }
}
