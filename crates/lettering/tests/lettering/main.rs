//! Text in each kind of script, set in fonts that Debian packages.

use rushlight_content::{Campaign, Languages, Problem, write_atomically};
use rushlight_lettering::{Alignment, FontFiles, Fonts, Glyph, Style};
use std::{collections::BTreeMap, fs};
use tempfile::TempDir;

/// It has Arabic and Hebrew.
const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
/// A collection of two faces, for Chinese and Japanese.
const MICRO_HEI: &str = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
const SIZE: f32 = 20.0;

/// The fonts of the language `tag`, whose settings are `language`, and what `check` says of `translation`.
fn set_up(tag: &str, font: &[u8], language: &str, translation: &str) -> (Fonts, Vec<String>) {
    let folder = TempDir::new().expect("a folder");
    let root = folder.path();
    let settings = format!(
        r#"Campaign(format: 1, title: "T", start: "a", languages: {{"{tag}": ({language})}})"#
    );
    let files = [
        ("data/campaign.ron", settings.as_bytes()),
        ("data/world.ron", br#"World(regions: [(id: "a", name: "A")])"#),
        (
            &format!("data/locale/{tag}.po"),
            &format!("msgid \"A\"\nmsgstr \"{translation}\"").into_bytes(),
        ),
        ("assets/font.ttc", font),
    ];
    for (path, bytes) in files {
        write_atomically(&root.join(path), bytes).expect("a writable file");
    }
    let loaded = Campaign::load(root);
    let campaign = loaded.campaign.as_ref().expect("no errors");
    let mut files = FontFiles::new(root);
    let problems = files.check(&loaded, campaign, &Languages::load(root, campaign));
    let errors = problems.into_iter().filter(Problem::is_error).map(|problem| problem.to_string());
    (files.fonts(campaign, &tag.parse().expect("a code"), Style::Text).0, errors.collect())
}

fn read(font: &str) -> Vec<u8> {
    fs::read(font).expect("a font that `./dev test` installs")
}

fn fonts(tag: &str, font: &str) -> Fonts {
    set_up(tag, &read(font), r#"fonts: ["assets/font.ttc"]"#, "").0
}

/// Each line's characters from left to right, without spaces at its ends.
fn rows(fonts: &mut Fonts, text: &str, width: f32) -> Vec<String> {
    let mut rows = BTreeMap::<_, Vec<Glyph>>::new();
    for glyph in fonts.shape(text).lay_out(SIZE, Some(width), Alignment::Start).glyphs {
        if glyph.advance > 0.0 {
            rows.entry(glyph.at.y).or_default().push(glyph);
        }
    }
    let row = |mut glyphs: Vec<Glyph>| {
        glyphs.sort_by_key(|glyph| glyph.at.x);
        let row =
            String::from_iter(glyphs.iter().filter_map(|glyph| text[glyph.byte..].chars().next()));
        row.trim().to_owned()
    };
    rows.into_values().map(row).collect()
}

#[test]
fn the_built_in_font_has_latin_greek_and_cyrillic_and_the_pseudo_language() {
    let fonts = Fonts::built_in(Style::Text);
    let pseudo = rushlight_content::language::pseudo_translation(&String::from_iter(
        ('a'..='z').chain('A'..='Z'),
    ));
    let text = pseudo + "řşőłệΩάЖїё×–“”«»\u{a0}\u{202f}\u{200f}\n";
    assert_eq!(String::from_iter(text.chars().filter(|&character| fonts.lack(character))), "");
    assert!("灯בب".chars().all(|character| fonts.lack(character)));
}

#[test]
fn japanese_breaks_between_characters_but_never_before_a_stop_or_after_a_bracket() {
    let mut fonts = fonts("ja", MICRO_HEI);
    let text = "灯台は、暗い。「舟」を出して、沼へ行こう。";
    for characters in 4..12 {
        let rows = rows(&mut fonts, text, SIZE * characters as f32 + 1.0);
        assert_eq!(rows.concat(), text);
        for row in &rows {
            assert!(
                row.chars().count() <= characters
                    && !row.starts_with(['、', '。', '」'])
                    && !row.ends_with('「'),
                "{rows:?}"
            );
        }
        assert!(rows[0].chars().count() >= characters - 2, "{rows:?}");
    }
}

#[test]
fn hebrew_runs_from_the_right_with_numbers_and_names_left_as_they_are() {
    let mut fonts = fonts("he", DEJAVU);
    assert_eq!(rows(&mut fonts, "Wren: שלום 12.", 400.0), [".12 םולש :Wren"]);
    assert_eq!(rows(&mut fonts, "אבג דהו זחט", 80.0), ["והד גבא", "טחז"]);
    assert_eq!(rows(&mut fonts, "Not translated.", 400.0), ["Not translated."]);
    let glyphs = fonts.shape("שלום").lay_out(SIZE, Some(400.0), Alignment::Start).glyphs;
    assert!(glyphs.iter().all(|glyph| (340..=400).contains(&glyph.at.x)));
}

#[test]
fn arabic_letters_are_joined() {
    let glyphs = fonts("ar", DEJAVU).shape("ببب ب").lay_out(SIZE, None, Alignment::Start).glyphs;
    let mut forms = Vec::from_iter(
        glyphs.iter().filter(|glyph| glyph.advance > 0.0).map(|glyph| glyph.key.glyph_id),
    );
    forms.sort_unstable();
    forms.dedup();
    assert_eq!(forms.len(), 5, "four forms of the letter, and a space");
}

#[test]
fn check_refuses_what_would_be_drawn_wrong() {
    let own = r#"fonts: ["assets/font.ttc"]"#;
    let mut unjoining = read(DEJAVU);
    let table = unjoining.windows(4).position(|name| name == b"GSUB").unwrap();
    unjoining[table + 3] = b'A';
    let cases = [
        ("ar", read(DEJAVU), own, "باب", ""),
        (
            "ar",
            read(DEJAVU),
            "",
            "باب",
            "data/locale/ar.po:2:1: no font has `ا` (U+0627), `ب` (U+0628)",
        ),
        (
            "ar",
            unjoining,
            own,
            "باب",
            "data/locale/ar.po:2:1: the first font that has Arabic letters cannot join them",
        ),
        ("zh", read(MICRO_HEI), &format!(r#"{own}, face: "WenQuanYi Micro Hei Mono""#), "灯", ""),
        (
            "zh",
            read(MICRO_HEI),
            &format!(r#"{own}, face: "Song""#),
            "",
            "assets/font.ttc:1:1: cannot read the font: it has no face `Song`, but has `WenQuanYi",
        ),
        (
            "zh",
            b"ttcf\0\x01\0\0\xff\xff\xff\xff".to_vec(),
            own,
            "",
            "assets/font.ttc:1:1: cannot read the font: it is a damaged",
        ),
        (
            "zh",
            b"not a font".to_vec(),
            own,
            "",
            "assets/font.ttc:1:1: cannot read the font: it is not a TrueType",
        ),
    ];
    for (tag, font, language, translation, expected) in cases {
        let errors = set_up(tag, &font, language, translation).1.concat();
        assert!(
            errors.starts_with(expected) && errors.is_empty() == expected.is_empty(),
            "{errors:?} for {expected:?}"
        );
    }
}

#[test]
fn awkward_text_is_laid_out_within_its_width() {
    let mut fonts = fonts("he", DEJAVU);
    let long_word = "w".repeat(200);
    for text in
        ["", "\n\n", "a\rb\u{1c}ש\u{85}c\u{2029}ש\0", "\u{202e}abc", "ภาษาไทยไม่มีช่องว่าง", &long_word]
    {
        assert!(
            fonts.shape(text).lay_out(SIZE, Some(100.0), Alignment::Centre).size.x <= 100.0,
            "{text:?}"
        );
    }
}
