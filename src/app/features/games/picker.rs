//! The game picker.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    listing::{self, BEST_KNOWN, Group, Played},
    options,
    own_games::OwnGames,
};
use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            capabilities::{PlatformRequest, WantedFile},
            edited_text::EditedText,
            player::change_settings,
        },
        features::shared::{
            game_summary::layout_picture,
            slots::{OpenRules, PickerControls},
        },
        play::dealer::DealCommand,
        ui::{
            kit::{
                CONTROL_HEIGHT, RADIUS, block, body, button, buttons, centre_text, column, heading,
                icon, icon_button, main_button, note, panel_with_bar, row, stepper, text, wrapping,
            },
            screen::{Screen, TextEdit, TextField},
            stack::{focus_default, revise},
            text_field::text_field,
            view::View,
            widget::{Tag, TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{GameId, Rules},
    store::Settings,
};

const WIDTH: f32 = 860.0;
const WIDE_WIDTH: f32 = 1160.0;
const LONGEST_SEARCH: usize = 24;
const ADD_FILE: Words = say::games_add_file();
/// A window that is narrower than this, in pixels of the interface, needs smaller and fewer words.
const NARROWEST: f32 = 370.0;

#[derive(Clone, Debug)]
pub struct GamesScreen {
    /// The rules that are chosen so far.
    chosen: Rules,
    /// The heading under which the game was chosen. A game may be listed under several.
    chosen_under: Option<Group>,
    /// The only heading whose games are shown, if the player has chosen one.
    group: Option<Group>,
    search: EditedText,
    /// A cramped list starts without the options, so that it shows more games.
    are_options_wanted: bool,
}

impl GamesScreen {
    pub fn at(chosen: Rules) -> Self {
        Self {
            chosen,
            chosen_under: None,
            group: None,
            search: EditedText::default(),
            are_options_wanted: false,
        }
    }

    fn choose(&self, chosen: Rules) -> Action {
        revise(Self { chosen, ..self.clone() })
    }
}

impl Screen for GamesScreen {
    fn build(&self, view: &View) -> Widget {
        let played = view.read_once(|| Played::read(view));
        let groups = listing::groups(view, &played);
        let lists: Vec<(Option<Group>, Vec<GameId>)> = if self.search.is_empty() {
            let shown = groups.iter().filter(|(group, _)| {
                self.group.is_none_or(|only| only == **group || !groups.contains_key(&only))
            });
            shown.map(|(&group, games)| (Some(group), games.clone())).collect()
        } else {
            vec![(None, listing::search(view, &groups, self.search.as_str()))]
        };
        // A search chooses its best match, so that Enter plays it.
        let chosen = match &lists[..] {
            [(None, found)] if !found.contains(&self.chosen.game()) => {
                found.first().map_or(self.chosen, |&game| view.player.rules_for(game))
            }
            _ => self.chosen,
        };
        // A wide window has room for each family on one line.
        let (across, width) = match view.viewport.interface_size().x {
            _ if view.is_slim() => (2, WIDTH),
            _ if view.is_narrow() => (4, WIDTH),
            ..WIDE_WIDTH => (5, WIDTH),
            _ => (7, WIDE_WIDTH),
        };
        let having = || lists.iter().filter(|it| it.1.contains(&chosen.game())).map(|it| it.0);
        let chosen_under = having().find(|&it| it == self.chosen_under).or(having().next());

        // A window that is too low for a bar has these buttons at the top of the list.
        let mut bar = Some(best_known(view));
        let mut content: Vec<Widget> = bar.take_if(|_| is_low(view)).into_iter().collect();
        content.push(self.filters(view, groups.keys().copied()));
        content.extend(view.get::<OwnGames>().errors().map(|error| note(error).ink(Tone::Warning)));
        let has_options = self.are_options_wanted || !is_cramped(view);
        let mut details = has_options.then(|| self.details(view, chosen));
        let show_options = (!has_options).then(|| {
            revise(Self { are_options_wanted: true, ..self.clone() }).then(focus_default())
        });
        for (group, games) in &lists {
            content.extend(group.map(|group| heading(group.name())));
            if games.is_empty() {
                let clear = main_button(say::games_show_all_games(), revise(Self::at(self.chosen)));
                content.push(row(12.0, [body(say::games_none_found()), clear]).padded(10.0, 10.0));
            }
            for line in games.chunks(across) {
                let is_chosen = |game| game == chosen.game() && chosen_under == Some(*group);
                let tiles = line.iter().map(|&game| {
                    self.tile(view, (game, *group), chosen, &played)
                        .outlined(if is_chosen(game) { Tone::Accent } else { Tone::Clear }, 2.0)
                        .focused_first(is_chosen(game))
                });
                let blanks = std::iter::repeat_with(|| block().padded(6.0, 0.0).grow());
                let tiles = row(6.0, tiles.chain(blanks).take(across))
                    .styled(|node| node.align_items = AlignItems::Stretch);
                let details =
                    details.take_if(|_| is_cramped(view) && line.iter().any(|&it| is_chosen(it)));
                content.push(column(6.0, [tiles]).with(details).tagged(Tag::KeptTogether));
            }
        }
        content.extend(view.is_slim().then(|| button(ADD_FILE, add_file())));
        let footer = details
            .filter(|_| !is_cramped(view))
            .into_iter()
            .chain([commands(view, chosen, show_options)])
            .collect();
        panel_with_bar(say::choose_a_game(), width, bar, content, footer)
            .styled(|node| node.height = percent(100))
    }

    fn text_field(&self) -> Option<&dyn TextField> {
        Some(self)
    }
}

impl TextField for GamesScreen {
    fn text(&self) -> &EditedText {
        &self.search
    }

    fn edit(&self, edit: TextEdit) -> Action {
        let insert = |words: &str| {
            let room = LONGEST_SEARCH - self.search.len() + self.search.selection().len();
            let words: String = words.chars().filter(|it| !it.is_control()).take(room).collect();
            self.search.with_inserted(&words)
        };
        let search = match edit {
            TextEdit::Type(key) => insert(&key.to_string()),
            TextEdit::Paste(text) => insert(text),
            TextEdit::Change(edit) => self.search.edited(edit),
        };
        revise(Self { search, ..self.clone() })
    }

    fn takes_spaces(&self) -> bool {
        !self.search.is_empty()
    }
}

impl GamesScreen {
    /// The search box, and the choice of one heading. A touch screen has no keys to type a search with.
    fn filters(&self, view: &View, groups: impl Iterator<Item = Group>) -> Widget {
        let all = [None].into_iter().chain(groups.map(Some));
        let name = |group: Option<Group>| group.map_or(say::all_games(), Group::name);
        let show = stepper(say::games_show(), all, self.group, name, |group| {
            revise(Self { group, ..Self::at(self.chosen) })
        });
        if view.viewport.is_touch && self.search.is_empty() {
            return show;
        }
        let clear = (!self.search.is_empty()).then(|| {
            icon_button(Icon::Close, say::games_clear_the_search(), revise(Self::at(self.chosen)))
                .height(28.0)
                .controlled(|it| it.is_part = true)
        });
        let sign = icon(Icon::Search, 16).ink(Tone::Quiet);
        let field =
            text_field(view, sign, &self.search, TextStyle::BodyBold, say::games_type_to_search())
                .with(clear)
                .height(CONTROL_HEIGHT)
                .spoken(
                    Role::SearchInput,
                    say::games_search_spoken(Words::verbatim(self.search.as_str())),
                );
        if view.is_slim() {
            column(4.0, [field, show])
        } else {
            let growth = view.growth_of(&show);
            row(12.0, [field.grow(), show.width(230.0 + growth)])
        }
    }

    /// One game. The first press chooses the game, and the second plays it.
    fn tile(
        &self,
        view: &View,
        (game, group): (GameId, Option<Group>),
        chosen: Rules,
        played: &Played,
    ) -> Widget {
        let is_chosen = game == chosen.game();
        let rules = if is_chosen { chosen } else { view.player.rules_for(game) };
        let star = view
            .settings()
            .favourites
            .contains(game.name())
            .then(|| icon(Icon::Star, 12).ink(Tone::Accent));
        let title = row(3.0, star)
            .with([centre_text(text(game, TextStyle::NoteBold))])
            .centred()
            .styled(|node| node.width = percent(100));
        let decks = game.description().decks;
        let facts = match played.records.get(&game).filter(|record| record.1 > 0) {
            Some(&(won, ended)) => say::games_decks_and_wins(decks, won, ended),
            None => say::games_decks(decks),
        };
        let choose = revise(Self {
            chosen: rules,
            chosen_under: group,
            are_options_wanted: true,
            ..self.clone()
        });
        let spoken = say::label_and_detail(game, Words::sentences([game.summary(), facts.clone()]));
        column(
            2.0,
            [
                layout_picture(game.into(), 116),
                title,
                centre_text(text(facts, TextStyle::Small).ink(Tone::Quiet)),
            ],
        )
        .styled(|node| node.align_items = AlignItems::Center)
        .grow()
        .padded(4.0, 6.0)
        .filled(Tone::Control, RADIUS + 2.0)
        .on_press(match (is_chosen, is_cramped(view)) {
            (true, _) => Action::new(DealCommand::Switch(rules)),
            // The options move to this tile, and have to come into sight with it.
            (false, true) => choose.then(focus_default()),
            (false, false) => choose,
        })
        .spoken(Role::RadioButton, spoken)
        .switched(is_chosen)
    }

    /// The chosen game's sentence and its options.
    fn details(&self, view: &View, chosen: Rules) -> Widget {
        let controls = options::controls(view, chosen, |rules| self.choose(rules))
            .into_iter()
            .chain(view.items(PickerControls));
        let controls = if view.is_slim() {
            column(0.0, controls.map(|(control, _)| control))
        } else {
            // A finger's arrows are wider.
            let extra = if view.viewport.is_touch { 36.0 } else { 0.0 };
            wrapping(
                if view.is_narrow() { 0.0 } else { 12.0 },
                controls.map(|(control, width)| {
                    let growth = view.growth_of(&control);
                    control.width(width + extra + growth)
                }),
            )
            .styled(|node| (node.min_height, node.row_gap) = (px(CONTROL_HEIGHT), px(0)))
        };
        let about = say::label_and_value(chosen.game(), chosen.game().summary());
        column(2.0, [note(about).padded(10.0, 0.0), controls])
            .filled(Tone::Bar, RADIUS)
            .styled(|node| node.padding = UiRect::new(px(0), px(0), px(6), px(2)))
    }
}

fn is_low(view: &View) -> bool {
    view.viewport.interface_size().y < 420.0
}

/// A phone or a low window has no room to keep the options in sight, so they follow the chosen game in the list.
fn is_cramped(view: &View) -> bool {
    view.is_slim() || view.viewport.interface_size().y < 560.0
}

/// The buttons that start the best-known games at once.
fn best_known(view: &View) -> Widget {
    // Smaller words keep the buttons on one line, which leaves a phone more room for the list.
    let (style, gap) = match view.viewport.interface_size().x {
        ..NARROWEST => (TextStyle::SmallBold, 3.0),
        ..440.0 => (TextStyle::NoteBold, 4.0),
        _ => (TextStyle::BodyBold, 6.0),
    };
    let start = |game: GameId| {
        let action = Action::new(DealCommand::Switch(view.player.rules_for(game)));
        Widget { children: vec![text(game, style)], ..button(game, action) }
            .padded(2.0, 0.0)
            .styled(|node| node.flex_grow = 1.0)
            .spoken(Role::Button, say::games_go_to(game))
    };
    wrapping(gap, BEST_KNOWN.into_iter().filter_map(GameId::named).map(start))
}

fn add_file() -> Action {
    Action::new(PlatformRequest::ChooseFile(WantedFile::Game))
}

fn commands(view: &View, chosen: Rules, show_options: Option<Action>) -> Widget {
    let can_resume = *view.read_once(|| view.player.in_progress(chosen));
    let (mut favourites, name) = (view.settings().favourites.clone(), chosen.game().name());
    let is_favourite = favourites.remove(name);
    favourites.extend((!is_favourite).then(|| name.to_owned()));
    let flip = change_settings(Settings { favourites, ..view.settings().clone() });
    let star = row(
        0.0,
        [icon(Icon::Star, 20).ink(if is_favourite { Tone::OnAccent } else { Tone::Text })],
    )
    .centred()
    .width(CONTROL_HEIGHT)
    .height(CONTROL_HEIGHT)
    .filled(if is_favourite { Tone::Accent } else { Tone::Control }, RADIUS)
    .on_press(flip)
    .spoken(Role::Switch, say::games_favourite())
    .explained(if is_favourite {
        say::games_remove_favourite()
    } else {
        say::games_add_favourite()
    })
    .switched(is_favourite);
    let add = (!view.is_slim())
        .then(|| icon_button(Icon::New, ADD_FILE, add_file()).filled(Tone::Control, RADIUS));
    // The narrowest windows have no room for the game's name.
    let growth =
        view.growth([say::options(), say::games_rules(), say::games_play()], TextStyle::BodyBold);
    let is_narrowest = view.viewport.interface_size().x - growth < NARROWEST;
    let name = (!is_narrowest && (show_options.is_none() || !view.is_slim()))
        .then(|| text(chosen, TextStyle::NoteBold).grow());
    let options = show_options.map(|show| match is_narrowest {
        true => icon_button(Icon::Settings, say::options(), show).filled(Tone::Control, RADIUS),
        false => button(say::options(), show).padded(10.0, 0.0),
    });
    let play = main_button(
        if can_resume { say::resume() } else { say::games_play() },
        Action::new(DealCommand::Switch(chosen)),
    );
    buttons(name)
        .with(add)
        .with([star])
        .with(options)
        .with(view.first(OpenRules(chosen)).map(|rules| button(say::games_rules(), rules)))
        .with([play.focused_first(false)])
}
