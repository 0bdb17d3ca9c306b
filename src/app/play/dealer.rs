//! Deals new games at the difficulty that the settings ask for. It never replaces a game of the
//! player's that they have not seen on the table.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::{
    cover::uncover_main_table,
    happened::GameEvent,
    search::Budget,
    side_games::SideGameCommand,
    tables::{FrontTable, MainTable},
};
use crate::{
    app::base::{
        action::{Action, Requested, run_with},
        foreground::Foreground,
        frame::{AddToStage, FollowUp, Phase},
        jobs::{Job, Jobs},
        notices::Notices,
        sleep::Wake,
    },
    coach::{Analyst, DealFit, FoundDeal, run_to_end},
    language::say,
    notation::link::Shared,
    rules::{Board, DealNumber, Game, Rules, Start},
    session::{PlayerData, Session, StartRequest},
    store::{NewGames, Store},
};

const LONGEST_SEARCH: Duration = Duration::from_secs(4);
/// The search for the first deal is shorter, because no frame has been drawn yet.
const LONGEST_FIRST_SEARCH: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .add_to(FollowUp::Dealer, follow_table)
        .add_to(Phase::Measure, deliver);
}

/// Puts another of the player's own games on the main table.
#[derive(Clone, Copy, Debug)]
pub enum DealCommand {
    /// Deals a new game of the rules that the player last chose.
    New,
    Start(Start),
    /// Goes to the game in progress under these rules, or deals one.
    Switch(Rules),
}

impl Command for DealCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        uncover_main_table(world);
        run_with(world, deal, self);
    }
}

/// What the window was asked to open with.
#[derive(Resource)]
pub struct OpenedWith(pub StartRequest);

#[derive(Resource, Default)]
pub struct Dealer {
    search: Option<Search>,
    /// The rules of the player's own game, if that is what they last saw on the table.
    in_sight: Option<Rules>,
    /// The last deal that was chosen, and how well it matches the settings. It is kept until the
    /// player has been told of a poor match.
    dealt: Option<(Start, DealFit)>,
    /// The last deal that was not proved winnable in time.
    unchecked: Option<Start>,
}

struct Search {
    rules: Rules,
    /// The board when the search began. The search is cancelled when the board changes.
    asked_at: Board,
    job: Job<FoundDeal>,
}

impl Dealer {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Notes that the player can see their own game of these rules, though a screen may be open.
    pub fn note_seen(&mut self, rules: Rules) {
        self.in_sight = Some(rules);
    }

    #[cfg(test)]
    pub fn after_dealing_unchecked(start: Start) -> Self {
        Self { dealt: Some((start, DealFit::Unchecked)), ..default() }
    }

    /// Whether this game has had no move yet, and was dealt without a proof that it can be won.
    pub fn has_dealt_unchecked(&self, game: &Game) -> bool {
        self.unchecked == Some(game.record().start) && game.record().steps.is_empty()
    }
}

/// Starts to look for a new deal in the background.
pub fn find_deal(jobs: &Jobs, budget: Budget, rules: Rules, wish: NewGames) -> Job<FoundDeal> {
    Job::in_slices(jobs, search(budget, rules, wish, LONGEST_SEARCH))
}

fn search(
    budget: Budget,
    rules: Rules,
    wish: NewGames,
    longest: Duration,
) -> impl Future<Output = FoundDeal> {
    let began = Instant::now();
    Analyst::new(budget.0).find_deal(rules, wish, random_deal, move || began.elapsed() < longest)
}

/// Opens the player's data and the first game. If that needs a new deal, this waits for the search,
/// since no frame has been drawn yet.
pub fn open_session(app: &mut App, store: Store, request: StartRequest) -> (PlayerData, Session) {
    let (budget, wish) = (Budget::from_world(app.world_mut()), store.read_settings().new_games);
    let dealt = request.needs_deal(&store).map(|rules| {
        let dealt = FoundDeal::at_once(rules, wish, random_deal)
            .unwrap_or_else(|| run_to_end(search(budget, rules, wish, LONGEST_FIRST_SEARCH)));
        (Start::Deal(rules, dealt.number), dealt.matches)
    });
    app.insert_resource(Dealer { dealt, ..default() }).insert_resource(OpenedWith(request));
    let fresh = dealt.and_then(|(start, _)| start.deal());
    let mut player = PlayerData::new(store);
    let session = Session::open(&mut player, request, fresh.unwrap_or_else(random_deal));
    (player, session)
}

