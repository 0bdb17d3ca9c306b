//! The instructions: a game's rules and options, with pictures.

use bevy::prelude::*;

use super::{controls::ControlsScreen, rules_in_words};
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
    language::{Words, say},
    rules::{
        Card, GameId, Rank, Rules, Suit,
        description::{BaseRank, Build, Foundations, PairRule, SuitRule},
    },
};

const EXAMPLE_HEIGHT: f32 = 78.0;

/// Overlapping cards on a patch of felt, over a caption.
fn example(view: &View, caption: Words, cards: &[(u8, Suit)], step: Vec2) -> Widget {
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

fn captioned(caption: Words, content: Widget) -> Widget {
    let patch = row(0.0, [content]).height(132.0).filled(Tone::Felt, RADIUS).centred();
    column(4.0, [patch, centre_text(note(caption))]).grow()
}

/// How cards lie on each other in a column, if they can.
fn building_example(view: &View, rules: Rules) -> Option<Widget> {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let build = rules.description().columns.build;
    let (suits, captions) = match build.suit_rule()? {
        SuitRule::AlternateColours => (
            [Spades, Hearts, Clubs],
            [say::rules_down_alternate(), say::rules_up_alternate(), say::rules_either_alternate()],
        ),
        SuitRule::SameSuit => (
            [Diamonds; 3],
            [say::rules_down_suit(), say::rules_up_suit(), say::rules_either_suit()],
        ),
        SuitRule::SameColour => (
            [Diamonds, Hearts, Diamonds],
            [say::rules_down_colour(), say::rules_up_colour(), say::rules_either_colour()],
        ),
        SuitRule::AnySuit if rules.suits() == 1 => {
            ([Spades; 3], [say::rules_down_rank(), say::rules_up_rank(), say::rules_either_rank()])
        }
        SuitRule::AnySuit => (
            [Spades, Spades, Hearts],
            [say::rules_down_any(), say::rules_up_any(), say::rules_either_any()],
        ),
    };
    let [down, up, either] = captions;
    let (ranks, caption) = match (build.goes_down(), build.goes_up()) {
        (true, true) => ([11, 12, 13], either),
        (true, false) => ([13, 12, 11], down),
        (false, _) => ([11, 12, 13], up),
    };
    let cards: Vec<_> = ranks.into_iter().zip(suits).collect();
    Some(example(view, caption, &cards, Vec2::Y * 17.0))
}

/// How cards leave play.
fn leaving_example(view: &View, rules: Rules) -> Widget {
    use Suit::{Clubs, Diamonds, Hearts, Spades};
    let (caption, cards): (Words, &[_]) = match rules.description().foundations {
        Foundations::Suits { from: BaseRank::Ace, .. } => {
            (say::rules_home_from_ace(), &[(1, Hearts), (2, Hearts), (3, Hearts), (4, Hearts)])
        }
        Foundations::Suits { from: BaseRank::Deal, .. } => {
            (say::rules_home_round(), &[(12, Hearts), (13, Hearts), (1, Hearts), (2, Hearts)])
        }
        Foundations::FinishedRuns => {
            (say::rules_run_finished(), &[(4, Spades), (3, Spades), (2, Spades), (1, Spades)])
        }
        Foundations::Pairs(PairRule::Total(total)) => {
            (say::rules_pair_total(total), &[(total - 9, Hearts), (9, Clubs)])
        }
        Foundations::Pairs(PairRule::SameRank) => (say::rules_a_pair(), &[(9, Hearts), (9, Clubs)]),
        Foundations::UpOrDown { .. } => {
            (say::rules_either_any(), &[(7, Hearts), (8, Clubs), (9, Diamonds), (8, Spades)])
        }
        Foundations::LowerOfSuit => (say::rules_lower_leaves(), &[(5, Clubs), (11, Clubs)]),
    };
    example(view, caption, cards, Vec2::X * 30.0)
}

#[derive(Debug)]
pub struct RulesScreen(pub Rules);

impl Screen for RulesScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = self.0;

        let game = rules.game();
        let goal = rules_in_words::goal(rules);
        let deal = (!view.is_slim() || rules.description().columns.build == Build::Never)
            .then(|| captioned(say::rules_the_deal(), layout_picture(rules, 168)));
        let pictures =
            row(8.0, deal).with(building_example(view, rules)).with([leaving_example(view, rules)]);
        let points = rules_in_words::sentences(rules).into_iter().map(|words| {
            row(8.0, [body(Words::verbatim('•')).ink(Tone::Accent), body(words).grow()])
                .styled(|node| node.align_items = AlignItems::Start)
        });
        let options = rules.options_in_words();
        let options = (!options.is_empty())
            .then(|| note(say::options_list(Words::list(options))).ink(Tone::Accent));
        let mut content = Vec::from_iter(options);
        content.extend([
            text(goal, TextStyle::BodyBold),
            pictures.padded(0.0, 6.0).styled(|node| node.align_items = AlignItems::Start),
            column(5.0, points),
        ]);
        let all = GameId::built_in();
        let next = all
            [all.iter().position(|&other| other == game).map_or(0, |place| place + 1) % all.len()];
        let in_play = Some(view.rules()).filter(|rules| rules.game() == next);
        let next_rules = in_play.unwrap_or_else(|| view.player.rules_for(next));
        let commands = buttons([
            button(
                if view.is_slim() { say::rules_next() } else { say::next_game(next) },
                revise(RulesScreen(next_rules)),
            ),
            block().grow(),
            button(say::rules_controls(), open(ControlsScreen)),
            main_button(say::done(), back()),
        ]);
        panel(say::rules_title(game), 620.0, content, vec![commands])
    }
}
