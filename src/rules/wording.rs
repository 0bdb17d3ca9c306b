//! What the player calls cards, piles and games.

use super::{
    card::{Card, Rank, Suit},
    catalogue::GameId,
    description::Translation,
    options::Rules,
    pile::PileId,
};
use crate::language::{Words, say};

impl From<Suit> for Words {
    fn from(suit: Suit) -> Self {
        match suit {
            Suit::Clubs => say::suit_clubs(),
            Suit::Diamonds => say::suit_diamonds(),
            Suit::Hearts => say::suit_hearts(),
            Suit::Spades => say::suit_spades(),
        }
    }
}

impl From<Rank> for Words {
    fn from(rank: Rank) -> Self {
        const NAMES: [Words; 13] = [
            say::rank_ace(),
            say::rank_2(),
            say::rank_3(),
            say::rank_4(),
            say::rank_5(),
            say::rank_6(),
            say::rank_7(),
            say::rank_8(),
            say::rank_9(),
            say::rank_10(),
            say::rank_jack(),
            say::rank_queen(),
            say::rank_king(),
        ];
        NAMES[usize::from(rank.number() - 1)].clone()
    }
}

impl From<Card> for Words {
    fn from(card: Card) -> Self {
        say::card(card.rank(), card.suit())
    }
}

impl From<PileId> for Words {
    fn from(pile: PileId) -> Self {
        let number = |index: u8| u16::from(index) + 1;
        match pile {
            PileId::Column(index) => say::pile_column(number(index)),
            PileId::Cell(index) => say::pile_cell(number(index)),
            PileId::Reserve(index) => say::pile_reserve(number(index)),
            PileId::Place(index) => say::pile_place(number(index)),
            PileId::FinishedRun(index) => say::pile_finished_run(number(index)),
            PileId::Discard => say::pile_discard(),
            PileId::Stock => say::pile_stock(),
            PileId::Waste => say::pile_waste(),
            PileId::Foundation(suit) => say::pile_foundation(suit),
            PileId::SecondFoundation(suit) => say::pile_second_foundation(suit),
            PileId::KingFoundation(suit) => say::pile_king_foundation(suit),
        }
    }
}

/// The game's title.
impl From<GameId> for Words {
    fn from(game: GameId) -> Self {
        game.words("", &game.description().title, |it| &it.title)
    }
}

/// The game's title with any unusual options.
impl From<Rules> for Words {
    fn from(rules: Rules) -> Self {
        match rules.options_in_words() {
            options if options.is_empty() => rules.game().into(),
            options => say::rules_with_options(rules.game(), Words::list(options)),
        }
    }
}

impl GameId {
    /// One sentence about the game.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn summary(self) -> Words {
        self.words("-summary", &self.description().summary, |it| &it.summary)
    }

    /// A built-in game has messages, and a player's game has its translations in its file.
    fn words(self, ending: &str, usual: &'static str, part: fn(&Translation) -> &String) -> Words {
        let message =
            self.is_built_in().then(|| Words::named(&format!("game-{}{ending}", self.name())));
        let by_tag = self
            .description()
            .translations
            .iter()
            .map(|(tag, it)| (tag.as_str(), part(it).as_str()));
        message.flatten().unwrap_or_else(|| {
            Words::translated(usual, by_tag.filter(|it| !it.1.trim().is_empty()))
        })
    }
}

impl Rules {
    /// Each option that differs from the game's usual one.
    pub(crate) fn options_in_words(self) -> Vec<Words> {
        let options = self.options();
        let take_back =
            |is_on| if is_on { say::option_take_back() } else { say::option_no_take_back() };
        let words = [
            options.cells.map(say::option_cells),
            options.columns.map(say::option_columns),
            options.take_back.map(take_back),
            options.draw.map(say::option_draw),
            options.suits.map(say::option_suits),
            options.passes.map(say::option_passes),
        ];
        words.into_iter().flatten().collect()
    }
}