/// A deal from the first million.
pub fn random_deal() -> DealNumber {
    DealNumber::new(rand::random_range(1..=1_000_000)).expect("the first million are deals")
}

fn deal(
    In(command): In<DealCommand>,
    (mut main, mut dealer, mut notices): (MainTable, ResMut<Dealer>, ResMut<Notices>),
    (budget, jobs, mut commands): (Res<Budget>, Res<Jobs>, Commands),
) {
    let own = main.player.own_rules();
    let is_unseen = |rules| dealer.in_sight != Some(rules) && main.player.in_progress(rules);
    let rules = match command {
        DealCommand::New if is_unseen(own) => {
            notices.say(say::notice_own_game_first());
            return switch(&mut main, own);
        }
        DealCommand::Start(start) if is_unseen(start.rules()) => {
            let shared = Arc::new(Shared { game: Game::new(start), assisted: false });
            notices.say(say::notice_side_game());
            return commands.queue(SideGameCommand::Continue(shared));
        }
        DealCommand::Start(start) => return replace(&mut main, start),
        DealCommand::New => own,
        DealCommand::Switch(rules) if main.player.needs_deal(rules) => rules,
        DealCommand::Switch(rules) => return switch(&mut main, rules),
    };
    let wish = main.player.settings().new_games;
    if let Some(found) = FoundDeal::at_once(rules, wish, random_deal) {
        replace(&mut main, Start::Deal(rules, found.number));
    } else if dealer.search.as_ref().is_none_or(|search| search.rules != rules) {
        let job = find_deal(&jobs, *budget, rules, wish);
        dealer.search = Some(Search { rules, asked_at: *main.session().game().board(), job });
    }
}

fn replace(main: &mut MainTable, start: Start) {
    main.change(|session, player| session.deal(player, start));
    main.report(GameEvent::Dealt);
}

fn switch(main: &mut MainTable, rules: Rules) {
    if main.session().is_playing(rules) {
        return main.report(GameEvent::Jumped);
    }
    main.change(|session, player| session.switch_to(player, rules, random_deal()));
    main.report(GameEvent::Dealt);
}

fn follow_table(mut dealer: ResMut<Dealer>, table: FrontTable, foreground: Res<Foreground>) {
    dealer.search.take_if(|search| search.asked_at != *table.board());
    if table.side_game_kind().is_some() || table.is_cover() || table.tables.is_split {
        dealer.in_sight = None;
    } else if *foreground != Foreground::Screen {
        dealer.note_seen(table.board().rules());
    }
}

fn deliver(
    (mut dealer, mut notices, mut wake): (ResMut<Dealer>, ResMut<Notices>, ResMut<Wake>),
    mut requests: MessageWriter<Requested>,
) {
    wake.when_done_if(dealer.is_searching());
    let found = dealer.search.as_ref().and_then(|search| Some((search.rules, search.job.poll()?)));
    if let Some((rules, dealt)) = found {
        let dealt = dealt
            .unwrap_or_else(|_| FoundDeal { number: random_deal(), matches: DealFit::Unchecked });
        let start = Start::Deal(rules, dealt.number);
        requests.write(Requested(Action::new(DealCommand::Start(start))));
        (dealer.search, dealer.dealt) = (None, Some((start, dealt.matches)));
    }
    match dealer.dealt.take() {
        Some((start, DealFit::Unchecked)) => dealer.unchecked = Some(start),
        Some((_, DealFit::Winnable)) => {
            notices.say(say::notice_other_difficulty());
        }
        _ => {}
    }
}
