//! Reads a crate's files, and lists the names that they define and the paths that they use.

use std::{
    collections::{BTreeMap, HashSet},
    mem,
};

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use syn::{
    Attribute, Block, ImplItem, Item, ItemMod, Meta, Stmt, UseTree, Visibility,
    visit::{self, Visit},
};

/// Gives the text of a file from its path below `src`, if the file exists.
pub type ReadFile<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A crate without its test code.
#[derive(Default)]
pub struct Crate {
    /// The text of each file, by its path below `src`.
    pub files: BTreeMap<String, String>,
    scopes: Vec<Scope>,
    pub references: Vec<Reference>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ScopeId(usize);

/// A module, or a block that has items of its own.
pub struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub file: String,
    pub names: Vec<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScopeKind {
    Module,
    Block,
}

/// A name that a scope defines or imports. A glob import has the name [`GLOB`].
pub struct Name {
    pub text: String,
    pub is_private: bool,
    pub meaning: Meaning,
}

pub const GLOB: &str = "*";

pub enum Meaning {
    Item,
    Module(ScopeId),
    Import(Vec<String>),
}

/// A path that the code uses, such as `crate::rules::Board`.
pub struct Reference {
    pub scope: ScopeId,
    pub path: Vec<String>,
    pub kind: ReferenceKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ReferenceKind {
    Use,
    ReExport,
}

impl Crate {
    pub const ROOT: ScopeId = ScopeId(0);

    pub fn scope(&self, id: ScopeId) -> &Scope {
        &self.scopes[id.0]
    }

    /// The file and line of a reference, such as `src/words.rs:12`.
    ///
    /// The syntax tree has no line numbers, so this is the first line of code that has the path.
    /// A `use` tree can split a path, and then the longest ending of the path is looked for.
    pub fn location(&self, Reference { scope, path, .. }: &Reference) -> String {
        let file = &self.scope(*scope).file;
        let path = path.strip_suffix(&[GLOB.to_owned()]).unwrap_or(path);
        let has = |line: &str, ending: &[String]| {
            let code = line.split("//").next().unwrap_or(line);
            let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
            let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
            words.windows(ending.len()).any(|window| window == ending)
        };
        let index = (0..path.len())
            .find_map(|start| self.files[file].lines().position(|line| has(line, &path[start..])));
        format!("src/{file}:{}", index.unwrap_or(0) + 1)
    }

    fn add_scope(&mut self, kind: ScopeKind, parent: Option<ScopeId>, file: String) -> ScopeId {
        self.scopes.push(Scope { kind, parent, file, names: Vec::new() });
        ScopeId(self.scopes.len() - 1)
    }
}

/// Reads `lib.rs` and every module that it declares.
pub fn read_crate(read: ReadFile) -> Crate {
    let mut found = Crate::default();
    let scope = found.add_scope(ScopeKind::Module, None, "lib.rs".into());
    let mut reader = Reader { read, found, scope, folder: String::new(), locals: HashSet::new() };
    reader.read_file();
    reader.found
}

struct Reader<'a> {
    read: ReadFile<'a>,
    found: Crate,
    scope: ScopeId,
    /// The folder that holds the files of the current module's children.
    folder: String,
    /// The variables seen so far in the current function. They hide items of the same name.
    locals: HashSet<String>,
}

impl Reader<'_> {
    fn file(&self) -> String {
        self.found.scope(self.scope).file.clone()
    }

    fn read_file(&mut self) {
        let file = self.file();
        let text = (self.read)(&file).unwrap_or_else(|| panic!("src/{file} cannot be read"));
        match syn::parse_file(&text) {
            Ok(syntax) => self.visit_file(&syntax),
            Err(error) => panic!("src/{file} is not valid Rust: {error}"),
        }
        self.found.files.insert(file, text);
    }

    fn read_module(&mut self, module: &ItemMod) {
        let stem = format!("{}{}", self.folder, module.ident);
        let file = match module.content {
            Some(_) => self.file(),
            None if (self.read)(&format!("{stem}/mod.rs")).is_some() => format!("{stem}/mod.rs"),
            None => format!("{stem}.rs"),
        };
        let inner = self.found.add_scope(ScopeKind::Module, Some(self.scope), file);
        self.define(&module.ident, &module.vis, Meaning::Module(inner));
        let outer = mem::replace(&mut self.scope, inner);
        let outer_folder = mem::replace(&mut self.folder, format!("{stem}/"));
        match &module.content {
            Some((_, items)) => items.iter().for_each(|item| self.visit_item(item)),
            None => self.read_file(),
        }
        (self.scope, self.folder) = (outer, outer_folder);
    }

