//! Links, pasted text, the daily deal and races.

use bevy::{a11y::AccessibilityNode, input::keyboard::Key, prelude::*};

use super::{Table, classic, deal, screens::ask, winning::solution};
use crate::{
    app::{
        action::Action,
        coach::{Budget, Par},
        input::Requested,
        platform::Errand,
        side::Race,
        ui::Screen,
    },
    coach::Effort,
    notation::{link::write_link, write_board},
    rules::{Rules, Variant},
    session::tests::won_game,
    store::{Day, SideGameKind},
};

impl Table {
    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().write_message(Requested(Action::Paste(text.to_owned())));
        self.frames(3);
    }

    fn copied(&mut self) -> String {
        let Errand::Copy(text) = self.errand() else { panic!("nothing was copied") };
        text
    }

    pub fn choose(&mut self, names: &[&str]) {
        self.keys(&[Key::F10]);
        names.iter().for_each(|name| self.press(name));
    }

    fn rival_steps(&self) -> usize {
        self.get::<Race>().rival.as_ref().unwrap().record().cursor
    }

    fn assert_own_game_is_intact(&mut self) {
        self.choose(&["My game"]);
        let tally = self.play().tally(Rules::default());
        assert_eq!((self.title(), self.steps(), tally.played, tally.won), ("FreeCell #1", 1, 1, 0));
        assert_eq!(self.play().history_len(Rules::default()), 0);
    }
}

fn in_own_game() -> Table {
    let mut table = Table::new(classic(1));
    table.write("1a");
    table
}

#[test]
fn a_link_to_a_game_in_progress_opens_there_beside_the_players_own() {
    let mut sender = Table::new(deal(Variant::Klondike, 3));
    sender.write("sss");
    sender.command('c');
    assert!(sender.copied().starts_with("fc1-"));
    sender.choose(&["Share"]);
    sender.paste("https://example.org/cards/?deal=5");
    sender.press("Copy link");
    let link = sender.copied();
    assert!(link.starts_with("https://example.org/cards/#fc1-"), "{link}");

    let mut table = in_own_game();
    table.paste(&link[..link.len() - 1]);
    assert!(table.says("cut short") && table.title() == "FreeCell #1");
    table.paste(&link);
    assert_eq!((table.board(), table.steps()), (sender.board(), 3));
    table.keys(&[Key::F2]);
    assert_eq!(
        (table.title(), table.steps()),
        ("FreeCell #1", 1),
        "New does not give up a game unseen"
    );
    table.choose(&["Share", "Saved games", "Side game: Klondike #3"]);
    assert_eq!(table.board(), sender.board());
    table.assert_own_game_is_intact();
}

#[test]
fn a_board_and_a_solution_go_through_the_clipboard() {
    let (mut table, board) = (in_own_game(), classic(617).board());
    table.paste("not a board");
    assert!(table.says("no link, solution or board"));
    table.paste("3a 32 7b zz");
    assert!(table.says("That solution cannot be read"));
    table.paste(&write_board(&board));
    assert_eq!(table.board(), board);
    table.paste("1h 1h");
    assert!(table.says("move 1"));
    table.write("2a2b");
    table.choose(&["Share", "Copy moves"]);
    assert_eq!(table.copied(), "2a 2b\n");
    table.paste(&solution("freecell-617"));
    table.press("Go on");
    table.run_until(|table| table.steps() == 3 && table.screen() == Some(&Screen::Review));
    table.press("Copy link");
    let link = table.copied();
    table.paste(&link);
    assert!(table.says("Watch it") && !table.says("Race it"), "a solution has no times");
    table.keys(&[Key::Escape]);
    table.assert_own_game_is_intact();
}

#[test]
fn an_invitation_of_two_lines_holds_its_buttons() {
    let mut table = in_own_game();
    table.paste(&write_link(&won_game(617), true, None).unwrap());
    table.settle();
    let world = table.app.world_mut();
    let mut nodes = world.query::<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform)>();
    let mut bottom = |name| {
        let (_, node, place) = nodes.iter(world).find(|it| it.0.label() == Some(name)).unwrap();
        place.translation.y + node.size.y / 2.0
    };
    assert!(bottom("Race it") + 10.0 < bottom("A shared game"));
}

#[test]
fn a_friends_win_is_raced_in_real_time_and_a_link_goes_back() {
    let mut table = in_own_game();
    table.paste(&write_link(&won_game(617), false, None).unwrap());
    assert_eq!(
        (table.screen(), table.title(), table.steps()),
        (Some(&Screen::Invitation), "FreeCell #617", 0)
    );
    table.press("Race it");
    table.wait(3.0);
    assert_eq!(table.rival_steps(), 0);
    let moves = solution("freecell-617");
    table.write(&moves[..2]);
    table.wait(4.5);
    assert_eq!(table.rival_steps(), 3, "the friend moved every two seconds");
    assert!(table.spoken().contains(&"The rival's table".to_owned()));
    table.press("Hide table");
    table.frames(2);
    let spoken = table.spoken();
    assert!(
        !spoken.contains(&"The rival's table".to_owned())
            && spoken.contains(&"Friend: 0 cards home".to_owned())
    );
    table.write(&moves[2..]);
    table.keys(&[Key::Escape]);
    assert!(table.says("You won the race!"));
    table.press("Copy link to send back");
    let (link, mut friend) = (table.copied(), Table::new(classic(5)));
    friend.paste(&link);
    friend.press("Watch it");
    friend.run_until(|friend| friend.steps() == 2);
    table.assert_own_game_is_intact();
}

