//! Where themes are: built in, in the player's folder, or installed with other games.

#[cfg(any(test, feature = "app"))]
mod add_zip;
mod archive;
#[cfg(not(target_family = "wasm"))]
mod create;
#[cfg(any(test, feature = "app"))]
mod fingerprint;
mod foreign;
mod install;
mod listing;
mod location;
mod names;
#[cfg(any(test, feature = "app"))]
mod recognise;
mod zips;

use std::{
    fs,
    path::{Path, PathBuf},
};

#[cfg(feature = "app")]
pub(crate) use self::fingerprint::Fingerprint;
#[cfg(any(test, feature = "app"))]
pub(crate) use self::listing::ThemePart;
pub(crate) use self::listing::{Listing, Origin};
#[cfg(any(test, feature = "app"))]
pub(crate) use self::recognise::FileKind;
use self::{location::Location, zips::Zips};
use super::{
    Theme, ThemeError,
    error::Problem,
    folder::{Folder, THEME_FILE},
    limits,
    load::{Chain, ThemeParts, load},
};
pub(crate) use crate::store::ThemeChoice;
use crate::suggestion::Suggestion;

const CLASSIC: &str = ThemeChoice::CLASSIC;

#[derive(Clone, Debug)]
pub(crate) struct Library {
    /// The player's themes.
    folder: Option<PathBuf>,
    /// Folders such as `/usr/share`.
    shared: Vec<PathBuf>,
    zips: Zips,
}

impl Library {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn on_disk() -> Self {
        use {crate::store::FileStorage, std::env};

        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let home = variable("XDG_DATA_HOME").map(PathBuf::from);
        let home = home.or_else(|| Some(env::home_dir()?.join(".local/share")));
        let system = variable("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
        let shared = home.into_iter().chain(env::split_paths(&system));
        Self {
            folder: FileStorage::for_player().map(|storage| storage.themes()),
            shared: shared.filter(|path| path.is_absolute()).collect(),
            zips: Zips::default(),
        }
    }

