//! Names the piles, the cards and the moves for screen readers. The widgets name themselves.

use accesskit::{Live, Node, Role};
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::{
    app::{
        base::{
            foreground::Foreground,
            frame::{AddToStage, Phase},
            layout::Layout,
        },
        play::{
            game::TableGame,
            happened::GameEvent,
            tables::{FrontEvents, FrontTable, Tables},
            titles::game_title,
        },
        table::{
            arrange::Arranged,
            cards::{Card, Marker, Pile, Position},
            hand::{
                hands::Hands,
                pick::{HandEvent, HandEventKind},
            },
        },
    },
    notation::keys,
    rules,
    rules::{Board, Move, PileId},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Announcer, AccessibilityNode(Node::new(Role::Label))));
    })
    .add_to(Phase::Draw, (name_piles, name_cards, announce, focus_cursor));
}

/// The live region that speaks each move.
#[derive(Component)]
pub struct Announcer;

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
    let covered = if board.is_covered(pile) { ", covered" } else { "" };
    format!("{pile}{key}: {contents}{covered}")
}

fn name_piles(
    mut commands: Commands,
    markers: Query<(Entity, &Marker, Ref<ChildOf>)>,
    tables: Query<(&TableGame, &Layout, Ref<Arranged>)>,
) {
    for (entity, marker, table) in &markers {
        // A table is arranged again whenever its board or its area changes.
        if let Ok((game, layout, arranged)) = tables.get(table.parent())
            && (arranged.is_changed() || table.is_changed())
        {
            let (board, pile) = (game.board(), marker.0);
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
    cards: Query<(Entity, &Card, Ref<Pile>, Ref<Position>, Ref<ChildOf>)>,
    tables: Query<(&TableGame, Ref<Layout>)>,
) {
    for (entity, card, pile, position, table) in &cards {
        let Ok((game, layout)) = tables.get(table.parent()) else { continue };
        if !(pile.is_changed()
            || position.is_changed()
            || layout.is_changed()
            || table.is_changed())
        {
            continue;
        }
        if position.is_face_up
            && !matches!(
                pile.0,
                PileId::Waste | PileId::Discard | PileId::FinishedRun(_) | PileId::Place(_)
            )
        {
            let label = format!("{} in {}", card.0.name(), pile.0);
            commands.entity(entity).insert(node(
                Role::Button,
                label,
                layout.card_rect(game.board(), pile.0, position.index),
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
    let rules = board.rules();
    let mut said = match (played.from, played.to) {
        (from, to) if rules.is_pair(played) => {
            format!("Paired {}.", names([from, to].into_iter().filter_map(|pile| before.top(pile))))
        }
        _ if rules.is_redeal(played) => "The cards are shuffled and dealt again.".to_owned(),
        (PileId::Stock, PileId::Column(_)) if rules.turns_stock(played) => {
            format!("Dealt {}.", names(before.moving(played).iter().rev().copied()))
        }
        (PileId::Stock, _) if rules.turns_stock(played) => {
            format!("Drew {}.", names(before.moving(played).iter().copied()))
        }
        (_, PileId::Stock) => "The waste returns to the stock.".to_owned(),
        (from, to) => {
            format!("{} from {from} to {to}.", names(before.moving(played).iter().copied()))
        }
    };
    if board.pile(PileId::FinishedRun(0)).len() == 13 && board.cards_home() > before.cards_home() {
        said += " A finished run leaves.";
    }
    let moved = before.moving(played);
    let tops =
        rules.piles().filter_map(|pile| board.top(pile)).filter(|card| !moved.contains(card));
    for card in tops.filter(|&card| board.is_face_up(card) && !before.is_face_up(card)) {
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
    (mut events, mut hand_events): (FrontEvents, MessageReader<HandEvent>),
    table: FrontTable,
) {
    let is_lift =
        |it: &&HandEvent| it.kind == HandEventKind::Lifted && it.table == table.tables.front();
    let lifted = hand_events
        .read()
        .last()
        .filter(is_lift)
        .map(|it| format!("Holding {}.", names(it.held.cards(table.board()).iter().copied())));
    let changed = events.last_change().map(|it| match &it.event {
        GameEvent::Stepped(before, moves) => describe_step(*before, moves),
        GameEvent::Unstepped(before, moves) => {
            format!("Undone: {}", describe_step(*before, &moves[..1]))
        }
        _ => format!("{}, move {}.", game_title(&table.start()), table.game().move_count()),
    });
    if let Some(words) = changed.or(lifted) {
        announcer.set_live(Live::Polite);
        announcer.set_value(words);
    }
}

fn focus_cursor(
    markers: Query<(Entity, &Marker)>,
    all_hands: Query<(&Hands, &Children)>,
    (tables, foreground): (Res<Tables>, Res<Foreground>),
    mut focus: ResMut<InputFocus>,
) {
    let Some((hand, children)) = all_hands.get(tables.main).ok().filter(|_| foreground.is_table())
    else {
        return;
    };
    match markers
        .iter_many(children)
        .find(|(_, marker)| marker.0 == hand.cursor && hand.mode.has_cursor())
    {
        Some((entity, _)) if focus.get() != Some(entity) => {
            focus.set(entity, FocusCause::Navigated)
        }
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}
