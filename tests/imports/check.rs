//! The rules that imports must follow, and the message for each broken rule.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fmt,
};

use crate::{
    parse::{Crate, Reference, ReferenceKind},
    resolve::defining_files,
};

const APP: &str = "app/";
const FEATURES: &str = "app/features/";

pub struct Architecture {
    /// The layers, lowest first. Each lists its parts, which are folders or files below `src`.
    /// A file may import from its own part, and from the parts of lower layers.
    pub layers: &'static [&'static [&'static str]],
    /// The only folder in `app/features` that the other features may import from.
    pub shared_feature: &'static str,
}

impl Architecture {
    /// A message for each problem in the crate.
    pub fn problems(&self, source: &Crate) -> Vec<String> {
        let imports = imports(source);
        let mut problems = self.unlisted_parts(source);
        problems.extend(imports.iter().filter_map(|import| self.against_the_layers(import)));
        problems.extend(imports.iter().filter_map(|import| self.between_features(import)));
        problems.extend(bevy_outside_the_app(source));
        problems.extend(circles(&imports));
        problems
    }

    /// The number of a file's layer, and the part that holds the file.
    fn place_of(&self, file: &str) -> Option<(usize, &'static str)> {
        self.layers.iter().enumerate().find_map(|(layer, parts)| {
            parts.iter().find(|part| file.starts_with(**part)).map(|part| (layer, *part))
        })
    }

    fn unlisted_parts(&self, source: &Crate) -> Vec<String> {
        let unlisted = source.files.keys().filter(|file| self.place_of(file).is_none());
        let parts: BTreeSet<_> = unlisted.map(|file| part_of(file)).collect();
        parts.iter().map(|part| format!("src/{part} is not in the table of layers.")).collect()
    }

    fn against_the_layers(&self, import: &Import) -> Option<String> {
        let (from_layer, from) = self.place_of(import.from)?;
        let (to_layer, to) = self.place_of(import.to)?;
        (from != to && to_layer >= from_layer)
            .then(|| format!("{from} may not import from {to}, which is not below it:\n  {import}"))
    }

    fn between_features(&self, import: &Import) -> Option<String> {
        let (from, to) = (feature_of(import.from)?, feature_of(import.to)?);
        (from != to && to != self.shared_feature)
            .then(|| format!("The feature {from} may not import from {to}:\n  {import}"))
    }
}

/// The first place where one file names an item of another.
struct Import<'a> {
    from: &'a str,
    to: &'a str,
    source: &'a Crate,
    reference: &'a Reference,
}

impl fmt::Display for Import<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} from src/{}", describe(self.source, self.reference), self.to)
    }
}

fn describe(source: &Crate, reference: &Reference) -> String {
    format!("{} uses {}", source.location(reference), reference.path.join("::"))
}

fn imports(source: &Crate) -> Vec<Import<'_>> {
    let mut imports = BTreeMap::new();
    for reference in source.references.iter().filter(|it| it.kind == ReferenceKind::Use) {
        let from = source.scope(reference.scope).file.as_str();
        for to in defining_files(source, reference.scope, &reference.path) {
            imports.entry((from, to)).or_insert(Import { from, to, source, reference });
        }
    }
    imports.into_values().filter(|import| import.from != import.to).collect()
}

/// The folder or file, directly in `src` or in `src/app`, that holds a file.
fn part_of(file: &str) -> &str {
    let start = if file.starts_with(APP) { APP.len() } else { 0 };
    file[start..].find('/').map_or(file, |slash| &file[..=start + slash])
}

fn feature_of(file: &str) -> Option<&str> {
    file.strip_prefix(FEATURES)?.split(['/', '.']).next().filter(|name| *name != "mod")
}

fn bevy_outside_the_app(source: &Crate) -> impl Iterator<Item = String> {
    let is_bevy = |name: &str| name == "bevy" || name.starts_with("bevy_");
    (source.references.iter())
        .filter(move |it| is_bevy(&it.path[0]) && !source.scope(it.scope).file.starts_with(APP))
        .map(|it| format!("Only src/app may use Bevy:\n  {}", describe(source, it)))
}

/// Reports short circles first, until every file that is in a circle has been named once.
fn circles(imports: &[Import]) -> Vec<String> {
    let files: BTreeSet<_> = imports.iter().map(|import| import.from).collect();
    let mut circles: Vec<_> =
        files.iter().filter_map(|file| shortest_circle(file, imports)).collect();
    circles.sort_by_key(Vec::len);
    let mut named = BTreeSet::new();
    let mut problems = Vec::new();
    for circle in circles {
        if !named.contains(circle[0].from) {
            named.extend(circle.iter().map(|import| import.from));
            let chain: Vec<_> = circle.iter().map(ToString::to_string).collect();
            problems.push(format!("These imports form a circle:\n  {}", chain.join("\n  ")));
        }
    }
    problems
}

/// A breadth-first search for a chain of imports from a file back to itself.
fn shortest_circle<'a>(start: &str, imports: &'a [Import]) -> Option<Vec<&'a Import<'a>>> {
    let mut reached = BTreeSet::new();
    let mut chains = VecDeque::from([(start, Vec::new())]);
    while let Some((file, chain)) = chains.pop_front() {
        for import in imports.iter().filter(|import| import.from == file) {
            let longer = [chain.as_slice(), &[import]].concat();
            if import.to == start {
                return Some(longer);
            }
            if reached.insert(import.to) {
                chains.push_back((import.to, longer));
            }
        }
    }
    None
}
