//! The controls for a game's options and its score.

use crate::{
    app::{
        base::{action::Action, player::change_settings},
        ui::{
            kit::{choice, stepper, toggle},
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    rules::{
        Options, Rules,
        description::{GameOption, Scoring},
        limits,
    },
    store::{ScoreSetting, Settings},
};

/// The numbers of passes that the picker offers. The last stands for the game's usual number.
const PASSES: [u8; 5] = [1, 2, 3, 5, USUAL_PASSES];
const USUAL_PASSES: u8 = u8::MAX;

/// Each control, with the width that it takes in a row. `choose` shows other rules in the picker.
pub fn controls(
    view: &View,
    chosen: Rules,
    choose: impl Fn(Rules) -> Action,
) -> Vec<(Widget, f32)> {
    let (game, now, settings) = (chosen.description(), chosen.options(), view.settings());
    let rules_with = |options| Rules::of(chosen.game(), options).unwrap_or(chosen);
    let with = |options| choose(rules_with(options));
    let number = |count: u8| Words::from(count);
    let has_vegas = game.scores.contains(&Scoring::Vegas);
    let is_vegas =
        settings.score == ScoreSetting::Vegas && chosen.scorings().any(|it| it == Scoring::Vegas);
    let vegas = |rules: Rules| {
        choose(rules_with(Options { passes: Some(rules.vegas_passes()), ..rules.options() }))
    };
    let control = |option: &GameOption| match option {
        GameOption::Cells => (
            stepper(say::options_cells(), limits::CELLS, chosen.cells(), number, |cells| {
                with(Options { cells: Some(cells), ..now })
            }),
            182.0,
        ),
        GameOption::Columns => (
            stepper(
                say::options_columns(),
                limits::ADJUSTABLE_COLUMNS,
                chosen.columns(),
                number,
                |columns| with(Options { columns: Some(columns), ..now }),
            ),
            210.0,
        ),
        GameOption::TakeBack => (
            toggle(
                say::options_take_back(),
                chosen.take_back(),
                with(Options { take_back: Some(!chosen.take_back()), ..now }),
            ),
            150.0,
        ),
        GameOption::Draw => {
            let set = |draw| {
                let rules = rules_with(Options { draw: Some(draw), ..now });
                if is_vegas { vegas(rules) } else { choose(rules) }
            };
            (
                choice(
                    say::options_draw(),
                    &[(1, say::options_draw_one()), (3, say::options_draw_three())],
                    chosen.draw(),
                    set,
                ),
                205.0,
            )
        }
        GameOption::Suits => (
            choice(
                say::options_suits(),
                &[
                    (1, say::options_suits_one()),
                    (2, say::options_suits_two()),
                    (4, say::options_suits_four()),
                ],
                chosen.suits(),
                |suits| with(Options { suits: Some(suits), ..now }),
            ),
            270.0,
        ),
        GameOption::Passes => {
            let usual =
                Rules::from(chosen.game()).passes().map_or(say::options_any_passes(), number);
            let name = |passes| if passes == USUAL_PASSES { usual.clone() } else { number(passes) };
            let set = |passes| {
                with(Options { passes: (passes != USUAL_PASSES).then_some(passes), ..now })
            };
            (
                stepper(
                    say::options_passes(),
                    PASSES,
                    now.passes.unwrap_or(USUAL_PASSES),
                    name,
                    set,
                ),
                200.0,
            )
        }
    };
    let mut controls: Vec<_> = game.options.iter().map(control).collect();
    let set_score = |score| change_settings(Settings { score, ..settings.clone() });
    let is_shown = settings.score != ScoreSetting::None;
    if has_vegas {
        let all = [
            (ScoreSetting::None, say::none()),
            (ScoreSetting::Standard, say::options_standard()),
            (ScoreSetting::Vegas, say::options_vegas()),
        ];
        let shown = if is_vegas || !is_shown { settings.score } else { ScoreSetting::Standard };
        // Vegas brings its own limit on passes, and leaving Vegas lifts that limit.
        let set = |score| {
            set_score(score).then(match score {
                ScoreSetting::Vegas => vegas(chosen),
                _ if is_vegas => with(Options { passes: None, ..now }),
                _ => choose(chosen),
            })
        };
        controls.push((choice(say::score(), &all, shown, set), 275.0));
        let flip = change_settings(Settings {
            carry_balance: !settings.carry_balance,
            ..settings.clone()
        });
        controls.extend(
            is_vegas.then(|| {
                (toggle(say::options_carry_balance(), settings.carry_balance, flip), 240.0)
            }),
        );
    } else if !game.scores.is_empty() {
        let flip = set_score(if is_shown { ScoreSetting::None } else { ScoreSetting::Standard });
        controls.push((toggle(say::options_show_the_score(), is_shown, flip), 190.0));
    }
    controls
}
