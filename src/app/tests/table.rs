//! The app under test, and what can be seen in it.

use std::time::{Duration, Instant};

use bevy::{a11y::AccessibilityNode, prelude::*, time::TimeUpdateStrategy};

use super::card;
use crate::{
    app::{
        base::{
            art::{cache::PictureCache, picture::Picture, theme_library::ThemeSource},
            layout::{Layout, base_depth},
            notices::Notices,
            player::Player,
            sleep::Pace,
            viewport::to_world,
            window::primary_window,
        },
        features::{coach::state::Coach, difficulty::grade::DealGrade},
        platform::engine_plugins::engine_plugins,
        play::{dealer::OpenedWith, game::TableGame, search::Budget, tables::Tables},
        plugins::add_game,
        table::{
            cards::{Card, Pile, Position},
            highlight::Highlights,
        },
        ui::{screen::Screen, stack::Screens},
    },
    coach::Effort,
    rules,
    rules::{Board, DealNumber, PileId, Start},
    session::{PlayerData, Session, StartRequest},
    store::{MemoryStorage, Settings, Store, WriteMode},
    theme::Library,
};

pub const FRAME: Duration = Duration::from_millis(25);

/// What [`Table::screen`] returns while this screen is open.
pub fn shown(screen: impl Screen) -> Option<String> {
    Some(format!("{screen:?}"))
}

pub struct Table {
    pub app: App,
    pub window: Entity,
}

impl Table {
    /// A table on which the deal has finished.
    pub fn new(start: Start) -> Self {
        let mut table = Self::opening(MemoryStorage::default(), StartRequest::Start(start));
        table.settle();
        table
    }

    /// A table after its first frame.
    pub fn opening(storage: MemoryStorage, request: StartRequest) -> Self {
        Self::with_themes(
            storage,
            request,
            ThemeSource { library: Library::built_in(), for_this_run: None },
        )
    }

    pub fn with_themes(storage: MemoryStorage, request: StartRequest, source: ThemeSource) -> Self {
        let mut app = App::new();
        app.add_plugins(engine_plugins(primary_window()))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        // The tests' solver is not optimised.
        app.insert_resource(Budget(Effort {
            shortening_nodes: 0,
            limit: 30_000,
            ..Effort::DESKTOP
        }));
        let mut player = PlayerData::new(Store::new(storage, WriteMode::AtOnce));
        let session = Session::open(&mut player, request, DealNumber::FIRST);
        app.insert_resource(OpenedWith(request));
        add_game(&mut app, player, session, source);
        app.finish();
        app.cleanup();
        app.update();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        Self { app, window }
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// A component of the table in front.
    pub fn front<C: Component>(&self) -> &C {
        self.app.world().get(self.get::<Tables>().front()).unwrap()
    }

    /// The game on the table in front.
    pub fn play(&self) -> &TableGame {
        self.front()
    }

    pub fn player(&self) -> &PlayerData {
        self.get::<Player>()
    }

    pub fn board(&self) -> Board {
        *self.play().board()
    }

    /// How many steps are in force.
    pub fn steps(&self) -> usize {
        self.play().game().record().cursor
    }

    pub fn pile_of(&self, name: &str) -> PileId {
        self.board().find(card(name)).0
    }

    pub fn held(&self) -> &[rules::Card] {
        self.front::<Highlights>().grips.first().map_or(&[], |grip| &grip.cards)
    }

    /// The open screen with its state, to be compared with [`shown`].
    pub fn screen(&self) -> Option<String> {
        self.get::<Screens>().current().map(|open| format!("{:?}", open.screen))
    }

    pub fn refusal(&self) -> Option<String> {
        self.get::<Notices>().refusal.as_ref().map(|refusal| refusal.0.in_english())
    }

    pub fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.player().settings().clone();
        change(&mut settings);
        self.app.world_mut().resource_mut::<Player>().set_settings(settings);
    }

    /// All the text on the screen.
    pub fn words(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        world.query::<&Text>().iter(world).map(|text| text.0.clone()).collect()
    }

    pub fn says(&mut self, words: &str) -> bool {
        self.words().iter().any(|text| text.contains(words))
    }

    /// All that a screen reader is told.
    pub fn spoken(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<&AccessibilityNode>();
        nodes
            .iter(world)
            .filter_map(|node| node.label().or(node.value()).map(str::to_owned))
            .collect()
    }

    /// Where a card's sprite is, with y downwards, and its height over the table.
    pub fn seen_at(&mut self, card: rules::Card) -> Vec3 {
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Card, &Transform)>();
        cards.iter(world).find(|it| it.0.0 == card).unwrap().1.translation
            * Vec3::new(1.0, -1.0, 1.0)
    }

    /// The pile that the picture has a card in.
    pub fn shown_in(&mut self, card: rules::Card) -> PileId {
        let world = self.app.world_mut();
        world.query::<(&Card, &Pile)>().iter(world).find(|it| it.0.0 == card).unwrap().1.0
    }

    /// The cards whose sprites show anything but the back.
    pub fn faces_shown(&mut self) -> Vec<rules::Card> {
        let size = self.front::<Layout>().card;
        let world = self.app.world_mut();
        let back = world.resource_mut::<PictureCache>().image(Picture::Back, size);
        let mut cards = world.query::<(&Card, &Sprite)>();
        cards
            .iter(world)
            .filter(|(_, sprite)| sprite.image != back)
            .map(|(card, _)| card.0)
            .collect()
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn wait(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).round() as usize);
    }

    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        // Pictures are drawn on another thread, so the number of frames has no bound.
        let deadline = Instant::now() + Duration::from_secs(120);
        self.frames(1);
        while !is_done(self) {
            assert!(Instant::now() < deadline, "it never happened");
            self.frames(1);
        }
    }

    /// Waits for a search while the game's time stands still, so that its speed changes nothing.
    pub fn think_until(&mut self, is_done: impl FnMut(&mut Self) -> bool) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self.run_until(is_done);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Runs until the game would go to sleep, and no answer of the coach would wake it.
    pub fn settle(&mut self) {
        self.run_until(|table| {
            *table.get::<Pace>() < Pace::OnWake
                && !table.get::<Coach>().is_searching()
                && !table.get::<DealGrade>().is_searching()
        });
    }

    /// Every card lies where the rules say, in order, flat and the right way up.
    pub fn assert_matches_rules(&mut self) {
        let (board, layout, faces) =
            (self.board(), self.front::<Layout>().clone(), self.faces_shown());
        let world = self.app.world_mut();
        let mut cards = world.query::<(&Card, &Pile, &Position, &Transform, &Sprite)>();
        assert_eq!(cards.iter(world).count(), board.rules().deck().count());
        for (&Card(card), pile, position, transform, sprite) in cards.iter(world) {
            assert_eq!((pile.0, position.index), board.find(card), "{card}");
            let rect = layout.card_rect(&board, pile.0, position.index);
            let expected = Transform::from_translation(to_world(
                rect.center(),
                (base_depth(board.rules(), pile.0) + position.index) as f32,
            ));
            assert_eq!(*transform, expected, "{card} in {board:?}");
            // A buried card is drawn at least down to the next one.
            let (drawn, next) =
                (sprite.custom_size.unwrap(), layout.card_rect(&board, pile.0, position.index + 1));
            let is_top = position.index + 1 == board.pile(pile.0).len();
            assert!(
                drawn.x == rect.width()
                    && drawn.y >= if is_top { rect.height() } else { next.min.y - rect.min.y },
                "{card}"
            );
            assert_eq!(faces.contains(&card), board.is_face_up(card), "{card}");
        }
    }
}
