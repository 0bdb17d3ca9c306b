//! The game that a web address asks for, as in `?deal=617&game=bakers-game`.

use std::{fmt::Display, str::FromStr};

use super::StartRequest;
use crate::{
    daily::Challenge,
    language::{Words, say},
    rules::{DealNumber, Game, GameId, Options, Rules, RulesError, Start, description::GameOption},
    store::{DailyGame, Store},
};

/// The longest value that is read. An error shows no more of a value than this.
const LONGEST_VALUE: usize = 32;

#[derive(Debug, PartialEq)]
pub(crate) struct AddressError(pub Words);

impl From<RulesError> for AddressError {
    fn from(error: RulesError) -> Self {
        Self(say::address_bad_rules(Words::verbatim(error)))
    }
}

/// The game of today's set that an address asks for, as in `?daily` or `?daily&game=spider`.
pub(crate) fn daily_in_address<'a>(
    pairs: impl Iterator<Item = (&'a str, &'a str)> + Clone,
) -> Result<Option<DailyGame>, AddressError> {
    let value_of = |wanted| pairs.clone().find(|&(name, _)| name == wanted).map(|pair| pair.1);
    let challenge = match (value_of("daily"), value_of("game")) {
        (None, _) => return Ok(None),
        (Some(_), None) => Challenge::FreeCell,
        (Some(_), Some(game)) => Challenge::of_game(read("game", game)?)
            .ok_or_else(|| refuse("game", game, say::address_no_daily()))?,
    };
    Ok(Some(DailyGame::today(challenge)))
}

impl StartRequest {
    /// Reads the decoded names and values of a query. Unknown names are ignored, because sites add
    /// their own.
    pub(crate) fn from_address<'a>(
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, AddressError> {
        let (mut deal, mut game) = (None::<DealNumber>, None::<GameId>);
        let mut options = Options::default();
        for (name, value) in pairs {
            let small = || {
                read::<u8>(name, value)
                    .map_err(|_| refuse(name, value, say::address_small_number()))
            };
            match name {
                "deal" => deal = Some(read(name, value)?),
                "game" => game = Some(read(name, value)?),
                "cells" => options.cells = Some(small()?),
                "columns" => options.columns = Some(small()?),
                "draw" => options.draw = Some(small()?),
                "suits" => options.suits = Some(small()?),
                "passes" => options.passes = Some(small()?),
                "take-back" => {
                    options.take_back = match value {
                        "" | "1" | "true" => Some(true),
                        "0" | "false" => Some(false),
                        _ => return Err(refuse(name, value, say::address_one_or_zero())),
                    }
                }
                _ => {}
            }
        }
        let chosen = game.unwrap_or_default();
        // `take-back=0` is accepted with any game, and asks for nothing unless it can be turned off.
        let usual = Rules::from(chosen);
        let can_turn_off =
            usual.take_back() && usual.description().has_option(GameOption::TakeBack);
        options.take_back = options.take_back.filter(|&on| on || can_turn_off);
        let rules = Rules::of(chosen, options)?;
        Ok(match deal {
            Some(number) => Self::Start(Start::Deal(rules, number)),
            None if game.is_some() || options != Options::default() => Self::Rules(rules),
            None => Self::Resume,
        })
    }

    /// The request to use when the page is loaded again. Another tab may have begun another deal
    /// since, and a reload must not replace that deal. A won game is shown again.
    pub(crate) fn again(self, store: &Store) -> Self {
        let start = match self {
            Self::Resume => return Self::Reload,
            Self::Start(start) => start,
            Self::Reload | Self::Rules(_) => return self,
        };
        let games = store.unfinished(start.rules());
        let would_replace = games.first().is_some_and(|saved| saved.current.is_started())
            && games.iter().all(|saved| saved.current.start() != start);
        if would_replace { Self::Rules(start.rules()) } else { self }
    }

    /// Whether repeating this request would resume this game instead of replacing it.
    pub(crate) fn resumes(self, game: &Game) -> bool {
        let start = game.record().start;
        match self {
            Self::Resume | Self::Reload => true,
            _ if game.board().is_won() => false,
            Self::Rules(rules) => rules == start.rules(),
            Self::Start(asked) => asked == start,
        }
    }
}

fn read<T: FromStr<Err: Display>>(name: &str, value: &str) -> Result<T, AddressError> {
    if value.len() > LONGEST_VALUE {
        return Err(refuse(name, value, say::address_too_long()));
    }
    value.parse().map_err(|cause| refuse(name, value, Words::verbatim(cause)))
}

