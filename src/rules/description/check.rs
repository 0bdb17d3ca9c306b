//! Refuses a description whose rules cannot work, or that is over a limit.

use std::ops::RangeInclusive;

use super::{
    dealing::Sizes,
    error::{Impossible, require},
    types::*,
};
use crate::rules::{Card, PileId, limits};

type Checked = Result<(), Impossible>;

pub(super) fn unknown_version(version: u32) -> String {
    format!("the file is version {version}, and this program reads only version {FORMAT_VERSION}")
}

fn within(value: u8, range: RangeInclusive<u8>, path: &'static [&'static str]) -> Checked {
    let (name, (least, most)) = (path[path.len() - 1], range.clone().into_inner());
    let between = if most == least + 1 { "or" } else { "to" };
    require(
        range.contains(&value),
        path,
        format!("`{name}` is {least} {between} {most}, not {value}"),
    )
}

fn has_repeats<T: PartialEq>(list: &[T]) -> bool {
    list.iter().enumerate().any(|(index, item)| list[..index].contains(item))
}

fn check_text(text: &str, longest: usize, path: &'static [&'static str]) -> Checked {
    check_named_text(&format!("`{}`", path[0]), text, longest, path)
}

fn check_named_text(
    name: &str,
    text: &str,
    longest: usize,
    path: &'static [&'static str],
) -> Checked {
    let cause = format!("{name} is over the limit of {longest} characters");
    require(text.chars().count() <= longest, path, cause)?;
    let is_unprintable = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    require(!text.contains(is_unprintable), path, format!("{name} must be one line of plain text"))
}

impl Description {
    pub(super) fn check(&self) -> Checked {
        require(self.version == FORMAT_VERSION, &["version"], unknown_version(self.version))?;
        self.check_words()?;
        self.check_sizes()?;
        self.check_places()?;
        self.check_columns()?;
        self.check_stock()?;
        self.check_foundations()?;
        self.check_options()?;
        self.check_deal_steps()?;
        self.check_deal()
    }

    fn check_words(&self) -> Checked {
        require(!self.title.trim().is_empty(), &["title"], "the title is empty")?;
        check_text(&self.title, 30, &["title"])?;
        check_text(&self.summary, 100, &["summary"])?;
        for (tag, translation) in &self.translations {
            let cause = format!(
                "{:.20} is not a language's tag, such as \"de\" or \"pt-BR\"",
                format!("{tag:?}")
            );
            require(crate::language::read_tag(tag).is_some(), &["translations"], cause)?;
            let name = |field| format!("the `{field}` of {tag:?} in `translations`");
            check_named_text(&name("title"), &translation.title, 30, &["translations"])?;
            check_named_text(&name("summary"), &translation.summary, 100, &["translations"])?;
        }
        self.also_called.iter().try_for_each(|name| check_text(name, 30, &["also_called"]))
    }

    fn check_sizes(&self) -> Checked {
        within(self.decks, 1..=limits::MOST_DECKS, &["decks"])?;
        let cause = format!("`suits` is 1, 2 or 4, not {}", self.suits);
        require(limits::SUITS.contains(&self.suits), &["suits"], cause)?;
        within(self.columns.count, 0..=limits::MOST_COLUMNS, &["columns", "count"])?;
        within(self.cells, limits::CELLS, &["cells"])?;
        within(self.reserve.piles, 0..=limits::MOST_RESERVES, &["reserve", "piles"])?;
        within(self.reserve.cards, 1..=26, &["reserve", "cards"])?;
        // Cells and reserve piles have the same keys, and the same place on the table.
        let has_cells = self.cells > 0 || self.has_option(GameOption::Cells);
        let cause = "a game may have cells or a reserve, but not both";
        require(!has_cells || self.reserve.piles == 0, &["reserve"], cause)?;
        let cause = "a game with cells or a reserve may have at most 10 columns";
        require(
            self.columns.count <= 10 || !(has_cells || self.reserve.piles > 0),
            &["columns", "count"],
            cause,
        )?;
        let cause = "a game needs either `columns` with a count, or `places` with rows";
        require((self.columns.count > 0) != (self.places.count() > 0), &["columns"], cause)
    }

    fn check_places(&self) -> Checked {
        const ROWS: &[&str] = &["places", "rows"];
        let rows = &self.places.rows;
        let cause = format!("there are more than {} places", limits::MOST_PLACES);
        require(self.places.count() <= limits::MOST_PLACES.into(), ROWS, cause)?;
        require(rows.len() <= 10, ROWS, "there are more than 10 rows of places")?;
        for (number, row) in (1..).zip(rows) {
            require(!row.is_empty(), ROWS, format!("row {number} is empty"))?;
            let cause = format!("row {number} has a place beyond 24, which is the limit");
            require(row.iter().all(|&left| left <= 24), ROWS, cause)?;
            let cause = format!(
                "the places of row {number} cover each other; each number must be at least 2 more than the one before"
            );
            require(row.windows(2).all(|pair| pair[0] + 2 <= pair[1]), ROWS, cause)?;
        }
        Ok(())
    }

