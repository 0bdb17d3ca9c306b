//! Gives each intent to a table's hand, and sends the resulting move to the game.

use bevy::prelude::*;

use super::{
    hands::Hands,
    held::Held,
    state::{Hand, InputMode, Outcome},
};
use crate::{
    app::{
        base::{layout::Layout, player::Player},
        input::{
            devices::{Aim, Device, Devices},
            dispatch::{AddInput, Handling, Priority},
            intent::{Intent, TableGesture},
            played_with::PlayedWith,
            shortcut::Shortcut,
        },
        play::{
            command::PlayCommand,
            game::TableGame,
            happened::{GameEvent, Happened},
            referee::PlayAt,
            tables::Recipient,
        },
    },
    language::say,
    notation::keys::HOME,
    rules::Board,
};

pub fn plugin(app: &mut App) {
    app.add_message::<HandEvent>().add_intent_handler(Priority::Hand, pick);
}

/// Something that a hand did which can be seen or heard, though the board is as it was.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct HandEvent {
    pub table: Entity,
    pub held: Held,
    pub kind: HandEventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandEventKind {
    Lifted,
    /// The cards could not go where they were sent, and are put back.
    Refused,
}

fn pick(
    In(intent): In<Intent>,
    mut games: Query<(&mut Hands, &TableGame, &Layout, Option<&PlayedWith>)>,
    (recipient, player, devices): (Recipient, Res<Player>, Res<Devices>),
    (mut hand_events, mut happened, mut commands): (
        MessageWriter<HandEvent>,
        MessageWriter<Happened>,
        Commands,
    ),
) -> Handling {
    if intent == Intent::LetGo {
        games
            .iter_mut()
            .filter(|(hands, ..)| hands.dragged().is_some())
            .for_each(|(mut hands, ..)| hands.put_back());
    }
    let Some(table) = recipient.of(&intent) else { return Handling::Pass };
    let Ok((mut hand, game, layout, played_with)) = games.get_mut(table) else {
        return Handling::Pass;
    };
    let (board, before) = (game.board(), hand.held);
    let awaited_count = std::mem::replace(&mut hand.awaits_count, intent == Intent::Type('v'));
    match intent {
        Intent::Shortcut(Shortcut::Hint) => return Handling::Pass,
        // A pad has its own button for the menu, so its Cancel button opens the menu only after a
        // win.
        Intent::Cancel if before.is_none() && (devices.pad().is_none() || board.is_won()) => {
            commands.queue(Shortcut::Menu);
            return Handling::Done;
        }
        Intent::Type(key) if awaited_count && let Some(count) = key.to_digit(16) => {
            commands.queue(PlayAt(table, PlayCommand::Recount(count as usize)));
            return Handling::Done;
        }
        Intent::Type(HOME) if before.is_none() => {
            commands.queue(Shortcut::Hint);
            return Handling::Done;
        }
        _ => {}
    }
    let untouched = Hand::clone(&hand);
    let aim = devices.aim_at(table, played_with);
    let Some(outcome) = hand.act(&intent, board, layout, aim, player.settings().one_click) else {
        return Handling::Pass;
    };
    let source = outcome.ok().flatten().map(|made| made.from).or(hand.held.map(|held| held.pile));
    if source.is_some_and(|pile| hand.is_held_by_another(pile)) {
        **hand = untouched;
        happened.write(GameEvent::Objected(say::refusal_held_by_another()).on(table));
        return Handling::Done;
    }
    let event = |kind| move |held| HandEvent { table, held, kind };
    match outcome {
        Ok(Some(made)) => commands.queue(PlayAt(table, PlayCommand::Move(made))),
        Ok(None) if hand.held == before => {}
        Ok(None) => _ = hand_events.write_batch(hand.held.map(event(HandEventKind::Lifted))),
        Err(refusal) => {
            let refused = hand.held.take().filter(|held| held.grip.is_none());
            hand_events.write_batch(refused.map(event(HandEventKind::Refused)));
            commands.queue(PlayAt(table, PlayCommand::Refuse(refusal)));
        }
    }
    Handling::Done
}

impl Hand {
    /// Applies an intent to the hand. Returns `None` if hands do not use that intent.
    pub fn act(
        &mut self,
        intent: &Intent,
        board: &Board,
        layout: &Layout,
        aim: (Device, Aim),
        one_click: bool,
    ) -> Option<Outcome> {
        let on_pad = matches!(aim.0, Device::Pad(_));
        if on_pad {
            self.held.take_if(|held| held.grip.is_some());
            self.mode = InputMode::Pad;
        } else {
            self.reach = None;
        }
        Some(match *intent {
            Intent::Cancel | Intent::LetGo | Intent::Table(_, TableGesture::Abandon) => {
                self.let_go()
            }
            Intent::Table(_, TableGesture::Release) => self.release(board, layout, aim),
            Intent::Table(_, TableGesture::PlayCard(spot)) => self.play_card(board, spot),
            Intent::Table(_, TableGesture::Grab { spot, from }) => {
                self.grab(board, layout, spot, from)
            }
            Intent::Table(_, TableGesture::Tap { spot, again }) => {
                self.held.take_if(|held| held.grip.is_some());
                self.tap(board, spot, again, one_click || aim.0 == Device::Touch)
            }
            Intent::Type(key) => self.type_key(board, key),
            Intent::Point(direction) => {
                if on_pad {
                    self.guide(board, layout, direction);
                } else if self.show_cursor() {
                    self.cursor = layout.neighbour(board, self.cursor, direction);
                }
                Ok(None)
            }
            Intent::Hold(length) if on_pad => {
                self.reach(board, length);
                Ok(None)
            }
            Intent::Hold(length) => self.lengthen(board, length),
            Intent::Select if on_pad => self.pick_up_or_drop(board),
            Intent::Confirm if on_pad => self.send(board, false),
            Intent::ToCell => self.send(board, true),
            Intent::Select | Intent::Confirm => self.use_cursor(board, *intent == Intent::Confirm),
            _ => return None,
        })
    }
}
