//! Picking: what the player holds, and the move that they mean by putting it down.

mod hands;
mod held;
mod keys;
mod landing;
mod pad;
mod pointing;

use bevy::prelude::*;

use crate::{
    app::{
        Play,
        action::Action,
        coach::Ask,
        input::{Device, Devices, Stage, TakeTurn, Turn},
        layout::Layout,
        referee::Happened,
        ui::Screen,
    },
    notation::keys::HOME,
    rules::{Board, Move, PileId, Refusal},
};
pub(in crate::app) use hands::Hands;
use held::Held;
pub(in crate::app) use keys::has_digit_shortcuts;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(hands::plugin)
        .add_message::<Handled>()
        .add_systems(TakeTurn, pick.in_set(Stage::Pick));
}

#[derive(Clone)]
pub(in crate::app) struct Hand {
    pub held: Option<Held>,
    pub cursor: PileId,
    /// How many cards a pad has reached up the cursor's column, before picking any up.
    pub reach: Option<usize>,
    pub manner: Manner,
    /// `v` was typed, and its count comes next.
    awaits_count: bool,
    /// The last click put these cards down, which a double click on held cards begins with.
    just_put_down: Option<PileId>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            held: None,
            cursor: PileId::Column(0),
            reach: None,
            manner: Manner::Pointing,
            awaits_count: false,
            just_put_down: None,
        }
    }
}

/// How the player last reached for a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Manner {
    Pointing,
    Typing,
    Cursor,
    Pad,
}

impl Manner {
    pub fn has_cursor(self) -> bool {
        matches!(self, Self::Cursor | Self::Pad)
    }
}

/// Something that the hand did which can be seen or heard, though the board is as it was.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Handled {
    Lifted(Held),
    Rebuffed(Held),
}

type Outcome = Result<Option<Move>, Refusal>;

fn pick(
    mut turn: ResMut<Turn>,
    mut hand: ResMut<Hands>,
    (play, layout, devices): (Res<Play>, Res<Layout>, Res<Devices>),
    (mut handled, mut happened): (MessageWriter<Handled>, MessageWriter<Happened>),
) {
    let Some(action) = &turn.action else { return };
    let before = hand.held;
    if *action == Action::Cancel && before.is_none() {
        turn.action = Some(Action::Open(Screen::Menu));
        return;
    }
    if std::mem::replace(&mut hand.awaits_count, *action == Action::Type('v'))
        && let Action::Type(key) = *action
        && let Some(count) = key.to_digit(16)
    {
        turn.action = Some(Action::Recount(count as usize));
        return;
    }
    if *action == Action::Type(HOME) && before.is_none() {
        turn.action = Some(Action::Coach(Ask::Hint));
        return;
    }
    if matches!(action, Action::Coach(_)) {
        return hand.put_back();
    }
    let untouched = Hand::clone(&hand);
    let Some(outcome) =
        hand.act(action, play.board(), &layout, &devices, play.settings().one_click)
    else {
        return;
    };
    let source = outcome.ok().flatten().map(|made| made.from).or(hand.held.map(|held| held.pile));
    if source.is_some_and(|pile| hand.is_held_by_another(pile)) {
        (**hand, turn.action) = (untouched, None);
        happened.write(Happened::Objected("Another player is holding those cards"));
        return;
    }
    turn.action = match outcome {
        Ok(made) => made.map(Action::Move),
        Err(refusal) => {
            handled.write_batch(
                hand.held.take().filter(|held| held.grip.is_none()).map(Handled::Rebuffed),
            );
            Some(Action::Refuse(refusal))
        }
    };
    if turn.action.is_none() && hand.held != before {
        handled.write_batch(hand.held.map(Handled::Lifted));
    }
}

impl Hand {
    /// What an action comes to, if it is one for the hand.
    pub fn act(
        &mut self,
        action: &Action,
        board: &Board,
        layout: &Layout,
        devices: &Devices,
        one_click: bool,
    ) -> Option<Outcome> {
        let on_pad = devices.pad().is_some();
        if on_pad {
            self.held.take_if(|held| held.grip.is_some());
            self.manner = Manner::Pad;
        } else {
            self.reach = None;
        }
        Some(match *action {
            Action::Cancel | Action::LetGo => self.let_go(),
            Action::Release => self.release(board, layout, devices),
            Action::PlayCard(spot) => self.play_card(board, spot),
            Action::Grab { spot, from } => self.grab(board, layout, spot, from),
            Action::Tap { spot, again } => {
                self.held.take_if(|held| held.grip.is_some());
                self.tap(board, spot, again, one_click || devices.last == Device::Touch)
            }
            Action::Type(key) => self.type_key(board, key),
            Action::Point(direction) => {
                if on_pad {
                    self.guide(board, layout, direction);
                } else if self.show_cursor() {
                    self.cursor = layout.neighbour(self.cursor, direction);
                }
                Ok(None)
            }
            Action::Lengthen(longer) if on_pad => {
                self.reach(board, longer);
                Ok(None)
            }
            Action::Lengthen(longer) => self.lengthen(board, longer),
            Action::Select if on_pad => self.pick_up_or_drop(board),
            Action::Confirm if on_pad => self.send(board, false),
            Action::ToCell => self.send(board, true),
            Action::Select | Action::Confirm => self.use_cursor(board, *action == Action::Confirm),
            _ => return None,
        })
    }

    /// A pad's cursor went away with the cards, and so comes back with them.
    fn put_back(&mut self) {
        if let Some(held) = self.held.take().filter(|_| self.manner == Manner::Pad) {
            self.cursor = held.pile;
        }
        self.reach = None;
    }

    fn let_go(&mut self) -> Outcome {
        self.put_back();
        Ok(None)
    }

    fn lift(&mut self, board: &Board, held: Held) -> Outcome {
        self.held = Some(held);
        board.check_lift(held.pile, held.count).map(|()| None)
    }

    /// A pile is named: as the source, or as the destination if something is held.
    fn choose(&mut self, board: &Board, pile: PileId) -> Outcome {
        match self.held {
            _ if pile == PileId::Stock => board.best_move(pile, None).map(Some),
            Some(held) if held.pile == pile => self.let_go(),
            Some(held) => held.move_to(board, pile).map(Some),
            None => self.lift(board, Held::run(board, pile)),
        }
    }
}
