//! Small made-up crates that show what the check accepts and what it refuses.

use crate::{check::Architecture, parse::read_crate};

const ARCHITECTURE: Architecture = Architecture {
    layers: &[&["low/"], &["left.rs", "right.rs"], &["app/features/"], &["app/mod.rs", "lib.rs"]],
    shared_feature: "share",
};

/// A crate that has no problem.
const FILES: &[(&str, &str)] = &[
    ("lib.rs", "mod app; mod left; mod low; mod right; pub use left::Left;"),
    ("low/mod.rs", "mod a; mod b; mod c; pub use self::{a::A, b::B as Renamed, c::*};"),
    ("low/a.rs", "pub struct A;"),
    ("low/b.rs", "pub struct B;"),
    ("low/c.rs", "pub struct C; pub fn c() {} struct Private;"),
    ("left.rs", "use crate::low::A; pub struct Left; pub fn left() {}"),
    ("right.rs", "pub struct Right;"),
    ("app/mod.rs", "mod features; use bevy::prelude::*; fn run() { features::plugin() }"),
    ("app/features/mod.rs", "mod race; mod share; pub fn plugin() { race::plugin() }"),
    ("app/features/race/mod.rs", "pub fn plugin() {}"),
    ("app/features/share/mod.rs", "mod link; pub use link::Link;"),
    ("app/features/share/link.rs", "pub struct Link;"),
];

/// The problems of that crate after some lines are added at the start of its files, or to new ones.
fn problems_with(additions: &[(&str, &str)]) -> Vec<String> {
    let read = |file: &str| {
        let parts = additions.iter().chain(FILES).filter(|(name, _)| *name == file);
        parts.map(|(_, text)| format!("{text}\n")).reduce(|a, b| a + &b)
    };
    ARCHITECTURE.problems(&read_crate(&read))
}

#[track_caller]
fn assert_accepted(additions: &[(&str, &str)]) {
    assert_eq!(problems_with(additions), [""; 0], "{additions:?}");
}

#[test]
fn imports_that_point_down_are_accepted() {
    assert_accepted(&[]);
}

#[test]
fn an_import_that_points_up_is_named_with_its_line() {
    assert_eq!(
        problems_with(&[("low/b.rs", "use crate::{\n    low::A,\n    right::Right,\n};")]),
        ["low/ may not import from right.rs, which is not below it:\n  \
          src/low/b.rs:3 uses crate::right::Right from src/right.rs"]
    );
}

#[test]
fn parts_of_one_layer_may_not_import_each_other() {
    assert_eq!(
        problems_with(&[("left.rs", "use super::right::Right;")]),
        ["left.rs may not import from right.rs, which is not below it:\n  \
          src/left.rs:1 uses super::right::Right from src/right.rs"]
    );
}

#[test]
fn every_way_to_name_an_item_is_an_import() {
    for code in [
        "use crate::Left;",
        "use crate::left::Left as _;",
        "use crate::left::{self as other}; fn f() { other::left() }",
        "use crate::left::*; fn f(_: Left) {}",
        "use crate::left::*; fn f() { let left = left(); }",
        "use crate::left::*; fn f() { match x { Left => {} } }",
        "pub use crate::left::Left; fn f(_: Left) {}",
        "fn f() { use crate::left; { left::left() } }",
        "fn f() -> Vec<super::super::left::Left> {}",
        "fn f() { crate::left::Left::new(); }",
        "fn f() { crate::left::MadeByAMacro; }",
        "fn f() { assert!(0..crate::left::left(), \"no\") }",
        "macro_rules! m { () => { $crate::left::Left } }",
        "impl crate::left::Left {}",
        "#[require(crate::left::Left)] struct S;",
        "mod inner { use super::super::super::left::Left; }",
        "#[cfg(not(test))] use crate::left::Left;",
        "#[cfg(any(test, unix))] use crate::left::Left;",
    ] {
        let problems = problems_with(&[("low/b.rs", code)]);
        assert!(
            matches!(&problems[..], [only] if only.ends_with("from src/left.rs")),
            "{code}: {problems:?}"
        );
    }
}