fn refuse(name: &str, value: &str, cause: Words) -> AddressError {
    let shown = value.chars().take(LONGEST_VALUE);
    let value: String =
        shown.map(|it| if it.is_ascii_graphic() || it == ' ' { it } else { '?' }).collect();
    AddressError(say::address_bad_value(Words::verbatim(name), Words::verbatim(value), cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Move, PileId, Variant},
        session::tests::{TestWindow, won_game},
        store::{MemoryStorage, WriteMode},
    };

    fn request(query: &str) -> Result<StartRequest, String> {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        StartRequest::from_address(pairs).map_err(|error| error.0.in_english())
    }

    #[test]
    fn an_address_names_a_deal_or_rules_or_nothing() {
        let bakers = Start::Deal(Variant::BakersGame.into(), DealNumber::new(617).unwrap());
        assert_eq!(request("deal=617&game=bakers-game"), Ok(StartRequest::Start(bakers)));
        let options = Options { cells: Some(2), take_back: Some(true), ..Options::default() };
        let hard = Rules::new(Variant::FreeCell, options).unwrap();
        assert_eq!(request("cells=2&take-back"), Ok(StartRequest::Rules(hard)));
        assert_eq!(request("utm_source=mail"), Ok(StartRequest::Resume));
    }

    #[test]
    fn an_address_names_the_game_of_a_daily_deal() {
        let daily = |pairs: &[_]| {
            daily_in_address(pairs.iter().copied()).map(|it| it.map(|it| it.challenge))
        };
        assert_eq!(daily(&[("game", "spider")]), Ok(None));
        assert_eq!(daily(&[("daily", "")]), Ok(Some(Challenge::FreeCell)));
        assert_eq!(daily(&[("game", "spider"), ("daily", "")]), Ok(Some(Challenge::Spider)));
        assert!(daily(&[("game", "golf"), ("daily", "")]).is_err());
    }

    #[test]
    fn an_address_turns_take_back_off_only_where_it_is_a_choice() {
        let options = Options { take_back: Some(false), ..Options::default() };
        let strict = Rules::new(Variant::KingAlbert, options).unwrap();
        assert_eq!(request("game=king-albert&take-back=0"), Ok(StartRequest::Rules(strict)));
        assert_eq!(request("game=king-albert&take-back=1"), request("game=king-albert"));
        assert_eq!(request("game=klondike&take-back=0"), request("game=klondike"));
        assert_eq!(request("take-back=0"), Ok(StartRequest::Resume));
    }

    #[test]
    fn an_address_stops_naming_the_game_once_another_is_dealt() {
        let deal = |number| Start::Deal(Rules::default(), DealNumber::new(number).unwrap());
        let names = |query, start| request(query).unwrap().resumes(&Game::new(start));
        assert!(names("deal=1", deal(1)) && names("game=freecell", deal(2)) && names("", deal(2)));
        assert!(!names("deal=1", deal(2)) && !names("game=bisley", deal(1)));
    }

    #[test]
    fn a_reload_after_a_win_shows_the_win_and_deals_nothing() {
        let storage = MemoryStorage::default();
        let asked = request("deal=1").unwrap();
        let mut tab = TestWindow::in_memory(storage.clone(), asked, DealNumber::FIRST);
        won_game(1).record().steps.iter().for_each(|step| tab.play(step.played).unwrap());
        assert!(!asked.resumes(tab.game()), "the deal leaves the address");
        let store = Store::new(storage, WriteMode::AtOnce);
        let again = StartRequest::Resume.again(&store);
        assert_eq!(again.needs_deal(&store), None);
        let reloaded = TestWindow::open(store, again, DealNumber::FIRST);
        assert_eq!((reloaded.game(), reloaded.tally(Rules::default()).won), (tab.game(), 1));
    }

    #[test]
    fn an_address_loaded_again_gives_way_only_to_another_deal_that_is_begun() {
        let storage = MemoryStorage::default();
        let again =
            |query| request(query).unwrap().again(&Store::new(storage.clone(), WriteMode::AtOnce));
        let mut other_tab =
            TestWindow::in_memory(storage.clone(), request("deal=2").unwrap(), DealNumber::FIRST);
        assert_eq!(Ok(again("deal=1")), request("deal=1"));
        other_tab.play(Move::single(PileId::Column(0), PileId::Cell(0))).unwrap();
        assert_eq!(again("deal=1"), StartRequest::Rules(Rules::default()));
        for query in ["deal=2", "deal=1&game=bisley"] {
            assert_eq!(Ok(again(query)), request(query));
        }
    }

    #[test]
    fn a_bad_value_is_named_with_its_cause() {
        for (query, words) in [
            ("deal=0", "deal=0, but a deal is a number from 1"),
            ("game=<b>\n", "game=<b>?, but the games are freecell"),
            ("cells=-1", "cells=-1, but it takes a small number"),
            ("game=bisley&draw=3", "Bisley has no stock"),
            ("take-back=maybe", "it takes 1 or 0"),
        ] {
            let error = request(query).unwrap_err();
            assert!(error.contains(words), "{error}");
        }
        assert!(request(&format!("deal={}", "9".repeat(9999))).unwrap_err().len() < 100);
    }
}
