//! Writes a game's instructions from its rules, with the options that are chosen.

use crate::{
    language::{Words, say},
    rules::{
        Rules,
        description::{
            BaseRank, Build, FaceDown, Foundations, Goal, Moves, PairRule, Space, Stock, SuitRule,
        },
    },
};

/// What the player has to do in order to win.
pub fn goal(rules: Rules) -> Words {
    let game = rules.description();
    match (game.goal, game.foundations) {
        (Goal::OnlyAcesLeft, _) => say::rules_goal_aces(),
        (Goal::ClearTable, _) => say::rules_goal_clear(),
        (Goal::AllHome, Foundations::FinishedRuns) => say::rules_goal_runs(),
        (Goal::AllHome, Foundations::Suits { also_down: true, .. }) => say::rules_goal_both_ends(),
        (Goal::AllHome, Foundations::Suits { from: BaseRank::Deal, .. }) => {
            say::rules_goal_from_deal()
        }
        (Goal::AllHome, Foundations::Suits { one_pile_a_suit: true, .. }) => {
            say::rules_goal_twice()
        }
        (Goal::AllHome, Foundations::Suits { .. }) if game.decks > 1 => say::rules_goal_eight(),
        (Goal::AllHome, Foundations::Suits { .. }) => say::rules_goal_four(),
        (
            Goal::AllHome,
            Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit,
        ) => say::rules_goal_discard(),
    }
}

/// The rules, one point at a time.
pub fn sentences(rules: Rules) -> Vec<Words> {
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

fn about_deck(rules: Rules) -> Option<Words> {
    let cards = rules.deck().count();
    match rules.suits() {
        4 if cards == 52 => None,
        4 => Some(say::rules_two_decks()),
        suits => Some(say::rules_few_suits(suits, cards)),
    }
}

fn about_leaving(rules: Rules) -> Option<Words> {
    Some(match rules.description().foundations {
        Foundations::Suits { .. } => return None,
        Foundations::FinishedRuns => say::rules_run_leaves(),
        Foundations::Pairs(PairRule::SameRank) => say::rules_remove_same_rank(),
        Foundations::Pairs(rule @ PairRule::Total(total)) => {
            let pairs = say::rules_remove_total(total);
            followed_by(pairs, rule.single_rank().map(say::rules_leaves_alone))
        }
        Foundations::UpOrDown { wrap } => {
            let ends = if wrap { say::rules_wrap() } else { say::rules_no_wrap() };
            followed_by(say::rules_remove_neighbour(), Some(ends))
        }
        Foundations::LowerOfSuit => say::rules_remove_lower(),
    })
}

fn about_places(rules: Rules) -> Option<Words> {
    let places = &rules.description().places;
    (places.count() > 0).then(|| match places.face_down {
        true => say::rules_free_and_turns(),
        false => say::rules_free(),
    })
}

fn about_building(rules: Rules) -> Option<Words> {
    let columns = &rules.description().columns;
    let Some(suit_rule) = columns.build.suit_rule() else {
        return (columns.count > 0).then_some(say::rules_no_building());
    };
    let [down, up, either] = match suit_rule {
        SuitRule::AlternateColours => [
            say::rules_build_down_alternate(),
            say::rules_build_up_alternate(),
            say::rules_build_either_alternate(),
        ],
        SuitRule::SameSuit => [
            say::rules_build_down_suit(),
            say::rules_build_up_suit(),
            say::rules_build_either_suit(),
        ],
        SuitRule::SameColour => [
            say::rules_build_down_colour(),
            say::rules_build_up_colour(),
            say::rules_build_either_colour(),
        ],
        SuitRule::AnySuit => {
            [say::rules_build_down_any(), say::rules_build_up_any(), say::rules_build_either_any()]
        }
    };
    let building = match (columns.build.goes_down(), columns.build.goes_up()) {
        (true, true) => either,
        (true, false) => down,
        (false, _) => up,
    };
    Some(followed_by(building, columns.wrap.then_some(say::rules_wrap())))
}

fn about_columns(rules: Rules) -> Option<Words> {
    let columns = &rules.description().columns;
    let space = match columns.space {
        Space::AnyCard => say::rules_space_any(),
        Space::King => say::rules_space_king(),
        Space::LastRank => say::rules_space_last_rank(),
        Space::Nothing => say::rules_space_nothing(),
    };
    let turns = (columns.face_down != FaceDown::Nothing).then_some(say::rules_uncovered_turns());
    let count = say::rules_columns(rules.columns());
    (rules.columns() > 0).then(|| followed_by(Words::sentences([count, space]), turns))
}

fn about_cells(rules: Rules) -> Option<Words> {
    match rules.cells() {
        0 if rules.description().cells == 0 => None,
        0 => Some(say::rules_no_cells()),
        cells => Some(say::rules_cells(cells)),
    }
}

fn about_reserve(rules: Rules) -> Option<Words> {
    let reserve = rules.description().reserve;
    let playable = match reserve.cards > 1 {
        true => say::rules_reserve_top(),
        false => say::rules_reserve_any(),
    };
    let fills = reserve.fills_spaces.then_some(say::rules_reserve_fills());
    (reserve.piles > 0).then(|| followed_by(playable, fills))
}

fn about_stock(rules: Rules) -> Option<Words> {
    Some(match rules.description().stock? {
        Stock::Draw { top_shows, .. } => {
            let playable = if top_shows {
                say::rules_stock_and_waste_play()
            } else {
                say::rules_waste_plays()
            };
            let passes = match rules.passes() {
                None => say::rules_endless_passes(),
                Some(1) => say::rules_one_pass(),
                Some(passes) => say::rules_passes(passes),
            };
            Words::sentences([say::rules_draw(rules.draw()), playable, passes])
        }
        Stock::DrawToFoundation => say::rules_draw_to_discard(),
        Stock::DealRow { needs_every_column: true } => say::rules_deal_row_if_full(),
        Stock::DealRow { needs_every_column: false } => say::rules_deal_row(),
        Stock::Redeal { times, cards_in_column } => {
            Words::sentences([say::rules_redeal(cards_in_column), say::rules_redeals(times)])
        }
    })
}

fn about_moves(rules: Rules) -> Option<Words> {
    let columns = &rules.description().columns;
    // Where an empty column takes only some cards, it is no room.
    let has_spaces = columns.space == Space::AnyCard;
    Some(match columns.moves {
        Moves::OneCard if columns.build == Build::Never => return None,
        Moves::OneCard => say::rules_move_one(),
        Moves::Run => say::rules_move_run(),
        Moves::SameSuitRun => say::rules_move_suit_run(),
        Moves::TopCardOrWholeColumn => say::rules_move_whole_column(),
        Moves::AnyFaceUpGroup => say::rules_move_any_group(),
        Moves::Supermove => match (rules.cells() > 0, has_spaces) {
            (true, true) => say::rules_room_cells_and_spaces(),
            (true, false) => say::rules_room_cells(),
            (false, true) => say::rules_room_spaces(),
            (false, false) => say::rules_room_none(),
        },
    })
}

fn about_take_back(rules: Rules) -> Option<Words> {
    let words = if rules.take_back() { say::rules_take_back() } else { say::rules_no_take_back() };
    rules.description().base_rank().map(|_| words)
}

fn followed_by(sentence: Words, next: Option<Words>) -> Words {
    Words::sentences([sentence].into_iter().chain(next))
}
