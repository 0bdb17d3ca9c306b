//! `freecell` with no subcommand: choosing the game that the window opens with.

use clap::Args;

use super::{
    answer::Answer,
    failure::Failure,
    input::Input,
    language::find_language,
    read::{Position, PositionForm},
    rules_flags::RulesFlags,
};
use crate::{
    daily::Challenge,
    notation::link::{Shared, read_link},
    rules::{DealNumber, Options, Rules, Start},
    store::Day,
};
#[cfg(any(test, feature = "app"))]
use crate::{
    session::{SideGameRequest, StartRequest},
    store::DailyGame,
};

#[derive(Debug, Args)]
pub(super) struct Play {
    /// Play this deal: 1 to 8589934591, -1 or -2
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "start")]
    deal: Option<DealNumber>,
    /// Play the board in this file, or - for standard input
    #[arg(long, value_name = "FILE", group = "start")]
    board: Option<Input>,
    /// Play today's deal of FreeCell, or with --game of Klondike, Spider, Pyramid or TriPeaks
    #[arg(long, group = "start")]
    daily: bool,
    /// Open a shared game, from its link or its bare code
    #[arg(long, value_name = "LINK", group = "start")]
    link: Option<String>,
    /// Use this theme, by name or path, until the window closes
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// Use this language, such as de or pt-BR, until the window closes
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Play {
    fn link(&self) -> Result<Option<Shared>, Failure> {
        let Some(link) = &self.link else { return Ok(None) };
        let shared = read_link(link).map_err(Failure::Link)?;
        if self.rules.are_given() {
            self.check_rules_are(shared.game.board().rules())?;
        }
        Ok(Some(shared))
    }

    /// The date chooses the options of a daily deal, so the flags need to name only the game.
    fn daily(&self) -> Result<Option<Challenge>, Failure> {
        if !self.daily {
            return Ok(None);
        }
        let game = self.rules.game();
        let challenge = Challenge::of_game(game).ok_or(Failure::NoDailyDeal(game))?;
        if self.rules.options() != Options::default() {
            self.check_rules_are(challenge.rules(Day::today().0))?;
        }
        Ok(Some(challenge))
    }

    fn check_rules_are(&self, fixed: Rules) -> Result<(), Failure> {
        if self.rules.rules()? == fixed { Ok(()) } else { Err(Failure::OtherRules(fixed)) }
    }

    fn start(&self) -> Result<Option<Start>, Failure> {
        Ok(match (self.deal, &self.board) {
            (Some(number), _) => Some(Start::Deal(self.rules.rules()?, number)),
            (None, Some(input)) => {
                Some(Position::Board(input.clone()).start(PositionForm::default(), self.rules)?)
            }
            (None, None) => None,
        })
    }
}

#[cfg(any(test, feature = "app"))]
impl Play {
    fn side_game(&self) -> Result<Option<SideGameRequest>, Failure> {
        let daily = self.daily()?.map(DailyGame::today).map(SideGameRequest::Daily);
        Ok(self.link()?.map(SideGameRequest::Link).or(daily))
    }

    fn request(&self) -> Result<StartRequest, Failure> {
        Ok(match self.start()? {
            Some(start) => StartRequest::Start(start),
            None if self.rules.are_given() => StartRequest::Rules(self.rules.rules()?),
            None => StartRequest::Resume,
        })
    }
}

#[cfg(feature = "app")]
pub(super) fn run(play: &Play) -> Result<Answer, Failure> {
    let (side_game, request) = (play.side_game()?, play.request()?);
    let theme = play.theme.as_deref();
    let language = play.language.as_deref().map(find_language).transpose()?;
    crate::app::show_crash(|| crate::app::run(request, side_game, theme, language))
        .map_err(Failure::Launch)?;
    Ok(Answer::Yes)
}

#[cfg(feature = "app")]
pub(super) use crate::app::show_failure;

/// A build with no window is used from a terminal, which has shown the failure already.
#[cfg(not(feature = "app"))]
pub(super) fn show_failure(_: &str) {}

/// A build with no window still reports bad input first.
#[cfg(not(feature = "app"))]
pub(super) fn run(play: &Play) -> Result<Answer, Failure> {
    play.link()?;
    play.daily()?;
    play.rules.rules()?;
    play.start()?;
    play.language.as_deref().map(find_language).transpose()?;
    Err(Failure::NoWindow)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::{cli::arguments::Arguments, rules::Variant};

    fn request(line: &str) -> StartRequest {
        Arguments::parse_from(line.split(' ')).play.request().unwrap()
    }

    #[test]
    fn no_flag_resumes() {
        assert!(matches!(request("freecell"), StartRequest::Resume));
    }

    #[test]
    fn even_the_usual_rules_are_a_request() {
        let asked = request("freecell --game freecell");
        assert!(matches!(asked, StartRequest::Rules(rules) if rules == Rules::default()));
    }

    #[test]
    fn the_daily_deal_takes_its_own_rules_and_no_others() {
        let side_game = |line: &str| Arguments::parse_from(line.split(' ')).play.side_game();
        assert!(matches!(
            side_game("freecell --daily --game freecell"),
            Ok(Some(SideGameRequest::Daily(_)))
        ));
        let spider = SideGameRequest::Daily(DailyGame::today(Challenge::Spider));
        assert_eq!(side_game("freecell --daily --game spider").unwrap(), Some(spider));
        assert!(matches!(side_game("freecell --daily --game golf"), Err(Failure::NoDailyDeal(_))));
        assert!(matches!(side_game("freecell --daily --cells 2"), Err(Failure::OtherRules(_))));
    }

    #[test]
    fn a_deal_starts_under_the_rules_given() {
        let wanted = Start::Deal(Variant::Bisley.into(), DealNumber::new(-2).unwrap());
        let asked = request("freecell --deal -2 --game bisley");
        assert!(matches!(asked, StartRequest::Start(start) if start == wanted));
    }
}
