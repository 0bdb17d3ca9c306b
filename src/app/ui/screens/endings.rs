//! The two ends of a game: won, and out of moves.

use bevy::prelude::*;

use super::{Screen, daily, race};
use crate::{
    app::{
        action::Action,
        art::Icon,
        coach::Ask,
        review, share,
        ui::{
            View,
            consequences::unchecked_deal,
            kit::{body, button, buttons, column, icon, main_button, note, panel, row, text, tile},
            widget::{Tone, Type, Widget},
        },
        window::game_title,
    },
    coach::{Winnability, is_known_to_fit},
    rules::{DealNumber, Start},
    store::{Calendar, Day, SideGameKind},
    words::clock_face,
};

/// The deal after this one, passing over any that is known to be unwinnable.
fn next_deal(start: &Start) -> Option<DealNumber> {
    let mut later = (start.deal()?.get() + 1..).map_while(|next| DealNumber::new(next).ok());
    later.find(|next| !next.is_known_lost(start.rules())).filter(|next| next.get() > 0)
}

pub(super) fn won(view: &View, calendar: &Calendar) -> Widget {
    let play = &view.play;
    if let (Some(SideGameKind::Race(rival)), Some(theirs)) =
        (play.side_game_kind(), &view.race.rival)
    {
        return race::result(view, rival, theirs, calendar);
    }
    let start = &play.game().record().start;
    let (rules, report) = (start.rules(), play.last_win());
    let tally = play.tally(rules);
    let figure = |usual: &str, record: &str, is_record: bool, value: String| {
        if is_record {
            tile(record, value).outlined(Tone::Accent, 1.0)
        } else {
            tile(usual, value).outlined(Tone::Clear, 1.0)
        }
    };
    let is_best_time = report.as_ref().is_some_and(|report| report.is_best_time);
    let is_fewest_moves = report.as_ref().is_some_and(|report| report.is_fewest_moves);
    let figures = [
        figure("Time", "Best time!", is_best_time, clock_face(play.clock())),
        figure("Moves", "Fewest moves!", is_fewest_moves, play.game().move_count().to_string()),
    ];
    let par = match view.par.moves {
        None if view.par.is_coming() => Some("…".to_owned()),
        moves => moves.map(|moves| moves.to_string()),
    };
    let par = par.filter(|_| play.settings().coach.par).map(|par| figure("Par", "", false, par));
    let streak = match play.side_game_kind() {
        None => Some(("Streak", tally.streak.to_string())),
        Some(SideGameKind::Daily(_)) => {
            Some(("Daily streak", calendar.streak(Day::today()).to_string()))
        }
        Some(_) => None,
    };
    let streak = streak.map(|(name, streak)| figure(name, "", false, streak));
    let figures = row(6.0, figures).with(par).with(streak);
    let words = [
        text(game_title(start), Type::Large),
        note(if play.is_assisted() {
            "With help, so it sets no record".to_owned()
        } else if let Some(SideGameKind::Daily(day)) = play.side_game_kind() {
            format!("The daily deal of {}", day.0)
        } else if play.side_game_kind().is_some() {
            "A side game, so it counts in no statistics".to_owned()
        } else {
            format!("{} won of {} played", tally.won - tally.assisted, tally.finished())
        }),
    ];
    // A daily deal that has joined the streak shows that among its figures.
    let shows_streak = |day: &Day| {
        play.side_game_kind().is_some() && calendar.0.get(day).is_some_and(|win| win.on_the_day)
    };
    let daily = play.daily().filter(|day| !shows_streak(day));
    let words =
        column(2.0, words).with(daily.and_then(|day| daily::verdict(day, calendar)).map(note));
    let banner = row(14.0, [icon(Icon::Trophy, 44).ink(Tone::Accent), words.grow()])
        .styled(|node| node.margin.bottom = px(8));
    let figures_of = match play.side_game_kind() {
        Some(&SideGameKind::Daily(day)) => button("Calendar", Action::Open(Screen::Daily(day))),
        _ => button("Statistics", Action::Open(Screen::Statistics(rules))),
    };
    let looks = [
        review_button(view),
        button("Copy link", Action::Share(share::Order::CopyLink)),
        figures_of,
    ];
    let onward = match next_deal(start) {
        _ if play.side_game_kind().is_some() => {
            vec![main_button("My game", play.way_back())]
        }
        Some(next) => {
            let (label, deal) = (format!("Next: #{next}"), Action::Deal(Start::Deal(rules, next)));
            // The main button must not lead to a deal that New game would have passed over.
            if is_known_to_fit(rules, play.settings().new_games, next) {
                vec![button("Random deal", Action::NewGame), main_button(&label, deal)]
            } else {
                vec![button(&label, deal), main_button("New game", Action::NewGame)]
            }
        }
        None => vec![main_button("New game", Action::NewGame)],
    };
    let spread = |buttons: Vec<Widget>| row(8.0, buttons.into_iter().map(Widget::grow));
    panel("You won!", 450.0, vec![banner, figures], vec![spread(looks.into()), spread(onward)])
}

/// Reviews the game that has just been won.
pub(super) fn review_button(view: &View) -> Widget {
    let study = review::Order::study(view.play.game().record().clone(), view.play.is_assisted());
    let warning = "Counts as help if you replay this deal today".to_owned();
    button("Review", study).controlled(|control| control.tooltip = Some(warning))
}

pub(super) fn stuck(view: &View) -> Widget {
    let is_hopeless = view.coach.winnability == Some(Winnability::Hopeless);
    let can_rewind = view.play.settings().coach.rewind && !is_hopeless;
    let commands = if view.play.has_moved() {
        buttons([button("New game", Action::NewGame), button("Restart", Action::Restart)])
            .with(can_rewind.then(|| button("Rewind", Action::Coach(Ask::Rewind))))
            .with([main_button("Undo", Action::Undo)])
    } else {
        buttons([main_button("New game", Action::NewGame)])
    };
    panel(
        "No moves left",
        430.0,
        [body("Nothing that can still move leads anywhere.")]
            .into_iter()
            .chain(unchecked_deal(view).map(note))
            .collect(),
        vec![commands],
    )
}
