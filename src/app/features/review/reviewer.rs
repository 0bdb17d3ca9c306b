//! The table of a review: its estimates, and stepping through its game.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{run_system, run_with},
            frame::{AddToStage, FollowUp, Phase},
            jobs::{Job, Jobs},
            notices::Notices,
            sleep::Wake,
            viewport::Viewport,
        },
        features::shared::slots::PastPlay,
        play::{
            cover::cover_main_table,
            game::{Suggestion, TableGame},
            happened::{Cause, Happened},
            search::Budget,
            tables::{MainTable, SidePanel, TableCaption},
        },
        table::pose::AtRest,
        ui::{stack::close_all_screens, view::View},
    },
    coach::{Blame, Cost, Effort, Remark, Review, Sight, blame},
    language::say,
    notation::link::Shared,
    rules::Game,
    solver::Verdict,
    store::SideGameKind,
};

/// The seconds between the moves of a game that is being watched.
const MOVE_SECONDS: f32 = 0.45;
/// The search limit for one position. It is lower than the coach's, because a game has many
/// positions.
const MOST_NODES: u64 = 400_000;

pub fn plugin(app: &mut App) {
    app.add_to(FollowUp::Features, pause_on_command)
        .add_to(Phase::Work, (estimate, judge, watch, suggest));
}

/// Why a game is being reviewed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The player is studying a game of their own.
    Study,
    /// The game came from a link or a paste, and plays by itself.
    Watch,
    /// The game came from a link. Only its deal is shown, until the player chooses to watch it.
    Invite,
}

/// Makes a table a review.
#[derive(Component)]
pub struct Reviewer {
    pub review: Review,
    pub purpose: Purpose,
    /// The seconds since the last step, while the game is being watched.
    pub playing: Option<f32>,
    search: Option<Job<Verdict>>,
    /// It decides whether the step that lost the game was a mistake or bad luck.
    judging: Option<Job<Blame>>,
}

impl Reviewer {
    /// What there is to say about the next step from the position on the table.
    pub fn remark(&self, game: &Game) -> Option<Remark> {
        self.review.remarks.iter().copied().find(|remark| remark.cursor == game.record().cursor)
    }
}

/// Covers the main table with a review of a game. Returns false if the game cannot be replayed.
pub fn spawn_review(world: &mut World, play: &PastPlay, purpose: Purpose) -> bool {
    let Ok(mut game) = Game::replay(&play.record).map(|game| game.so_far()) else {
        world.resource_mut::<Notices>().say(say::review_damaged());
        return false;
    };
    game.go_to(0);
    let playing = (purpose == Purpose::Watch).then_some(0.0);
    let review = Review::new(&game, View::new(world).settings().coach.view);
    let reviewer = Reviewer { review, purpose, playing, search: None, judging: None };
    cover_main_table(
        world,
        Shared { game, assisted: play.assisted },
        (reviewer, SidePanel(panel_size), TableCaption(say::review())),
    );
    true
}

fn panel_size(viewport: &Viewport) -> Vec2 {
    if viewport.is_portrait {
        Vec2::Y * (262.0 - Viewport::DOCK_HEIGHT)
    } else if viewport.interface_size().y < 450.0 {
        Vec2::X * 300.0
    } else {
        Vec2::Y * if viewport.is_touch { 186.0 } else { 170.0 }
    }
}

/// A review is also stepped through by the play commands, such as Undo.
#[derive(Clone, Copy, Debug)]
pub enum ReviewCommand {
    /// Starts or stops watching.
    ToggleWatching,
    /// Plays on from this position, as a side game.
    Branch,
}

impl Command for ReviewCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        match self {
            Self::ToggleWatching => run_system(world, toggle_watching),
            Self::Branch => {
                let branch = View::new(world).table.game().so_far();
                run_with(world, begin_branch, branch);
                close_all_screens(world);
            }
        }
    }
}

fn toggle_watching(
    mut reviews: Query<(Entity, &mut Reviewer, &mut TableGame)>,
    mut happened: MessageWriter<Happened>,
) {
    for (table, mut reviewer, mut game) in &mut reviews {
        reviewer.playing = reviewer.playing.xor(Some(MOVE_SECONDS));
        if !game.game().can_redo() {
            happened.write_batch(game.seek(0).map(|event| event.on(table)));
        }
    }
}

fn begin_branch(In(branch): In<Game>, mut main: MainTable) {
    // A branch is assisted, as its player has seen the solver's moves.
    main.change(|session, player| {
        session.begin_side_game(player, SideGameKind::Branch, branch, true)
    });
}

/// A player who steps through the game has stopped watching it.
fn pause_on_command(mut happened: MessageReader<Happened>, mut reviews: Query<&mut Reviewer>) {
    for event in happened.read().filter(|it| matches!(it.cause, Cause::Command(_))) {
        if let Ok(mut reviewer) = reviews.get_mut(event.table) {
            reviewer.playing = None;
        }
    }
}

fn estimate(
    mut reviews: Query<&mut Reviewer>,
    (budget, jobs, mut wake): (Res<Budget>, Res<Jobs>, ResMut<Wake>),
) {
    for reviewer in reviews.iter_mut().filter(|it| it.purpose != Purpose::Invite) {
        let Reviewer { review, search, .. } = reviewer.into_inner();
        if let Some(verdict) = search.as_ref().and_then(Job::verdict) {
            review.learn(&verdict);
            *search = None;
        }
        if search.is_none() {
            let effort = Effort { limit: budget.limit.min(MOST_NODES), ..budget.0 };
            *search = review.next_to_search().map(|board| Job::solve(&jobs, board, effort));
        }
        wake.when_done_if(search.is_some());
    }
}

fn judge(mut reviews: Query<(&mut Reviewer, &TableGame)>, jobs: Res<Jobs>, mut wake: ResMut<Wake>) {
    for (reviewer, table) in &mut reviews {
        let (Reviewer { review, judging, .. }, game) = (reviewer.into_inner(), table.game());
        let Some(cursor) = review.step_in_doubt() else { continue };
        let job = judging.get_or_insert_with(|| {
            let played = game.record().steps[cursor].played;
            Job::in_slices(&jobs, blame(Sight::after_steps(game, cursor), played))
        });
        wake.when_done_if(true);
        if let Some(result) = job.poll() {
            review.learn_blame(result.unwrap_or(Blame::BadLuck));
        }
    }
}

fn watch(
    mut reviews: Query<(Entity, &mut Reviewer, &mut TableGame, &AtRest)>,
    (time, mut wake): (Res<Time>, ResMut<Wake>),
    mut happened: MessageWriter<Happened>,
) {
    for (table, mut reviewer, mut game, at_rest) in &mut reviews {
        reviewer.playing.take_if(|_| !game.game().can_redo());
        let Some(waited) = &mut reviewer.playing else { continue };
        wake.next_frame_if(true);
        *waited += if at_rest.0 { time.delta_secs() } else { 0.0 };
        if *waited >= MOVE_SECONDS {
            *waited = 0.0;
            let next = game.game().record().cursor + 1;
            happened.write_batch(game.seek(next).map(|event| event.on(table)));
        }
    }
}

fn suggest(mut reviews: Query<(&Reviewer, &TableGame, &mut Suggestion)>) {
    for (reviewer, table, mut suggestion) in &mut reviews {
        let better = reviewer.remark(table.game()).filter(|it| it.cost != Cost::BadLuck);
        suggestion.set_if_neq(better.map_or(Suggestion::None, |it| Suggestion::Better(it.better)));
    }
}