    fn check_columns(&self) -> Checked {
        let columns = &self.columns;
        if let FaceDown::Bottom(counts) = &columns.face_down {
            let cause = "Bottom needs one number for each column";
            require(counts.len() == usize::from(columns.count), &["columns", "face_down"], cause)?;
        }
        let cause = "LastRank needs foundations that are Suits";
        let has_last_rank = columns.space != Space::LastRank || self.base_rank().is_some();
        require(has_last_rank, &["columns", "space"], cause)?;
        let cause = "a reserve that fills spaces needs piles, and a game with columns";
        let can_fill = self.reserve.piles > 0 && columns.count > 0;
        require(can_fill || !self.reserve.fills_spaces, &["reserve", "fills_spaces"], cause)
    }

    fn check_stock(&self) -> Checked {
        const STOCK: &[&str] = &["stock"];
        match self.stock {
            None => Ok(()),
            Some(Stock::Draw { cards, passes, top_shows }) => {
                within(cards, 1..=3, &["stock", "cards"])?;
                within(passes.unwrap_or(1), limits::PASSES, &["stock", "passes"])?;
                let draws_one = cards == 1 && !self.has_option(GameOption::Draw);
                require(draws_one || !top_shows, STOCK, "a stock whose top shows draws one card")
            }
            Some(Stock::DrawToFoundation) => require(
                matches!(self.foundations, Foundations::UpOrDown { .. }),
                STOCK,
                "DrawToFoundation needs foundations that are UpOrDown",
            ),
            Some(Stock::DealRow { .. }) => {
                require(self.columns.count > 0, STOCK, "DealRow needs a game with columns")
            }
            Some(Stock::Redeal { times, cards_in_column }) => {
                within(times, 1..=9, &["stock", "times"])?;
                let room = usize::from(self.columns.count) * usize::from(cards_in_column);
                let cause = format!(
                    "a redeal has room for {room} cards, but the game has {}",
                    self.card_count()
                );
                require(room >= self.card_count(), STOCK, cause)?;
                let cause = "a game with a redeal has no face-down cards";
                require(self.columns.face_down == FaceDown::Nothing, STOCK, cause)
            }
        }
    }

    fn check_foundations(&self) -> Checked {
        const FOUNDATIONS: &[&str] = &["foundations"];
        let has_all_suits = self.suits == 4 && !self.has_option(GameOption::Suits);
        let is_lower_of_suit = self.foundations == Foundations::LowerOfSuit;
        let cause = "the goal OnlyAcesLeft and the foundations LowerOfSuit must be used together";
        require(is_lower_of_suit == (self.goal == Goal::OnlyAcesLeft), &["goal"], cause)?;
        match self.foundations {
            Foundations::Suits { from, take_back, also_down, one_pile_a_suit } => {
                require(has_all_suits, &["suits"], "foundations that are Suits need all 4 suits")?;
                let is_plain = self.decks == 1 && from == BaseRank::Ace;
                let cause = "`also_down` needs one deck, and foundations that start from the ace";
                require(is_plain || !also_down, FOUNDATIONS, cause)?;
                // The king foundations use the keys of the waste, the fifth cell and column 15.
                let has_free_keys = self.stock.is_none()
                    && self.columns.count <= 14
                    && self.cells.max(self.reserve.piles) <= 4
                    && !self.has_option(GameOption::Cells);
                let cause = "a game with `also_down` has no stock, at most 14 columns, and at most 4 cells or reserve piles";
                require(has_free_keys || !also_down, FOUNDATIONS, cause)?;
                let cause = "`one_pile_a_suit` needs two decks";
                require(self.decks == 2 || !one_pile_a_suit, FOUNDATIONS, cause)?;
                let may_take_back = take_back || self.has_option(GameOption::TakeBack);
                let cause = "cards cannot be taken back from foundations whose rank the deal sets";
                require(from == BaseRank::Ace || !may_take_back, FOUNDATIONS, cause)
            }
            Foundations::FinishedRuns => {
                let builds_down = self.columns.count > 0 && self.columns.build.goes_down();
                let cause = "FinishedRuns needs columns that build down and do not wrap";
                require(builds_down && !self.columns.wrap, FOUNDATIONS, cause)
            }
            Foundations::Pairs(rule) => {
                if let PairRule::Total(total) = rule {
                    let cause = format!(
                        "a pair's total is 13 or 14, not {total}, or some ranks could never leave"
                    );
                    require(matches!(total, 13 | 14), FOUNDATIONS, cause)?;
                }
                let cause = "in a game with Pairs, the columns' `moves` must be OneCard";
                require(self.columns.moves == Moves::OneCard, &["columns", "moves"], cause)
            }
            Foundations::UpOrDown { .. } => Ok(()),
            Foundations::LowerOfSuit => require(
                self.decks == 1 && has_all_suits && self.columns.count >= 4,
                FOUNDATIONS,
                "LowerOfSuit needs one deck of 4 suits, and at least 4 columns",
            ),
        }
    }

