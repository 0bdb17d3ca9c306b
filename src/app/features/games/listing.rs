//! Which games the picker lists, and under which headings.

use std::collections::BTreeMap;

use super::own_games::OwnGames;
use crate::{
    app::ui::view::View,
    language::{Words, say},
    rules::{GameId, description::Family},
};

const MOST_RECENT: usize = 4;

/// A heading of the picker. The picker shows all of them, or one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Favourites,
    Recent,
    Yours,
    Family(Family),
}

impl Group {
    pub fn name(self) -> Words {
        match self {
            Self::Favourites => say::games_favourites(),
            Self::Recent => say::games_recent(),
            Self::Yours => say::your_games(),
            Self::Family(Family::FreeCell) => say::games_freecell_family(),
            Self::Family(Family::Klondike) => say::games_klondike_family(),
            Self::Family(Family::Spider) => say::games_spider_family(),
            Self::Family(Family::Golf) => say::games_golf_family(),
            Self::Family(Family::Pairs) => say::games_pairs(),
            Self::Family(Family::OpenTables) => say::games_open_tables(),
            Self::Family(Family::Other) => say::games_other_games(),
        }
    }
}

/// What the picker reads from storage.
pub struct Played {
    /// The latest first.
    recent: Vec<GameId>,
    /// How many games were won and how many have ended, with any options.
    pub records: BTreeMap<GameId, (u32, u32)>,
}

impl Played {
    pub fn read(view: &View) -> Self {
        let mut records = BTreeMap::new();
        for rules in view.player.known_rules() {
            let (tally, (won, ended)) =
                (view.player.tally(rules), records.entry(rules.game()).or_insert((0_u32, 0_u32)));
            (*won, *ended) = (
                won.saturating_add(tally.won - tally.assisted),
                ended.saturating_add(tally.finished()),
            );
        }
        Self { recent: view.player.recent_games(), records }
    }
}

/// Each heading that has games, with its games.
pub fn groups(view: &View, played: &Played) -> BTreeMap<Group, Vec<GameId>> {
    // A game that came from a link, or whose file has gone, is known only from its saves.
    let from_saves =
        played.recent.iter().chain(played.records.keys()).filter(|game| !game.is_built_in());
    let mut own: Vec<GameId> = view.get::<OwnGames>().games().collect();
    for &game in from_saves {
        if own.iter().all(|other| other.name() != game.name()) {
            own.push(game);
        }
    }
    let mut built_in = GameId::built_in();
    // A family starts with its best-known game.
    built_in.sort_by_key(|game| !BEST_KNOWN.contains(&game.name()));
    let favourites =
        built_in.iter().chain(&own).filter(|game| view.settings().favourites.contains(game.name()));
    // The latest game is the one on the table, so it alone is no list.
    let recent = played.recent.iter().take(MOST_RECENT).filter(|_| played.recent.len() > 1);
    let mut groups = BTreeMap::from([
        (Group::Favourites, favourites.copied().collect()),
        (Group::Recent, recent.copied().collect()),
        (Group::Yours, own),
    ]);
    for game in built_in {
        groups.entry(Group::Family(game.description().family)).or_insert_with(Vec::new).push(game);
    }
    groups.retain(|_, games| !games.is_empty());
    groups
}

/// The names of the games that the picker starts with one press.
pub const BEST_KNOWN: [&str; 5] = ["freecell", "klondike", "spider", "pyramid", "tripeaks"];

/// The games that a search finds, by their names in the player's language and in their files. Those
/// whose titles start with it come first.
pub fn search(view: &View, groups: &BTreeMap<Group, Vec<GameId>>, typed: &str) -> Vec<GameId> {
    let wanted = letters(typed);
    let mut found = Vec::new();
    for (group, games) in groups.iter().filter(|(group, _)| **group >= Group::Yours) {
        let matches = |game: &&GameId| {
            let shown = [Words::from(**game), group.name()].map(|it| view.text(&it));
            let game = game.description();
            game.also_called
                .iter()
                .chain([&game.title])
                .chain(&shown)
                .any(|name| letters(name).contains(&wanted))
        };
        found.extend(games.iter().filter(matches));
    }
    found.sort_by_cached_key(|game: &GameId| {
        let title = letters(&view.text(&Words::from(*game)));
        (!title.starts_with(&wanted), !title.contains(&wanted))
    });
    found
}

/// The letters and digits of a text in lower case. The accents of Latin letters are left out, since not
/// every keyboard has them.
fn letters(text: &str) -> String {
    const ACCENTED: [(&str, char); 11] = [
        ("àáâãäą", 'a'),
        ("çć", 'c'),
        ("èéêëę", 'e'),
        ("ìíîï", 'i'),
        ("ł", 'l'),
        ("ñń", 'n'),
        ("òóôõö", 'o'),
        ("ś", 's'),
        ("ùúûü", 'u'),
        ("źż", 'z'),
        ("ё", 'е'),
    ];
    let plain =
        |letter: char| ACCENTED.iter().find(|it| it.0.contains(letter)).map_or(letter, |it| it.1);
    text.to_lowercase().chars().filter(|it| it.is_alphanumeric()).map(plain).collect()
}
