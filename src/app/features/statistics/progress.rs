//! How the results in one set of rules have changed from month to month.

use bevy::prelude::*;

use super::{
    background::InBackground,
    chart::{Measure, Reading, chart, months_shown, months_up_to},
    words::short_month,
};
use crate::{
    app::ui::{
        kit::{column, note, panel_with_bar, row, stepper},
        screen::Screen,
        stack::revise,
        view::View,
        widget::Widget,
    },
    language::{Words, say},
    rules::Rules,
    session::MonthlyTotals,
    store::{Month, Timestamp},
};

#[derive(Clone, Debug)]
pub struct ProgressScreen {
    rules: Rules,
    /// The last month of the charts.
    last: Month,
    totals: InBackground<MonthlyTotals>,
}

impl ProgressScreen {
    pub fn new(rules: Rules) -> Self {
        Self { rules, last: Month::of(Timestamp::now()), totals: default() }
    }

    /// Steps back from this month, one chart's width at a time, and skips the times with no games.
    fn period_picker(&self, view: &View, totals: Option<&MonthlyTotals>) -> Widget {
        let (now, length) = (Month::of(Timestamp::now()), months_shown(view));
        let played = totals.into_iter().flat_map(MonthlyTotals::months).filter(|&it| it <= now);
        let period_of = |month: Month| now.plus(-(now.months_after(month) / length * length));
        let name = |last: Month| {
            let first = last.plus(1 - length);
            let (from, to) = (short_month(first), short_month(last));
            let [from_year, year] = [first, last].map(|it| Words::verbatim(it.year()));
            if first.year() == last.year() {
                say::chart_months_of_one_year(from, to, year)
            } else {
                say::chart_months_of_two_years(from, from_year, to, year)
            }
        };
        let show = |last| revise(Self { last, ..self.clone() });
        stepper(say::chart_months(), played.map(period_of).chain([now]), self.last, name, show)
    }
}

impl Screen for ProgressScreen {
    fn build(&self, view: &View) -> Widget {
        let totals = self.totals.get(view, || view.player.monthly_totals(self.rules));
        let months = months_up_to(view, self.last, |month| {
            totals.map(|totals| totals.within(month..=month)).unwrap_or_default()
        });
        let reading = if totals.is_some() { Reading::Done } else { Reading::InProgress };
        let is_wide = view.viewport.interface_size().x >= 1000.0;
        let (across, width) = if is_wide { (2, 980.0) } else { (1, 640.0) };
        let line = |measures: &[Measure]| {
            row(8.0, measures.iter().map(|&measure| chart(measure, &months, reading, 84.0).grow()))
        };
        let charts = column(8.0, Measure::ALL.chunks(across).map(line));
        let bar = column(6.0, [note(self.rules), self.period_picker(view, totals)]);
        panel_with_bar(say::progress(), width, Some(bar), vec![charts], Vec::new())
    }
}
