//! Reads the decks of other games, by generating a `theme.ron` for each.

use std::path::{Path, PathBuf};

use crate::{
    notation::decode,
    suggestion::Suggestion,
    theme::{
        ThemeError,
        art::{Art, Bitmap, credits_in, unpack, version_for_format},
        error::{Problem, one_line},
        folder::{Folder, RelativePath, THEME_FILE},
        format::Version,
        limits::{self, Budget},
        outline,
    },
};

pub(super) const KDE_INDEX: &str = "index.desktop";
pub(super) const PYSOL_INDEX: &str = "config.txt";

pub(super) fn is_svg(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    name.ends_with(".svg") || name.ends_with(".svgz")
}

/// If `path` is the sheet of a KDE deck, returns the deck's folder, which has its title and
/// credits. Otherwise returns `path`.
pub(super) fn whole_deck(path: &Path) -> &Path {
    let names_it = |folder: &&Path| {
        let sheet = Folder::on_disk(folder).ok().and_then(|folder| kde_field(&folder, "SVG"));
        sheet.is_some_and(|sheet| folder.join(sheet) == path)
    };
    let folder = path.parent().filter(names_it);
    folder
        .map_or(path, |folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder })
}

/// The fields of a `theme.ron` that differ between decks.
struct Deck {
    /// The file that error messages name.
    main: String,
    faces: String,
    back: Option<String>,
    credits: Vec<String>,
    /// The oldest version of the format that can describe the deck, so that older releases can use
    /// it too.
    version: Version,
    is_pixel_art: bool,
}

/// The text of a `theme.ron` for this folder, and the file that messages should name.
pub(super) fn describe(folder: &Folder, name: &str) -> Result<(String, PathBuf), ThemeError> {
    let whole = |problem: Problem| problem.in_file(folder.show(folder.only().unwrap_or("")));
    let files = folder.files().map_err(whole)?;
    let files: Vec<&str> =
        files.iter().map(RelativePath::as_str).filter(|file| !file.contains('/')).collect();
    let sheets: Vec<&str> = files.iter().copied().filter(|file| is_svg(file)).collect();
    if let Some(near) = files.iter().find(|file| file.to_lowercase().starts_with(THEME_FILE)) {
        return Err(whole(Problem::NoFile(
            THEME_FILE.to_owned(),
            Suggestion(Some((*near).to_owned())),
        )));
    }
    let mut deck = match (text(folder, PYSOL_INDEX), kde_field(folder, "SVG"), &*sheets) {
        (Some(config), ..) if config.starts_with("PySol") => cardset(folder, &config, &files)?,
        (_, Some(file), _) => sheet(folder, &file)?,
        (_, _, [file]) => sheet(folder, file)?,
        _ => return Err(whole(Problem::NotATheme)),
    };
    deck.credits.extend(
        ["Author", "AuthorEmail", "Comment"]
            .map(|key| kde_field(folder, key))
            .into_iter()
            .flatten(),
    );
    for &file in &files {
        let stem = file.split('.').next().unwrap_or(file).to_ascii_uppercase();
        if ["AUTHORS", "COPYRIGHT", "CREDITS"].contains(&&*stem) {
            deck.credits.extend(text(folder, file));
        } else if ["COPYING", "LICENSE", "LICENCE"].contains(&&*stem) {
            deck.credits.push(format!("The licence is in {file}."));
        }
    }
    let lines = deck.credits.iter().flat_map(|credit| credit.lines()).map(str::trim);
    let lines = lines.filter(|line| !line.is_empty()).take(100).map(|line| one_line(line, 500));
    let mut credits = lines.collect::<Vec<_>>().join("\n");
    if credits.is_empty() {
        credits = format!("From {}, which names no author.", deck.main);
    }
    let title = title(folder).unwrap_or_else(|| name.to_owned());
    let back = deck.back.map(|back| format!("    back: {back},\n")).unwrap_or_default();
    let (version, crisp) =
        (deck.version as u8, if deck.is_pixel_art { ", crisp: true" } else { "" });
    let text = format!(
        "(\n    version: {version},\n    title: {title:?},\n    credits: {credits:?},\n    faces: {},\n{back}    \
         // true draws the rank and suit across the top, where a buried card shows.\n    \
         card: (index_overlay: false{crisp}),\n)\n",
        deck.faces
    );
    Ok((text, folder.show(&deck.main)))
}

/// The deck's title. This does not read any picture.
pub(super) fn title(folder: &Folder) -> Option<String> {
    let cardset =
        || Some(text(folder, PYSOL_INDEX)?.lines().nth(1)?.rsplit(';').next()?.trim().to_owned());
    let file = || {
        let stem = Path::new(folder.only()?).file_stem()?.to_str()?.replace(['_', '-'], " ");
        let mut letters = stem.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    };
    kde_field(folder, "Name").or_else(cardset).or_else(file)
}

fn text(folder: &Folder, file: &str) -> Option<String> {
    let bytes = folder
        .read(&RelativePath::new(file).ok().filter(|_| folder.has(file))?, limits::TEXT)
        .ok()?;
    let text = decode(&bytes);
    // Old cardsets name their artists in Latin-1.
    Some(if text.contains('\u{fffd}') { bytes.into_iter().map(char::from).collect() } else { text })
}

