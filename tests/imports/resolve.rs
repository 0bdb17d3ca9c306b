//! Finds the file that defines the item which a path names.

use std::iter;

use crate::parse::{Crate, GLOB, Meaning, Name, ScopeId, ScopeKind};

/// The files that define what `path` names in `scope`.
///
/// There are several if `cfg` chooses between them. There are none if the path names a module, or
/// an item of another crate.
pub fn defining_files<'a>(source: &'a Crate, scope: ScopeId, path: &'a [String]) -> Vec<&'a str> {
    let targets = Resolver { source, in_progress: Vec::new() }.resolve(scope, path);
    let file = |target| match target {
        Target::ItemOf(scope) => Some(source.scope(scope).file.as_str()),
        Target::Module(_) | Target::OtherCrate => None,
    };
    targets.into_iter().filter_map(file).collect()
}

#[derive(Clone, Copy)]
enum Target {
    Module(ScopeId),
    ItemOf(ScopeId),
    OtherCrate,
}

impl Target {
    fn is_module(&self) -> bool {
        matches!(self, Self::Module(_))
    }
}

struct Resolver<'a> {
    source: &'a Crate,
    /// The imports that are being followed. An import must not be used to explain itself.
    in_progress: Vec<&'a Name>,
}

impl<'a> Resolver<'a> {
    fn resolve(&mut self, scope: ScopeId, path: &[String]) -> Vec<Target> {
        let mut targets = match path[0].as_str() {
            "crate" => vec![Target::Module(Crate::ROOT)],
            "self" => vec![Target::Module(self.module_of(scope))],
            "super" => self.parent_module(scope),
            name => self.find_from(scope, name),
        };
        for name in &path[1..] {
            // A module and a function can share a name. Only the module has names inside it.
            if targets.iter().any(Target::is_module) {
                targets.retain(Target::is_module);
            }
            targets = targets.iter().flat_map(|&target| self.step(target, name, scope)).collect();
        }
        targets
    }

    /// What `target::name` means to the code in `viewer`.
    fn step(&mut self, target: Target, name: &str, viewer: ScopeId) -> Vec<Target> {
        match target {
            // A glob counts only through the names that the file goes on to use.
            Target::Module(_) if name == GLOB => Vec::new(),
            Target::Module(module) if name == "super" => self.parent_module(module),
            Target::Module(module) => match self.find_in(module, name, viewer) {
                // The module must have the name, so one of its macros defines it.
                found if found.is_empty() => vec![Target::ItemOf(module)],
                found => found,
            },
            Target::ItemOf(_) | Target::OtherCrate => vec![target],
        }
    }

    /// Looks for the first name of a path in the blocks around it, and then in its module.
    fn find_from(&mut self, scope: ScopeId, name: &str) -> Vec<Target> {
        let found = self.find_in(scope, name, scope);
        let scope = self.source.scope(scope);
        match (scope.kind, scope.parent) {
            _ if !found.is_empty() => found,
            (ScopeKind::Block, Some(parent)) => self.find_from(parent, name),
            _ => vec![Target::OtherCrate],
        }
    }

    /// Looks for a name among those of one scope, and then among its glob imports.
    fn find_in(&mut self, scope: ScopeId, text: &str, viewer: ScopeId) -> Vec<Target> {
        let mut found = Vec::new();
        for name in self.visible_names(scope, text, viewer) {
            self.in_progress.push(name);
            found.extend(self.follow(scope, name));
            self.in_progress.pop();
        }
        // A module does not hide a function of the same name that a glob imports.
        if found.iter().any(|target| !target.is_module()) {
            return found;
        }
        let has_module = !found.is_empty();
        for glob in self.visible_names(scope, GLOB, viewer) {
            self.in_progress.push(glob);
            for target in self.follow(scope, glob) {
                if let Target::Module(module) = target {
                    let imported = self.find_in(module, text, scope).into_iter();
                    found.extend(imported.filter(|it| !(has_module && it.is_module())));
                }
            }
            self.in_progress.pop();
        }
        found
    }

    fn follow(&mut self, scope: ScopeId, name: &Name) -> Vec<Target> {
        match &name.meaning {
            Meaning::Item => vec![Target::ItemOf(scope)],
            Meaning::Module(module) => vec![Target::Module(*module)],
            Meaning::Import(path) => self.resolve(scope, path),
        }
    }

    fn visible_names(&self, scope: ScopeId, text: &str, viewer: ScopeId) -> Vec<&'a Name> {
        let sees_private = self.ancestors(viewer).any(|ancestor| ancestor == scope);
        (self.source.scope(scope).names.iter())
            .filter(|name| name.text == text && (sees_private || !name.is_private))
            .filter(|name| !self.in_progress.iter().any(|other| std::ptr::eq(*other, *name)))
            .collect()
    }

    /// A scope, and then each scope around it.
    fn ancestors(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        iter::successors(Some(scope), |&scope| self.source.scope(scope).parent)
    }

    fn module_of(&self, scope: ScopeId) -> ScopeId {
        let is_module = |&scope: &ScopeId| self.source.scope(scope).kind == ScopeKind::Module;
        self.ancestors(scope).find(is_module).expect("the crate's root is a module")
    }

    fn parent_module(&self, scope: ScopeId) -> Vec<Target> {
        let parent = self.source.scope(self.module_of(scope)).parent;
        parent.map(|parent| Target::Module(self.module_of(parent))).into_iter().collect()
    }
}
