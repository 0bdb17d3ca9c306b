//! The instructions: a game's rules and options, with pictures.

use bevy::prelude::*;

use super::controls::ControlsScreen;
use crate::{
    app::{
        base::art::picture::Picture,
        features::shared::game_summary::layout_picture,
        ui::{
            kit::{
                RADIUS, block, body, button, buttons, centre_text, column, main_button, note,
                panel, picture, row, text,
            },
            screen::Screen,
            stack::{back, open, revise},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::{Build, Card, Rank, Rules, Runs, Space, Suit, Variant},
};

const EXAMPLE_HEIGHT: f32 = 78.0;

/// The rules in words, with the options in force.
fn sentences(rules: Rules) -> Vec<String> {
    let game = rules.description();
    let build = match game.build {
        Build::DownInAlternateColours => {
            "In a column, a card goes on one of the other colour that is one rank higher."
        }
        Build::DownInSuit => "In a column, a card goes on the next higher card of its own suit.",
        Build::EitherWayInSuit => {
            "In a column, a card goes on the next higher or next lower card of its own suit."
        }
    };
    let space = match game.space {
        Space::AnyCard => "Any card can fill an empty column.",
        Space::King => "Only a king can fill an empty column.",
        Space::Nothing => "An empty column stays empty.",
    };
    let reserve = "Any reserve card can be played, but nothing goes back to the reserve.";
    let take_back = if rules.take_back() {
        "The top card of a foundation can come back into play."
    } else {
        "A card on a foundation stays there."
    };
    let lines = [
        Some(build.to_owned()),
        Some(format!("There are {} columns. {space}", rules.columns())),
        about_cells(rules),
        (game.reserve > 0).then(|| reserve.to_owned()),
        about_stock(rules),
        Some(about_runs(rules)),
        Some(take_back.to_owned()),
    ];
    lines.into_iter().flatten().collect()
}

fn about_cells(rules: Rules) -> Option<String> {
    let holds = "holds any one card until you want it again";
    match rules.cells() {
        0 if rules.description().cells == 0 => None,
        0 => Some("There are no free cells.".to_owned()),
        1 => Some(format!("There is one free cell. It {holds}.")),
        cells => Some(format!("There are {cells} free cells. Each {holds}.")),
    }
}

fn about_stock(rules: Rules) -> Option<String> {
    let cards = match rules.draw() {
        0 => return None,
        1 => "one card".to_owned(),
        draw => format!("{draw} cards"),
    };
    Some(format!(
        "Draw {cards} at a time from the stock. Only the top card of the waste can be played. When the stock runs out, turn the waste over, as often as you like. An uncovered card turns face up."
    ))
}

fn about_runs(rules: Rules) -> String {
    let game = rules.description();
    let room = match game.runs {
        Runs::Never => return "Cards move one at a time.".to_owned(),
        Runs::AsUnit => return "A face-up run of any length moves as one.".to_owned(),
        Runs::Supermove if rules.cells() == 0 => "one card",
        Runs::Supermove => "one card more than the empty cells",
    };
    let spaces = match game.space {
        Space::AnyCard => {
            ", doubled for each empty column. An empty column that the run goes to does not count"
        }
        Space::King | Space::Nothing => "",
    };
    format!("A run moves at once if there is room to move it card by card: {room}{spaces}.")
}

/// Overlapping cards on a patch of felt, over a caption.
fn example(view: &View, caption: &str, cards: &[(u8, Suit)], step: Vec2) -> Widget {
    let size = Vec2::new((EXAMPLE_HEIGHT / view.theme.card_height()).round(), EXAMPLE_HEIGHT);
    let faces = cards.iter().zip(0_u8..).filter_map(|(&(rank, suit), index)| {
        let at = step * f32::from(index);
        Some(picture(Picture::Example(Card::new(Rank::new(rank)?, suit)), size).pinned([
            px(at.x),
            px(at.y),
            auto(),
            auto(),
        ]))
    });
    let whole = size + step * (cards.len() - 1) as f32;
    captioned(caption, block().with(faces).width(whole.x).height(whole.y))
}

fn captioned(caption: &str, content: Widget) -> Widget {
    let patch = row(0.0, [content]).height(132.0).filled(Tone::Felt, RADIUS).centred();
    column(4.0, [patch, centre_text(note(caption))]).grow()
}

#[derive(Debug)]
pub struct RulesScreen(pub Rules);

impl Screen for RulesScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = self.0;

        use Suit::{Clubs, Diamonds, Hearts, Spades};
        let game = rules.variant();
        let (down, across) = (Vec2::new(0.0, 17.0), Vec2::new(30.0, 0.0));
        let run = match rules.description().build {
            Build::DownInAlternateColours => example(
                view,
                "Down, red on black",
                &[(13, Spades), (12, Hearts), (11, Clubs)],
                down,
            ),
            Build::DownInSuit => example(
                view,
                "Down, in one suit",
                &[(13, Diamonds), (12, Diamonds), (11, Diamonds)],
                down,
            ),
            Build::EitherWayInSuit => example(
                view,
                "Up or down, in one suit",
                &[(11, Spades), (12, Spades), (13, Spades)],
                down,
            ),
        };
        let home = example(
            view,
            "Home, from the ace up",
            &[(1, Hearts), (2, Hearts), (3, Hearts), (4, Hearts)],
            across,
        );
        let goal = if rules.description().king_foundations {
            "Move every card to the foundations. Each suit has two: one builds up from the ace and one down from the king, and they may meet anywhere."
        } else {
            "Move every card to the four foundations, each suit in order from the ace to the king."
        };
        let deal = (!view.is_slim()).then(|| captioned("The deal", layout_picture(rules, 168)));
        let pictures = row(8.0, deal).with([run, home]);
        let points = sentences(rules).into_iter().map(|words| {
            row(8.0, [body("•").ink(Tone::Accent), body(words).grow()])
                .styled(|node| node.align_items = AlignItems::Start)
        });
        let options = rules.unusual_options().join(", ");
        let options =
            (!options.is_empty()).then(|| note(format!("Options: {options}")).ink(Tone::Accent));
        let mut content = Vec::from_iter(options);
        content.extend([
            text(goal, TextStyle::BodyBold),
            pictures.padded(0.0, 6.0),
            column(5.0, points),
        ]);
        let place = Variant::ALL.iter().position(|&other| other == game).unwrap_or(0);
        let next = Variant::ALL[(place + 1) % Variant::ALL.len()];
        let in_play = Some(view.rules()).filter(|rules| rules.variant() == next);
        let next_rules = in_play.unwrap_or_else(|| view.player.rules_for(next));
        let commands = buttons([
            button(
                &if view.is_slim() { "Next".to_owned() } else { format!("Next: {next}") },
                revise(RulesScreen(next_rules)),
            ),
            block().grow(),
            button("Controls", open(ControlsScreen)),
            main_button("Done", back()),
        ]);
        panel(&format!("How to play {game}"), 620.0, content, vec![commands])
    }
}
