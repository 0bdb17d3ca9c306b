//! The coach at the table.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    classic, deal, midgame, sized,
    table::{Table, shown},
    winning::solution,
};
use crate::{
    app::{
        base::{layout::Layout, sleep::Pace},
        features::{
            coach::{par::Par, reply::Reply, state::Coach},
            endings::won::WonScreen,
        },
        play::{dealer::Dealer, search::Budget},
        table::{
            celebration::Celebration,
            hint_arrow::{ArrowPiece, HintArrow},
        },
    },
    coach::{Effort, Winnability},
    rules::{Autoplay, Rules, Start, Variant},
    store::{CoachView, NewGames},
    support::draw_three,
};

/// In deal 1, the last of these moves loses the game.
pub const BLUNDER: &str = "1a1b1c1d";

impl Table {
    pub fn reply(&self) -> Option<&Reply> {
        self.get::<Coach>().reply.as_ref()
    }

    pub fn ask_for_hint(&mut self) {
        self.write("h");
        if self.reply().is_none() {
            self.think_until(|table| table.reply().is_some());
        }
    }

    pub fn await_standing(&mut self, wanted: Winnability) {
        self.think_until(|table| {
            let coach = table.get::<Coach>();
            coach.winnability == Some(wanted) && !coach.is_searching()
        });
        self.frames(1);
    }

    /// Where the head of the hint's arrow is, if the arrow is shown.
    pub fn arrow(&mut self) -> Option<Vec2> {
        let world = self.app.world_mut();
        let mut arrows = world.query_filtered::<&Visibility, With<HintArrow>>();
        let is_shown = arrows.single(world).unwrap() != Visibility::Hidden;
        let mut pieces = world.query::<(&ArrowPiece, &Transform)>();
        let head = pieces.iter(world).find(|piece| *piece.0 == ArrowPiece::Head).unwrap();
        is_shown.then(|| head.1.translation.xy() * Vec2::new(1.0, -1.0))
    }
}

#[test]
fn a_hundred_deals_are_won_by_following_hints_and_set_no_record() {
    let mut table = Table::new(classic(1));
    table.configure(|settings| {
        (settings.autoplay, settings.reduced_motion) = (Autoplay::Full, true)
    });
    // Full autoplay alone would lose 1941.
    for number in (1..100).chain([1941]) {
        table.keys(&[Key::F3]);
        table.write(&format!("{number}\n"));
        table.ask_for_hint();
        table.write(&"h".repeat(600));
        assert_eq!(table.title(), format!("FreeCell #{number} - won"));
    }
    let tally = table.player().tally(Rules::default());
    assert_eq!((tally.played, tally.won, tally.assisted, tally.streak), (100, 100, 100, 0));
    assert_eq!((tally.best_time, tally.fewest_moves), (None, None));
}

#[test]
fn a_hint_is_an_arrow_with_a_reason_and_then_the_game_rests() {
    let mut table = Table::new(classic(617));
    table.write("2h");
    assert_eq!(table.reply(), None, "with a card chosen, H sends it home");
    table.ask_for_hint();
    let Some(Reply::Hint { advice, words, .. }) = table.reply().cloned() else { panic!() };
    let words = words.in_english();
    assert!(words.starts_with("The ") && words.contains(": "), "{words}");
    table.settle();
    let place = table.front::<Layout>().top_rect(&table.board(), advice.played.to).center();
    assert!(table.arrow().unwrap().distance(place) < 1.0 && table.says(&words));
    assert!(!table.get::<Coach>().is_searching() && *table.get::<Pace>() < Pace::OnWake);
    table.press("Play it");
    assert!(table.play().game().record().steps[0].assisted && table.arrow().is_none());
}

#[test]
fn a_hint_counts_as_help_even_if_the_player_makes_the_move() {
    let mut table = Table::new(classic(617));
    table.ask_for_hint();
    table.keys(&[Key::Escape]);
    assert_eq!((table.reply(), table.screen()), (None, None));
    table.write(&solution("freecell-617"));
    assert_eq!(table.player().tally(Rules::default()).assisted, 1);
}

