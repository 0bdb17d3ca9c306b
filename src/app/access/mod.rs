//! Names the piles, the cards and the moves for screen readers. The widgets name themselves.

pub(super) mod outline;

use std::{sync::Arc, time::Duration};

use accesskit::{Live, Node, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    winit::accessibility::WinitActionRequestHandlers,
};

use super::{
    Phase, Play,
    action::Action,
    idle::{self, Alarm, Wake},
    input::Requested,
    layout::{Layout, Spot},
    referee::Happened,
    table::{Card, Handled, Hands, Marker, Pile, Position},
    ui::{ControlId, Screens},
    window::game_title,
};
use crate::{
    notation::keys,
    rules::{self, Board, Move, PileId},
};

const LISTEN_INTERVAL: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_message::<Clicked>()
        .add_plugins(outline::plugin)
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Announcer, AccessibilityNode(Node::new(Role::Label))));
        })
        .add_systems(Update, (listen, hear, obey).chain().in_set(Phase::Measure))
        .add_systems(Last, stay_awake.before(idle::set_pace))
        .add_systems(
            Update,
            (name_piles, name_cards, announce, focus_cursor).in_set(Phase::Present),
        );
}

/// A screen reader's click, on the entity with these bits.
#[derive(Message)]
pub(super) struct Clicked(pub u64);

/// The live region that speaks each move.
#[derive(Component)]
pub(super) struct Announcer;

fn node(role: Role, label: String, bounds: Rect) -> AccessibilityNode {
    let mut node = Node::new(role);
    node.set_label(label);
    let (min, max) = (bounds.min.as_dvec2(), bounds.max.as_dvec2());
    node.set_bounds(accesskit::Rect::new(min.x, min.y, max.x, max.y));
    node.add_action(accesskit::Action::Click);
    AccessibilityNode(node)
}

fn names(cards: impl Iterator<Item = rules::Card>) -> String {
    cards.map(rules::Card::name).collect::<Vec<_>>().join(", ")
}

/// A pile from its top card down, as far as a sighted player can see it.
fn describe(board: &Board, pile: PileId) -> String {
    let cards = board.pile(pile);
    let seen = match pile {
        PileId::Column(_) => cards.len(),
        PileId::Waste => board.rules().draw().into(),
        _ => 1,
    };
    let face_up =
        names(cards.iter().rev().take(seen).copied().filter(|&card| board.is_face_up(card)));
    let contents = match board.hidden_in(pile) {
        0 if cards.is_empty() => "empty".to_owned(),
        0 => face_up,
        hidden if hidden == cards.len() => format!("{hidden} face down"),
        hidden => format!("{face_up}, {hidden} face down"),
    };
    let key = keys::key_of(pile).map(|key| format!(", key {key}")).unwrap_or_default();
    format!("{pile}{key}: {contents}")
}

fn name_piles(
    mut commands: Commands,
    markers: Query<(Entity, &Marker)>,
    (play, layout): (Res<Play>, Res<Layout>),
    mut named: Local<Option<Board>>,
) {
    let board = play.board();
    if named.replace(*board) != Some(*board) || layout.is_changed() {
        for (entity, &Marker(pile)) in &markers {
            commands.entity(entity).insert(node(
                Role::Button,
                describe(board, pile),
                layout.zone(board, pile),
            ));
        }
    }
}

fn name_cards(
    mut commands: Commands,
    cards: Query<(Entity, &Card, Ref<Pile>, Ref<Position>)>,
    (play, layout): (Res<Play>, Res<Layout>),
) {
    for (entity, card, pile, position) in &cards {
        if !(pile.is_changed() || position.is_changed() || layout.is_changed()) {
            continue;
        }
        if position.is_face_up && pile.0 != PileId::Waste {
            let label = format!("{} in {}", card.0.name(), pile.0);
            commands.entity(entity).insert(node(
                Role::Button,
                label,
                layout.card_rect(play.board(), pile.0, position.index),
            ));
        } else {
            commands.entity(entity).remove::<AccessibilityNode>();
        }
    }
}

