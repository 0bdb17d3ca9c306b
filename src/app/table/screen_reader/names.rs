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
            language::ActiveLanguage,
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
    language::{Words, say},
    notation::keys,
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

/// A pile from its top card down, as far as a sighted player can see it.
fn describe(board: &Board, pile: PileId) -> Words {
    let cards = board.pile(pile);
    let seen = match pile {
        PileId::Column(_) => cards.len(),
        PileId::Waste => board.rules().draw().into(),
        _ => 1,
    };
    let face_up = cards.iter().rev().take(seen).copied().filter(|&card| board.is_face_up(card));
    let hidden = Some(board.hidden_in(pile)).filter(|&count| count > 0);
    let remarks = [
        cards.is_empty().then_some(say::reader_empty(pile)),
        hidden.map(say::reader_face_down),
        board.is_covered(pile).then_some(say::reader_covered()),
    ];
    let contents = Words::list(face_up.map(Words::from).chain(remarks.into_iter().flatten()));
    match keys::key_of(pile) {
        Some(key) => say::reader_pile_with_key(pile, Words::verbatim(key), contents),
        None => say::label_and_value(pile, contents),
    }
}

fn name_piles(
    mut commands: Commands,
    markers: Query<(Entity, &Marker, Ref<ChildOf>)>,
    tables: Query<(&TableGame, &Layout, Ref<Arranged>)>,
    language: Res<ActiveLanguage>,
) {
    for (entity, marker, table) in &markers {
        // A table is arranged again whenever its board or its area changes.
        if let Ok((game, layout, arranged)) = tables.get(table.parent())
            && (arranged.is_changed() || language.is_changed() || table.is_changed())
        {
            let (board, pile) = (game.board(), marker.0);
            commands.entity(entity).insert(node(
                Role::Button,
                language.text(&describe(board, pile)),
                layout.zone(board, pile),
            ));
        }
    }
}

fn name_cards(
    mut commands: Commands,
    cards: Query<(Entity, &Card, Ref<Pile>, Ref<Position>, Ref<ChildOf>)>,
    tables: Query<(&TableGame, Ref<Layout>)>,
    language: Res<ActiveLanguage>,
) {
    for (entity, card, pile, position, table) in &cards {
        let Ok((game, layout)) = tables.get(table.parent()) else { continue };
        if !(pile.is_changed()
            || position.is_changed()
            || layout.is_changed()
            || language.is_changed()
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
            let label = language.text(&say::reader_card_in_pile(card.0, pile.0));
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

fn describe_step(mut board: Board, moves: &[Move]) -> Words {
    let Some((&played, automatic)) = moves.split_first() else { return Words::default() };
    let before = board;
    board.carry(played);
    let rules = board.rules();
    let moved = before.moving(played);
    let first = match (played.from, played.to) {
        (from, to) if rules.is_pair(played) => say::reader_paired(Words::list(
            [from, to].into_iter().filter_map(|pile| before.top(pile)),
        )),
        _ if rules.is_redeal(played) => say::reader_redealt(),
        (PileId::Stock, PileId::Column(_)) if rules.turns_stock(played) => {
            say::reader_dealt(Words::list(moved.iter().rev().copied()))
        }
        (PileId::Stock, _) if rules.turns_stock(played) => {
            say::reader_drew(Words::list(moved.iter().copied()))
        }
        (_, PileId::Stock) => say::reader_waste_turned(),
        (from, to) => say::reader_moved(Words::list(moved.iter().copied()), from, to),
    };
    let mut said = vec![first];
    if board.pile(PileId::FinishedRun(0)).len() == 13 && board.cards_home() > before.cards_home() {
        said.push(say::reader_run_leaves());
    }
    let tops =
        rules.piles().filter_map(|pile| board.top(pile)).filter(|card| !moved.contains(card));
    for card in tops.filter(|&card| board.is_face_up(card) && !before.is_face_up(card)) {
        said.push(say::reader_turns_up(card));
    }
    let home = automatic.iter().filter_map(|&next| {
        let card = board.top(next.from).filter(|_| next.to.is_home());
        board.carry(next);
        card
    });
    let home: Vec<_> = home.collect();
    if board.is_won() {
        said.push(say::reader_won());
    } else if !home.is_empty() {
        said.push(say::reader_went_home(Words::list(home)));
    }
    Words::sentences(said)
}

fn announce(
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
    (mut events, mut hand_events): (FrontEvents, MessageReader<HandEvent>),
    (table, language): (FrontTable, Res<ActiveLanguage>),
    mut last: Local<Option<Words>>,
) {
    let is_lift =
        |it: &&HandEvent| it.kind == HandEventKind::Lifted && it.table == table.tables.front();
    let lifted =
        hand_events.read().last().filter(is_lift).map(|it| {
            say::reader_holding(Words::list(it.held.cards(table.board()).iter().copied()))
        });
    let changed = events.last_change().map(|it| match &it.event {
        GameEvent::Stepped(before, moves) => describe_step(*before, moves),
        GameEvent::Unstepped(before, moves) => {
            say::reader_undone(describe_step(*before, &moves[..1]))
        }
        _ => say::reader_position(game_title(&table.start()), table.game().move_count()),
    });
    if let Some(words) = changed.or(lifted).or_else(|| last.take_if(|_| language.is_changed())) {
        announcer.set_live(Live::Polite);
        announcer.set_value(language.text(last.insert(words)));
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
