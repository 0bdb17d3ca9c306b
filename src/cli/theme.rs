//! `freecell theme`: the player's themes.

use std::{fs, io, path::PathBuf};

use clap::Subcommand;

use super::{answer::Answer, failure::Failure, output};
use crate::theme::{ColourSettings, IoCause, Library, Painter, ThemeChoice};

pub(super) const EXAMPLES: &str = "\
THEME is a name from `theme list`, or the path of a theme's folder, theme.ron or zip, or a deck.

Examples:
  freecell theme new plum
  freecell theme preview plum --out plum.png
  freecell theme import ~/Downloads/paris.svgz

Exit status: 0 done or valid, 1 `check` found a mistake, 2 bad input.";

#[derive(Debug, Subcommand)]
pub(super) enum ThemeCommand {
    /// Print the name, origin and title of every theme
    List,
    /// Start a theme from a commented example, and print the path of its theme.ron
    New {
        /// Letters, digits, - and _
        name: String,
    },
    /// Say whether a theme is valid
    Check {
        /// A name or a path
        theme: String,
    },
    /// Install a theme or a deck, and print its name
    Import {
        /// A theme's folder or zip, a KDE or GNOME deck, or a PySolFC cardset
        file: PathBuf,
        /// The name to give it, instead of the file's
        #[arg(long)]
        name: Option<String>,
    },
    /// Draw all of a theme's cards on one sheet
    Preview {
        /// A name or a path
        theme: String,
        /// Where to write the sheet
        #[arg(long, value_name = "FILE.png")]
        out: PathBuf,
        /// Draw the rank and suit over faces that are pictures
        #[arg(long)]
        index_overlay: bool,
        /// As with the setting of that name
        #[arg(long)]
        high_contrast: bool,
        /// As with the setting "four suit colours"
        #[arg(long)]
        four_colours: bool,
    },
}

pub(super) fn run(command: &ThemeCommand) -> Result<Answer, Failure> {
    let library = Library::on_disk();
    match *command {
        ThemeCommand::List => output::print(&list(&library))?,
        ThemeCommand::New { ref name } => {
            output::print(&format!("{}\n", library.create(name)?.display()))?;
        }
        ThemeCommand::Check { ref theme } => return check(&library, theme),
        ThemeCommand::Import { ref file, ref name } => {
            output::print(&format!("{}\n", library.install_copy(file, name.as_deref())?))?;
        }
        ThemeCommand::Preview {
            ref theme,
            ref out,
            index_overlay,
            high_contrast,
            four_colours,
        } => {
            let theme = library.load(&ThemeChoice { index_overlay, ..ThemeChoice::of(theme) })?;
            let sheet =
                Painter::new(theme, ColourSettings { high_contrast, four_colours }).contact_sheet();
            let png = sheet.encode_png().map_err(io::Error::other);
            png.and_then(|png| fs::write(out, png)).map_err(|error| {
                Failure::WriteFile(out.clone(), io::Error::other(IoCause::from(error)))
            })?;
        }
    }
    Ok(Answer::Yes)
}

fn list(library: &Library) -> String {
    let themes = library.list();
    let width = themes.iter().map(|theme| theme.name.chars().count()).max().unwrap_or_default();
    let lines = themes
        .iter()
        .map(|theme| format!("{:width$}  {:8}  {}\n", theme.name, theme.origin, theme.title));
    lines.collect()
}

fn check(library: &Library, theme: &str) -> Result<Answer, Failure> {
    match library.load(&ThemeChoice::of(theme)) {
        Ok(theme) => {
            let report = format!("{} is valid.\n{}", theme.title(), theme.credits());
            output::print(&format!("{}\n", report.trim_end()))?;
            Ok(Answer::Yes)
        }
        Err(error) if error.is_absent() => Err(error.into()),
        Err(error) => {
            output::tell(format_args!("error: {error}"));
            Ok(Answer::No)
        }
    }
}
