//! The instructions: each game's rules with pictures, and the controls.

use bevy::prelude::*;

use super::{Screen, games::miniature};
use crate::{
    app::{
        action::Action,
        art::Picture,
        ui::{
            View,
            kit::{
                RADIUS, block, body, button, buttons, centre_text, column, main_button, note,
                panel, picture, row, text,
            },
            widget::{Tone, Type, Widget},
        },
    },
    rules::{Build, Card, Rank, Rules, Runs, Space, Suit, Variant},
};

const EXAMPLE_HEIGHT: f32 = 78.0;

/// How a game differs from the others.
pub(super) fn summary(game: Variant) -> &'static str {
    match game {
        Variant::FreeCell => {
            "The classic. Every card is in view, and almost every deal can be won."
        }
        Variant::BakersGame => "FreeCell's stricter parent: the columns build by suit.",
        Variant::EightOff => "Eight cells, columns built by suit, and only kings in the spaces.",
        Variant::Seahaven => "Ten short columns built by suit, with two of the cells already full.",
        Variant::Klondike => "The familiar solitaire, with hidden cards and a stock to draw from.",
        Variant::Bisley => "No cells. Each suit goes home from both ends, the ace and the king.",
        Variant::KingAlbert => "Nine open columns and a reserve of seven, with no cells to help.",
    }
}

/// The rules in words, from the same description that the engine plays by.
fn sentences(rules: Rules) -> Vec<&'static str> {
    let game = rules.description();
    let lines = [
        Some(match game.build {
            Build::DownInAlternateColours => "In a column, a card goes on one of the other colour that is one rank higher.",
            Build::DownInSuit => "In a column, a card goes on the next higher card of its own suit.",
            Build::EitherWayInSuit => "In a column, a card goes on the next higher or next lower card of its own suit.",
        }),
        Some(match game.space {
            Space::AnyCard => "Any card can fill an empty column.",
            Space::King => "Only a king can fill an empty column.",
            Space::Nothing => "An empty column stays empty.",
        }),
        (game.cells > 0).then_some("A free cell holds any one card until you want it again."),
        (game.reserve > 0).then_some("Any reserve card can be played, but nothing goes back to the reserve."),
        game.stock.then_some("Draw from the stock and play the top card of the waste. When the stock runs out, turn the waste over, as often as you like. An uncovered card turns face up."),
        Some(match (game.runs, game.space) {
            (Runs::Never, _) => "Cards move one at a time.",
            (Runs::AsUnit, _) => "A face-up run of any length moves as one.",
            _ if game.cells == 0 => "A run moves at once if the empty columns could carry it: each one doubles the number of cards.",
            (Runs::Supermove, Space::AnyCard) => "A run moves at once if there is room to move it card by card: one card more than the empty cells, doubled for each empty column.",
            (Runs::Supermove, _) => "A run moves at once if there is room to move it card by card: one card more than the empty cells.",
        }),
        rules.take_back().then_some("The top card of a foundation can come back into play."),
    ];
    lines.into_iter().flatten().collect()
}

/// Overlapping cards on a patch of felt, over a caption.
fn example(view: &View, caption: &str, cards: &[(u8, Suit)], step: Vec2) -> Widget {
    let size = Vec2::new((EXAMPLE_HEIGHT / view.look.theme.card_height()).round(), EXAMPLE_HEIGHT);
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

pub(super) fn rules(view: &View, game: Variant) -> Widget {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let rules = view.play.rules_for(game);
    let (down, across) = (Vec2::new(0.0, 17.0), Vec2::new(30.0, 0.0));
    let run = match rules.description().build {
        Build::DownInAlternateColours => {
            example(view, "Down, red on black", &[(13, Spades), (12, Hearts), (11, Clubs)], down)
        }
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
    let deal = (!view.is_slim()).then(|| captioned("The deal", miniature(rules, 168)));
    let pictures = row(8.0, deal).with([run, home]);
    let points = sentences(rules).into_iter().map(|words| {
        row(8.0, [body("•").ink(Tone::Accent), body(words).grow()])
            .styled(|node| node.align_items = AlignItems::Start)
    });
    let content = vec![text(goal, Type::BodyBold), pictures.padded(0.0, 6.0), column(5.0, points)];
    let place = Variant::ALL.iter().position(|&other| other == game).unwrap_or(0);
    let next = Variant::ALL[(place + 1) % Variant::ALL.len()];
    let commands = buttons([
        button(
            &if view.is_slim() { "Next".to_owned() } else { format!("Next: {next}") },
            Action::Revise(Screen::Help(next)),
        ),
        block().grow(),
        button("Controls", Action::Open(Screen::Controls)),
        main_button("Done", Action::Back),
    ]);
    panel(&format!("How to play {game}"), 620.0, content, vec![commands])
}
