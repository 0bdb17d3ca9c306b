//! Writes a game's instructions from its rules, with the options that are chosen.

use crate::{
    rules::{
        Rank, Rules,
        description::{
            BaseRank, Build, FaceDown, Foundations, Goal, Moves, PairRule, Space, Stock, SuitRule,
        },
    },
    words::counted,
};

/// What the player has to do in order to win.
pub fn goal(rules: Rules) -> String {
    let game = rules.description();
    match (game.goal, game.foundations) {
(Goal::OnlyAcesLeft, _) => "Discard every card except the aces, and end with each ace in a column of its own.",
(Goal::ClearTable, _) => "Clear the table. Cards may be left in the stock or the waste.",
(Goal::AllHome, Foundations::FinishedRuns) => "Sort all the cards into runs of one suit, from the king down to the ace.",
(Goal::AllHome, Foundations::Suits { also_down: true, .. }) => "Move every card to the foundations. Each suit has two: one builds up from the ace and one down from the king, and they may meet anywhere.",
(Goal::AllHome, Foundations::Suits { from: BaseRank::Deal, .. }) => "Move every card to the foundations. Each suit builds up from the rank that the deal put there, and the ace follows the king.",
(Goal::AllHome, Foundations::Suits { one_pile_a_suit: true, .. }) => "Move every card to the four foundations. Each suit builds from the ace to the king, and then does so again.",
(Goal::AllHome, Foundations::Suits { .. }) if game.decks > 1 => "Move every card to the eight foundations, each suit in order from the ace to the king.",
(Goal::AllHome, Foundations::Suits { .. }) => "Move every card to the four foundations, each suit in order from the ace to the king.",
(Goal::AllHome, Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit) => "Move every card to the discard pile.",
}.to_owned()
}

/// The rules, one point at a time.
pub fn sentences(rules: Rules) -> Vec<String> {
    let points = [
        about_deck,
        about_leaving,
        about_places,
        about_building,
        about_columns,
        about_cells,
        about_reserve,
        about_stock,
        about_moves,
        about_take_back,
    ];
    points.into_iter().filter_map(|point| point(rules)).collect()
}

fn about_deck(rules: Rules) -> Option<String> {
    let cards = rules.deck().count();
    match rules.suits() {
        4 if cards == 52 => None,
        4 => Some("The game has two decks.".to_owned()),
        suits => Some(format!("The game has {cards} cards of {}.", counted(suits.into(), "suit"))),
    }
}

fn about_leaving(rules: Rules) -> Option<String> {
    Some(match rules.description().foundations {
Foundations::Suits { .. } => return None,
Foundations::FinishedRuns => "A finished run leaves the table by itself.".to_owned(),
Foundations::Pairs(PairRule::SameRank) => "Remove two free cards of the same rank.".to_owned(),
Foundations::Pairs(rule @ PairRule::Total(total)) => {
let alone = rule.single_rank().map(|rank: Rank| format!(" A {} leaves alone.", rank.name())).unwrap_or_default();
format!("Remove two free cards whose ranks add up to {total}. An ace is 1, a jack 11, a queen 12 and a king 13.{alone}")
}
Foundations::UpOrDown { wrap } => format!("The discard pile takes a free card of any suit that is one rank higher or lower than its top card. The king and the ace are {}neighbours.", if wrap { "" } else { "not " }),
Foundations::LowerOfSuit => "A column's top card can be discarded if another column shows a higher card of its suit. Aces are high.".to_owned(),
})
}

fn about_places(rules: Rules) -> Option<String> {
    let places = &rules.description().places;
    let turns = if places.face_down { ", and then it turns face up" } else { "" };
    (places.count() > 0)
        .then(|| format!("A card on the table is free when no other card lies over it{turns}."))
}

fn about_building(rules: Rules) -> Option<String> {
    let columns = &rules.description().columns;
    let higher = match columns.build {
        Build::Down(_) => "higher",
        Build::Up(_) => "lower",
        Build::UpOrDown(_) => "higher or next lower",
        Build::Never => {
            return (columns.count > 0)
                .then(|| "Cards do not go on each other in the columns.".to_owned());
        }
    };
    let base = match columns.build.suit_rule()? {
        SuitRule::AlternateColours => format!("the next {higher} rank in the other colour"),
        SuitRule::SameSuit => format!("the next {higher} card of its own suit"),
        SuitRule::SameColour => format!("the next {higher} rank in its own colour"),
        SuitRule::AnySuit => format!("the next {higher} rank in any suit"),
    };
    let wrap = if columns.wrap { " The king and the ace are neighbours." } else { "" };
    Some(format!("In a column, a card goes on {base}.{wrap}"))
}

