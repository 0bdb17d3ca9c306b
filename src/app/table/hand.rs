//! Picking: what the player holds, and the move that they mean by putting it down.

use bevy::prelude::*;

use crate::{
    app::{
        Play,
        action::Action,
        input::{Devices, Stage, TakeTurn, Turn},
        layout::{Layout, Spot},
        referee::Happened,
        ui::Screens,
    },
    notation::keys,
    rules::{self, Board, Move, PileId, Refusal, Suit},
};

/// A dragged card goes back if it is mostly over its own pile and less than this over another.
const COMMITTED: f32 = 0.25;
/// Stands for whichever foundation takes the card.
const ANY_HOME: PileId = PileId::Foundation(Suit::Hearts);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>()
        .add_message::<Handled>()
        .add_systems(TakeTurn, pick.in_set(Stage::Pick))
        .add_systems(TakeTurn, let_go_on_change.in_set(Stage::Follow));
}

#[derive(Resource)]
pub(in crate::app) struct Hand {
    pub held: Option<Held>,
    pub cursor: PileId,
    pub manner: Manner,
    /// `v` was typed, and its count comes next.
    awaits_count: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            held: None,
            cursor: PileId::Column(0),
            manner: Manner::Pointing,
            awaits_count: false,
        }
    }
}

/// How the player last reached for a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Manner {
    Pointing,
    Typing,
    Cursor,
}

/// The top cards of a pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct Held {
    pub pile: PileId,
    pub count: usize,
    /// The player chose these very cards, and not just the pile.
    is_exact: bool,
    /// In a drag, where the pointer holds the first card, from its centre and in card widths.
    pub grip: Option<Vec2>,
}

/// Something that the hand did which can be seen or heard, though the board is as it was.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Handled {
    Lifted(Held),
    Rebuffed(Held),
}

type Outcome = Result<Option<Move>, Refusal>;

impl Held {
    fn run(board: &Board, pile: PileId) -> Self {
        Self { pile, count: board.run_length(pile).max(1), is_exact: false, grip: None }
    }

    /// The card at a spot and those on it. Outside the columns, any card stands for the top one.
    fn from_spot(board: &Board, spot: Spot) -> Self {
        let Some(card) = spot.card else { return Self::run(board, spot.pile) };
        let above = board.pile(spot.pile).len().saturating_sub(board.find(card).1);
        let count = if spot.pile.is_column() { above } else { 1 };
        Self { pile: spot.pile, count, is_exact: true, grip: None }
    }

    pub fn cards(self, board: &Board) -> &[rules::Card] {
        let cards = board.pile(self.pile);
        &cards[cards.len().saturating_sub(self.count)..]
    }

    /// Where the first card of a drag is.
    pub fn dragged_rect(self, layout: &Layout, pointer: Option<Vec2>) -> Option<Rect> {
        Some(Rect::from_center_size((pointer? - self.grip? * layout.card.x).round(), layout.card))
    }

    /// The move that putting the cards on a pile makes. Unless they are dragged, or bound for an
    /// empty column, the part of the pile that fits will do.
    pub fn move_to(self, board: &Board, to: PileId) -> Result<Move, Refusal> {
        let exact = board.move_of(self.pile, self.count, to);
        let is_space = to.is_column() && board.top(to).is_none();
        if self.grip.is_some() || (self.is_exact && (is_space || exact.is_ok())) {
            return exact;
        }
        match board.move_between(self.pile, to) {
            Err(Refusal::DoesNotBuild(..)) if self.is_exact => exact,
            fitting => fitting,
        }
    }

    fn best_move(self, board: &Board) -> Outcome {
        board.best_move(self.pile, self.is_exact.then_some(self.count)).map(Some)
    }
}

