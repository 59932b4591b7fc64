//! Mistakes in a ruleset are located problems.

use crate::folder::Folder;

/// The problems of a small ruleset, after one of its files has been given `content`.
fn problems(file: &str, content: &str) -> Vec<String> {
    let folder = Folder::new();
    folder.write("data/rules/attributes.ron", r#"{"wits": (name: "Wits")}"#);
    folder.write("data/rules/skills.ron", r#"{"lore": (name: "Lore")}"#);
    folder.write("data/rules/resources.ron", r#"{"focus": (name: "focus")}"#);
    folder.write("data/rules/talents.ron", r#"{"hale": (name: "Hale")}"#);
    folder.write("data/rules/statuses.ron", r#"{"slowed": (name: "slowed")}"#);
    folder.write("data/rules/abilities.ron", r#"{"zap": (name: "Zap", cost: {"focus": 1})}"#);
    folder.write("data/rules/tactics.ron", r#"{"t": (actions: [(rating: 1, does: Use("zap"))])}"#);
    folder.write(&format!("data/{file}"), content);
    folder.problems()
}

#[track_caller]
fn assert_problem(file: &str, content: &str, culprit: &str, message: &str) {
    let column = content.find(culprit).expect("the culprit") + 1;
    let problems = problems(file, content);
    let [problem] = &problems[..] else { panic!("{problems:#?}") };
    assert!(problem.starts_with(&format!("data/{file}:1:{column}: ")), "{problem}");
    assert!(problem.contains(message), "{problem}");
}

#[test]
fn a_bad_ability() {
    for (fields, culprit, message) in [
        (
            r#"does: [Inflict("slowd", 1)]"#,
            r#""slowd"#,
            "unknown status `slowd`; did you mean `slowed`?",
        ),
        (r#"does: [Damage("1", "fire")]"#, r#""fire"#, "unknown damage type `fire`"),
        (r#"does: [Harm("1 + wit")]"#, r#""1 + "#, "unknown attribute `wit`; did you mean `wits`?"),
        (r#"does: [Harm("4 / 0")]"#, "4 / ", "zero"),
        (r#"does: [Harm("4 / wits")]"#, "4 / ", "zero"),
        (r#"does: [Harm("4 / (level - 3)")]"#, "4 / ", "zero"),
        (r#"does: [Harm("4 / (1d4 - 1)")]"#, "4 / ", "zero"),
        (r#"cost: {"mana": 1}"#, r#""mana"#, "unknown resource `mana`"),
        (r#"target: Self, area: Cone(90, 90)"#, "Cone", "must point somewhere"),
        (r#"target: Ground, does: [Harm("1")]"#, "Ground", "can only summon"),
    ] {
        let content = format!(r#"{{"zap": (name: "Zap", {fields})}}"#);
        assert_problem("rules/abilities.ron", &content, culprit, message);
    }
}

#[test]
fn a_divisor_that_cannot_be_zero_is_sound() {
    let content =
        r#"{"zap": (name: "Zap", does: [Harm("9 / level + 9 / max(1, wits) + 9 / 1d4")])}"#;
    assert_eq!(problems("rules/abilities.ron", content), [""; 0]);
}

#[test]
fn statuses_that_cause_each_other() {
    let content = r#"{"a": (name: "a", does: [Sometimes(0.5, [Inflict("b", 1)])]), "b": (name: "b", afterwards: [Inflict("a", 1)])}"#;
    assert_problem("rules/statuses.ron", content, r#""a""#, "without end: `a` -> `b` -> `a`");
}

#[test]
fn a_target_for_a_tactic_that_has_none() {
    let content = r#"{"t": (actions: [(rating: 1, does: Flee, when: [TargetBelow(0.5)])])}"#;
    assert_problem("rules/tactics.ron", content, "TargetBelow", "have a target");
}

#[test]
fn what_a_creature_could_never_use() {
    for (stats, culprit, message) in [
        (r#"abilities: ["zap"]"#, "[", "`zap` costs focus, and this creature has none"),
        (r#"talents: ["hale"]"#, "[", "`hale` does nothing"),
        (r#"tactics: "t""#, r#""t""#, "none of the abilities that `t` uses"),
    ] {
        let content = format!(r#"{{"rat": (name: "Rat", stats: ({stats}))}}"#);
        assert_problem("creatures.ron", &content, culprit, message);
    }
}

#[test]
fn a_check_that_a_script_would_not_roll() {
    for line in [
        r#"<<set $ok to check("lore", 9)>>"#,
        r#"Ann: {try("lore", 9)}"#,
        r#"Ann: Hm. <<if check("lore", level())>>"#,
    ] {
        let problems = problems("dialogue/bo.yarn", &format!("title: Start\n---\n{line}\n==="));
        let is_it =
            |one: &String| one.contains("bo.yarn:3:") && one.contains("cannot be rolled here");
        assert!(problems.iter().any(is_it), "{problems:?}");
    }
}
