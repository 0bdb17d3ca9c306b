//! Chooses a sound for each thing that happens at a table.

use std::{
    collections::HashMap,
    mem::{Discriminant, discriminant},
    time::Duration,
};

use bevy::prelude::*;

use super::{contact::Contact, event::Sound};
use crate::{
    app::{
        base::{
            frame::{AddToStage, Phase},
            player::Player,
        },
        play::{
            happened::{GameEvent, Happened},
            tables::FrontTable,
        },
        table::{
            celebration::Celebration,
            hand::{hands::Hands, pick::HandEvent},
            pose::Place,
            reward::{Reward, Rewarded},
        },
    },
    rules::{PileId, Rank, Rules},
};

/// The most cards that one draw turns. More cards than this go to the stock only as a pack.
const LARGEST_DRAW: usize = 3;

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Draw, (follow_players, follow_cards, follow_win, follow_volume));
}

fn follow_players(
    (mut happened, mut hand_events): (MessageReader<Happened>, MessageReader<HandEvent>),
    hands: Query<&Hands>,
    mut sounds: MessageWriter<Sound>,
) {
    sounds.write_batch(happened.read().last().and_then(|it| match it.event {
        GameEvent::Dealt(_) => Some(Sound::Shuffle),
        GameEvent::Stepped(board, ref moves) => {
            board.rules().is_redeal(*moves.first()?).then_some(Sound::Shuffle)
        }
        GameEvent::Refused(_) | GameEvent::Objected(_) => Some(Sound::Refusal),
        GameEvent::Unstepped(..) | GameEvent::Jumped(_) => None,
    }));
    let is_holding = |event: &&HandEvent| hands.get(event.table).is_ok_and(|it| it.held.is_some());
    if hand_events.read().filter(is_holding).count() > 0 {
        sounds.write(Sound::PickUp);
    }
}

fn sound_of(Contact { card, from, to }: Contact, rules: Rules) -> Option<Sound> {
    let Place::Pile(pile) = to else { return None };
    Some(match (from, pile) {
        (Place::Thrown, _) | (Place::Deck, PileId::Stock) => return None,
        _ if from == to => Sound::Turn,
        (Place::Deck, _) | (_, PileId::FinishedRun(_)) => Sound::Flick,
        (Place::Pile(PileId::Stock), PileId::Column(_))
        | (Place::Pile(PileId::Column(_)), PileId::Stock) => Sound::Flick,
        (_, PileId::Discard) if rules.description().pair_rule().is_some() => Sound::Pair,
        (Place::Pile(PileId::Stock), _) | (_, PileId::Stock) => Sound::Turn,
        _ if pile.suit().is_some() => Sound::Home(card.rank()),
        _ => Sound::Drop,
    })
}

/// A sound is left out if one of its kind was made less than this long ago.
fn shortest_gap(sound: Sound) -> Duration {
    Duration::from_millis(match sound {
        Sound::Flick => 30,
        // The two cards of a pair come from different distances.
        Sound::Pair => 200,
        Sound::Reward(Reward::Suit | Reward::Run) => 500,
        _ => 60,
    })
}

fn follow_cards(
    (mut contacts, mut rewarded): (MessageReader<Contact>, MessageReader<Rewarded>),
    mut happened: MessageReader<Happened>,
    (table, celebrations, time): (FrontTable, Query<&Celebration>, Res<Time<Real>>),
    mut sounds: MessageWriter<Sound>,
    mut last_made: Local<HashMap<Discriminant<Sound>, Duration>>,
) {
    let is_finishing = |table| celebrations.get(table) == Ok(&Celebration::Finishing);
    // With reduced motion, all the cards of a deal land at once.
    let is_deal = happened.read().filter(|it| matches!(it.event, GameEvent::Dealt(_))).count() > 0;
    // After a win's effect the cards return to the foundations in silence.
    let is_over =
        !table.tables.is_split && table.board().is_won() && !is_finishing(table.tables.front());
    let contacts: Vec<Contact> =
        contacts.read().copied().filter(|_| !is_deal && !is_over).collect();
    let to_stock = contacts.iter().filter(|it| it.to == Place::Pile(PileId::Stock)).count();
    let of_cards = contacts.iter().filter_map(|&it| match sound_of(it, table.board().rules())? {
        Sound::Turn if to_stock > LARGEST_DRAW => Some(Sound::Pack),
        sound => Some(sound),
    });
    // The suits of an automatic finish end together, and the win's own sound follows them.
    let is_heard = |it: &&Rewarded| !is_over && !is_finishing(it.table);
    let of_rewards = rewarded.read().filter(is_heard).map(|it| Sound::Reward(it.reward));
    for sound in of_cards.chain(of_rewards) {
        let (kind, now) = (discriminant(&sound), time.elapsed());
        if last_made.get(&kind).is_none_or(|&then| now - then >= shortest_gap(sound)) {
            last_made.insert(kind, now);
            sounds.write(sound);
        }
    }
}

fn follow_win(
    (table, celebrations): (FrontTable, Query<&Celebration>),
    mut sounds: MessageWriter<Sound>,
    mut was_finishing: Local<bool>,
) {
    let is_finishing = celebrations.get(table.tables.front()) == Ok(&Celebration::Finishing);
    let has_finished = std::mem::replace(&mut *was_finishing, is_finishing) && !is_finishing;
    if has_finished && !table.tables.is_split && table.board().is_won() {
        sounds.write(Sound::Win);
    }
}

/// A sound plays when the volume changes, so that the player can judge it.
fn follow_volume(
    player: Res<Player>,
    mut sounds: MessageWriter<Sound>,
    mut last: Local<Option<(bool, u8)>>,
) {
    let chosen = (player.settings().sound, player.settings().volume);
    if last.replace(chosen).is_some_and(|last| last != chosen) {
        sounds.write(Sound::Home(Rank::ACE));
    }
}
