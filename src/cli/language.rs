//! `freecell language`: the shipped languages, and the files that the player writes.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Subcommand;

use super::{answer::Answer, failure::Failure, output};
use crate::{
    language::{Catalogue, LanguageFile, Report, Source, Tag, read_tag, template},
    store::{LanguageFolder, read_language_file},
    words::counted,
};

pub(super) const EXAMPLES: &str = "\
A TAG is like de or pt-BR, and a language's file is called TAG.ftl. Subcommands always print English.

Examples:
  freecell language new nl
  freecell language check nl
  freecell --language nl

Exit status: 0 done or valid, 1 `check` found a mistake, 2 bad input.";

/// No more mistakes than this are printed.
const MOST_SHOWN: usize = 200;

#[derive(Debug, Subcommand)]
pub(super) enum LanguageCommand {
    /// Print the tag, origin and name of every language
    List,
    /// Start a file of your own from the shipped one or the English one, and print its path
    New {
        /// The language's tag
        tag: String,
    },
    /// Name the line of each mistake in a language's file
    Check {
        /// The tag of a file of your own, or a path
        language: PathBuf,
        /// Count a missing message as a mistake
        #[arg(long)]
        complete: bool,
    },
}

pub(super) fn run(command: &LanguageCommand) -> Result<Answer, Failure> {
    match command {
        LanguageCommand::List => output::print(&list())?,
        LanguageCommand::New { tag } => output::print(&create(tag)?)?,
        LanguageCommand::Check { language, complete } => {
            return check(&locate(language)?, *complete);
        }
    }
    Ok(Answer::Yes)
}

fn catalogue() -> Catalogue {
    let paths = LanguageFolder::for_player().map(|folder| folder.files()).unwrap_or_default();
    let read = |path: &PathBuf| match read_language_file(path) {
        Ok(report) => Some(report.file),
        Err(error) => {
            output::tell(format_args!("warning: {}: {error}", path.display()));
            None
        }
    };
    Catalogue::with(paths.iter().filter_map(read))
}

/// The language that `--language` names.
pub(super) fn find_language(typed: &str) -> Result<Tag, Failure> {
    let catalogue = catalogue();
    catalogue.nearest(typed).cloned().ok_or_else(|| {
        let tags: Vec<String> = catalogue.languages().iter().map(|it| it.tag.to_string()).collect();
        Failure::UnknownLanguage(typed.chars().take(40).collect(), tags.join(", "))
    })
}

fn list() -> String {
    let catalogue = catalogue();
    let line = |LanguageFile { tag, name, source, .. }: &LanguageFile| {
        let is_corrected = catalogue.layers(tag).iter().any(|it| it.source == Source::Player);
        let origin = match source {
            Source::Player => "yours",
            Source::Shipped if is_corrected => "corrected by you",
            Source::Shipped if *tag == "en" => "original",
            Source::Shipped => "model-translated",
        };
        let line = format!("{:6}  {origin:16}  {}", tag.to_string(), name.as_deref().unwrap_or(""));
        format!("{}\n", line.trim_end())
    };
    catalogue.languages().into_iter().map(line).collect()
}

fn create(typed: &str) -> Result<String, Failure> {
    let tag = read_tag(typed).ok_or(Failure::BadLanguageTag)?;
    let folder = LanguageFolder::for_player().ok_or(Failure::UnreadableFiles)?.0;
    let (text, path) = (template(&tag), folder.join(format!("{tag}.ftl")));
    let write = || -> io::Result<()> {
        fs::create_dir_all(&folder)?;
        fs::File::create_new(&path)?.write_all(text.as_bytes())
    };
    write().map_err(|error| Failure::WriteFile(path.clone(), error))?;
    Ok(format!("{}\n", path.display()))
}

/// A tag names the player's file of that language. Anything else is a path.
fn locate(argument: &Path) -> Result<PathBuf, Failure> {
    let Some(tag) = argument.to_str().and_then(read_tag) else { return Ok(argument.into()) };
    let own = LanguageFolder::for_player().and_then(|folder| folder.find(&tag));
    own.or(argument.is_file().then(|| argument.into())).ok_or(Failure::NoOwnLanguage(tag))
}

fn check(path: &Path, must_be_complete: bool) -> Result<Answer, Failure> {
    let Report { mistakes, missing, .. } =
        read_language_file(path).map_err(|error| Failure::LanguageFile(path.into(), error))?;
    let gaps = missing.iter().filter(|_| must_be_complete).map(|id| format!("{id} is missing"));
    let errors: Vec<String> = mistakes.iter().map(ToString::to_string).chain(gaps).collect();
    let file = path.display();
    for error in errors.iter().take(MOST_SHOWN) {
        output::tell(format_args!("error: {file}: {error}"));
    }
    output::print(&match (errors.len(), missing.len()) {
        (0, 0) => format!("{file} is valid and complete.\n"),
        (0, left_out) => {
            format!("{file} is valid, and leaves out {}.\n", counted(left_out, "message"))
        }
        (errors, _) => format!("{file} has {}.\n", counted(errors, "mistake")),
    })?;
    Ok(if errors.is_empty() { Answer::Yes } else { Answer::No })
}
