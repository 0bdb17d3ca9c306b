//! Seeded random input, sent without waiting for any animation.

use bevy::{input::keyboard::Key, prelude::*};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{deal, every_rule_set, player::letter, screens::ask, table::Table, winning::cascading};
use crate::{
    app::{
        base::{layout::Layout, viewport::Viewport},
        play::dealer::DealCommand,
        table::celebration::Celebration,
    },
    notation::keys,
    rules::{Autoplay, Game, GameId, Rules},
    session::StartRequest,
};

const KEYS: [Key; 17] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::Space,
    Key::Enter,
    Key::Escape,
    Key::Escape,
    Key::Home,
    Key::Tab,
    Key::Backspace,
    Key::F1,
    Key::F3,
    Key::F4,
    Key::F5,
    Key::F6,
    Key::PageDown,
];

fn act(table: &mut Table, pad: Entity, random: &mut StdRng) {
    let board = table.board();
    let anywhere = table.get::<Viewport>().size
        * Vec2::new(random.random_range(-0.05..1.05), random.random_range(-0.05..1.05));
    let legal = board.legal_moves().choose(random).copied();
    match (random.random_range(0..28), legal) {
        (0..=5, Some(made)) => {
            if table.screen().is_some() {
                table.strike(&[Key::Escape]);
            }
            [made.from, made.to]
                .into_iter()
                .flat_map(keys::key_of)
                .for_each(|key| table.strike(&[letter(key)]));
        }
        (6..=8, Some(made)) => {
            table.start_drag(table.point_on(board.moving(made)[0]), table.on_pile(made.to));
            if random.random_bool(0.6) {
                table.set_button(MouseButton::Left, false);
            }
        }
        (9, Some(made)) => table.double_click(table.on_pile(made.from)),
        (10, _) => table.click(anywhere),
        (11, _) => table.point(anywhere),
        (12, _) => table.set_button(
            *[MouseButton::Left, MouseButton::Right].choose(random).unwrap(),
            random.random(),
        ),
        (13 | 14, _) => table.strike(&[KEYS.choose(random).unwrap().clone()]),
        (15, _) => {
            table.strike(&[letter(char::from(*b"1234567890abcdhsvw".choose(random).unwrap()))])
        }
        (16, _) => table
            .strike(&[Key::Shift, [Key::ArrowUp, Key::ArrowDown].choose(random).unwrap().clone()]),
        (17 | 18, _) => table.strike(&[
            Table::command_key(),
            letter(*['z', 'z', 'z', 'y', 'y', 'r'].choose(random).unwrap()),
        ]),
        (19, _) => {
            // A number of its own, as F2 would make the run unrepeatable.
            table.strike(&[Key::F3]);
            table.write(&format!("{}\n", random.random_range(1..1000)));
        }
        (20, _) if random.random_bool(0.3) => {
            table.resize(
                random.random_range(640.0..900.0_f32).round(),
                random.random_range(480.0..700.0_f32).round(),
                1.0,
            );
        }
        (21, _) => table.focus(random.random()),
        (22, _) => table.configure(|settings| {
            settings.autoplay =
                *[Autoplay::Off, Autoplay::Safe, Autoplay::Full].choose(random).unwrap();
            [settings.card_by_card, settings.one_click, settings.left_handed] = random.random();
            settings.reduced_motion = random.random_bool(0.1);
        }),
        (23..=25, _) => {
            use GamepadButton::{
                DPadDown, DPadLeft, DPadRight, DPadUp, East, LeftTrigger, North, RightThumb, South,
                West,
            };
            let all = [
                DPadDown,
                DPadLeft,
                DPadRight,
                DPadUp,
                East,
                LeftTrigger,
                North,
                RightThumb,
                South,
                South,
                West,
            ];
            let buttons: Vec<GamepadButton> = all.sample(random, 2).copied().collect();
            if random.random_bool(0.25) {
                table.push_with_trigger(pad, &buttons)
            } else {
                table.push(pad, &buttons)
            }
        }
        _ => table.frames(6),
    }
    table.frames(random.random_range(0..3));
}

fn shake(table: &mut Table, seed: u64, inputs: usize) {
    let mut random = StdRng::seed_from_u64(seed);
    let pad = table.plug_in("Pad", 0);
    (0..inputs).for_each(|_| act(table, pad, &mut random));
    table.point(Vec2::ZERO);
    table.focus(false);
    table.settle();
    table.assert_matches_rules();
    assert_eq!(Game::replay(table.play().game().record()).unwrap().board(), &table.board());
    let (board, layout) = (table.board(), table.front::<Layout>());
    assert!(
        board.rules().piles().all(|pile| layout.table.contains(layout.pile_rect(&board, pile).max))
    );
}

#[test]
fn random_input_always_settles_with_every_card_where_the_rules_say() {
    for (seed, rules) in (0..).zip(every_rule_set()) {
        let mut table = Table::opening(default(), StartRequest::Start(deal(rules, 7)));
        (0..3).for_each(|round| shake(&mut table, seed * 10 + round, 70));
        assert!(table.player().tally(rules).played > 0, "no move was made in {rules}");
    }
}

#[test]
fn random_input_settles_in_every_other_game_and_across_changes_of_game() {
    let mut table = Table::new(deal(Rules::default(), 7));
    table.resize(640.0, 480.0, 1.0);
    for (seed, game) in (0..).zip(GameId::built_in()).filter(|(_, game)| game.variant().is_none()) {
        table.focus(true);
        ask(&mut table, DealCommand::Start(deal(game, 7)));
        assert_eq!(table.board().rules().game(), game);
        shake(&mut table, seed, 30);
    }
}

#[test]
fn random_input_in_the_finish_and_the_cascade_settles_too() {
    for seed in 0..6 {
        let mut table = cascading();
        if seed % 2 == 0 {
            table.command('z');
            table.command('y');
            table.frames(12);
            assert_eq!(*table.front::<Celebration>(), Celebration::Finishing);
        }
        shake(&mut table, seed, 25);
    }
}