fn pick(
    mut turn: ResMut<Turn>,
    mut hand: ResMut<Hand>,
    play: Res<Play>,
    layout: Res<Layout>,
    devices: Res<Devices>,
    mut handled: MessageWriter<Handled>,
) {
    let Some(action) = &turn.action else { return };
    let board = play.board();
    if let Action::Type(key) = *action
        && std::mem::replace(&mut hand.awaits_count, key == 'v')
        && let Some(count) = key.to_digit(16)
    {
        turn.action = Some(Action::Recount(count as usize));
        return;
    }
    let before = hand.held;
    let outcome = match *action {
        Action::Cancel if before.is_none() => {
            turn.action = Some(Action::Open(crate::app::ui::Screen::Menu));
            return;
        }
        Action::Cancel | Action::LetGo => hand.let_go(),
        Action::Release => hand.release(board, &layout, devices.pointer),
        Action::Grab { spot, from } => hand.grab(board, &layout, spot, from),
        Action::Tap { spot, again } => hand.tap(board, spot, again, play.settings().one_click),
        Action::Type(key) => hand.type_key(board, key),
        Action::Point(direction) => {
            if hand.show_cursor() {
                hand.cursor = layout.neighbour(hand.cursor, direction);
            }
            Ok(None)
        }
        Action::Lengthen(longer) => hand.lengthen(board, longer),
        Action::Select | Action::Confirm => hand.use_cursor(board, *action == Action::Confirm),
        _ => return,
    };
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

fn let_go_on_change(
    mut hand: ResMut<Hand>,
    mut happened: MessageReader<Happened>,
    screens: Res<Screens>,
    play: Res<Play>,
) {
    if happened.read().filter(|event| event.changes_board()).count() > 0 || screens.top().is_some()
    {
        hand.held = None;
        if !play.board().rules().has(hand.cursor) {
            hand.cursor = PileId::Column(0);
        }
    }
}

impl Hand {
    fn let_go(&mut self) -> Outcome {
        self.held = None;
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

    fn tap(&mut self, board: &Board, spot: Option<Spot>, again: bool, one_click: bool) -> Outcome {
        self.manner = Manner::Pointing;
        let Some(spot) = spot else { return self.let_go() };
        self.cursor = spot.pile;
        let tapped = Held::from_spot(board, spot);
        match self.held {
            _ if spot.pile == PileId::Stock => self.choose(board, spot.pile),
            Some(held) if held.pile != spot.pile => self.choose(board, spot.pile),
            _ if spot.card.is_none() => self.let_go(),
            // A double click from habit must not also play the card underneath.
            None if one_click && again => Ok(None),
            held if one_click || (again && held.is_some()) => {
                self.held = Some(tapped);
                tapped.best_move(board)
            }
            held => {
                let can_lift = board.check_lift(tapped.pile, tapped.count).is_ok();
                let wanted = if can_lift { tapped } else { Held::run(board, spot.pile) };
                if held == Some(wanted) { self.let_go() } else { self.lift(board, wanted) }
            }
        }
    }

    fn grab(&mut self, board: &Board, layout: &Layout, spot: Spot, from: Vec2) -> Outcome {
        self.manner = Manner::Pointing;
        // A key may have moved the card since it was pressed.
        if spot.card.is_none_or(|card| board.find(card).0 != spot.pile) {
            return Ok(None);
        }
        let held = Held::from_spot(board, spot);
        let can_lift = board.check_lift(held.pile, held.count).is_ok();
        // A click that slips on the stock, or on a destination, is still meant as a click.
        if spot.pile == PileId::Stock
            || (!can_lift && self.held.is_some_and(|held| held.pile != spot.pile))
        {
            return self.choose(board, spot.pile);
        }
        let first = layout.card_rect(board, held.pile, board.pile(held.pile).len() - held.count);
        self.lift(
            board,
            Held { grip: can_lift.then_some((from - first.center()) / layout.card.x), ..held },
        )
    }

    /// Drops on the legal pile that the first card overlaps most.
    fn release(&mut self, board: &Board, layout: &Layout, pointer: Option<Vec2>) -> Outcome {
        let Some(held) = self.held.take_if(|held| held.grip.is_some()) else { return Ok(None) };
        let Some(rect) = held.dragged_rect(layout, pointer) else { return Ok(None) };
        let under = layout.piles_under(board, rect);
        let is_at_source = under.first().is_some_and(|&(pile, _)| pile == held.pile);
        let attempts: Vec<_> = (under.into_iter())
            .filter(|&(pile, share)| pile != held.pile && (!is_at_source || share >= COMMITTED))
            .map(|(pile, _)| held.move_to(board, pile))
            .collect();
        let legal = attempts.iter().find(|attempt| attempt.is_ok());
        legal.or(attempts.first().filter(|_| !is_at_source)).copied().transpose()
    }

    fn type_key(&mut self, board: &Board, key: char) -> Outcome {
        self.manner = Manner::Typing;
        self.held.take_if(|held| held.grip.is_some());
        let rules = board.rules();
        let has_shortcuts = rules.columns() <= 8;
        if key == keys::HOME || (key == '9' && has_shortcuts) {
            return self.held.map(|held| board.move_between(held.pile, ANY_HOME)).transpose();
        }
        if key == '0' && has_shortcuts && rules.cells() > 0 {
            return self.any_cell(board);
        }
        let Some(pile) = keys::pile_of(rules, key) else { return Ok(None) };
        self.cursor = pile;
        self.choose(board, pile)
    }

    /// Microsoft's `0`: puts the held card in a cell, or steps through the cards in the cells.
    fn any_cell(&mut self, board: &Board) -> Outcome {
        let held = self.held.map(|held| held.pile);
        if let Some(from) = held.filter(|pile| !pile.is_cell()) {
            return board.move_to_cell(from).map(Some);
        }
        let is_next =
            |&pile: &PileId| pile.is_cell() && Some(pile) > held && board.top(pile).is_some();
        self.held = board.rules().piles().find(is_next).map(|cell| Held::run(board, cell));
        Ok(None)
    }

    /// Returns whether it was showing already. The press that shows it does nothing else.
    fn show_cursor(&mut self) -> bool {
        self.held.take_if(|held| held.grip.is_some());
        std::mem::replace(&mut self.manner, Manner::Cursor) == Manner::Cursor
    }

    fn use_cursor(&mut self, board: &Board, wants_best: bool) -> Outcome {
        match (self.manner, self.held) {
            (Manner::Cursor, Some(held)) if held.pile != self.cursor => {
                self.choose(board, self.cursor)
            }
            (_, Some(held)) if wants_best => held.best_move(board),
            (Manner::Cursor, None) if wants_best => {
                self.held.insert(Held::run(board, self.cursor)).best_move(board)
            }
            (Manner::Cursor, _) => self.choose(board, self.cursor),
            // Solutions are written with spaces and line breaks between the moves.
            (Manner::Typing, _) => Ok(None),
            (Manner::Pointing, _) => {
                self.show_cursor();
                Ok(None)
            }
        }
    }

    fn lengthen(&mut self, board: &Board, longer: bool) -> Outcome {
        if self.held.is_none() {
            self.show_cursor();
        }
        let held = self
            .held
            .filter(|held| held.grip.is_none())
            .unwrap_or_else(|| Held::run(board, self.cursor));
        let count =
            if longer { (held.count + 1).min(board.run_length(held.pile)) } else { held.count - 1 };
        self.lift(board, Held { count: count.max(1), is_exact: true, ..held })
    }
}
