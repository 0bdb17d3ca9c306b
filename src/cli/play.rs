//! `freecell` with no subcommand: choosing the game that the window opens with.

use clap::Args;

use super::{answer::Answer, failure::Failure, input::Input, rules_flags::RulesFlags};
use crate::{
    notation::link::read_link,
    rules::{DealNumber, Start},
    session::{SideGameRequest, StartRequest},
    store::Day,
};

#[derive(Debug, Args)]
pub(super) struct Play {
    /// Play this deal: 1 to 8589934591, -1 or -2
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "start")]
    deal: Option<DealNumber>,
    /// Play the board in this file, or - for standard input
    #[arg(long, value_name = "FILE", group = "start")]
    board: Option<Input>,
    /// Play today's deal
    #[arg(long, group = "start")]
    daily: bool,
    /// Open a shared game, from its link or its bare code
    #[arg(long, value_name = "LINK", group = "start")]
    link: Option<String>,
    /// Use this theme, by name or path, until the window closes
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    #[command(flatten)]
    rules: RulesFlags,
}

impl Play {
    fn visit(&self) -> Result<Option<SideGameRequest>, Failure> {
        let link = self.link.as_deref().map(read_link).transpose().map_err(Failure::Link)?;
        let visit = link
            .map(SideGameRequest::Link)
            .or(self.daily.then(|| SideGameRequest::Daily(Day::today())));
        match visit.as_ref().map(SideGameRequest::rules) {
            Some(own) if self.rules.are_given() && self.rules.rules()? != own => {
                Err(Failure::OtherRules(own))
            }
            _ => Ok(visit),
        }
    }

    fn request(&self) -> Result<StartRequest, Failure> {
        Ok(match (self.deal, &self.board) {
            (Some(number), _) => StartRequest::Start(Start::Deal(self.rules.rules()?, number)),
            (None, Some(input)) => StartRequest::Start(Start::Board(input.board(self.rules)?)),
            (None, None) if self.rules.are_given() => StartRequest::Rules(self.rules.rules()?),
            (None, None) => StartRequest::Resume,
        })
    }
}

pub(super) fn run(play: &Play) -> Result<Answer, Failure> {
    open_window(play.visit()?, play.request()?, play.theme.as_deref()).map(|()| Answer::Yes)
}

#[cfg(feature = "app")]
fn open_window(
    visit: Option<SideGameRequest>,
    request: StartRequest,
    theme: Option<&str>,
) -> Result<(), Failure> {
    crate::app::run(request, visit, theme).map_err(Failure::Launch)
}

#[cfg(not(feature = "app"))]
fn open_window(
    _: Option<SideGameRequest>,
    _: StartRequest,
    _: Option<&str>,
) -> Result<(), Failure> {
    Err(Failure::NoWindow)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::{
        cli::arguments::Arguments,
        rules::{Rules, Variant},
    };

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
        let visit = |line: &str| Arguments::parse_from(line.split(' ')).play.visit();
        assert!(matches!(
            visit("freecell --daily --game freecell"),
            Ok(Some(SideGameRequest::Daily(_)))
        ));
        assert!(matches!(visit("freecell --daily --cells 2"), Err(Failure::OtherRules(_))));
    }

    #[test]
    fn a_deal_starts_under_the_rules_given() {
        let wanted = Start::Deal(Variant::Bisley.into(), DealNumber::new(-2).unwrap());
        let asked = request("freecell --deal -2 --game bisley");
        assert!(matches!(asked, StartRequest::Start(start) if start == wanted));
    }
}