    fn read_use(&mut self, mut path: Vec<String>, tree: &UseTree, visibility: &Visibility) {
        let name = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree, visibility);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(path.clone(), tree, visibility);
                }
                return;
            }
            UseTree::Glob(_) => GLOB.to_owned(),
            UseTree::Name(last) => {
                path.extend((last.ident != "self").then(|| last.ident.to_string()));
                path[path.len() - 1].clone()
            }
            UseTree::Rename(last) => {
                path.extend((last.ident != "self").then(|| last.ident.to_string()));
                last.rename.to_string()
            }
        };
        self.define(&name, visibility, Meaning::Import(path.clone()));
        if name == GLOB {
            path.push(name);
        }
        let kind = match visibility {
            Visibility::Inherited => ReferenceKind::Use,
            _ => ReferenceKind::ReExport,
        };
        self.found.references.push(Reference { scope: self.scope, path, kind });
    }

    fn define(&mut self, name: &impl ToString, visibility: &Visibility, meaning: Meaning) {
        let is_private = matches!(visibility, Visibility::Inherited);
        let name = Name { text: name.to_string(), is_private, meaning };
        self.found.scopes[self.scope.0].names.push(name);
    }

    fn refer_to(&mut self, idents: &[&Ident]) {
        let path: Vec<_> = idents.iter().map(ToString::to_string).collect();
        if path.len() > 1 || !self.locals.contains(&path[0]) {
            let kind = ReferenceKind::Use;
            self.found.references.push(Reference { scope: self.scope, path, kind });
        }
    }

    /// Finds the paths in the arguments of a macro or an attribute, which can have any syntax.
    fn read_tokens(&mut self, tokens: TokenStream) {
        use TokenTree::{Group, Punct};
        let tokens: Vec<_> = tokens.into_iter().collect();
        let mut rest = tokens.as_slice();
        while let [first, tail @ ..] = rest {
            rest = tail;
            match (first, tail) {
                (Group(group), _) => self.read_tokens(group.stream()),
                // A range.
                (Punct(a), [Punct(b), tail @ ..]) if [a.as_char(), b.as_char()] == ['.'; 2] => {
                    rest = tail;
                }
                // A field or a method.
                (Punct(dot), [TokenTree::Ident(_), tail @ ..]) if dot.as_char() == '.' => {
                    rest = tail;
                }
                // A label, as in `name: value` or `name = value`.
                (TokenTree::Ident(_), [Punct(mark), ..])
                    if ":=".contains(mark.as_char()) && mark.spacing() == Spacing::Alone => {}
                (TokenTree::Ident(ident), _) => {
                    let mut path = vec![ident];
                    while let [Punct(a), Punct(b), TokenTree::Ident(next), tail @ ..] = rest
                        && [a.as_char(), b.as_char()] == [':'; 2]
                    {
                        path.push(next);
                        rest = tail;
                    }
                    self.refer_to(&path);
                }
                _ => {}
            }
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = attributes_and_name(item);
        if is_test_code(attributes) {
            return;
        }
        if let Some((name, visibility)) = name {
            self.define(name, visibility, Meaning::Item);
        }
        let outer_locals = mem::take(&mut self.locals);
        match item {
            Item::Mod(module) => self.read_module(module),
            Item::Use(import) => self.read_use(Vec::new(), &import.tree, &import.vis),
            _ => visit::visit_item(self, item),
        }
        self.locals = outer_locals;
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let attributes = match item {
            ImplItem::Const(item) => item.attrs.as_slice(),
            ImplItem::Fn(item) => &item.attrs,
            _ => &[],
        };
        if !is_test_code(attributes) {
            self.locals.clear();
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_block(&mut self, block: &Block) {
        let outer = self.scope;
        if block.stmts.iter().any(|statement| matches!(statement, Stmt::Item(_))) {
            self.scope = self.found.add_scope(ScopeKind::Block, Some(outer), self.file());
        }
        visit::visit_block(self, block);
        self.scope = outer;
    }

    fn visit_local(&mut self, local: &syn::Local) {
        // The value is read first, because `let deal = deal()` calls a function.
        local.init.iter().for_each(|value| self.visit_local_init(value));
        self.visit_pat(&local.pat);
    }

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        if name.starts_with(char::is_uppercase) {
            self.refer_to(&[&pattern.ident]);
        } else {
            self.locals.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.refer_to(&path.segments.iter().map(|segment| &segment.ident).collect::<Vec<_>>());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if let Meta::List(list) = &attribute.meta {
            self.read_tokens(list.tokens.clone());
        }
    }

    // The path in `pub(in crate::app)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// An item's attributes, and the name that it defines unless it is a module or an import.
fn attributes_and_name(item: &Item) -> (&[Attribute], Option<(&Ident, &Visibility)>) {
    match item {
        Item::Const(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Enum(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Fn(item) => (&item.attrs, Some((&item.sig.ident, &item.vis))),
        Item::Static(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Struct(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Trait(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Type(item) => (&item.attrs, Some((&item.ident, &item.vis))),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref().zip(Some(&Visibility::Inherited))),
        Item::Impl(item) => (&item.attrs, None),
        Item::Mod(item) => (&item.attrs, None),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

/// Whether one of the attributes is `cfg(test)` or `cfg(all(test, ...))`.
fn is_test_code(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}
