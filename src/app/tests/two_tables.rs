//! Two tables side by side, each with its own game, cards, hands, clock and layout.

use std::time::Duration;

use bevy::prelude::*;

use super::{classic, deal, table::Table};
use crate::{
    app::{
        base::{
            art::{cache::PictureCache, picture::Picture},
            layout::Layout,
            player::Player,
            sleep::Pace,
        },
        play::{
            game::TableGame,
            tables::{TableArea, Tables},
        },
        table::{cards::Card, hand::hands::Hands, spawn::spawn_table},
    },
    rules::{DealNumber, Game, PileId, Variant},
    session::{Session, StartRequest},
};

const LEFT: TableArea = TableArea(Rect { min: Vec2::ZERO, max: Vec2::new(0.6, 1.0) });
const RIGHT: TableArea = TableArea(Rect { min: Vec2::new(0.6, 0.0), max: Vec2::ONE });

/// FreeCell is on the main table at the left, and Baker's Game is on the other.
fn side_by_side() -> (Table, [Entity; 2]) {
    let mut table = Table::new(classic(1));
    let world = table.app.world_mut();
    let left = world.resource::<Tables>().main;
    world.entity_mut(left).insert(LEFT);
    let request = StartRequest::Start(deal(Variant::BakersGame, 617));
    let session = Session::open(&mut world.resource_mut::<Player>(), request, DealNumber::FIRST);
    let right = spawn_table(world, TableGame::Played(Box::new(session)), RIGHT);
    table.settle();
    (table, [left, right])
}

impl Table {
    fn part<C: Component>(&self, table: Entity) -> &C {
        self.app.world().get(table).unwrap()
    }

    fn top_of(&self, table: Entity, pile: PileId) -> Vec2 {
        self.part::<Layout>(table).top_rect(self.part::<TableGame>(table).board(), pile).center()
    }

    /// Each of a table's cards, with the place at which it is drawn.
    fn cards_of(&self, table: Entity) -> Vec<(Card, Vec2)> {
        let world = self.app.world();
        let placed = |card| {
            Some((
                *world.get(card)?,
                world.get::<Transform>(card)?.translation.xy() * Vec2::new(1.0, -1.0),
            ))
        };
        self.part::<Children>(table).iter().filter_map(placed).collect()
    }

    /// All that a move could change on a table.
    fn state_of(&self, table: Entity) -> (Game, Duration, Vec<(Card, Vec2)>) {
        let game = self.part::<TableGame>(table);
        (game.game().clone(), game.clock(), self.cards_of(table))
    }

    fn assert_shows_its_game(&self, table: Entity) {
        let (board, layout) = (self.part::<TableGame>(table).board(), self.part::<Layout>(table));
        assert_eq!(self.cards_of(table).len(), 52);
        for (Card(card), at) in self.cards_of(table) {
            let (pile, index) = board.find(card);
            assert_eq!(at, layout.card_rect(board, pile, index).center(), "{card}");
            assert!(layout.table.contains(at), "{card}");
        }
    }
}

#[test]
fn a_move_on_one_table_leaves_the_other_alone() {
    for (played, other) in [(0, 1), (1, 0)] {
        let (mut table, tables) = side_by_side();
        let (played, other) = (tables[played], tables[other]);
        let before = table.state_of(other);
        let moved = table.part::<TableGame>(played).board().top(PileId::Column(1));

        table.start_drag(
            table.top_of(played, PileId::Column(1)),
            table.top_of(played, PileId::Cell(2)),
        );
        assert!(
            table.part::<Hands>(played).held.is_some() && table.part::<Hands>(other).held.is_none()
        );
        table.let_go();
        table.wait(1.0);
        table.settle();

        let game = table.part::<TableGame>(played);
        assert_eq!(game.board().top(PileId::Cell(2)), moved);
        assert!(game.clock() >= Duration::from_secs(1));
        assert_eq!(table.state_of(other), before);
        tables.into_iter().for_each(|entity| table.assert_shows_its_game(entity));
    }
}

#[test]
fn each_table_has_its_own_area_and_size_of_card_and_the_game_still_sleeps() {
    let (table, tables) = side_by_side();
    let [left, right] = tables.map(|entity| table.part::<Layout>(entity));
    assert!(left.table.intersect(right.table).is_empty() && left.card.x > right.card.x);
    assert_eq!(table.get::<PictureCache>().size(&Picture::Back), Some(left.card.as_uvec2()));
    assert_eq!(*table.get::<Pace>(), Pace::OnInput);
}

#[test]
fn the_keys_play_the_main_table_and_undo_takes_back_only_its_move() {
    let (mut table, [left, right]) = side_by_side();
    table.write("1a");
    table.drag(table.top_of(right, PileId::Column(1)), table.top_of(right, PileId::Cell(0)));
    let steps =
        |table: &Table| [left, right].map(|it| table.part::<TableGame>(it).game().record().cursor);
    assert_eq!(steps(&table), [1, 1]);
    table.command('z');
    assert_eq!(steps(&table), [0, 1]);
}