#[test]
fn test_code_and_names_that_only_look_alike_are_not_imports() {
    for code in [
        "#[cfg(test)] use crate::left::Left;",
        "#[cfg(all(test, unix))] mod tests;",
        "#[cfg(test)] mod tests { use crate::left::Left; }",
        "impl B { #[cfg(test)] fn f(_: crate::left::Left) {} }",
        "/// See [`crate::left::Left`].\nconst TEXT: &str = \"crate::left::Left\";",
        "pub use crate::left::left; fn f(left: u8) -> u8 { left }",
        "pub use crate::left::left; fn f() { m!(x.left, S { left: 1 }) }",
        "pub use crate::left::*; struct Left; fn f(_: Left) {}",
    ] {
        assert_accepted(&[("low/b.rs", code)]);
    }
}

#[test]
fn a_circle_is_followed_through_re_exports() {
    assert_eq!(
        problems_with(&[
            ("low/a.rs", "use super::Renamed;"),
            ("low/b.rs", "\nfn f() { crate::low::c(); }"),
            ("low/c.rs", "use super::*;\n\nfn f(_: A) {}"),
        ]),
        ["These imports form a circle:\n  \
          src/low/a.rs:1 uses super::Renamed from src/low/b.rs\n  \
          src/low/b.rs:2 uses crate::low::c from src/low/c.rs\n  \
          src/low/c.rs:3 uses A from src/low/a.rs"]
    );
}

#[test]
fn a_parent_and_its_child_form_a_circle_only_if_each_uses_the_other() {
    let child = ("low/a.rs", "use super::Shared;");
    assert_accepted(&[child, ("low/mod.rs", "struct Shared;")]);
    assert_eq!(
        problems_with(&[child, ("low/mod.rs", "struct Shared(a::A);")]),
        ["These imports form a circle:\n  \
          src/low/a.rs:1 uses super::Shared from src/low/mod.rs\n  \
          src/low/mod.rs:1 uses a::A from src/low/a.rs"]
    );
}

#[test]
fn a_glob_does_not_import_private_names() {
    assert_accepted(&[
        ("low/a.rs", "use super::c::*; use other_crate::*; fn f(_: Private) {}"),
        ("low/c.rs", "use super::A;"),
    ]);
}

#[test]
fn a_feature_may_import_only_the_shared_one() {
    assert_accepted(&[("app/features/race/mod.rs", "use super::share::Link;")]);
    assert_eq!(
        problems_with(&[("app/features/share/link.rs", "use super::super::race::plugin;")]),
        ["The feature share may not import from race:\n  src/app/features/share/link.rs:1 \
          uses super::super::race::plugin from src/app/features/race/mod.rs"]
    );
}

#[test]
fn a_new_part_must_be_given_a_layer() {
    assert_eq!(
        problems_with(&[
            ("lib.rs", "mod extra;"),
            ("extra.rs", ""),
            ("app/mod.rs", "mod sound;"),
            ("app/sound/mod.rs", "mod mixer;"),
            ("app/sound/mixer.rs", ""),
        ]),
        [
            "src/app/sound/ is not in the table of layers.",
            "src/extra.rs is not in the table of layers."
        ]
    );
}

#[test]
fn only_the_app_may_use_bevy() {
    for (code, path) in [
        ("use bevy::prelude::*;", "bevy::prelude::*"),
        ("pub use bevy_tweening::Tween;", "bevy_tweening::Tween"),
        ("#[derive(bevy::prelude::Component)] struct S;", "bevy::prelude::Component"),
    ] {
        assert_eq!(
            problems_with(&[("low/a.rs", code)]),
            [format!("Only src/app may use Bevy:\n  src/low/a.rs:1 uses {path}")]
        );
    }
}
