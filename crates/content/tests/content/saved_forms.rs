//! The same file, as different editors save it.

use crate::folder::{Folder, TALK, talk};

fn forms(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    [
        windows.into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        text.replace("    ", "\t").into_bytes(),
    ]
}

#[test]
fn every_form_gives_the_same_data() {
    let folder = Folder::new();
    let text = talk("Привет,\n旅人 🕯");
    folder.write(TALK, &text);
    let clean = folder.campaign();
    for form in forms(&text) {
        folder.write(TALK, form);
        assert_eq!(folder.campaign(), clean);
    }
}

#[test]
fn every_form_gives_the_same_line_numbers() {
    let folder = Folder::new();
    for form in forms(&talk("Hi").replace("Mind the step.\"", "Mind\", txet: 1")) {
        folder.write(TALK, form);
        assert!(folder.problems()[0].starts_with("data/dialogue/ann.ron:5:"));
    }
}

#[test]
fn an_optional_value_may_be_bare_wrapped_none_or_left_out() {
    let folder = Folder::new();
    let forms = [
        (r#"dialogue: "ann""#, true),
        (r#"dialogue: Some("ann")"#, true),
        ("dialogue: None", false),
        ("", false),
    ];
    for (field, is_given) in forms {
        folder.write("data/npcs/ann.ron", format!(r#"Npc(name: "Ann", region: "green", {field})"#));
        assert_eq!(folder.campaign().npc(&"ann".into()).unwrap().dialogue.is_some(), is_given);
    }
}

#[test]
fn another_encoding_is_named_at_its_first_odd_letter() {
    let folder = Folder::new();
    folder.write("data/npcs/ann.ron", b"Npc(name: \"Ren\xe9e\", region: \"green\")");
    assert_eq!(
        folder.problems(),
        ["data/npcs/ann.ron:1:15: this is not UTF-8 text; save the file as UTF-8"]
    );
}

#[test]
fn carriage_returns_alone_are_named_as_the_cause() {
    let folder = Folder::new();
    folder.write("data/npcs/ann.ron", "// Ann\rNpc(name: \"Ann\", region: \"green\")\r");
    assert_eq!(
        folder.problems(),
        ["data/npcs/ann.ron:1:1: its lines end with a carriage return alone; \
          save the file with LF or CRLF line ends"]
    );
}
