//! What the players of a race are called, and how their games stand.

use crate::{
    app::ui::{
        kit::{block, note, row, text},
        widget::{TextStyle, Tone, Widget},
    },
    session::{Race, Racer, RacerState},
    store::{Contestant, Entrant, MatchLength, Seat},
    words::clock_face,
};

pub fn seat_name(seat: Seat) -> &'static str {
    match seat {
        Seat::Blue => "Blue",
        Seat::Pink => "Pink",
        Seat::White => "White",
        Seat::Orange => "Orange",
    }
}

pub fn contestant_name(contestant: Contestant) -> &'static str {
    match contestant {
        Contestant::Mouse => "Mouse",
        Contestant::Keys => "Keys",
        Contestant::Finger => "Touch",
        Contestant::Pad => "Gamepad",
        Contestant::Computer(_) => "Computer",
    }
}

pub fn length_name(length: MatchLength) -> &'static str {
    match length {
        MatchLength::OneGame => "One game",
        MatchLength::BestOfThree => "Best of 3",
        MatchLength::BestOfFive => "Best of 5",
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
pub fn standing(race: &Race, racer: &Racer) -> String {
    let percent = racer.progress().percent();
    match race.state_of(racer) {
        RacerState::Finished(time) => format!("Finished in {}", clock_face(time)),
        RacerState::GaveUp => format!("Gave up at {percent}%"),
        RacerState::Playing | RacerState::Waiting(_) => format!("{percent}%"),
    }
}

/// The game's place in a match that has several.
pub fn place_in_match(race: &Race) -> Option<String> {
    (race.games_needed() > 1)
        .then(|| format!("Game {}, first to {}", race.game_number(), race.games_needed()))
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
        .then(|| marks.spoken(accesskit::Role::Label, format!("Games won: {won}")))
}
