use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::*;
use crate::{
    session::tests::{number, won_game},
    support::{play, strict_king_albert},
};

const SITE: Option<&str> = Some("https://example.org/games/freecell/");

fn rules() -> impl Strategy<Value = Rules> {
    let sized = (0..=10_u8, 4..=10_u8, any::<bool>()).prop_map(|(cells, columns, take_back)| {
        let options = Options {
            cells: Some(cells),
            columns: Some(columns),
            take_back: Some(take_back),
            draw: None,
            ..Options::default()
        };
        Rules::new(Variant::BakersGame, options).unwrap()
    });
    let draw_three =
        Rules::new(Variant::Klondike, Options { draw: Some(3), ..Options::default() }).unwrap();
    prop_oneof![4 => prop::sample::select(Variant::ALL).prop_map(Rules::from), 1 => sized, 1 => Just(draw_three), 1 => Just(strict_king_albert())]
}

fn games() -> impl Strategy<Value = Game> {
    let deals = prop_oneof![Just(-2), 1..=8_589_934_591_i64];
    let steps = prop::collection::vec(
        (any::<Index>(), 0..MODES.len(), 0..40_000_u64, any::<bool>()),
        0..40,
    );
    (rules(), deals, any::<bool>(), steps).prop_map(|(rules, deal, is_board, steps)| {
        let start = Start::Deal(rules, number(deal));
        let mut game = Game::new(if is_board { Start::Board(start.board()) } else { start });
        let mut clock = Duration::ZERO;
        for (choice, mode, tenths, assisted) in steps {
            let legal = game.board().legal_moves();
            clock += Duration::from_millis(100 * tenths);
            if !legal.is_empty() {
                let _ = game
                    .play(Step { assisted, ..Step::new(*choice.get(&legal), MODES[mode], clock) });
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_game_comes_back_from_its_link_even_through_a_mail(game in games(), assisted: bool) {
        let link = write_link(&game, assisted, SITE).unwrap();
        let lines: Vec<&str> = link.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap()).collect();
        let mailed = format!("> <{}>.\r\n", lines.join(" \r\n> "));
        let code = write_link(&game, assisted, None).unwrap();
        let chat = format!("Beat my #617: https://fc2-games.example/#{code} and then try #618 ♠");
        let redirect = format!("https://example.org/?id=3fc1-9a&url=https%3A%2F%2Fexample.org%2F%23{code}&data=05");
        for text in [&link, &mailed, &code, &chat, &redirect, &format!("Here is {code}. Have fun")] {
            prop_assert_eq!(read_link(text), Ok(Shared { game: game.clone(), assisted }));
        }
    }

    #[test]
    fn a_changed_or_cut_link_opens_no_other_game(game in games(), place: Index, letter: char) {
        let code = write_link(&game, false, None).unwrap();
        let (head, tail) = code.split_at(place.index(code.len()));
        prop_assert!(read_link(head).is_err());
        for changed in [format!("{head}{letter}{}", &tail[1..]), format!("{head}{letter}{tail}"), format!("{head}{}", &tail[1..])] {
            prop_assert!(read_link(&changed).ok().is_none_or(|shared| shared.game == game), "{changed}");
        }
    }

    #[test]
    fn nothing_under_a_right_checksum_panics(version in 1..=2, bytes in prop::collection::vec(prop_oneof![4 => 0..4_u8, 1 => any::<u8>()], 0..60)) {
        let body = format!("fc{version}-{}", URL_SAFE_NO_PAD.encode(bytes));
        let read = read_link(&format!("{body}{:08x}", crc32fast::hash(body.as_bytes())));
        prop_assert!(matches!(read, Ok(_) | Err(LinkError::Newer)));
    }
}

#[test]
fn a_hundred_slow_moves_take_under_500_characters() {
    let (won, mut game) = (won_game(617), Game::new(won_game(617).record().start));
    let mut moves: Vec<Move> = won.record().steps.iter().map(|step| step.played).collect();
    let there = Move::single(PileId::Cell(0), PileId::Cell(1));
    moves.splice(1..1, [there, there.reversed()].repeat(3));
    for (minute, played) in (0..100).zip(moves) {
        game.play(Step::new(played, Autoplay::Safe, Duration::from_secs(60 * minute))).unwrap();
    }
    assert_eq!(game.record().cursor, 100);
    assert!(write_link(&game, false, SITE).unwrap().len() < 500);
}

#[test]
fn the_version_1_sample_opens_and_is_what_is_written() {
    let sample = include_str!("../../../tests/fixtures/links/version-1.txt").trim();
    assert_eq!(write_link(&won_game(617), false, None).unwrap(), sample);
    assert_eq!(read_link(sample), Ok(Shared { game: won_game(617), assisted: false }));
}

/// The first moves of a game that uses both values that came with version 2.
fn version_2_game() -> Game {
    let mut game = Game::new(Start::Deal(strict_king_albert(), number(3)));
    for autoplay in [Autoplay::Wait, Autoplay::Wait, Autoplay::Safe, Autoplay::Wait] {
        let clock = Duration::from_secs(2 * game.record().cursor as u64);
        game.play(Step::new(choices(game.board())[0], autoplay, clock)).unwrap();
    }
    game
}

#[test]
fn the_version_2_sample_opens_and_is_what_is_written() {
    let sample = include_str!("../../../tests/fixtures/links/version-2.txt").trim();
    assert_eq!(write_link(&version_2_game(), false, None).unwrap(), sample);
    assert_eq!(read_link(sample), Ok(Shared { game: version_2_game(), assisted: false }));
}

#[test]
fn the_version_3_sample_opens_with_a_players_game_and_is_what_is_written() {
    let sample = include_str!("../../../tests/fixtures/links/version-3.txt").trim();
    let own = crate::rules::GameId::load(
        "sample",
        include_str!("../../../tests/fixtures/games/version-1.ron"),
    )
    .unwrap();
    let mut game = Game::new(Start::Deal(own.into(), number(3)));
    play(&mut game, Autoplay::Safe, "s s");
    assert_eq!(write_link(&game, false, None).unwrap(), sample);
    assert_eq!(read_link(sample), Ok(Shared { game, assisted: false }));
}

#[test]
fn a_link_has_version_2_only_if_version_1_cannot_hold_its_game() {
    let prefix = |game: &Game| write_link(game, false, None).unwrap()[..4].to_owned();
    let dealt = |rules| Game::new(Start::Deal(rules, number(1)));
    assert_eq!(prefix(&dealt(Variant::KingAlbert.into())), "fc1-");
    assert_eq!(prefix(&dealt(strict_king_albert())), "fc2-");

    let mut game = dealt(Rules::default());
    play(&mut game, Autoplay::Off, "1a");
    assert_eq!(prefix(&game), "fc1-");
    play(&mut game, Autoplay::Wait, "2b");
    assert_eq!(prefix(&game), "fc2-");
    game.undo();
    assert_eq!(prefix(&game), "fc1-");
}

#[test]
fn each_fault_has_its_own_error() {
    let whole = |body: &str| format!("{body}{:08x}", crc32fast::hash(body.as_bytes()));
    let packed = |bytes: [u8; 6]| whole(&format!("fc1-{}", URL_SAFE_NO_PAD.encode(bytes)));
    assert!(read_link(&packed([0, 0, 0, 0, 4, 1])).is_ok());
    for (text, error) in [
        ("https://example.org/", LinkError::Missing),
        ("https://fc2-games.example/", LinkError::Missing),
        ("3f fc 1-2", LinkError::Missing),
        (&whole("fc3-AAAAAAQB"), LinkError::Newer),
        (&packed([126, 0, 0, 0, 4, 1]), LinkError::Newer),
        (&packed([0, 0, 0, 0, 4, 2]), LinkError::Newer),
        (&format!("fc1-{}", "A".repeat(1_000_000)), LinkError::TooLong),
        ("fc1-AAAAé0000000", LinkError::Damaged),
    ] {
        assert_eq!(read_link(text), Err(error));
    }
}
