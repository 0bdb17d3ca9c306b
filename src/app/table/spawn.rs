//! Creates a table with its cards, and moves the cards from one table to another.

use bevy::prelude::*;

use super::{
    arrange::arrange_tables,
    cards::{Card, Pile, Position},
    cascade::Trails,
    celebration::Celebration,
    cursor::Corner,
    halo::Halo,
    hand::hands::Hands,
    highlight::Highlights,
    hint_arrow::{ArrowPiece, HintArrow},
    markers::MarkedRules,
    motion::Flights,
    pose::{AtRest, Goal, Pose},
    reward::Earned,
    shown_board::ShownBoard,
    sprites::{CleanStrip, Covered, Shadow},
    streak_label::ShownStreak,
};
use crate::{
    app::{
        base::{action::run_system, layout::Layout},
        play::{
            cover::HandOverCards,
            game::{Suggestion, TableGame},
            happened::{Cause, GameEvent, Happened},
            referee::FilledColumn,
            tables::TableArea,
        },
    },
    rules,
    rules::PileId,
};

pub fn plugin(app: &mut App) {
    app.add_observer(hand_over_cards);
}

/// The state of a table's animations. It moves to another table together with the cards.
#[derive(Bundle)]
struct PictureState {
    shown: ShownBoard,
    highlights: Highlights,
    at_rest: AtRest,
    flights: Flights,
    celebration: Celebration,
    trails: Trails,
    earned: Earned,
    streak: ShownStreak,
    marked: MarkedRules,
}

/// Spawns a table that can be played at, and deals its cards.
pub fn spawn_table(world: &mut World, game: TableGame, area: TableArea) -> Entity {
    let parts = (FilledColumn::default(), Suggestion::None, Layout::default(), Hands::default());
    let table = world.spawn((game, area, parts)).id();
    deal_cards(world, table, Cause::Other);
    table
}

/// Removes a table's cards and leaves its game as it is.
pub fn take_cards_away(world: &mut World, table: Entity) {
    world.entity_mut(table).despawn_related::<Children>().remove::<PictureState>();
}

/// Gives cards to a table that has none, and deals them to where its game has them.
pub fn deal_cards(world: &mut World, table: Entity, cause: Cause) {
    let board = *world.get::<TableGame>(table).expect("a table has a game").board();
    let picture = PictureState {
        shown: ShownBoard::before_deal(board),
        highlights: default(),
        at_rest: default(),
        flights: default(),
        celebration: default(),
        trails: default(),
        earned: default(),
        streak: default(),
        marked: default(),
    };
    world.entity_mut(table).insert(picture);
    run_system(world, arrange_tables);
    let deck = world.get::<Layout>(table).map(Layout::deck).unwrap_or_default();
    world.entity_mut(table).with_children(|table| {
        for card in board.rules().deck() {
            table.spawn(card_in_deck(card, deck));
        }
        for corner in Corner::all() {
            table.spawn((corner, Sprite::default(), Visibility::Hidden));
        }
        table.spawn((HintArrow::default(), Children::spawn(SpawnIter(ArrowPiece::all()))));
    });
    world.write_message(Happened { table, event: GameEvent::Dealt(board), cause });
}

fn hand_over_cards(hand_over: On<HandOverCards>, mut commands: Commands) {
    let HandOverCards { from, to } = *hand_over;
    commands.queue(move |world: &mut World| {
        let children = world.get::<Children>(from).map(|all| all.to_vec()).unwrap_or_default();
        let picture = world.entity_mut(from).take::<PictureState>().expect("the table had cards");
        world
            .entity_mut(to)
            .insert(picture)
            .insert_if_new(Hands::default())
            .add_children(&children);
    });
}

fn card_in_deck(card: rules::Card, deck: Vec2) -> impl Bundle {
    (
        (Card(card), Pile(PileId::Stock), Position::default()),
        (Pose::lying_at(deck), Goal::in_deck(deck, 0), Sprite::default(), Covered::default()),
        children![Shadow, CleanStrip, Halo::default()],
    )
}

/// Gives each table the cards of the game that it shows. The games differ in their decks and suits.
pub fn match_deck(
    tables: Query<(Entity, &ShownBoard, &Layout, &Children), Changed<ShownBoard>>,
    cards: Query<(Entity, &Card)>,
    mut commands: Commands,
) {
    for (table, shown, layout, children) in &tables {
        let mut missing: Vec<Option<rules::Card>> = shown.board.rules().deck().map(Some).collect();
        for (entity, &Card(card)) in cards.iter_many(children) {
            if missing.get_mut(card.id()).and_then(|it| it.take_if(|it| *it == card)).is_none() {
                commands.entity(entity).despawn();
            }
        }
        for card in missing.into_iter().flatten() {
            commands.spawn((card_in_deck(card, layout.deck()), ChildOf(table)));
        }
    }
}
