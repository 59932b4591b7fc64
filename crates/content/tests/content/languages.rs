//! Templates, PO files, and what each language shows.

use crate::folder::Folder;
use rushlight_content::{
    Language, Languages, Message, Tag, Text,
    language::{interface, kit_entries, po, pseudo_translation},
    template,
};
use std::path::Path;

const COINS: &str = r#"{name} has [plural value={count} one="a coin" other="{count} coins"/]."#;

fn entry(id: &str, source: &str, translation: &str) -> String {
    let [id, source, translation] = [id, source, translation].map(str::to_owned);
    po::write(&[po::Entry { id, source, translation, ..po::Entry::default() }]) + "\n"
}

fn languages(tag: &str, file: impl AsRef<[u8]>) -> Languages {
    let folder = Folder::new();
    folder.write(&format!("data/locale/{tag}.po"), file);
    assert_eq!(folder.problems(), [""; 0]);
    Languages::load(&folder.path(""), &folder.campaign())
}

fn language(tag: &str, file: &str) -> Language {
    let languages = languages(tag, file);
    assert_eq!(languages.problems().next(), None);
    languages.find(&tag.parse().expect("a code")).expect("a language")
}

fn coins(count: &str) -> Message {
    let value_of = |name: &str| Message::plain(if name == "name" { "[i]{Ann}" } else { count });
    Message::filled("line:coins".to_owned(), COINS, value_of)
}

#[test]
fn plurals_follow_the_language_and_variables_can_move() {
    let russian = r#"[plural value={count} one="{count} монета" few="{count} монеты" many="{count} монет"/]: {name}"#;
    let russian = language("ru", &entry("line:coins", COINS, russian));
    let shown = ["1", "3", "5", "11", "21", "+2", "1–6"].map(|count| russian.text(&coins(count)));
    let expected =
        ["1 монета", "3 монеты", "5 монет", "11 монет", "21 монета", "+2 монеты", "1–6 монет"];
    assert_eq!(shown, expected.map(|words| format!("{words}: [i]{{Ann}}")));

    let french = r#"{name}[plural value={count} 7=" sept" one=" un" other=" des"/]"#;
    let french = language("fr", &entry("line:coins", COINS, french));
    let shown =
        ["0", "1.5", "2", "7"].map(|count| french.text(&coins(count)).replace("[i]{Ann} ", ""));
    assert_eq!(shown, ["un", "un", "des", "sept"]);
}

#[test]
fn a_missing_or_fuzzy_entry_shows_the_source_with_the_sources_plurals() {
    let translated = entry("line:coins", COINS, "{name} {count}");
    let of_other_words = entry("line:coins", "{name} had {count}.", "{name} {count}");
    for file in [format!("#, fuzzy\n{translated}"), entry("line:coins", COINS, ""), of_other_words]
    {
        assert_eq!(language("fr", &file).text(&coins("0")), "[i]{Ann} has 0 coins.");
    }
}

#[test]
fn like_texts_are_told_apart_by_id_and_found_again_when_they_move() {
    let file = entry("reply:a.1", "Right.", "Bien.") + &entry("reply:a.2", "Right.", "À droite.");
    let french = language("fr", &file);
    let shown = ["reply:a.1", "reply:a.2", "reply:a.3", "item:right"]
        .map(|id| french.text(&Message::label(id.to_owned(), "Right.")));
    assert_eq!(shown, ["Bien.", "À droite.", "Bien.", "Right."]);
    assert_eq!(french.text(&Message::plain("Right.")), "Right.");
}