    /// The built-in themes, and those in the folders within this one.
    #[cfg(test)]
    pub(crate) fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::built_in() }
    }

    /// Only the built-in themes.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn built_in() -> Self {
        Self { folder: None, shared: Vec::new(), zips: Zips::default() }
    }

    /// Also the decks that are installed under a folder such as `/usr/share`.
    #[cfg(test)]
    pub(crate) fn with_shared(mut self, folder: impl Into<PathBuf>) -> Self {
        self.shared.push(folder.into());
        self
    }

    /// Where the player's themes are, or will be.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Every theme, broken or not: the built-in ones, the player's, then the system's.
    pub(crate) fn list(&self) -> Vec<Listing> {
        let listing =
            |(name, origin, location): (String, Origin, Location)| location.listing(name, origin);
        self.locations().into_iter().map(listing).collect()
    }

    /// Says whether a name or a path is a theme's, without reading it.
    #[cfg(all(feature = "app", not(target_family = "wasm")))]
    pub(crate) fn check_exists(&self, name_or_path: &str) -> Result<(), ThemeError> {
        self.find(name_or_path).map(drop)
    }

    /// Whether every theme that a choice names is in this library.
    pub(crate) fn has(&self, choice: &ThemeChoice) -> bool {
        choice.themes().all(|name| self.named(name).is_some())
    }

    /// Reads and checks every file that the choice needs. A large deck takes a second or so.
    pub(crate) fn load(&self, choice: &ThemeChoice) -> Result<Theme, ThemeError> {
        let theme = self.chain(&choice.theme)?;
        let other = |name: &Option<String>| name.as_ref().map(|name| self.chain(name)).transpose();
        let (deck, back, table) =
            (other(&choice.deck)?, other(&choice.back)?, other(&choice.table)?);
        let [deck, back, table] =
            [&deck, &back, &table].map(|part| part.as_ref().unwrap_or(&theme));
        load(ThemeParts { theme: &theme, deck, back, table, index_overlay: choice.index_overlay })
    }

    fn locations(&self) -> Vec<(String, Origin, Location)> {
        let mut names: Vec<_> = Folder::built_in_names().collect();
        names.sort_by_key(|&name| (name != CLASSIC, name));
        let built_in = names
            .into_iter()
            .map(|name| (name.to_owned(), Origin::BuiltIn, Location::BuiltIn(name)));
        let own = self.folder.iter().flat_map(|folder| entries(folder));
        let own = own.filter(|(_, path)| path.join(THEME_FILE).exists());
        let own = own.map(|(name, path)| (name, Origin::Player, Location::Disk(path)));
        let zips = self.zips.locations().into_iter().map(|(name, zip)| (name, Origin::Player, zip));
        let system = self.system().map(|(name, path)| (name, Origin::System, Location::Disk(path)));
        let mut locations: Vec<(String, _, _)> = Vec::new();
        for location in built_in.chain(own).chain(zips).chain(system) {
            if locations.iter().all(|earlier| earlier.0 != location.0) {
                locations.push(location);
            }
        }
        locations
    }

    /// The name of the player's theme that has exactly these files, if there is one.
    fn find_identical(&self, folder: &Folder) -> Option<String> {
        let is_identical =
            |location: &Location| location.unpacked().is_ok_and(|it| it.has_same_files(folder));
        let mut own = self.locations().into_iter().filter(|location| location.1 == Origin::Player);
        own.find(|location| is_identical(&location.2)).map(|location| location.0)
    }

    fn system(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let within =
            |folder| self.shared.iter().flat_map(move |shared| entries(&shared.join(folder)));
        let kde = within("carddecks").filter(|(_, path)| path.join(foreign::KDE_INDEX).is_file());
        let gnome = within("aisleriot/cards").chain(within("gnome-games-common/cards"));
        let gnome = gnome.filter(|(name, _)| foreign::is_svg(name));
        let name = |family, path: &Path| format!("{family}-{}", names::name_for(path));
        let kde = kde.map(move |(_, path)| (name("kde", &path), path));
        kde.chain(gnome.map(move |(_, path)| (name("gnome", &path), path)))
    }

    /// Finds a theme by name. A name is never treated as a path, so `extend` cannot reach other
    /// folders.
    fn named(&self, name: &str) -> Option<Location> {
        if let Some(name) = Folder::built_in_names().find(|&built_in| built_in == name) {
            return Some(Location::BuiltIn(name));
        }
        self.locations().into_iter().find(|location| location.0 == name).map(|location| location.2)
    }

    fn unknown(&self, name: &str) -> Problem {
        let names = self.locations().into_iter().map(|location| location.0);
        Problem::NoTheme(name.to_owned(), Suggestion::nearest(name, names))
    }

    fn find(&self, name_or_path: &str) -> Result<Location, ThemeError> {
        match self.named(name_or_path) {
            Some(location) => Ok(location),
            None if Path::new(name_or_path).exists() => Ok(Location::Disk(name_or_path.into())),
            None if name_or_path.contains(['/', '\\', '.']) => {
                Err(Problem::NoSource.in_file(name_or_path))
            }
            None => Err(self.unknown(name_or_path).into()),
        }
    }

    fn chain(&self, name_or_path: &str) -> Result<Chain, ThemeError> {
        let location = self.find(name_or_path)?;
        let name = match (&location, self.named(name_or_path)) {
            (Location::Disk(path), None) => names::name_for(path),
            _ => name_or_path.to_owned(),
        };
        self.extended(Chain(vec![location.open(&name)?]))
    }

    /// Follows `extend` from the last theme of the chain, and adds each theme up to the classic
    /// one.
    fn extended(&self, Chain(mut layers): Chain) -> Result<Chain, ThemeError> {
        while let Some(last) = layers.last().filter(|last| last.folder != Folder::BuiltIn(CLASSIC))
        {
            let name = last.file.extend.as_deref().unwrap_or(CLASSIC);
            let error = |problem| last.error(name, problem);
            let next = self.named(name).ok_or_else(|| error(self.unknown(name)))?.open(name)?;
            if let Some(start) = layers.iter().position(|layer| layer.folder.is(&next.folder)) {
                let cycle = layers[start..].iter().chain([&next]).map(|layer| layer.name.clone());
                return Err(error(Problem::Cycle(cycle.collect())));
            }
            limits::EXTENDS.allow(layers.len() as u64).map_err(error)?;
            layers.push(next);
        }
        Ok(Chain(layers))
    }
}

#[cfg(any(test, feature = "app"))]
impl Theme {
    /// The default theme, which needs no files.
    pub(crate) fn classic() -> Self {
        use std::sync::LazyLock;
        static CLASSIC: LazyLock<Theme> = LazyLock::new(|| {
            Library::built_in().load(&ThemeChoice::default()).expect("the classic theme is valid")
        });
        CLASSIC.clone()
    }
}

/// The entries of a folder, sorted by name. Hidden entries and names that cannot be displayed are
/// left out.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries =
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())));
    let mut entries: Vec<_> = entries
        .filter(|(name, _)| !name.starts_with('.') && !name.contains(char::is_control))
        .take(limits::FILES.most as usize)
        .collect();
    entries.sort();
    entries
}