    fn check_options(&self) -> Checked {
        require(!has_repeats(&self.options), &["options"], "an option is listed twice")?;
        require(!has_repeats(&self.scores), &["scores"], "a score is listed twice")?;
        for &option in &self.options {
            let (is_possible, needs) = match option {
                GameOption::Cells | GameOption::Suits => (true, ""),
                GameOption::Columns => (
                    limits::ADJUSTABLE_COLUMNS.contains(&self.columns.count)
                        && !matches!(self.columns.face_down, FaceDown::Bottom(_))
                        && !matches!(self.stock, Some(Stock::Redeal { .. })),
                    "4 to 10 columns, no list of face-down cards and no redeal",
                ),
                GameOption::TakeBack => (self.base_rank().is_some(), "foundations that are Suits"),
                GameOption::Draw | GameOption::Passes => (self.has_waste(), "a stock that is Draw"),
            };
            require(is_possible, &["options"], format!("the option {option:?} needs {needs}"))?;
        }
        let cause = "the score Vegas needs the option Passes";
        let has_vegas = self.scores.contains(&Scoring::Vegas);
        require(self.has_option(GameOption::Passes) || !has_vegas, &["scores"], cause)
    }

    /// These rules make sure that a deal works for every order of the deck.
    fn check_deal_steps(&self) -> Checked {
        use DealStep::*;
        const DEAL: &[&str] = &["deal"];
        let is_up_or_down = matches!(self.foundations, Foundations::UpOrDown { .. });
        let mut foundation_steps = 0;
        for (index, step) in self.deal.iter().enumerate() {
            let (is_possible, cause) = match step {
                AcesToFoundations => (
                    index == 0 && self.base_rank() == Some(BaseRank::Ace),
                    "AcesToFoundations must be the first step, and needs Suits from the Ace",
                ),
                FirstRankToFoundations => (
                    index == 0 && self.base_rank() == Some(BaseRank::Deal),
                    "FirstRankToFoundations must be the first step, and needs Suits from the Deal",
                ),
                CardToFoundation(_) => (
                    index == 0 && is_up_or_down,
                    "CardToFoundation must be the first step, and needs foundations that are UpOrDown",
                ),
                NextCardToFoundation => (
                    is_up_or_down || self.base_rank() == Some(BaseRank::Deal),
                    "NextCardToFoundation needs Suits from the Deal, or UpOrDown",
                ),
                FillCells | FillReserve | FillPlaces => {
                    let cause = format!("the deal has {step:?} twice");
                    require(!self.deal[..index].contains(step), DEAL, cause)?;
                    continue;
                }
                Rows { .. } | Heights(_) | AllToColumns | ReverseDeck | KingsDown => continue,
            };
            require(is_possible, DEAL, cause)?;
            foundation_steps += 1;
        }
        require(foundation_steps <= 1, DEAL, "only one step may deal to the foundations")?;
        let cause = "foundations that start from the Deal need NextCardToFoundation or FirstRankToFoundations";
        require(foundation_steps == 1 || self.base_rank() != Some(BaseRank::Deal), DEAL, cause)?;
        let cause = "the game has places, so its deal needs FillPlaces";
        require(self.places.count() == 0 || self.deal.contains(&FillPlaces), DEAL, cause)?;
        let cause = "the game has a reserve, so its deal needs FillReserve";
        require(self.reserve.piles == 0 || self.deal.contains(&FillReserve), DEAL, cause)
    }

    /// Tries the deal with every choice of the options.
    fn check_deal(&self) -> Checked {
        let choices = |option, all: Vec<u8>, usual| {
            [vec![usual], if self.has_option(option) { all } else { Vec::new() }].concat()
        };
        let all_columns = limits::ADJUSTABLE_COLUMNS.collect();
        // A deal can fail only with the fewest or the most cells.
        let all_cells = vec![*limits::CELLS.start(), *limits::CELLS.end()];
        let cell_choices = choices(GameOption::Cells, all_cells, self.cells);
        let suit_choices = choices(GameOption::Suits, limits::SUITS.into(), self.suits);
        for columns in choices(GameOption::Columns, all_columns, self.columns.count) {
            for &cells in &cell_choices {
                for &suits in &suit_choices {
                    let is_usual =
                        (columns, cells, suits) == (self.columns.count, self.cells, self.suits);
                    self.try_deal(Sizes { columns, cells }, suits).map_err(|mut error| {
                        if !is_usual {
                            error.cause += &format!(
                                " (when the options give {columns} columns, {cells} cells and {suits} suits)"
                            );
                        }
                        error
                    })?;
                }
            }
        }
        Ok(())
    }

    fn try_deal(&self, sizes: Sizes, suits: u8) -> Checked {
        let dealt = self.deal_out(sizes, Card::deck(self.decks, suits).collect())?;
        let is_on_table = |(pile, _): &(PileId, Card)| pile.is_tableau();
        let cause = "the deal puts no card in the columns";
        require(dealt.placed.iter().any(is_on_table), &["deal"], cause)
    }
}
