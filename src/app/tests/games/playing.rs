//! A game of each family is won with each device, and the new kinds of move can be seen and heard.

use std::collections::{HashSet, VecDeque};

use bevy::{a11y::AccessibilityNode, input::keyboard::Key, prelude::*};

use crate::{
    app::{
        base::{direction::Direction, language::ActiveLanguage, layout::Layout},
        input::{
            devices::{Device, Devices},
            intent::{Intent, RunLength},
        },
        play::dealer::DealCommand,
        table::hand::{hands::Hands, state::Hand},
        tests::{deal, screens::ask, table::Table},
    },
    language::Catalogue,
    rules::{
        Move, PileId, Start,
        tests::games::{board, recorded_win, rules_of},
    },
    session::StartRequest,
    store::MemoryStorage,
};

const ONE_OF_EACH_FAMILY: [&str; 6] =
    ["penguin", "russian", "scorpion", "tripeaks", "pyramid", "la-belle-lucie"];

/// Wins each game with a function that makes one move.
fn win_each(mut make_move: impl FnMut(&mut Table, Entity, Move)) {
    let mut table = Table::opening(MemoryStorage::default(), StartRequest::Resume);
    table.resize(640.0, 480.0, 1.0);
    let pad = table.plug_in("Pad", 0);
    for name in ONE_OF_EACH_FAMILY {
        let win = recorded_win(rules_of(name));
        ask(&mut table, DealCommand::Start(win.record().start));
        for (step, after) in win.record().steps.iter().zip(win.boards().skip(1)) {
            make_move(&mut table, pad, step.played);
            assert_eq!(table.board(), *after, "{name}: {:?}", step.played);
        }
        assert!(
            table.title().ends_with("won") && table.player().tally(rules_of(name)).won == 1,
            "{name}"
        );
    }
}

#[test]
fn each_family_is_won_by_the_mouse() {
    win_each(|table, _, made| {
        let (board, layout) = (table.board(), table.front::<Layout>().clone());
        let from = layout.top_rect(&board, made.from);
        if board.rules().turns_stock(made) && board.rules().description().stock_top_shows() {
            table.write("s");
        } else if board.rules().turns_stock(made) {
            table.click(from.center());
        } else {
            table.drag(table.point_on(board.moving(made)[0]), table.on_pile(made.to));
        }
    });
}

