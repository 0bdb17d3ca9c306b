//! The links and pictures in the README and in `docs/`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_in(folder: &str) -> Vec<PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

fn pages_in_docs() -> Vec<PathBuf> {
    files_in("docs").into_iter().filter(|path| is_page(path)).collect()
}

/// A link or a picture that points to a file of this repository.
struct Link {
    page: PathBuf,
    address: String,
}

impl Link {
    fn file(&self) -> PathBuf {
        match self.address.split('#').next().unwrap() {
            "" => self.page.clone(),
            path => self.page.parent().unwrap().join(path),
        }
    }

    fn works(&self) -> bool {
        let file = self.file();
        match self.address.split_once('#') {
            Some((_, anchor)) if is_page(&file) && file.exists() => {
                anchors(&file).iter().any(|known| known == anchor)
            }
            _ => file.exists(),
        }
    }
}

fn links(page: &Path) -> Vec<Link> {
    Parser::new(&fs::read_to_string(page).unwrap())
        .filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(Link { page: page.to_owned(), address: dest_url.into_string() })
            }
            _ => None,
        })
        .filter(|link| !link.address.contains("://"))
        .collect()
}

fn all_links() -> Vec<Link> {
    let pages = pages_in_docs().into_iter().chain([root().join("README.md")]);
    pages.flat_map(|page| links(&page)).collect()
}

/// The anchor of each heading, made as GitHub makes it.
fn anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut heading) = (Vec::new(), String::new());
    for event in Parser::new(&fs::read_to_string(page).unwrap()) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading.push_str(&text),
            Event::End(TagEnd::Heading(_)) => {
                heading.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
                anchors.push(heading.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

/// The files to which none of the links points.
fn unlinked(mut files: Vec<PathBuf>, links: &[Link]) -> Vec<PathBuf> {
    files.retain(|file| links.iter().all(|link| link.file() != *file));
    files
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let broken: Vec<String> = (all_links().iter().filter(|link| !link.works()))
        .map(|link| format!("{}: {}", link.page.display(), link.address))
        .collect();
    assert!(broken.is_empty(), "broken links: {broken:#?}");
}

#[test]
fn the_index_lists_every_page() {
    let index = root().join("docs/README.md");
    assert_eq!(unlinked(pages_in_docs(), &links(&index)), [index]);
}

#[test]
fn every_picture_is_used() {
    let unused = unlinked(files_in("docs/pictures"), &all_links());
    assert!(unused.is_empty(), "unused pictures: {unused:#?}");
}
