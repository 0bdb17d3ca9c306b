//! Which of the first 32,000 deals are won.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        play::dealer::DealCommand,
        ui::{
            kit::{
                block, buttons, column, grouped, heading, icon, main_button, note, panel, row,
                stepper, text,
            },
            screen::Screen,
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::{DealNumber, Rules, Start},
    store::CLASSIC_DEALS as DEALS,
};

const PAGE: usize = 100;

fn title(rules: Rules) -> &'static str {
    if rules == Rules::default() { "The Microsoft 32,000" } else { "The first 32,000 deals" }
}

pub fn progress_bar(view: &View, rules: Rules) -> Widget {
    let won = view.player.classic_deals_won(rules);
    let share = percent(100.0 * won as f32 / DEALS as f32);
    let least = px(if won > 0 { 6.0 } else { 0.0 });
    let done = block()
        .height(6.0)
        .filled(Tone::Accent, 3.0)
        .styled(|node| (node.width, node.min_width) = (share, least));
    let count = note(format!("{} won", grouped(won))).styled(|node| node.margin.top = px(6));
    column(
        6.0,
        [
            row(8.0, [heading(title(rules)).grow(), count]),
            row(0.0, [done]).filled(Tone::Control, 3.0),
        ],
    )
}

#[derive(Debug)]
pub struct DealsWonScreen {
    pub rules: Rules,
    /// The first page is 0.
    pub page: usize,
}

impl Screen for DealsWonScreen {
    fn build(&self, view: &View) -> Widget {
        let Self { rules, page } = *self;

        let show = |page| revise(Self { rules, page });
        let span = |first: usize, count: usize| {
            format!("{}–{}", grouped(first + 1), grouped(first + count))
        };
        let thousands = stepper(
            "Thousand",
            0..DEALS / 1000,
            page / 10,
            |it| span(it * 1000, 1000),
            |it| show(it * 10),
        );
        let hundreds = stepper("Hundred", 0..DEALS / PAGE, page, |it| span(it * PAGE, PAGE), show);
        let cell =
            |number: usize| {
                let deal = DealNumber::new(number as i64).ok()?;
                let is_won = view.player.is_deal_won(rules, deal);
                let (fill, ink, state) = if is_won {
                    (Tone::Accent, Tone::OnAccent, "won")
                } else {
                    (Tone::Control, Tone::Text, "not won")
                };
                let content = row(1.0, is_won.then(|| icon(Icon::Check, 10).ink(ink)))
                    .with([text(number.to_string(), TextStyle::SmallBold).ink(ink)]);
                let cell = content.height(26.0).filled(fill, 5.0).centred().grow();
                Some(
                    cell.on_press(Action::new(DealCommand::Start(Start::Deal(rules, deal))))
                        .spoken(Role::Button, format!("Deal {number}, {state}")),
                )
            };
        let across = if view.is_slim() { 5 } else { 10 };
        let line = |line: usize| {
            row(3.0, (1..=across).filter_map(|place| cell(page * PAGE + line * across + place)))
        };
        let next = view.player.next_unwon(rules).map(|next| {
            main_button(
                &format!("Next unwon: #{next}"),
                Action::new(DealCommand::Start(Start::Deal(rules, next))),
            )
        });
        let count = note(format!(
            "{} of {} won in {rules}",
            grouped(view.player.classic_deals_won(rules)),
            grouped(DEALS)
        ))
        .grow();
        let content =
            vec![column(1.0, [thousands, hundreds]), column(3.0, (0..PAGE / across).map(line))];
        panel(title(rules), 600.0, content, vec![buttons([count]).with(next)])
    }
}

impl DealsWonScreen {
    /// The page with the next deal that is not won.
    pub fn at_next_unwon(view: &View, rules: Rules) -> Self {
        let page = view.player.next_unwon(rules).map_or(0, |next| (next.get() as usize - 1) / PAGE);
        Self { rules, page }
    }
}