/// The fewest intents that make a move, as indices into `intents`.
fn route(table: &Table, device: Device, intents: &[Intent], wanted: Move) -> Vec<usize> {
    let (board, layout, devices) =
        (table.board(), table.front::<Layout>(), Devices { last: device, ..default() });
    let mut waiting = VecDeque::from([(Hand::clone(table.front::<Hands>()), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((hand, route)) = waiting.pop_front() {
        for (index, intent) in intents.iter().enumerate() {
            let (mut next, route) = (hand.clone(), [&route[..], &[index]].concat());
            match next.act(intent, &board, layout, (devices.last, default()), false) {
                Some(Ok(Some(made))) if board.after(made) == board.after(wanted) => return route,
                Some(Ok(None))
                    if seen.insert(format!(
                        "{:?}",
                        (next.cursor, next.held, next.reach, next.mode)
                    )) =>
                {
                    waiting.push_back((next, route))
                }
                _ => {}
            }
        }
    }
    panic!("{device:?} cannot make {wanted:?} in {board:?}");
}

const INTENTS: [Intent; 9] = [
    Intent::Point(Direction::Left),
    Intent::Point(Direction::Right),
    Intent::Point(Direction::Up),
    Intent::Point(Direction::Down),
    Intent::Select,
    Intent::Confirm,
    Intent::Hold(RunLength::Longer),
    Intent::Hold(RunLength::Shorter),
    Intent::ToCell,
];

#[test]
fn each_family_is_won_by_the_keys() {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Shift, Space};
    let keys: [&[Key]; 9] = [
        &[ArrowLeft],
        &[ArrowRight],
        &[ArrowUp],
        &[ArrowDown],
        &[Space],
        &[Enter],
        &[Shift, ArrowUp],
        &[Shift, ArrowDown],
        &[Key::Character("s".into())],
    ];
    let intents = [&INTENTS[..8], &[Intent::Type('s')]].concat();
    win_each(|table, _, made| {
        route(table, Device::Keyboard, &intents, made)
            .into_iter()
            .for_each(|index| table.strike(keys[index]));
        table.frames(1);
    });
}

#[test]
fn each_family_is_won_by_a_pad() {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, North, South, West};
    let buttons = [DPadLeft, DPadRight, DPadUp, DPadDown, South, West, DPadUp, DPadDown, North];
    win_each(|table, pad, made| {
        let route = route(table, Device::Pad(pad), &INTENTS, made);
        let needs_trigger = |index: usize| matches!(INTENTS[index], Intent::Hold(_));
        for presses in route.chunk_by(|&one, &next| needs_trigger(one) == needs_trigger(next)) {
            let pressed: Vec<_> = presses.iter().map(|&index| buttons[index]).collect();
            if needs_trigger(presses[0]) {
                table.push_with_trigger(pad, &pressed)
            } else {
                table.push(pad, &pressed)
            }
        }
    });
}

#[test]
fn spiders_stock_says_why_it_does_not_deal_and_a_finished_run_is_seen_before_it_leaves() {
    let columns =
        format!(": KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S | : | : 9S 8S{}", " | : 7S".repeat(7));
    let mut table =
        Table::new(Start::Board(board(rules_of("spider"), &format!("Stock: * AS | {columns}"))));
    let (stock, ace) = (
        table.front::<Layout>().slot(PileId::Stock).center(),
        table.board().top(PileId::Stock).unwrap(),
    );
    table.click(stock);
    assert!(table.refusal().unwrap().ends_with("column 2 is empty") && table.says("9 deals"));
    table.drag(table.on_pile(PileId::Column(2)), table.on_pile(PileId::Column(1)));
    table.wait(0.5);
    table.click(stock);
    table.wait(0.3);
    assert_eq!(table.shown_in(ace), PileId::Column(0));
    assert!(table.spoken().iter().any(|words| words.contains("A finished run leaves.")));
    table.settle();
    assert_eq!(table.shown_in(ace), PileId::FinishedRun(0));
    table.command('z');
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn one_click_plays_a_card_in_tripeaks_and_two_clicks_make_a_pair_in_pyramid() {
    let mut table = Table::new(deal(rules_of("pyramid"), 1));
    let middle_of =
        |table: &Table, place| table.front::<Layout>().slot(PileId::Place(place)).center();
    // The bottom row starts with the ace of spades, and ends with the queen of hearts.
    table.click(middle_of(&table, 21));
    table.click(middle_of(&table, 27));
    assert_eq!(table.board().cards_home(), 2);
    assert!(table.says("Pass 1/3"));
    let win = recorded_win(rules_of("tripeaks"));
    ask(&mut table, DealCommand::Start(win.record().start));
    for step in &win.record().steps[..8] {
        table.wait(0.5);
        table.click(table.front::<Layout>().slot(step.played.from).center());
    }
    assert_eq!(Some(&table.board()), win.boards().nth(8));
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn a_redeal_gathers_the_cards_and_every_game_has_instructions_and_a_hint() {
    let mut table = Table::new(deal(rules_of("la-belle-lucie"), 1));
    table.write("s");
    table.run_until(|table| table.faces_shown().len() < 10);
    table.settle();
    table.assert_matches_rules();
    assert!(table.says("1 redeal"));
    for (name, words) in [
        ("spider", "not while a column is empty"),
        ("pyramid", "add up to 13"),
        ("golf", "are not neighbours"),
        ("canfield", "fills each empty column"),
    ] {
        ask(&mut table, DealCommand::Start(deal(rules_of(name), 1)));
        table.keys(&[Key::F1]);
        assert!(table.says(words), "{name}");
        table.keys(&[Key::Escape]);
        table.ask_for_hint();
        assert!(table.says("A guess, from the cards that you have seen"), "{name}");
        table.write("h");
        assert_eq!(table.steps(), 1, "{name}");
    }
}

#[test]
fn the_stocks_label_stays_on_its_card_in_every_language_and_is_always_spoken_in_words() {
    let catalogue = Catalogue::default();
    for (name, english, figures) in
        [("spider", "5 deals", "5×"), ("la-belle-lucie", "2 redeals", "2×")]
    {
        let mut table = Table::new(deal(rules_of(name), 1));
        assert!(table.says(english), "{name}");
        table.resize(360.0, 780.0, 1.0);
        table.settle();
        table.frames(3);
        assert!(table.words().iter().any(|words| words == figures), "{name}");
        assert!(table.spoken().iter().any(|words| words.ends_with(english)), "{name}");
        for (width, height) in [(360.0, 780.0), (640.0, 480.0), (900.0, 600.0)] {
            table.resize(width, height, 1.0);
            table.settle();
            let stock = table.front::<Layout>().top_rect(&table.board(), PileId::Stock);
            for file in catalogue.languages() {
                table.app.insert_resource(ActiveLanguage(catalogue.load(&file.tag).unwrap()));
                table.frames(2);
                let world = table.app.world_mut();
                let mut nodes = world
                    .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<AccessibilityNode>>(
                    );
                let label = nodes
                    .iter(world)
                    .map(|(node, at)| Rect::from_center_size(at.translation, node.size))
                    .find(|it| stock.contains(it.center()) && it.height() < 0.9 * stock.height())
                    .unwrap();
                assert!(label.width() <= stock.width() + 1.0, "{name} in {}: {label:?}", file.tag);
            }
        }
    }
}

#[test]
fn pyramids_stock_has_its_label_beside_its_playable_card_for_either_hand() {
    for (width, height) in [(375.0, 667.0), (640.0, 480.0), (844.0, 390.0), (1280.0, 800.0)] {
        for left_handed in [false, true] {
            let mut table = Table::new(deal(rules_of("pyramid"), 1));
            table.configure(|settings| settings.left_handed = left_handed);
            table.resize(width, height, 1.0);
            table.settle();
            table.frames(2);
            let stock = table.front::<Layout>().slot(PileId::Stock);
            let world = table.app.world_mut();
            let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
            let label = texts.iter(world).find(|it| it.0.0 == "Pass 1/3").unwrap().1.translation;
            assert!(!stock.contains(label), "{width}×{height}");
        }
    }
}

#[test]
fn a_message_leaves_every_rank_of_the_pyramid_in_sight() {
    for (width, height) in [(640.0, 480.0), (1200.0, 672.0), (1280.0, 800.0), (1920.0, 1080.0)] {
        let mut table = Table::new(deal(rules_of("pyramid"), 1));
        table.resize(width, height, 1.0);
        table.think_until(|table| table.says("Winnable"));
        let offer = table.controls().into_iter().find(|it| it.0 == "Teach me").unwrap().1;
        let lowest = table.front::<Layout>().slot(PileId::Place(27));
        assert!(offer.min.y > lowest.center().y, "{width}×{height}: {offer:?}");
    }
}