#[test]
fn the_computer_and_the_players_own_best_can_be_raced() {
    let mut table = Table::new(classic(26));
    table.write(&solution("freecell-26")[..2]);
    table.wait(1.0);
    table.write(&solution("freecell-26")[2..]);
    table.choose(&["Race", "Your best on this deal"]);
    table.write("25");
    table.wait(1.5);
    assert!(table.says("Finished in 0:01"));
    table.write(&solution("freecell-26")[2..]);
    table.keys(&[Key::Escape]);
    assert!(table.says("Second this time"));
    ["Other rivals", "Expert"].into_iter().for_each(|name| table.press(name));
    table.settle();
    let rival = table.get::<Race>().rival.clone().unwrap();
    let seconds_a_move = rival.time_at_end().as_secs_f32() / rival.record().steps.len() as f32;
    assert!(rival.boards().last().unwrap().is_won() && (2.0..3.0).contains(&seconds_a_move));
    assert_eq!((table.title(), table.steps()), ("FreeCell #26", 0));
}

#[test]
fn the_daily_deal_goes_into_the_calendar_with_its_par() {
    let (mut table, today) = (in_own_game(), Day::today());
    // Some days' deals need more than the tests' usual effort.
    table.app.insert_resource(Budget(Effort { shortening_nodes: 0, ..Effort::DESKTOP }));
    table.choose(&["Daily deal", "Play today"]);
    assert_eq!(
        (table.play().game().record().start, table.play().side_game_kind()),
        (today.deal(), Some(&SideGameKind::Daily(today)))
    );
    table.write("h");
    table.ask_for_hint();
    table.write(&"h".repeat(400));
    table.think_until(|table| table.get::<Par>().moves.is_some());
    let win = table.play().calendar().0[&today];
    assert_eq!(
        (win.moves, win.par, win.assisted),
        (table.play().game().move_count(), table.get::<Par>().moves, true)
    );
    table.keys(&[Key::Escape]);
    table.press("Calendar");
    table.frames(1);
    let spoken = table.spoken();
    assert!(spoken.contains(&"Days won: 1".to_owned()) && spoken.contains(&"Streak: 0".to_owned()));
    table.assert_own_game_is_intact();
}

#[test]
fn no_way_of_dealing_gives_up_the_players_own_game_unseen() {
    let mut table = in_own_game();
    let link = write_link(&won_game(617), false, None).unwrap();
    table.paste(&link);
    table.paste("rubbish");
    assert_eq!(table.screen(), Some(&Screen::Invitation));
    table.keys(&[Key::F2]);
    assert_eq!((table.title(), table.steps()), ("FreeCell #1", 1));
    let ways_away: [&dyn Fn(&mut Table); 3] = [
        &|table| table.choose(&["Daily deal", "Play today"]),
        &|table| table.paste(&link),
        &|table| {
            ask(table, Action::Switch(Variant::Bisley.into()));
            table.settle();
        },
    ];
    for leave in ways_away {
        leave(&mut table);
        table.keys(&[Key::F3]);
        ask(&mut table, Action::Deal(classic(617)));
        table.write("2a");
        assert_eq!((table.title(), table.steps()), ("FreeCell #617", 1));
        ask(&mut table, Action::Switch(Rules::default()));
        assert_eq!((table.title(), table.steps()), ("FreeCell #1", 1));
    }
}

#[test]
fn new_in_a_review_deals_and_a_pasted_copy_of_the_board_gets_its_hint() {
    let mut table = Table::new(classic(26));
    table.paste(&write_board(&table.board()));
    table.ask_for_hint();
    table.write(&"h".repeat(200));
    table.keys(&[Key::Escape]);
    table.press("My game");
    table.write(&solution("freecell-26"));
    table.configure(|settings| settings.new_games = crate::store::NewGames::Easy);
    table.keys(&[Key::Escape]);
    table.press("Review");
    table.keys(&[Key::F2]);
    table.think_until(|table| !table.title().contains("#26 "));
    assert!(table.steps() == 0 && table.screen().is_none());
}

#[test]
fn a_deal_from_the_history_is_the_players_own_after_a_review_too() {
    let mut table = in_own_game();
    table.keys(&[Key::F3]);
    table.write("617\n2a");
    table.choose(&["Statistics", "History", "Review #1", "Done", "Lost #1"]);
    assert_eq!((table.title(), table.play().side_game_kind()), ("FreeCell #1", None));
}
