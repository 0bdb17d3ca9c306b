//! Reviews that begin from a link, a paste or the history.

use bevy::{a11y::AccessibilityNode, input::keyboard::Key, prelude::*, ui::UiGlobalTransform};

use crate::{
    app::{
        features::review::{invitation::InvitationScreen, screen::ReviewScreen},
        play::dealer::DealCommand,
        tests::{
            classic,
            screens::ask,
            sharing::in_own_game,
            table::{Table, shown},
            winning::solution,
        },
    },
    notation::{link::write_link, write_board},
    rules::{Rules, Variant},
    session::tests::won_game,
};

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
    table.run_until(|table| table.steps() == 3 && table.screen() == shown(ReviewScreen));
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
        (shown(InvitationScreen), "FreeCell #617", 0)
    );
    table.press("Race it");
    table.wait(3.0);
    assert_eq!(table.rival().record().cursor, 0);
    let moves = solution("freecell-617");
    table.write(&moves[..2]);
    table.wait(4.5);
    assert_eq!(table.rival().record().cursor, 3, "the friend moved every two seconds");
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
fn no_way_of_dealing_gives_up_the_players_own_game_unseen() {
    let mut table = in_own_game();
    let link = write_link(&won_game(617), false, None).unwrap();
    table.paste(&link);
    table.paste("rubbish");
    assert_eq!(table.screen(), shown(InvitationScreen));
    table.keys(&[Key::F2]);
    assert_eq!((table.title(), table.steps()), ("FreeCell #1", 1));
    let ways_away: [&dyn Fn(&mut Table); 3] = [
        &|table| table.choose(&["Daily set", "Play today"]),
        &|table| table.paste(&link),
        &|table| {
            ask(table, DealCommand::Switch(Variant::Bisley.into()));
            table.settle();
        },
    ];
    for leave in ways_away {
        leave(&mut table);
        table.keys(&[Key::F3]);
        ask(&mut table, DealCommand::Start(classic(617)));
        table.write("2a");
        assert_eq!((table.title(), table.steps()), ("FreeCell #617", 1));
        ask(&mut table, DealCommand::Switch(Rules::default()));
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
