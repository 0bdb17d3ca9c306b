//! The fewest presses that play a solution: found with the game's own hand, then pressed for real.

use std::collections::{BTreeMap, HashSet};

use bevy::prelude::*;

use super::with_pad;
use crate::{
    app::{
        base::{direction::Direction, layout::Layout, viewport::Viewport},
        input::{
            devices::{Device, Devices},
            intent::{Intent, RunLength},
        },
        table::hand::state::Hand,
        tests::{layout::layout_in, table::Table},
    },
    rules::{Board, Game, Record, Start},
};

/// A button, and whether a trigger is pulled for it, which counts as a press of its own.
type Press = (GamepadButton, bool);

const CHOICES: [(Press, Intent); 9] = [
    ((GamepadButton::DPadLeft, false), Intent::Point(Direction::Left)),
    ((GamepadButton::DPadRight, false), Intent::Point(Direction::Right)),
    ((GamepadButton::DPadUp, false), Intent::Point(Direction::Up)),
    ((GamepadButton::DPadDown, false), Intent::Point(Direction::Down)),
    ((GamepadButton::South, false), Intent::Select),
    ((GamepadButton::West, false), Intent::Confirm),
    ((GamepadButton::North, false), Intent::ToCell),
    ((GamepadButton::DPadUp, true), Intent::Hold(RunLength::Longer)),
    ((GamepadButton::DPadDown, true), Intent::Hold(RunLength::Shorter)),
];

/// Dijkstra's search over the moves made so far and the state of the hand. It drops the ways that
/// are more than `lag` moves behind the best.
fn shortest(record: &Record, viewport: &Viewport, lag: usize) -> (usize, Vec<Press>) {
    let mut game = Game::new(record.start);
    let before_step = |&step| {
        let board = *game.board();
        game.play(step).unwrap();
        (board, layout_in(&board, viewport, default()))
    };
    let tables: Vec<(Board, Layout)> = record.steps.iter().map(before_step).collect();
    let devices = Devices { last: Device::Pad(Entity::PLACEHOLDER), ..default() };
    let mut waiting = BTreeMap::from([(0, vec![(0, Hand::default(), Vec::new())])]);
    let (mut seen, mut furthest) = (HashSet::new(), 0);
    loop {
        let (cost, states) = waiting.pop_first().expect("the pad can make every move");
        for (made, hand, route) in states {
            let Some((board, layout)) = tables.get(made) else { return (cost, route) };
            furthest = made.max(furthest);
            if furthest - made > lag
                || !seen.insert((made, hand.cursor, format!("{:?}", hand.held), hand.reach))
            {
                continue;
            }
            for (press, intent) in CHOICES {
                let mut next = hand.clone();
                let made = match next.act(&intent, board, layout, (devices.last, default()), false)
                {
                    Some(Ok(None)) => made,
                    Some(Ok(Some(played))) if played == record.steps[made].played => {
                        (next.held, next.reach) = (None, None);
                        made + 1
                    }
                    _ => continue,
                };
                let route = [route.as_slice(), &[press]].concat();
                waiting
                    .entry(cost + 1 + usize::from(press.1))
                    .or_default()
                    .push((made, next, route));
            }
        }
    }
}

/// Wins by pad with exactly the solution's moves, and returns the numbers of presses and of moves.
pub fn win(start: Start, solution: &str, lag: usize) -> (usize, usize) {
    let mut typed = Table::opening(default(), crate::session::StartRequest::Start(start));
    typed.write(solution);
    let record = typed.play().game().record();
    let (presses, route) = shortest(record, typed.get(), lag);

    let (mut table, pad) = with_pad(start);
    for (button, with_trigger) in route {
        if with_trigger {
            table.push_with_trigger(pad, &[button])
        } else {
            table.push(pad, &[button])
        }
    }
    assert!(table.board().is_won());
    let moves = |record: &Record| record.steps.iter().map(|step| step.played).collect::<Vec<_>>();
    assert_eq!(moves(table.play().game().record()), moves(record));
    (presses, record.steps.len())
}
