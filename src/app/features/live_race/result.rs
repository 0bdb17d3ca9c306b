//! The result of one game of a race.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    chart::chart,
    command::LiveRaceCommand,
    state::{LiveRace, Stage},
    words::{entrant_tag, games_won, place_in_match, seat_name, seat_tag, standing},
};
use crate::{
    app::{
        base::action::Action,
        features::shared::slots::{PastGameButtons, PastPlay},
        play::titles::game_title,
        ui::{
            kit::{block, body, button, buttons, column, main_button, note, panel, row},
            screen::Screen,
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    session::Racer,
};

#[derive(Debug)]
pub struct RaceResultScreen;

impl Screen for RaceResultScreen {
    fn build(&self, view: &View) -> Widget {
        let live = view.get::<LiveRace>();
        let Some(race) = &live.race else { return block() };
        let title = match (race.winner(), race.match_winner()) {
            (None, _) => say::live_a_draw(),
            (Some(seat), None) => say::live_wins_game(seat_name(seat), race.game_number()),
            (Some(seat), Some(_)) if race.games_needed() > 1 => {
                say::live_wins_match(seat_name(seat))
            }
            (Some(seat), Some(_)) => say::live_wins(seat_name(seat)),
        };
        let line = |racer: &Racer| {
            let (outcome, moves) =
                (standing(race, racer), say::move_count(racer.game().move_count()));
            let label =
                say::label_and_value(seat_name(racer.seat()), Words::list([&outcome, &moves]));
            let tag =
                if view.is_slim() { seat_tag(racer.seat()) } else { entrant_tag(&racer.entrant) };
            let figures =
                row(10.0, [tag.with(games_won(race, racer.seat())).grow(), body(outcome)])
                    .with((!view.is_slim()).then(|| row(0.0, [note(moves)]).width(72.0)));
            let review = view.items(PastGameButtons(PastPlay::new(
                racer.game().so_far().record().clone(),
                false,
            )));
            let name = say::live_review(seat_name(racer.seat()));
            let review = review.into_iter().map(|it| it.height(30.0).spoken(Role::Button, &name));
            row(4.0, [figures.grow().spoken(Role::Label, label)]).with(review).height(32.0)
        };
        let height = (view.viewport.interface_size().y - 250.0 - 32.0 * race.racers().len() as f32)
            .clamp(90.0, 220.0);
        let content = vec![
            view.read_once(|| chart(view, race, height)).as_ref().clone(),
            column(0.0, race.ranking().into_iter().map(line)),
        ];
        let about =
            [Some(game_title(&race.start())), place_in_match(race)].into_iter().flatten().map(note);
        let next = match () {
            () if live.dealing.is_some() => say::dealing(),
            () if race.is_match_over() => say::live_rematch(),
            () => say::live_next_game(),
        };
        let commands = buttons([
            column(0.0, about).grow().styled(|node| node.min_width = auto()),
            button(say::live_new_race(), Action::new(LiveRaceCommand::Show(Stage::Lobby))),
            main_button(next, Action::new(LiveRaceCommand::Deal)),
        ]);
        panel(&title, 600.0, content, vec![commands])
    }
}
