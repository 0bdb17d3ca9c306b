//! Choosing a rival, and the result of a race.

use std::{cmp::Ordering, sync::Arc};

use accesskit::Role;

use super::{Archive, Screen, daily, endings::review_button};
use crate::{
    app::{
        Play,
        action::Action,
        art::Icon,
        share, side,
        ui::{
            View,
            consequences::help_in_words,
            kit::{
                RADIUS, button, buttons, column, heading, icon, main_button, note, panel, row,
                setting_row, text, tile, toggle,
            },
            rival,
            widget::{Tone, Type, Widget},
        },
        window::game_title,
    },
    coach::RivalSpeed,
    rules::{Game, Record},
    store::{Calendar, Rival, RivalKind, Settings, SideGameKind},
    words::clock_face,
};

/// How far back in the history a best game is looked for.
const RECENT_GAMES: usize = 640;

/// A win of the player's own.
pub(super) struct Best {
    label: &'static str,
    record: Record,
}

/// The fastest unaided win of the deal on the table, and the fastest of any deal.
pub(super) fn best_games(play: &Play) -> Vec<Best> {
    let start = play.game().record().start;
    let own = play
        .history(start.rules(), 0, RECENT_GAMES)
        .into_iter()
        .filter(|it| it.won && !it.assisted);
    let mut wins: Vec<Record> = own.map(|game| game.record).collect();
    let is_all_own = |occasion: &SideGameKind| {
        matches!(occasion, SideGameKind::Daily(_) | SideGameKind::Race(_))
    };
    let aside = play.side_games().into_iter().filter(|it| it.has_won() && is_all_own(&it.kind));
    let aside = aside.filter_map(|it| it.attempt()).filter(|it| it.is_won_now() && !it.assisted);
    wins.extend(
        aside.map(|it| it.game.record().clone()).filter(|it| it.start.rules() == start.rules()),
    );
    wins.sort_by_key(Record::time);
    let here = wins.iter().find(|record| record.start == start);
    let anywhere =
        wins.iter().find(|record| record.start.deal().is_some()).filter(|&it| Some(it) != here);
    let best = |label, record: Option<&Record>| Some(Best { label, record: record?.clone() });
    [best("Your best on this deal", here), best("Your fastest lately", anywhere)]
        .into_iter()
        .flatten()
        .collect()
}

fn option(label: &str, detail: String, order: side::Order) -> Widget {
    let spoken = format!("{label}: {detail}");
    let value = row(8.0, [note(detail), icon(Icon::Next, 16).ink(Tone::Accent)]);
    let line = setting_row(label, value).filled(Tone::Control, RADIUS);
    line.on_press(Action::Side(order)).spoken(Role::Button, spoken)
}

pub(super) fn build(view: &View, archive: &Archive) -> Widget {
    let bests = &archive.rivals;
    let section = |title: &str| column(4.0, [heading(title).padded(10.0, 2.0)]);
    let computers = [RivalSpeed::Relaxed, RivalSpeed::Brisk, RivalSpeed::Expert].map(|tempo| {
        option(
            &format!("{tempo:?}"),
            format!("{} seconds a move", tempo.seconds_a_move()),
            side::Order::RaceComputer(tempo),
        )
    });
    let own = bests.iter().map(|Best { label, record }| {
        let deal = record.start.deal().map(|number| format!("#{number}, ")).unwrap_or_default();
        option(
            label,
            format!("{deal}{}", clock_face(record.time())),
            side::Order::Race(Arc::new(Rival {
                who: RivalKind::Yourself,
                record: record.clone(),
                assisted: false,
            })),
        )
    });
    let now = view.play.settings();
    let aside = |words: &str| note(words).padded(10.0, 2.0);
    let content = vec![
        section(&format!("The computer, on {}", game_title(&view.play.game().record().start)))
            .with(computers)
            .with([aside(&format!(
                "It shows a way to win, which is help: {}.",
                help_in_words(archive.help_cost)
            ))]),
        section("Yourself")
            .with(own)
            .with(bests.is_empty().then(|| aside("Win a game without help, and you can race it."))),
        section("A friend").with([aside("Open or paste the link to a game that they won.")]),
        toggle(
            "Show the rival's table",
            now.show_rival,
            Action::Configure(Settings { show_rival: !now.show_rival, ..now.clone() }),
        ),
    ];
    panel(
        "Race",
        440.0,
        content,
        vec![buttons([button("Paste a link", Action::Share(share::Order::Paste))])],
    )
}

fn help_had(view: &View, rival: &Rival) -> Option<&'static str> {
    let was_hinted = |record: &Record| record.steps.iter().any(|step| step.assisted);
    let (own, theirs) = (view.play.is_assisted(), rival.assisted || was_hinted(&rival.record));
    match (rival.who, own, theirs) {
        (RivalKind::Computer, ..) if was_hinted(view.play.game().record()) => {
            Some("You had the coach's help.")
        }
        (RivalKind::Computer, ..) => {
            Some("Racing the computer is help, so this win sets no record.")
        }
        (_, true, true) => Some("Both sides had help."),
        (_, true, false) => Some("You had help."),
        (RivalKind::Friend, false, true) => Some("Your friend had help."),
        (RivalKind::Yourself, false, true) => Some("Your earlier game had help."),
        (_, false, false) => None,
    }
}

pub(super) fn result(view: &View, rival: &Rival, theirs: &Game, calendar: &Calendar) -> Widget {
    let Rival { who, record, .. } = rival;
    let (play, name) = (&view.play, rival::name(*who));
    let times = [play.game().time(), record.time()];
    let moves = [play.game().move_count(), theirs.move_counts().nth(record.cursor).unwrap_or(0)];
    let line = |place: usize, name: &str| {
        let edge = |is_better: bool| if is_better { Tone::Accent } else { Tone::Clear };
        let time = format!("{}.{}", clock_face(times[place]), times[place].subsec_millis() / 100);
        row(
            6.0,
            [
                text(name, Type::BodyBold).width(84.0),
                tile("Time", time).outlined(edge(times[place] < times[1 - place]), 1.0),
                tile("Moves", moves[place].to_string())
                    .outlined(edge(moves[place] < moves[1 - place]), 1.0),
            ],
        )
    };
    let title = match times[0].cmp(&times[1]) {
        Ordering::Less => "You won the race!",
        Ordering::Equal => "A dead heat!",
        Ordering::Greater => "Second this time",
    };
    let streak = play.daily().and_then(|day| daily::verdict(day, calendar));
    let notes = help_had(view, rival).map(str::to_owned).into_iter().chain(streak).map(note);
    let about = column(2.0, [note(game_title(&record.start))]).with(notes);
    let content = vec![about, line(0, "You"), line(1, name)];
    let again = Action::Side(side::Order::Race(Arc::new(rival.clone())));
    let send = if *who == RivalKind::Friend { "Copy link to send back" } else { "Copy link" };
    let commands = vec![
        buttons([
            review_button(view),
            button("Race again", again),
            button("Other rivals", Action::Open(Screen::Race)),
        ]),
        buttons([
            button("My game", play.way_back()),
            main_button(send, Action::Share(share::Order::CopyLink)),
        ]),
    ];
    panel(title, 440.0, content, commands)
}