fn kde_field(folder: &Folder, key: &str) -> Option<String> {
    let index = text(folder, KDE_INDEX)?;
    let mut fields = index.lines().filter_map(|line| line.split_once('='));
    let value = fields.find(|field| field.0.trim() == key)?.1.trim();
    (!value.is_empty()).then(|| value.to_owned())
}

/// Describes a KDE or GNOME sheet. KDE gives a card an id like `jack_club`, and GNOME one like
/// `club_jack`.
fn sheet(folder: &Folder, file: &str) -> Result<Deck, ThemeError> {
    const RANKS: &str =
        r#"["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king"]"#;
    const SUITS: &str = r#"["club", "diamond", "heart", "spade"]"#;
    let in_file = |problem: Problem| problem.in_file(folder.show(file));
    let path = RelativePath::new(file).map_err(in_file)?;
    let svg = folder.read(&path, limits::FILE).and_then(unpack).map_err(in_file)?;
    if svg.is_empty() {
        return Err(in_file(Problem::Empty));
    }
    let has =
        |id: &str| ['"', '\''].iter().any(|quote| svg.contains(&format!("id={quote}{id}{quote}")));
    let uses = |pattern: &&str| {
        let ids = [("1", "club"), ("king", "spade")];
        ids.iter().any(|(rank, suit)| has(&pattern.replace("{rank}", rank).replace("{suit}", suit)))
    };
    let id = ["{suit}_{rank}", "{rank}_{suit}"].into_iter().find(uses).ok_or_else(|| {
        in_file(Problem::unreadable("a KDE or GNOME deck", "it has no id 1_club or club_1"))
    })?;
    let (path, written) = (path.as_str(), quoted(path.as_str()));
    Ok(Deck {
        main: path.to_owned(),
        faces: format!(
            "Sheet(\n        path: {written},\n        id: {id:?},\n        \
             ranks: {RANKS},\n        suits: {SUITS},\n    )"
        ),
        back: has("back").then(|| format!("(path: {written}, id: \"back\")")),
        credits: credits_in(&svg),
        version: Version::One,
        is_pixel_art: false,
    })
}

/// Describes a PySolFC cardset. The first line of `config.txt` has the format's version, the
/// pictures' file extension and the kind of deck. The fifth line names the default back.
fn cardset(folder: &Folder, config: &str, files: &[&str]) -> Result<Deck, ThemeError> {
    const FRENCH: &str = "1";
    let heading: Vec<&str> =
        config.lines().next().unwrap_or("").split(';').map(str::trim).collect();
    if heading.get(3).is_some_and(|&kind| kind != FRENCH) {
        let problem = Problem::unreadable("a cardset of 52 French cards", "this is another kind");
        return Err(problem.in_file(folder.show(PYSOL_INDEX)));
    }
    let stated = format!("01c{}", heading.get(2).unwrap_or(&".gif"));
    let ace = files.iter().find(|&&file| file == stated);
    let ace =
        ace.or(files.iter().find(|file| file.starts_with("01c."))).map_or(&*stated, |ace| ace);
    let path = quoted(&ace.replacen("01c", "{rank}{suit}", 1));
    let ranks: Vec<String> = (1..=13).map(|rank| format!("{rank:02}")).collect();
    let back = config.lines().nth(4).map(str::trim).filter(|back| files.contains(back));
    let back = back.or(files.iter().copied().find(|file| file.starts_with("back")));
    // A picture that cannot be read is passed over here, and reported when the theme is loaded.
    let read = |file: &str| folder.read(&RelativePath::new(file).ok()?, limits::FILE).ok();
    let face =
        |name| Bitmap::decode(read(&ace.replacen("01c", name, 1))?, &mut Budget::default()).ok();
    let formats = [ace].into_iter().chain(back).filter_map(read).map(|it| version_for_format(&it));
    let shape = face("01c").map(|ace| outline::version_for(&Art::Bitmap(ace.into())));
    Ok(Deck {
        main: PYSOL_INDEX.to_owned(),
        faces: format!(
            "Files(\n        path: {path},\n        ranks: {ranks:?},\n        \
             suits: [\"c\", \"d\", \"h\", \"s\"],\n    )"
        ),
        back: back.map(quoted),
        credits: Vec::new(),
        version: formats.chain(shape).max().unwrap_or_default(),
        is_pixel_art: face("08h")
            .zip(face("13s"))
            .is_some_and(|(eight, king)| is_pixel_art(&eight, &king)),
    })
}

/// Recognises pixel art by its few colours. Smoothed pips have dozens of colours, and the scanned
/// cardsets of PySolFC have at least 62 in a court card.
fn is_pixel_art(number_card: &Bitmap, court: &Bitmap) -> bool {
    !number_card.has_more_colours_than(16) && !court.has_more_colours_than(60)
}

/// Quotes a path for RON. It cannot use escapes, because `\` is a separator in a path.
fn quoted(path: &str) -> String {
    let fence = "#".repeat(path.matches('#').count() + 1);
    if path.contains('"') { format!("r{fence}\"{path}\"{fence}") } else { format!("\"{path}\"") }
}