#[test]
fn rewind_goes_to_the_last_winnable_position_and_marks_the_move() {
    let mut table = Table::new(classic(1));
    table.await_standing(Winnability::Winnable);
    table.write(BLUNDER);
    let (steps, blunder) = (table.steps(), table.play().game().last_moves()[0]);
    table.await_standing(Winnability::NoLongerWinnable);
    assert!(table.says("No longer winnable"));
    table.press("Rewind");
    table.settle();
    assert_eq!(
        (table.steps(), table.reply().and_then(|it| it.suggestion().shown_move())),
        (steps - 1, Some(blunder))
    );
    assert!(
        table.says("This move lost the game")
            && table.arrow().is_some()
            && table.play().game().can_redo()
    );
    table.press("Better move");
    table.write(&"h".repeat(600));
    assert!(table.board().is_won());
}

#[test]
fn a_deal_chosen_by_number_is_dealt_though_it_cannot_be_won() {
    let no_cells = Rules::new(Variant::FreeCell, sized(0, 8, false)).unwrap();
    let mut table = Table::new(deal(no_cells, 1));
    table.keys(&[Key::F3]);
    table.write("2\n");
    table.await_standing(Winnability::Hopeless);
    assert!(table.says("This deal cannot be won") && !table.play().is_assisted());
}

#[test]
fn a_hint_in_a_deal_that_cannot_be_won_says_so_and_gives_a_move_to_play_on_with() {
    let no_cells = Rules::new(Variant::FreeCell, sized(0, 8, false)).unwrap();
    let mut table = Table::new(deal(no_cells, 8));
    table.await_standing(Winnability::Hopeless);
    table.ask_for_hint();
    table.frames(1);
    assert!(table.says("This deal cannot be won, but you can play on. The"));
    table.write("h");
    assert_eq!(table.steps(), 1);
}

#[test]
fn a_hint_in_a_game_that_was_thrown_away_offers_to_rewind_and_no_move() {
    let mut table = Table::new(classic(1));
    table.write(BLUNDER);
    table.ask_for_hint();
    assert_eq!(table.reply(), Some(&Reply::Nothing(Winnability::NoLongerWinnable)));
}

#[test]
fn with_no_verdict_a_hint_is_a_guess_that_says_so_and_asking_again_plays_it() {
    let mut table = Table::new(deal(draw_three(), 5));
    table.configure(|settings| settings.coach.view = CoachView::AllSeeing);
    table.await_standing(Winnability::Unknown);
    table.ask_for_hint();
    table.settle();
    assert!(table.says("A guess, not proved to win. The ace of") && table.arrow().is_some());
    assert!(table.play().is_assisted() && !table.says("Show me"));
    let mut shapes = vec![table.board().shape()];
    for steps in 1..=6 {
        table.write("h");
        assert_eq!(table.steps(), steps);
        assert!(!shapes.contains(&table.board().shape()), "the hints go in circles");
        shapes.push(table.board().shape());
        table.ask_for_hint();
    }
}

#[test]
fn a_hint_does_not_wait_for_a_long_search_and_gives_way_to_its_proof() {
    // The first search is too brief for this deal, and the second takes 115,000 nodes.
    let two_cells = Rules::new(Variant::FreeCell, sized(2, 8, false)).unwrap();
    let mut table = Table::new(deal(two_cells, 1));
    table.configure(|settings| settings.coach.status = false);
    table.app.insert_resource(Budget(Effort { hint_nodes: 1000, ..Effort::DESKTOP }));
    table.keys(&[Key::F3]);
    table.write("3941\n");
    table.ask_for_hint();
    assert!(table.reply().unwrap().is_guess() && table.get::<Coach>().is_searching());
    table.think_until(|table| !table.reply().unwrap().is_guess());
    table.frames(1);
    assert!(
        table.reply().and_then(|it| it.suggestion().shown_move()).is_some()
            && table.says("Show me")
    );
}