fn describe_step(mut board: Board, moves: &[Move]) -> String {
    let Some((&played, automatic)) = moves.split_first() else { return String::new() };
    let before = board;
    board.carry(played);
    let mut said = match (played.from, played.to) {
        (PileId::Stock, _) => format!("Drew {}.", names(before.moving(played).iter().copied())),
        (_, PileId::Stock) => "The waste returns to the stock.".to_owned(),
        (from, to) => {
            format!("{} from {from} to {to}.", names(before.moving(played).iter().copied()))
        }
    };
    if let Some(card) =
        board.top(played.from).filter(|&card| board.is_face_up(card) && !before.is_face_up(card))
    {
        said += &format!(" The {} turns up.", card.name());
    }
    let home = automatic.iter().filter_map(|&next| {
        let card = board.top(next.from).filter(|_| next.to.is_home());
        board.carry(next);
        card
    });
    match names(home) {
        _ if board.is_won() => said + " You won.",
        home if home.is_empty() => said,
        home => format!("{said} Home: {home}."),
    }
}

fn announce(
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
    (mut happened, mut handled): (MessageReader<Happened>, MessageReader<Handled>),
    play: Res<Play>,
) {
    let lifted = handled.read().last().and_then(|handled| match handled {
        Handled::Lifted(held) => {
            Some(format!("Holding {}.", names(held.cards(play.board()).iter().copied())))
        }
        Handled::Rebuffed(_) => None,
    });
    let changed =
        happened.read().filter(|event| event.changes_board()).last().map(|event| match event {
            Happened::Stepped(before, moves) => describe_step(*before, moves),
            Happened::Unstepped(before, moves) => {
                format!("Undone: {}", describe_step(*before, &moves[..1]))
            }
            _ => format!(
                "{}, move {}.",
                game_title(&play.game().record().start),
                play.game().move_count()
            ),
        });
    if let Some(words) = changed.or(lifted) {
        announcer.set_live(Live::Polite);
        announcer.set_value(words);
    }
}

fn focus_cursor(
    markers: Query<(Entity, &Marker)>,
    (hand, screens): (Res<Hands>, Res<Screens>),
    mut focus: ResMut<InputFocus>,
) {
    if screens.top().is_some() {
        return;
    }
    match markers.iter().find(|(_, marker)| marker.0 == hand.cursor && hand.manner.has_cursor()) {
        Some((entity, _)) if focus.get() != Some(entity) => {
            focus.set(entity, FocusCause::Navigated)
        }
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

/// Bevy queues a screen reader's requests without waking the loop. So once a reader has connected,
/// a thread looks at the queue.
fn listen(
    requested: Res<AccessibilityRequested>,
    queues: Option<Res<WinitActionRequestHandlers>>,
    alarm: Res<Alarm>,
    mut is_listening: Local<bool>,
) {
    let queue = queues.and_then(|queues| queues.values().next().map(Arc::downgrade));
    let Some(queue) = queue.filter(|_| requested.get() && !*is_listening) else { return };
    *is_listening = true;
    let alarm = alarm.clone();
    std::thread::spawn(move || {
        while let Some(queue) = queue.upgrade() {
            if queue.lock().is_ok_and(|requests| !requests.is_empty()) {
                alarm.ring();
            }
            std::thread::sleep(LISTEN_INTERVAL);
        }
    });
}

/// Requests are handed over late in a frame, and obeyed in the next.
fn stay_awake(mut asked: MessageReader<ActionRequest>, mut wake: ResMut<Wake>) {
    wake.next_frame_if(asked.read().count() > 0);
}

fn hear(mut asked: MessageReader<ActionRequest>, mut clicks: MessageWriter<Clicked>) {
    let clicked = asked.read().filter(|request| request.action == accesskit::Action::Click);
    clicks.write_batch(clicked.map(|request| Clicked(request.target_node.0)));
}

/// Presses a control, a pile or a card.
fn obey(
    mut clicks: MessageReader<Clicked>,
    targets: Query<AnyOf<(&ControlId, &Marker, &Card)>>,
    play: Res<Play>,
    mut requests: MessageWriter<Requested>,
) {
    for &Clicked(bits) in clicks.read() {
        let target = Entity::try_from_bits(bits).and_then(|entity| targets.get(entity).ok());
        let tap = |pile, card| Action::Tap { spot: Some(Spot { pile, card }), again: false };
        let board = play.board();
        requests.write(Requested(match target {
            Some((Some(&control), ..)) => Action::Press(control),
            Some((_, Some(&Marker(pile)), _)) => tap(pile, board.top(pile)),
            Some((.., Some(&Card(card)))) => tap(board.find(card).0, Some(card)),
            _ => continue,
        }));
    }
}
