//! Conversations of several lines and speakers, in Yarn and in RON.

use crate::story::Story;
use rushlight_sim::{ActorId, Command, Event};

fn with(body: &str) -> Story {
    let mut story = Story::new();
    story.edit("npcs/bo.ron", r#"Npc(name: "Bo Reed", region: "green")"#);
    story.edit("items.ron", r#"{"rope": (name: "rope")}"#);
    story.script(&format!("title: Start\n---\n{body}\n===\n"));
    story
}

#[test]
fn ron_has_lines_in_a_row_branches_narration_and_later_texts() {
    let mut story = with("Unused");
    story.edit(
        "dialogue/other.ron",
        r#"Dialogue(start: "a", nodes: {
        "a": (text: "[Sighs] [b]Hello[/b].", later: ["Again?", "You."], next: "b"),
        "b": (speaker: "bo", text: "Psst.", when: Gold(1), next: "c"),
        "c": (branches: [(once: true, next: "d")], next: "e"),
        "d": (speaker: "", text: "Rain."),
        "e": (speaker: "{hero}", text: "Hm."),
    })"#,
    );
    story.edit("npcs/cy.ron", r#"Npc(name: "Cy", region: "green", dialogue: "other")"#);
    for _ in 0..3 {
        story.apply(Command::Converse { npc: "cy".into() });
        while story.world.prompt().is_some() {
            assert_eq!(story.offers(), ["1 (Continue.)"]);
            story.apply(Command::Reply { number: 1 });
        }
        story.console("earn 1");
    }
    let said = Vec::from_iter(story.log().into_iter().filter(|line| !line.contains("gold")));
    let expected = [
        "Cy: [Sighs] Hello.",
        "*: Rain.",
        "Cy: Again?",
        "Bo Reed: Psst.",
        "Hero: Hm.",
        "Cy: You.",
        "Bo Reed: Psst.",
        "Hero: Hm.",
    ];
    assert_eq!(said, expected);
    let first = &story.world.log().lines().next().unwrap().message;
    assert_eq!(rushlight_content::Language::default().show(first).emphasis.first(), Some(&(8..13)));
}

#[test]
fn each_kind_of_expression_has_its_value() {
    for (line, expected) in [
        ("{1 + 2 * 3 % 4} {7 / 2} {-$n} {0.1 + 0.2 > 0.25}", "3 3.5 -2.5 True"),
        (r#"{"a" + string($n)} {number("4") + 1} {bool(0)} {true xor true}"#, "a2.5 5 False False"),
        (
            "{floor($n)} {ceil($n)} {inc(2)} {dec($n)} {decimal($n)} {int(-1.5)} {round(2.6)} {round_places(1.256, 2)}",
            "2 3 3 2 0.5 -1 3 1.26",
        ),
        ("{min(1, 2)} {max(1, 2)} {dice(1)} {random_range(4, 4)} {random() < 1}", "1 2 1 4 True"),
        (
            "{$n > 2} {$n == 2} {$n <= 2} {$n >= 3} {$rich} {$mood == .Glad}",
            "True False False False False True",
        ),
        (
            r#"{gold()} {level()} {items("rope")} {item("ro" + "pe")} {at("green")} {hero()}"#,
            "0 1 0 False True Hero",
        ),
        (
            r#"[plural value={$n} one="a fig" other="% figs"/], [ordinal value=22 two="%nd" other="%th"/]"#,
            "2.5 figs, 22nd",
        ),
        (
            r#"[wave]a[/wave] [pause/] \[b\] \{x\} \# {"[i]{hero}"} [nomarkup][b][/nomarkup]"#,
            "a [b] {x} # [i]{hero} [b]",
        ),
    ] {
        let declarations = "<<declare $n = 2.5>>\n<<declare $rich = gold() >= 5>>\n<<enum Mood>>\n<<case Sad>>\n<<case Glad>>\n<<endenum>>\n<<declare $mood = Mood.Glad>>";
        assert_eq!(
            with(&format!("{declarations}\n{line}")).converse(&[]),
            [format!("*: {expected}")]
        );
    }
}

#[test]
fn variables_are_the_storys_flags_and_counters_and_commands_are_its_effects() {
    let mut story = with(
        "<<if $met>>\n<<set $votes += 2>>\n<<set $votes *= 3>>\n<<give_items rope {$votes}>>\n<<endif>>\n<<set $met to true>>",
    );
    story.converse(&[]);
    story.console("add votes 1");
    assert_eq!(story.converse(&[]), ["*: Gained: rope ×9."]);
    assert_eq!(
        [story.console("if flag met"), story.console("if counter votes 9")],
        ["true", "true"]
    );
}

#[test]
fn groups_detours_and_options_go_as_yarn_says() {
    let mut story = with(
        "<<detour Greet>>\n-> Pay <<once>>\n    Thanks.\n    <<pay 5>>\n-> Ask\n    => One\n    => Two\n-> Secret <<if false>>\nVisits {visited_count(\"Greet\")}\n===\n\
        title: Greet\nwhen: always\n---\nBo: Hi.\n<<return>>\nNever\n===\ntitle: Greet\nwhen: once\n---\nBo: Who?",
    );
    assert_eq!(story.converse(&[]), ["Bo Reed: Who?"]);
    assert_eq!(story.world.prompt().unwrap().speaker, Some(ActorId::from("bo")));
    assert_eq!(story.offers(), ["- Pay (Needs 5 gold)", "1 Ask"]);
    assert_eq!(story.converse(&[1]), ["Bo Reed: Hi.", "Hero: Ask", "*: One", "*: Visits 2"]);
    assert_eq!(story.converse(&[1])[2], "*: Two");
    story.converse(&[]);
    assert!(story.world.prompt().unwrap().offers[1].was_taken);
}

#[test]
fn the_players_place_outlasts_a_save_at_any_line_and_an_edit_above_it() {
    let body = "<<once>>\nFirst time only.\n<<endonce>>\nAlpha.\n<<detour Sub>>\n-> Yes\n    Delta {dice(1000)}.\nOmega.\n===\ntitle: Sub\n---\nBeta.\n<<set $n += 1>>\nGamma {$n}.";
    let whole = with(body).converse(&[1]);
    for steps in 0..5 {
        for is_loaded in [false, true] {
            let mut story = with(body);
            story.apply(Command::Converse { npc: "ann".into() });
            (0..steps).for_each(|_| _ = story.apply(Command::Reply { number: 1 }));
            let save = story.world.save().text();
            let edited =
                body.replace("title: Sub\n---", "title: Sub\n---\n<<if false>>\nNo.\n<<endif>>");
            story.script(&format!(
                "title: Start\n---\nA new opening.\n{}\n===\n",
                edited.replace("only.", "only!")
            ));
            if is_loaded {
                story.load(&save);
            }
            while story.world.prompt().is_some() {
                story.apply(Command::Reply { number: 1 });
            }
            assert_eq!(story.log()[0], "*: First time only!");
            assert_eq!(story.log()[1..], whole[1..], "after {steps}");
            assert_eq!(story.converse(&[])[..2], ["*: A new opening.", "*: Alpha."]);
        }
    }
}

#[test]
fn a_line_that_is_put_after_the_one_on_show_is_said_next() {
    let mut story = with("One.\nThree.");
    story.apply(Command::Converse { npc: "ann".into() });
    story.script("title: Start\n---\nOne.\nTwo.\nThree.\n===");
    story.apply(Command::Reply { number: 1 });
    assert_eq!(story.log(), ["*: One.", "*: Two."]);
}

#[test]
fn a_loop_with_no_line_stops_with_its_place() {
    for body in ["<<set $n += 1>>\n<<jump Start>>", "<<detour Start>>"] {
        let said = with(body).converse(&[]);
        assert!(
            said[0].starts_with("*: data/dialogue/ann.yarn:") && said[0].contains("for ever"),
            "{said:?}"
        );
    }
}

#[test]
fn a_talk_that_cannot_be_left_refuses_every_way_out() {
    let mut story = with("Unused");
    story.script("#cannot_leave\ntitle: Start\n---\nHalt!\n-> Yes\n===");
    story.converse(&[]);
    story.load(&story.world.save().text());
    for command in
        [Command::EndTalk, Command::MoveTo { x: 0.0, y: 0.0 }, Command::TalkTo { npc: "bo".into() }]
    {
        assert_eq!(
            story.world.apply(command).unwrap_err().to_string(),
            "This must be answered first."
        );
    }
}

#[test]
fn people_speak_up_now_and_then_or_once_when_the_time_comes() {
    let mut story = with("Bo: Aside. #float\nDone.");
    let remarks = r#"[(text: "Hum."), (text: "Rich!", when: Gold(1), once: true)]"#;
    story.edit("npcs/bo.ron", &format!(r#"Npc(name: "Bo", region: "green", remarks: {remarks})"#));
    let heard = |events: Vec<Event>| {
        let remark =
            |event| if let Event::Remarked { text, .. } = event { Some(text) } else { None };
        Vec::from_iter(events.into_iter().filter_map(remark).map(|text| text.to_string()))
    };
    assert_eq!(heard(story.wait(50.1)), ["Hum.", "Hum."]);
    story.console("earn 1");
    assert!(heard(story.wait(2.0)).contains(&"Rich!".to_owned()));
    story.load(&story.world.save().text());
    assert!(!heard(story.wait(5.0)).contains(&"Rich!".to_owned()));
    assert_eq!(heard(story.apply(Command::Converse { npc: "ann".into() })), ["Aside."]);
}
