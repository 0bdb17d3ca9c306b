//! What the players of a race are called, and how their games stand.

use crate::{
    app::ui::{
        kit::{block, note, row, text},
        widget::{TextStyle, Tone, Widget},
    },
    language::{Words, say},
    session::{Race, Racer, RacerState},
    store::{Contestant, Entrant, MatchLength, Seat},
};

pub fn seat_name(seat: Seat) -> Words {
    match seat {
        Seat::Blue => say::seat_blue(),
        Seat::Pink => say::seat_pink(),
        Seat::White => say::seat_white(),
        Seat::Orange => say::seat_orange(),
    }
}

pub fn contestant_name(contestant: Contestant) -> Words {
    match contestant {
        Contestant::Mouse => say::live_mouse(),
        Contestant::Keys => say::live_keys(),
        Contestant::Finger => say::live_touch(),
        Contestant::Pad => say::gamepad(),
        Contestant::Computer(_) => say::computer(),
    }
}

pub fn length_name(length: MatchLength) -> Words {
    match length {
        MatchLength::OneGame => say::live_one_game(),
        MatchLength::BestOfThree => say::live_best_of_3(),
        MatchLength::BestOfFive => say::live_best_of_5(),
    }
}

/// A seat's colour and its name.
pub fn seat_tag(seat: Seat) -> Widget {
    let dot = block().width(12.0).height(12.0).filled(Tone::Seat(seat), 6.0);
    row(6.0, [dot, text(seat_name(seat), TextStyle::BodyBold)])
}

pub fn entrant_tag(entrant: &Entrant) -> Widget {
    seat_tag(entrant.seat).with([note(contestant_name(entrant.contestant))])
}

/// How far a player has got, such as `Finished in 3:07` or `40%`.
pub fn standing(race: &Race, racer: &Racer) -> Words {
    let percent = racer.progress().percent();
    match race.state_of(racer) {
        RacerState::Finished(time) => say::finished_in(Words::clock(time)),
        RacerState::GaveUp => say::live_gave_up(percent, seat_name(racer.seat())),
        RacerState::Playing | RacerState::Waiting(_) => say::percent(percent),
    }
}

/// The game's place in a match that has several.
pub fn place_in_match(race: &Race) -> Option<Words> {
    (race.games_needed() > 1)
        .then(|| say::live_place_in_match(race.game_number(), race.games_needed()))
}

/// A mark for each game that a seat needs to win a match of several. It is filled once that is won.
pub fn games_won(race: &Race, seat: Seat) -> Option<Widget> {
    let won = race.games_won_by(seat);
    let mark = |index| {
        let fill = if index < won { Tone::Accent } else { Tone::Clear };
        block().width(9.0).height(9.0).filled(fill, 5.0).outlined(Tone::Accent, 1.0)
    };
    let marks = row(3.0, (0..race.games_needed()).map(mark));
    (race.games_needed() > 1)
        .then(|| marks.spoken(accesskit::Role::Label, say::live_games_won(won)))
}
