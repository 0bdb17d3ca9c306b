//! The kinds of cardset that PySolFC has.

use super::*;

const SMALL: UVec2 = UVec2::new(10, 15);

/// Writes a cardset whose pictures are made from each card's colour, and whose back is blue.
fn cardset(ending: &str, picture: impl Fn(Rgba) -> Vec<u8>) -> Home {
    let home = Home::new();
    let config = format!(
        "PySolFC solitaire cardset;4;.{ending};1;52;7\n1-set;Set\n10 15 8\n16 25 7 7\nback01.{ending}\n"
    );
    home.write("set/config.txt", config);
    home.write(&format!("set/back01.{ending}"), picture(BLUE));
    for card in Card::all() {
        let name = format!("{:02}{}", card.rank().number(), &card.suit().name()[..1]);
        home.write(&format!("set/{name}.{ending}"), picture(colour_of(card)));
    }
    home
}

/// Imports the cardset, and checks the version that the import wrote.
#[track_caller]
fn import(home: &Home, version: u8) -> Theme {
    let name =
        home.library().install(&home.path("set"), None).map_err(|it| it.to_string()).unwrap();
    let text = fs::read_to_string(home.path(&format!("themes/{name}/theme.ron"))).unwrap();
    assert_says(&text, &format!("version: {version},"));
    home.load(&name)
}

fn shaded(size: UVec2, colour_at: impl FnMut(glam::Vec2) -> [u8; 4]) -> Vec<u8> {
    let mut picture = canvas::blank(size);
    canvas::shade(&mut picture, colour_at);
    picture.encode_png().unwrap()
}

#[test]
fn a_tall_cardset_keeps_its_shape() {
    // These are the sizes of Hard a'Port, of the tallest real cardset, and of an ordinary one.
    for (width, height, version) in [(65, 120, 2), (63, 152, 2), (71, 96, 1)] {
        let home = cardset("png", |colour| shaded(UVec2::new(width, height), |_| colour.0));
        let theme = import(&home, version);
        assert!((theme.card_height() - height as f32 / width as f32).abs() < 0.001);
    }
}

#[test]
fn a_round_or_oval_card_has_nothing_around_it() {
    let oval = |colour: Rgba| {
        let radii = glam::Vec2::new(34.0, 50.0);
        let is_inside = |point: glam::Vec2| (point / radii - 1.0).length() < 1.0;
        shaded(UVec2::new(68, 100), |point| if is_inside(point) { colour.0 } else { [0; 4] })
    };
    for home in [cardset("png", round_png), cardset("png", oval)] {
        let theme = import(&home, 2);
        assert!(theme.corner() > 0.48, "{}", theme.corner());
        let size = UVec2::new(100, (100.0 * theme.card_height()) as u32);
        let (painter, ten) =
            (Painter::new(theme, ColourSettings::default()), card(10, Suit::Clubs));
        for (picture, colour) in
            [(painter.face(ten, size, None), colour_of(ten)), (painter.back(size), BLUE)]
        {
            assert_eq!(middle(&picture), colour);
            assert_eq!(pixel(&picture, 13, size.y * 12 / 100).alpha(), 0.0);
        }
    }
}

#[test]
fn another_themes_back_is_cut_to_the_shape_of_round_faces() {
    let home = cardset("png", round_png);
    import(&home, 2);
    let mixed = ThemeChoice { back: Some("classic".to_owned()), ..ThemeChoice::of("set") };
    let painter = Painter::new(home.library().load(&mixed).unwrap(), ColourSettings::default());
    let back = painter.back(UVec2::splat(100));
    assert_eq!([pixel(&back, 12, 12).alpha(), middle(&back).alpha()], [0.0, 1.0]);
}

#[test]
fn a_cardset_may_be_of_bmp_or_ppm_pictures() {
    for (ending, format) in [("bmp", ImageFormat::Bmp), ("ppm", ImageFormat::Pnm)] {
        let home = cardset(ending, |colour| uncompressed(colour, SMALL, format));
        let theme = import(&home, 2);
        assert_eq!(
            middle(&Painter::new(theme.clone(), ColourSettings::default()).back(CARD)),
            BLUE
        );
        assert_right_faces(theme);

        home.write(&format!("set/05h.{ending}"), &uncompressed(RED, SMALL, format)[..99]);
        home.assert_not_installed(&home.path("set"), &format!("05h.{ending}: expected an SVG"));
    }
    let home = Home::with(r#"(back: "b.ppm")"#);
    home.add("b.ppm", "P6 10000 10000 255 ").assert_refused("40 million pixels");
}

#[test]
fn pixel_art_is_crisp_and_a_scan_is_not() {
    let checks = |colour: Rgba| {
        shaded(SMALL, |at| if (at.x + at.y) % 2.0 == 0.0 { colour.0 } else { Rgba::WHITE.0 })
    };
    assert!(import(&cardset("png", checks), 1).is_pixel_art());
    let scan = |_| shaded(SMALL, |at| [at.x as u8, at.y as u8, 0, 255]);
    assert!(!import(&cardset("png", scan), 1).is_pixel_art());
}

/// Debian's cardsets link to each other's files wherever two are the same.
#[cfg(unix)]
#[test]
fn a_link_to_another_cardset_is_left_out_and_is_never_followed() {
    let home = cardset("png", png);
    let elsewhere = home.write("other/picture.png", png(RED));
    std::os::unix::fs::symlink(&elsewhere, home.path("set/shadow01.png")).unwrap();
    assert_right_faces(import(&home, 1));
    assert!(home.path("themes/set/shadow01.png").symlink_metadata().is_err());

    fs::remove_file(home.path("set/05h.png")).unwrap();
    std::os::unix::fs::symlink(&elsewhere, home.path("set/05h.png")).unwrap();
    home.assert_not_installed(&home.path("set"), "\"05h.png\" links to a file that is outside");
}