#[test]
fn each_kind_of_bad_translation_is_located_and_not_used() {
    let faults = [
        ("{name} a des pièces.", "has lost the variable `{count}`"),
        ("{nom} {count}", "the source has no variable `{nom}`"),
        ("{name} {count", "a lone `{`"),
        ("[i]{name} {count}", "emphasis is not closed"),
        ("{name} [plural value={count} one=“a” other=“b”/]", "not whole"),
        (r#"{name} [pluriel value={count} other="b"/]"#, "not whole"),
        (r#"{name} [plural value={count} un="a" other="b"/]"#, "`un` is not the name of a form"),
        (r#"{name} [plural value={count} one="a"/]"#, "no form `other`"),
    ];
    for (translation, cause) in faults {
        let languages = languages("fr", entry("line:coins", COINS, translation));
        let problems = Vec::from_iter(languages.problems().map(ToString::to_string));
        assert!(
            problems[0].starts_with("data/locale/fr.po:3:1: ") && problems[0].contains(cause),
            "{problems:?}"
        );
        assert_eq!(languages.all()[1].text(&coins("2")), "[i]{Ann} has 2 coins.");
    }
}

#[test]
fn each_kind_of_broken_file_is_located() {
    let faults = [
        ("msgid \"a\"\nmsgstr \"b", "2:1: this text has no closing quote"),
        ("msgid \"a\"\nmsgstr \"say \"b\"\"", "2:1: a quote inside a text"),
        ("msgid \"a\"\nmsgstr “b”", "2:1: expected a text in straight quotes"),
        ("msgid \"a\"\nmsgstr \"\\q\"", "2:1: a backslash inside a text"),
        ("msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"", "3:1: the last entry has no `msgstr`"),
        ("msgid \"a\"", "1:1: the last entry has no `msgstr`"),
        ("msgstr \"a\"", "1:1: this `msgstr` has no `msgid`"),
        ("msgid \"a\"\nmsgid_plural \"b\"", "2:1: plurals go inside the `msgstr`"),
        ("msgid \"a\"\nmsgstr \"b\"\nsuite", "3:1: expected `msgctxt`"),
        ("msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"", "4:1: `` has an earlier entry"),
    ];
    for (file, cause) in faults {
        let problems = Vec::from_iter(languages("fr", file).problems().map(ToString::to_string));
        assert!(problems[0].starts_with(&format!("data/locale/fr.po:{cause}")), "{problems:?}");
    }
    let misnamed = languages("french", "");
    assert!(misnamed.problems().any(|problem| problem.message.contains("not a language's code")));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file = entry("npc:ann", "Ann", "Анна").replace('\n', "\r\n");
    let utf16 = Vec::from_iter(format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [file.clone().into_bytes(), format!("\u{feff}{file}").into_bytes(), utf16] {
        let name = Message::label("npc:ann".to_owned(), "Ann");
        assert_eq!(languages("ru", bytes).all()[1].text(&name), "Анна");
    }
}

#[test]
fn any_text_comes_back_whole_from_a_template_and_from_a_po_file() {
    let awkward = [
        "{hero}",
        "}{",
        "a{{b}}}c",
        "[i]x[/i]",
        "{[}",
        r#"[plural value={a} one="\"/]"#,
        "\"\\\n#~ \t灯\n",
    ];
    for text in awkward {
        assert_eq!(Message::label(String::new(), text).to_string(), text);
        let form = format!(r#"[select value={{a}} other="{}"/]"#, template::escape_in_form(text));
        assert_eq!(Message::filled(String::new(), &form, |_| Message::default()).to_string(), text);

        let written = entry(text, text, text);
        let read = po::read(&Text::decode(Path::new(""), written.as_bytes()).unwrap()).unwrap();
        assert_eq!([&read[0].id, &read[0].source, &read[0].translation], [text; 3]);
    }
}

#[test]
fn a_broken_save_of_a_file_keeps_what_it_had() {
    let folder = Folder::new();
    folder.write("data/locale/fr.po", entry("npc:ann", "Ann", "Anne"));
    let mut languages = Languages::load(&folder.path(""), &folder.campaign());
    folder.write("data/locale/fr.po", "msgid \"");
    for has_changed in [true, false] {
        languages.reload(&folder.path(""), &folder.campaign(), |_| has_changed);
        assert_eq!(languages.problems().count(), 1);
        assert_eq!(languages.all()[1].text(&Message::label("npc:ann".to_owned(), "Ann")), "Anne");
    }
}

#[test]
fn the_closest_language_is_picked() {
    let folder = Folder::new();
    for tag in ["pt_BR", "zh", "zh-TW", "de"] {
        folder.write(&format!("data/locale/{tag}.po"), "");
    }
    let languages = Languages::load(&folder.path(""), &folder.campaign());
    let picks = [
        ("pt-PT", "pt-BR"),
        ("zh-HK", "zh-TW"),
        ("zh-CN", "zh"),
        ("it de-AT", "de"),
        ("en-GB de", "en"),
        ("fr", "en"),
    ];
    for (wanted, picked) in picks {
        let wanted = Vec::from_iter(wanted.split(' ').map(|code| code.parse::<Tag>().unwrap()));
        assert_eq!(languages.best_for(&wanted).tag().to_string(), picked);
    }
    assert!(languages.find(&"it".parse().unwrap()).unwrap_err().contains("data/locale/it.po"));
}

#[test]
fn the_kit_translates_its_interface_unless_the_campaign_does() {
    let close = |file: &str| language("fr", file).text(&interface::close());
    assert_eq!(close(""), "Fermer");
    assert_eq!(close(&entry("game:close", "Close", "Clore")), "Clore");
    assert!(kit_entries(&"fr-CA".parse().unwrap()).len() > interface::WORDINGS.len());
}

#[test]
fn the_pseudo_language_is_longer_and_keeps_variables_and_markup() {
    assert_eq!(pseudo_translation("[i]Go[/i], {hero}!"), "‹[i]Ğóó[/i], {hero}!›");
    let pseudo = Languages::default().find(&Tag::PSEUDO).unwrap();
    assert_eq!(pseudo.text(&coins("1")), "‹[i]{Ann} ĥááš áá çóóííñ.›");
}
