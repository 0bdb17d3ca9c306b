//! Turns the wish for a new game into a deal of the kind that the settings ask for.

use std::{sync::Arc, time::Duration};

use bevy::{platform::time::Instant, prelude::*};

use super::Budget;
use crate::{
    app::{
        Phase, Play,
        action::Action,
        idle::{Alarm, Wake},
        input::{Requested, Stage, TakeTurn, Turn},
        job::Job,
        referee::random_deal,
        review, side,
        ui::{Screen, Screens, TableMessages},
    },
    coach::{Analyst, DealFit, FoundDeal, run_to_end},
    notation::link::Shared,
    rules::{Board, Game, Rules, Start},
    session::{Session, StartRequest},
    store::{NewGames, Store},
};

const PATIENCE: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .add_systems(TakeTurn, choose.in_set(Stage::Consult))
        .add_systems(TakeTurn, follow_table.in_set(Stage::Follow))
        .add_systems(Update, deliver.in_set(Phase::Measure));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Dealer {
    search: Option<Search>,
    /// The rules of the player's own game, if that is what they last saw on the table.
    in_sight: Option<Rules>,
    /// The last deal that was chosen, until the player has been told how it fell short of the wish.
    dealt: Option<(Start, DealFit)>,
    /// The last deal that was not proved winnable in time.
    unchecked: Option<Start>,
}

struct Search {
    rules: Rules,
    /// A player who plays on from here, or deals by number, no longer wants it.
    asked_at: Board,
    job: Job<FoundDeal>,
}

impl Dealer {
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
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

fn search(budget: Budget, rules: Rules, wish: NewGames) -> impl Future<Output = FoundDeal> {
    let began = Instant::now();
    Analyst::new(budget.0).find_deal(rules, wish, random_deal, move || began.elapsed() < PATIENCE)
}

/// If the first game is a new one, this waits for its deal, as there is no frame to hold up yet.
pub(in crate::app) fn open_session(app: &mut App, store: Store, request: StartRequest) -> Session {
    let (budget, wish) = (Budget::from_world(app.world_mut()), store.read_settings().new_games);
    let dealt = request.needs_deal(&store).map(|rules| {
        let dealt = FoundDeal::at_once(rules, wish, random_deal)
            .unwrap_or_else(|| run_to_end(search(budget, rules, wish)));
        (Start::Deal(rules, dealt.number), dealt.matches)
    });
    app.insert_resource(Dealer { dealt, ..default() });
    let fresh = dealt.and_then(|(start, _)| start.deal());
    Session::open(store, request, fresh.unwrap_or_else(random_deal))
}

fn choose(
    mut turn: ResMut<Turn>,
    (mut dealer, mut messages): (ResMut<Dealer>, ResMut<TableMessages>),
    (play, budget, alarm): (Res<Play>, Res<Budget>, Res<Alarm>),
) {
    let own = play.own_rules();
    // The player's own game is never given up unseen.
    let is_at_risk = |rules| dealer.in_sight != Some(rules) && play.in_progress(rules);
    let rules = match turn.action {
        Some(Action::NewGame) if is_at_risk(own) => {
            messages
                .say("This is your own game, as you left it. New again deals another.".to_owned());
            return turn.action = Some(Action::Switch(own));
        }
        Some(Action::Deal(start)) if is_at_risk(start.rules()) => {
            let shared = Arc::new(Shared { game: Game::new(start), assisted: false });
            messages.say("Your own game is still in progress, so this is a side game.".to_owned());
            return turn.action = Some(Action::Side(side::Order::Continue(shared)));
        }
        Some(Action::NewGame) => own,
        Some(Action::Switch(rules)) if play.needs_deal(rules) => rules,
        _ => return,
    };
    let wish = play.settings().new_games;
    let dealt = FoundDeal::at_once(rules, wish, random_deal);
    turn.action = dealt.map(|dealt| Action::Deal(Start::Deal(rules, dealt.number)));
    if dealt.is_none() && dealer.search.as_ref().is_none_or(|search| search.rules != rules) {
        let job = Job::in_slices(&alarm, search(*budget, rules, wish));
        dealer.search = Some(Search { rules, asked_at: *play.board(), job });
    }
}

fn follow_table(
    turn: Res<Turn>,
    mut dealer: ResMut<Dealer>,
    play: Res<Play>,
    screens: Res<Screens>,
) {
    dealer.search.take_if(|search| search.asked_at != *play.board());
    let is_back = turn.action == Some(Action::Review(review::Order::Close));
    if play.side_game_kind().is_some() || play.is_viewing() {
        dealer.in_sight = None;
    } else if is_back || screens.top().is_none_or(Screen::is_over_table) {
        dealer.in_sight = Some(play.board().rules());
    }
}

fn deliver(
    (mut dealer, mut messages, mut wake): (ResMut<Dealer>, ResMut<TableMessages>, ResMut<Wake>),
    mut requests: MessageWriter<Requested>,
) {
    wake.on_alarm_if(dealer.is_searching());
    let found = dealer.search.as_ref().and_then(|search| Some((search.rules, search.job.poll()?)));
    if let Some((rules, dealt)) = found {
        let dealt = dealt
            .unwrap_or_else(|_| FoundDeal { number: random_deal(), matches: DealFit::Unchecked });
        let start = Start::Deal(rules, dealt.number);
        requests.write(Requested(Action::Deal(start)));
        (dealer.search, dealer.dealt) = (None, Some((start, dealt.matches)));
    }
    match dealer.dealt.take() {
        Some((start, DealFit::Unchecked)) => dealer.unchecked = Some(start),
        Some((_, DealFit::Winnable)) => {
            messages
                .say("This deal can be won, but a second was too short to grade it.".to_owned());
        }
        _ => {}
    }
}
