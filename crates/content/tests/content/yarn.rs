//! Scripts that are refused, and why.

use rushlight_content::{
    Campaign, Changes, Problem, Text,
    schema::SCHEMA,
    yarn::{Host, command_definitions, vocabulary},
};
use std::path::Path;

fn node(body: &str) -> String {
    format!("title: Start\n---\n{body}\n===\n")
}

fn problems(script: &str) -> Vec<Problem> {
    let mut changes = Changes::default();
    changes.write("data/campaign.ron", r#"Campaign(format: 1, title: "T", start: "green")"#);
    changes.write("data/world.ron", r#"World(regions: [(id: "green", name: "G")])"#);
    changes.write("data/items.ron", r#"{"rope": (name: "rope")}"#);
    changes.write("data/dialogue/a.yarn", script);
    changes.write("data/dialogue/b.yarn", "title: Shared\n---\n<<declare $mood = \"calm\">>\n===");
    let folder = tempfile::tempdir().expect("a folder");
    changes.commit(folder.path()).expect("a writable folder");
    Campaign::load(folder.path()).problems
}

#[test]
fn each_slip_is_located_and_has_a_suggestion_where_there_is_one() {
    let deep = String::from_iter((0..70).map(|depth| format!("{}-> a\n", " ".repeat(depth))));
    let long = format!("{{1{}}}", "+1".repeat(300));
    for (body, line, column, words) in [
        ("<<giv rope>>", 3, 3, "did you mean `give`"),
        ("<<give ropes>>", 3, 8, "did you mean `rope`"),
        ("<<pay lots>>", 3, 1, "`lots` is not a number"),
        ("<<give>>", 3, 1, "it takes: item"),
        ("<<if itme(\"rope\")>>\n<<endif>>", 3, 6, "did you mean `item`"),
        ("<<if item(\"rpoe\")>>\n<<endif>>", 3, 11, "did you mean `rope`"),
        ("<<jump Shred>>", 3, 8, "did you mean `Shared`"),
        ("Hi\n<<if true>>", 4, 1, "no `<<endif>>`"),
        ("<<endif>>", 3, 1, "no block for this to end"),
        ("<<set $mood to 3>>", 3, 16, "this is a number, but must be text"),
        ("{$mod}", 3, 3, "did you mean `mood`"),
        ("<<if $mood = \"x\">>\n<<endif>>", 3, 12, "compared with `==`"),
        ("<<declare $a = $b>>\n<<declare $b = not $a>>", 3, 17, "depends on itself"),
        ("<<declare $a = 1 + 1>>\n<<set $a to 2>>", 4, 8, "cannot be set"),
        ("<<declare $mood = 1>>", 3, 12, "declared twice"),
        ("[Persuade] Please?", 3, 1, "never closed"),
        ("A #line:x\nB #line:x", 4, 1, "another line has the id"),
        ("<<together>>\nHi\n<<endtogether>>", 4, 1, "only a cutscene's directions"),
        ("<<walk nobody hero>>", 3, 8, "unknown NPC `nobody`"),
        ("Hi\n<<experience 5>>", 4, 1, "every time, for nothing"),
        (&deep, 67, 65, "at most 64 deep"),
        (&long, 3, 402, "at most 200 terms"),
    ] {
        let found = problems(&node(body));
        let first = found.first().unwrap_or_else(|| panic!("{body} is accepted"));
        let said = format!("{} {:?}", first.message, first.help);
        assert!(said.contains(words), "{body}: {said}");
        assert_eq!((first.line, first.column), (line, column), "{body}");
    }
}

#[test]
fn every_plain_condition_effect_and_direction_has_a_name_that_the_extension_is_told() {
    let (_, definitions) = command_definitions();
    for (choice, names, written_otherwise) in [
        ("Condition", &*vocabulary::FUNCTIONS, vec!["Exactly", "Not", "All", "Any"]),
        ("Effect", &*vocabulary::EFFECTS, vec!["If", "Chance", "OneOf"]),
        ("Direction", &*vocabulary::DIRECTIONS, vec![]),
    ] {
        let is_unnamed = |variant: &&str| names.values().all(|named| named.name != *variant);
        let unnamed =
            SCHEMA.variants(choice).iter().map(|variant| variant.name.as_str()).filter(is_unnamed);
        assert_eq!(Vec::from_iter(unnamed), written_otherwise);
        assert!(names.keys().all(|name| definitions.contains(&format!(r#""YarnName": "{name}""#))));
    }
    assert!(vocabulary::EFFECTS.keys().all(|name| !vocabulary::DIRECTIONS.contains_key(name)));
}

#[test]
fn no_jumble_of_a_scripts_parts_makes_the_compiler_panic() {
    const PARTS: [&str; 48] = [
        "<<",
        ">>",
        "{",
        "}",
        "[",
        "]",
        "[/",
        "/]",
        "\\",
        "#",
        "//",
        "\n",
        "\n    ",
        "-> ",
        "=> ",
        "===\n",
        "---\n",
        "title: A\n",
        "when: ",
        "if ",
        "once",
        "else",
        "endif",
        "set $a to ",
        "declare $b = ",
        "jump ",
        "detour A",
        "enum E",
        "case C",
        "endenum",
        "$a",
        "$b",
        "1.5",
        "\"",
        "(",
        ")",
        " + ",
        " and ",
        "-",
        ".C",
        "é你",
        ": ",
        " ",
        "plural value=",
        "f(",
        "line:x",
        "=",
        "\t",
    ];
    let valid = [
        "<<declare $b = 1>>\n",
        "<<if $a>>\nA: hi {$b}\n<<endif>>\n",
        "-> x <<once>>\n    y #line:x\n",
        "=> z <<if not $a>>\n",
        "[b]é[/b] [plural value={$b} one=\"%\" other=\"%s\"/]\n",
        "<<set $b += f(2)>>\n",
        "<<detour Start>>\n",
    ];
    let mut state = 1u64;
    let mut roll = |sides: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % sides
    };
    let mut accepted = 0;
    for _ in 0..6000 {
        let mut body = String::from_iter((0..roll(5)).map(|_| valid[roll(valid.len())]));
        for _ in 0..roll(6) {
            let at = body.floor_char_boundary(roll(body.len() + 1));
            let end = body.floor_char_boundary(at + roll(3));
            body.replace_range(at..end, PARTS[roll(PARTS.len())]);
        }
        let text = Text::decode(Path::new("a.yarn"), node(&body).as_bytes()).unwrap();
        let loaded = Campaign::of_script(text, &Host::default());
        assert!(loaded.problems.iter().all(|problem| problem.line > 0), "{body}");
        accepted += usize::from(loaded.campaign.is_some());
    }
    assert!((600..5400).contains(&accepted), "{accepted}");
}