fn about_columns(rules: Rules) -> Option<String> {
    let columns = &rules.description().columns;
    let space = match columns.space {
        Space::AnyCard => "Any card can fill an empty column.",
        Space::King => "Only a king can fill an empty column.",
        Space::LastRank => "Only the rank that goes home last can fill an empty column.",
        Space::Nothing => "An empty column stays empty.",
    };
    let turns = if columns.face_down == FaceDown::Nothing {
        ""
    } else {
        " An uncovered card turns face up."
    };
    (rules.columns() > 0).then(|| {
        format!(
            "There {} {}. {space}{turns}",
            if rules.columns() == 1 { "is" } else { "are" },
            counted(rules.columns().into(), "column")
        )
    })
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

fn about_reserve(rules: Rules) -> Option<String> {
    let reserve = rules.description().reserve;
    let card = if reserve.cards > 1 { "The top card of the reserve" } else { "Any reserve card" };
    let fills = if reserve.fills_spaces {
        " For as long as the reserve lasts, it fills each empty column by itself."
    } else {
        ""
    };
    (reserve.piles > 0)
        .then(|| format!("{card} can be played, but nothing goes back to the reserve.{fills}"))
}

fn about_stock(rules: Rules) -> Option<String> {
    Some(match rules.description().stock? {
Stock::Draw { top_shows, .. } => {
let cards = match rules.draw() { 1 => "one card".to_owned(), draw => format!("{draw} cards") };
let playable = if top_shows { "The top cards of the stock and of the waste" } else { "Only the top card of the waste" };
let passes = match rules.passes() {
None => "When the stock runs out, turn the waste over, as often as you like.".to_owned(),
Some(1) => "There is only one pass through the stock.".to_owned(),
Some(passes) => format!("When the stock runs out, turn the waste over. You have {passes} passes through the stock."),
};
format!("Draw {cards} at a time from the stock. {playable} can be played. {passes}")
}
Stock::DrawToFoundation => "At any time, you may draw a card from the stock to the discard pile. There is only one pass through the stock.".to_owned(),
Stock::DealRow { needs_every_column } => format!("The stock deals a card to every column, {}.", if needs_every_column { "but not while a column is empty" } else { "whenever you like" }),
Stock::Redeal { times, cards_in_column } => format!("A redeal shuffles the cards of the columns, and deals {cards_in_column} to each column again. You have {}.", counted(times.into(), "redeal")),
})
}

fn about_moves(rules: Rules) -> Option<String> {
    let columns = &rules.description().columns;
    let room = match columns.moves {
        Moves::OneCard if columns.build == Build::Never => return None,
        Moves::OneCard => return Some("Cards move one at a time.".to_owned()),
        Moves::Run => return Some("A face-up run of any length moves as one.".to_owned()),
        Moves::SameSuitRun => {
            return Some("A run moves as one if it is all of one suit.".to_owned());
        }
        Moves::TopCardOrWholeColumn => {
            return Some("You may move the top card of a column, or the whole column.".to_owned());
        }
        Moves::AnyFaceUpGroup => {
            return Some(
                "Any face-up card can move, and takes along all the cards that lie on it."
                    .to_owned(),
            );
        }
        Moves::Supermove if rules.cells() == 0 => "one card",
        Moves::Supermove => "one card more than the empty cells",
    };
    let spaces = match columns.space {
        Space::AnyCard => {
            ", doubled for each empty column. An empty column that the run goes to does not count"
        }
        Space::King | Space::LastRank | Space::Nothing => "",
    };
    Some(format!("A run moves at once if there is room to move it card by card: {room}{spaces}."))
}

fn about_take_back(rules: Rules) -> Option<String> {
    let words = if rules.take_back() {
        "The top card of a foundation can come back into play."
    } else {
        "A card on a foundation stays there."
    };
    rules.description().base_rank().map(|_| words.to_owned())
}
