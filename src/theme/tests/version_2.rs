//! What version 2 of the format added. The samples must always load, and look as they do now.

use super::*;

fn sample(file: &str) -> Vec<u8> {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/themes/version-2");
    fs::read(Path::new(samples).join(file)).unwrap()
}

#[test]
fn a_card_may_be_tall_and_round_and_a_picture_may_be_a_bmp_or_a_ppm() {
    let home = Home::with(sample("stated-shape.ron"));
    let painter =
        home.add("blue.bmp", sample("blue.bmp")).add("red.ppm", sample("red.ppm")).painter();
    assert_eq!((painter.theme().card_height(), painter.theme().corner()), (2.5, 0.5));
    assert_eq!([painter.back(CARD), painter.table(CARD)].map(|it| middle(&it)), [BLUE, RED]);
}

#[test]
fn tall_and_round_pictures_keep_their_shape_in_version_2_and_look_as_before_in_version_1() {
    let load = |version: &str, picture: &[u8]| {
        let text = String::from_utf8(sample("own-shape.ron")).unwrap();
        let home = Home::with(text.replace("version: 2,", version));
        Card::all().for_each(|card| _ = home.add(&usual_id(card), picture));
        home.load("mine")
    };
    let tall = plain_svg(RED).replace("70", "100");
    for (version, height, is_round) in
        [("version: 2,", 2.0, true), ("version: 1,", 1.8, false), ("", 1.8, false)]
    {
        assert_eq!(load(version, tall.as_bytes()).card_height(), height);
        let painter = Painter::new(load(version, &round_png(RED)), ColourSettings::default());
        let corner = pixel(&painter.face(card(2, Suit::Clubs), UVec2::splat(100), None), 10, 10);
        assert_eq!(corner, if is_round { Rgba([0; 4]) } else { painter.palette().paper });
    }
}
