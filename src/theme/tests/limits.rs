//! Themes that would take too much memory, time or stack.

use super::*;

#[track_caller]
fn assert_back_refused(back: impl AsRef<[u8]>, message: &str) {
    Home::with(r#"(back: "back")"#).add("back", back).assert_refused(message);
}

/// Each link of a chain, given its own number and the one before.
fn chain(links: usize, link: impl Fn(usize, usize) -> String) -> String {
    (1..=links).map(|number| link(number, number - 1)).collect()
}

#[test]
fn a_file_may_be_only_so_large() {
    let home = Home::with(r#"(back: "huge")"#);
    fs::File::create(home.path("themes/mine/huge")).unwrap().set_len(65 << 20).unwrap();
    home.assert_refused("huge: this is over the limit of 64 MB");
    home.add("theme.ron", " ".repeat(300_000)).assert_refused("256 KB");
}

#[test]
fn a_packed_file_may_be_only_so_large_whatever_it_claims() {
    let zeros = vec![0; 65 << 20];
    assert_back_refused(gzip(&zeros), "64 MB");

    let (home, mut zip) = (Home::new(), zip(&[("theme.ron", &zeros)]));
    home.assert_not_installed(&home.write("a.zip", &zip), "64 MB");
    let directory = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[directory + 24..directory + 28].copy_from_slice(&9_u32.to_le_bytes());
    home.assert_not_installed(&home.write("a.zip", &zip), "a.zip: ");
}

#[test]
fn a_zip_may_hold_only_so_much() {
    let home = Home::new();
    let names: Vec<_> = (0..5001).map(|number| format!("{number}")).collect();
    let files: Vec<_> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let mut large = zip(&files[..5]);
    for start in 0..large.len() {
        if large[start..].starts_with(b"PK\x01\x02") {
            large[start + 24..start + 28].copy_from_slice(&(60_u32 << 20).to_le_bytes());
        }
    }
    home.assert_not_installed(&home.write("a.zip", large), "256 MB");

    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    names.iter().for_each(|name| many.add_directory(name, SimpleFileOptions::default()).unwrap());
    let many = many.finish().unwrap().into_inner();
    home.assert_not_installed(&home.write("a.zip", many), "5,000 files");
    let deep = zip(&[(&"a/".repeat(99), b"")]);
    home.assert_not_installed(&home.write("a.zip", deep), "16 levels of folders");
}

#[test]
fn a_bitmap_is_refused_by_its_header() {
    let claiming = |side: u32| {
        let mut png = png(RED);
        png[16..24].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        png
    };
    assert_back_refused(claiming(10_000), "40 million pixels");
    assert_back_refused(claiming(u32::MAX), "16,384 pixels");
    let link: String = claiming(10_000).iter().map(|byte| format!("%{byte:02x}")).collect();
    assert_back_refused(
        svg(&format!("<image href='data:image/png,{link}'/>")),
        "40 million pixels",
    );
}

#[test]
fn the_text_may_nest_and_extend_only_so_far() {
    let home = Home::with(format!("(back: {}", "[(".repeat(50_000)));
    home.assert_refused("theme.ron:1:");
    home.add("theme.ron", format!("(unknown: {}", "[".repeat(100_000))).assert_refused("no field");
    home.add("theme.ron", r#"(extend: "0")"#);
    for number in 0..20 {
        home.write(&format!("themes/{number}/theme.ron"), format!("(extend: \"{}\")", number + 1));
    }
    home.assert_refused("16 themes");
}

#[test]
fn an_svg_may_nest_only_so_deep_by_elements_or_references() {
    let clips =
        chain(5000, |this, last| format!("<clipPath id='c{this}' clip-path='url(#c{last})'/>"));
    let deep = [
        "<g>".repeat(50_000) + &"</g>".repeat(50_000),
        chain(5000, |this, last| format!("<use id='u{this}' href='#u{last}'/>")),
        clips,
        "<g id='a'><use href='#a'/></g>".to_owned(),
        chain(3, |this, _| {
            format!("<mask id='m{this}'><g mask='url(#m{})'/></mask>", this % 3 + 1)
        }),
        "<g fill='url(#p)'><pattern id='p'><rect/></pattern></g>".to_owned(),
        "<style>.a { mask: url('#m') }</style><mask id='m'><g class='a'/></mask>".to_owned(),
    ];
    for content in deep {
        assert_back_refused(svg(&content), "100 levels");
    }
}

#[test]
fn the_deepest_svg_that_is_allowed_is_drawn_on_a_small_stack() {
    let rect = "<rect width='50' height='70' fill='#00f'/>";
    let nested = "<svg>".repeat(98) + rect + &"</svg>".repeat(98);
    let masks = chain(30, |this, last| {
        format!(
            "<mask id='m{this}'><rect width='50' height='70' fill='#fff' mask='url(#m{last})'/></mask>"
        )
    });
    let uses = chain(97, |this, last| format!("<use id='u{this}' href='#u{last}'/>"));
    for content in [
        nested,
        masks + &rect.replace("/>", " mask='url(#m30)'/>"),
        rect.replace("<rect", "<rect id='u0'") + &uses,
    ] {
        let home = Home::with(r#"(back: "back.svg")"#);
        home.add("back.svg", svg(&content));
        let thread = std::thread::Builder::new().stack_size(1 << 20);
        let drawn = thread.spawn(move || middle(&home.painter().back(CARD))).unwrap();
        assert_eq!(drawn.join().unwrap(), BLUE);
    }
}

#[test]
fn an_svg_may_multiply_only_so_far() {
    let uses = chain(9, |this, last| {
        format!("<g id='g{this}'>{}</g>", format!("<use href='#g{last}'/>").repeat(10))
    });
    let markers = chain(6, |this, last| {
        let points = "1 1 2 2 ".repeat(20);
        format!(
            "<marker id='m{this}'><polyline points='{points}' marker-mid='url(#m{last})'/></marker>"
        )
    });
    let patterns = chain(9, |this, last| {
        format!("<pattern id='p{this}' fill='url(#p{last})'>{}</pattern>", "<rect/>".repeat(10))
    });
    for content in [uses, markers, patterns] {
        assert_back_refused(svg(&content), "a million SVG elements");
    }
    let long = format!("<path id='a' d='M0 0{}'/>", "h1".repeat(200_000));
    assert_back_refused(svg(&(long + &"<use href='#a'/>".repeat(1000))), "256 MB of SVG");
    assert_back_refused(svg(&format!("<text>{}</text>", "a".repeat(200_000))), "100,000 letters");
}

#[test]
fn entities_may_only_be_short_plain_text() {
    let with =
        |entities: &str, content: &str| format!("<!DOCTYPE svg [{entities}]>{}", svg(content));
    let laughs =
        chain(9, |this, last| format!("<!ENTITY e{this} '{}'>", format!("&e{last};").repeat(9)));
    assert_back_refused(with(&laughs, "&e9;"), "entities of plain text");
    let long = format!("<!ENTITY a '{}'>", "a".repeat(100_000));
    assert_back_refused(with(&long, &"&a;".repeat(10_000)), "64 MB");

    let home = Home::with(r#"(back: "back.svg")"#);
    home.add(
        "back.svg",
        with("<!ENTITY s 'fill:#00f'>", "<rect width='50' height='70' style='&s;'/>"),
    );
    assert_eq!(middle(&home.painter().back(CARD)), BLUE);
}

#[test]
fn a_style_rule_may_search_only_so_long() {
    let style = format!("<style>x {} {{ fill: red }}</style>", "g ".repeat(30));
    assert_back_refused(svg(&(style + &"<g>".repeat(60) + &"</g>".repeat(60))), "style rules");
}

#[test]
fn an_svg_may_take_only_so_much_painting() {
    let filtered = |steps: &str, copies| {
        let rect = "<rect width='50' height='70' filter='url(#f)'/>".repeat(copies);
        svg(&format!("<filter id='f'>{steps}</filter>{rect}"))
    };
    assert_back_refused(filtered("<feGaussianBlur stdDeviation='9'/>", 500), "coats of paint");
    assert_back_refused(filtered("<feMorphology radius='99999'/>", 1), "coats of paint");
    assert_back_refused(filtered(&"<feFlood/>".repeat(500), 1), "times a picture's area");
    let dashes = "<path d='M0 0H50' stroke='red' stroke-dasharray='0.00001'/>";
    assert_back_refused(svg(dashes), "coats of paint");
    let tile = "<pattern id='p' patternUnits='userSpaceOnUse' width='3000' height='3000'>\
                <rect width='9' height='9'/></pattern><rect width='9' height='9' fill='url(#p)'/>";
    assert_back_refused(svg(tile), "times a picture's area");
}
