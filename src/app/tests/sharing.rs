//! Links, pasted text, the daily deal and races.

use bevy::{input::keyboard::Key, prelude::*};

use super::{classic, deal, table::Table, winning::solution};
use crate::{
    app::{
        base::capabilities::PlatformRequest,
        features::{coach::par::Par, races::rival::RivalTable},
        input::intent::Intent,
        play::{game::TableGame, search::Budget},
    },
    coach::Effort,
    rules::{Game, Rules, Variant},
    store::{Day, SideGameKind},
};

impl Table {
    pub fn paste(&mut self, text: &str) {
        self.app.world_mut().write_message(Intent::Paste(text.to_owned()));
        self.frames(3);
    }

    pub fn copied(&mut self) -> String {
        let PlatformRequest::Copy(text) = self.platform_request() else {
            panic!("nothing was copied")
        };
        text
    }

    pub fn choose(&mut self, names: &[&str]) {
        self.keys(&[Key::F10]);
        names.iter().for_each(|name| self.press(name));
    }

    /// The game on the rival's table.
    pub fn rival(&self) -> &Game {
        self.app.world().get::<TableGame>(self.get::<RivalTable>().0.unwrap()).unwrap().game()
    }

    pub fn assert_own_game_is_intact(&mut self) {
        self.choose(&["My game"]);
        let tally = self.player().tally(Rules::default());
        assert_eq!((self.title(), self.steps(), tally.played, tally.won), ("FreeCell #1", 1, 1, 0));
        assert_eq!(self.player().history_len(Rules::default()), 0);
    }
}

pub fn in_own_game() -> Table {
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
    assert!(table.says("This is a shared game."));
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
    let rival = table.rival();
    let seconds_a_move = rival.time_at_end().as_secs_f32() / rival.record().steps.len() as f32;
    assert!(rival.boards().last().unwrap().is_won() && (2.0..3.0).contains(&seconds_a_move));
    assert_eq!((table.title(), table.steps()), ("FreeCell #26", 0));
}

#[test]
fn the_daily_deal_goes_into_the_calendar_with_its_par() {
    let (mut table, today) = (in_own_game(), Day::today());
    // Some days' deals need more than the tests' usual effort.
    table.app.insert_resource(Budget(Effort { shortening_nodes: 0, ..Effort::DESKTOP }));
    table.choose(&["Daily set", "Play today"]);
    assert_eq!(
        (table.play().game().record().start, table.play().side_game_kind()),
        (today.deal(), Some(&SideGameKind::Daily(today)))
    );
    table.write("h");
    table.ask_for_hint();
    table.write(&"h".repeat(400));
    table.think_until(|table| table.get::<Par>().moves.is_some());
    let win = table.player().daily_wins().all().next().unwrap().1;
    assert_eq!(
        (win.moves, win.par, win.assisted),
        (table.play().game().move_count(), table.get::<Par>().moves, true)
    );
    table.keys(&[Key::Escape]);
    table.press("Calendar");
    table.frames(1);
    let spoken = table.spoken();
    assert!(spoken.contains(&format!("{}, 1 of 6 won", today.0)) && table.says("Streak: 0"));
    table.assert_own_game_is_intact();
}
