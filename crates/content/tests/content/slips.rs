//! Common slips, named in a designer's words.

use crate::folder::Folder;
use rushlight_content::Campaign;

const ITEMS: &str = "data/items.ron";

#[test]
fn each_slip_is_named_where_it_is() {
    let lfs = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n";
    for (typed, place, words) in [
        ("", "1:1", "the file is empty"),
        ("// nothing yet\n", "1:1", "the file is empty"),
        (lfs, "1:1", "Git LFS pointer"),
        ("{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}", "2:1", "merge conflict"),
        ("{/*\n<<<<<<< HEAD\n=======\n>>>>>>> other\n*/}", "2:1", "merge conflict"),
        ("{\"a\":\u{a0}(name: \"a\")}", "1:6", "no-break space"),
        ("{\"a\": (\u{a0}name: \"a\")}", "1:8", "no-break space"),
        ("{\"a\": (name\u{a0}: \"a\")}", "1:12", "no-break space"),
        ("{\"a\": (name: \"a\"\u{3000})}", "1:17", "special space"),
        ("{\"a\": (name: \"a\")}\u{200b}", "1:19", "invisible character"),
        ("{\"a\": (name: “a b”)}", "1:14", "curly quote"),
        ("{\"a\": (name: \"a\"，price: 1)}", "1:17", "another script's punctuation"),
        ("{\"a\": (name: \"a\", protection: −1)}", "1:31", "a dash"),
        ("{\"a\": (name: \"a\", price: 0,5)}", "1:26", "as in `0.5`"),
        ("{\"a\": (name: \"a\", effects: [Wait(1,25)])}", "1:34", "as in `1.25`"),
        ("{\"a\": (name: 'a')}", "1:14", "double quotes"),
        ("{\"a\": (name = \"a\")}", "1:13", "a colon"),
        ("{\"a\": (name: \"a\"; price: 1)}", "1:17", "commas"),
        ("{\n# note\n}", "2:1", "`//`"),
        ("{\"a\": (name: \"a\", consumable: True)}", "1:31", "`true` or `false`"),
        ("{\"a\": (name: \"a\", price: \"2\")}", "1:", "whole number"),
        (r#"{"a": (name: "a", model: "assets\models\a.glb")}"#, "1:", "type `/` in a path"),
        (r#"{"a": (name: "a", model: "assets\new.glb")}"#, "1:", "type `/` in a path"),
        (r#"{"a": (name: "a", effects: [Set("")])}"#, "1:33", "this flag has a blank name"),
        (r#"{"a": (name: "a", effects: [Add(" ", 1)])}"#, "1:33", "counter has a blank name"),
    ] {
        let folder = Folder::new();
        folder.write(ITEMS, typed);
        let problems = folder.problems();
        let is_named = |problem: &String| {
            problem.starts_with(&format!("{ITEMS}:{place}")) && problem.contains(words)
        };
        assert!(problems.len() == 1 && is_named(&problems[0]), "{typed:?}: {problems:?}");
    }
}

#[test]
fn a_file_that_nothing_reads_is_warned_of_unless_it_is_a_backup_or_a_note() {
    let folder = Folder::new();
    for name in ["bo.ron.txt", "bo", "bo.ron.bak", "README.md", ".bo.ron.swp"] {
        folder.write(&format!("data/npcs/{name}"), "anything");
    }
    let warned = ["bo", "bo.ron.txt"].map(|name| {
        format!("data/npcs/{name}:1:1: nothing reads this file; a data file's name ends in `.ron`, or a script's in `.yarn`; translations go in data/locale/")
    });
    assert_eq!(folder.problems(), warned);
}

#[test]
fn an_asset_that_would_not_be_exported_is_a_problem_where_it_is_named() {
    for (model, count) in [
        ("assets/a.glb", 0),
        ("assets/source/a.glb", 1),
        ("assets/.old/a.glb", 1),
        ("assets/#1.glb", 1),
    ] {
        let folder = Folder::new();
        folder.write(model, "a model");
        folder.write(ITEMS, format!("{{\n\"a\": (name: \"a\", model: \"{model}\")}}"));
        let problems = Campaign::load(&folder.path("")).check_exported();
        assert_eq!(Vec::from_iter(problems.iter().map(|problem| problem.line)), vec![2; count]);
    }
}