#[test]
fn show_me_pauses_steps_and_plays_to_the_win_where_par_is_shown() {
    let mut table = Table::new(midgame());
    table.ask_for_hint();
    table.press("Show me");
    table.run_until(|table| table.steps() == 1);
    table.keys(&[Key::Space]);
    table.wait(3.0);
    assert_eq!(table.steps(), 1);
    table.keys(&[Key::ArrowRight, Key::ArrowRight, Key::ArrowLeft]);
    assert_eq!(table.steps(), 2);
    table.keys(&[Key::Space]);
    table.run_until(|table| table.front::<Celebration>().has_effect());
    table.think_until(|table| table.get::<Par>().moves.is_some());
    table.keys(&[Key::Escape]);
    assert_eq!(table.screen(), shown(WonScreen));
    assert!(table.says("Par") && table.says("sets no record"));
    assert!(table.get::<Par>().moves.unwrap() <= table.play().game().move_count());
}

#[test]
fn with_its_parts_off_the_coach_neither_thinks_nor_speaks() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::Escape]);
    for name in ["Coach", "Hints", "Say if", "Offer to rewind", "Close"] {
        table.press(name);
    }
    table.keys(&[Key::Escape]);
    table.write(BLUNDER);
    table.write("h");
    assert!(!table.get::<Coach>().is_searching() && table.reply().is_none());
    assert!(!table.says("innable") && !table.says("Hint"));
}

#[test]
fn turning_the_show_off_stops_it() {
    let mut table = Table::new(classic(617));
    table.ask_for_hint();
    table.press("Show me");
    table.keys(&[Key::F10]);
    ["Coach", "Offer to show", "Close"].into_iter().for_each(|name| table.press(name));
    table.keys(&[Key::Escape]);
    let steps = table.steps();
    table.wait(3.0);
    assert_eq!((table.screen(), table.reply(), table.steps()), (None, None, steps));
}

#[test]
fn after_a_win_the_main_button_deals_the_next_number_only_if_that_is_known_to_suit() {
    for (wish, is_next) in [(NewGames::Winnable, true), (NewGames::Hard, false)] {
        let mut table = Table::new(classic(617));
        table.configure(|settings| (settings.new_games, settings.reduced_motion) = (wish, true));
        table.write(&solution("freecell-617"));
        table.run_until(|table| table.screen() == shown(WonScreen));
        table.wait(1.0);
        table.keys(&[Key::Enter]);
        assert_eq!(table.title() == "FreeCell #618", is_next);
        table.think_until(|table| !table.board().is_won());
    }
}

#[test]
fn a_new_game_is_winnable_or_the_player_is_told() {
    let rules =
        |cells, columns| Rules::new(Variant::FreeCell, sized(cells, columns, false)).unwrap();
    for rules in [rules(1, 8), rules(0, 4)] {
        let first = deal(rules, 1_000_001);
        let mut table = Table::new(first);
        table.keys(&[Key::F2]);
        table.think_until(|table| !table.get::<Dealer>().is_searching());
        table.frames(1);
        let start: Start = table.play().game().record().start;
        assert!(start != first && start.rules() == rules);
        table.settle();
        let is_winnable = table.get::<Coach>().winnability == Some(Winnability::Winnable);
        assert_ne!(table.says("No winnable deal turned up"), is_winnable);
        table.configure(|settings| settings.new_games = NewGames::Any);
        table.keys(&[Key::F2]);
        assert_ne!(table.play().game().record().start, start);
    }
}

#[test]
fn show_me_steps_back_no_further_than_the_deal_and_waits_for_the_focus() {
    let mut table = Table::new(classic(1));
    table.write("1a");
    table.keys(&[Key::F3]);
    table.write("617\n");
    table.ask_for_hint();
    table.press("Show me");
    table.keys(&[Key::ArrowLeft]);
    table.focus(false);
    table.wait(5.0);
    assert_eq!((table.title(), table.steps()), ("FreeCell #617", 0));
    table.focus(true);
    table.run_until(|table| table.steps() == 1);
}
