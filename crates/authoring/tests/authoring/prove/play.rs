//! Verdicts that hang on how the game really plays: fights, harm, gear, travel, dice and scripts.

use super::{
    Scenes, assert_every_way_plays,
    draft::{Draft, WIN, reply, win_when},
    messages, proof_under,
    scenes::{hall, hall_with_gate, object},
};
use glam::{Vec2, vec2};
use rushlight_authoring::prove::{Answer, Limits, PlayerAction, Proof, Verdict};
use rushlight_nav::Rect;
use rushlight_sim::{Layout, NpcSpawn, SceneNode, SceneObjectKind};
use std::sync::atomic::Ordering;

const MIGHTIER_FOE: &str = r#"stats: (hit_points: 5000, armour: 40, attack: 40, damage: "400")"#;

fn actions_to_win(proof: &Proof) -> Vec<&PlayerAction> {
    let Answer::Yes(steps) = &proof.endings[0].reached else { panic!("{:?}", messages(proof)) };
    steps.iter().map(|step| &step.action).collect()
}

/// The abbot sets the party on a brute, and ends the game once `condition` holds.
fn duel(brute: &str, condition: &str) -> Draft {
    let replies = [reply(r#"Fight("brute")"#), win_when(condition)];
    Draft::new().npc("brute", brute).talker("abbot", &[&replies[0], &replies[1]])
}

#[test]
fn a_teleport_into_a_fight_with_the_one_who_gives_the_ending() {
    Draft::new()
        .yard()
        .npc_in("yard", "abbot", "")
        .replies("abbot", &[WIN])
        .talker("usher", &[&reply(r#"Teleport("yard"), Fight("abbot")"#)])
        .assert_stuck_by(PlayerAction::Reply { index: 0 });
}

#[test]
fn a_guard_who_gives_the_ending_joins_a_fight_and_dies() {
    Draft::new()
        .npc("warden", "guard: ()")
        .replies("warden", &[WIN])
        .npc("porter", "guard: ()")
        .replies("porter", &[&reply(r#"Fight("porter")"#)])
        .assert_stuck_by(PlayerAction::Defeat { npc: "warden".into() });
}

#[test]
fn harm_on_the_only_way_counts_if_it_kills() {
    let ordeal = |damage: &str| {
        let burn = reply(&format!(r#"Hurt("{damage}"), Set("burnt")"#));
        Draft::new().talker("abbot", &[&burn, &win_when(r#"Flag("burnt")"#)])
    };
    ordeal("2d6+400").assert_cannot_be_won();
    ordeal("2d6").assert_verdict(Verdict::Proved);
}

#[test]
fn a_fight_that_cannot_be_won_counts_only_if_it_is_needed() {
    duel(MIGHTIER_FOE, r#"Defeated("brute")"#).assert_cannot_be_won();
    duel(MIGHTIER_FOE, "Level(1)").assert_verdict(Verdict::Proved);
}

#[test]
fn poor_odds_on_a_needed_fight_are_a_warning_with_the_figure() {
    // One blow fells either. The hero lands one in four, and the brute three in five.
    let brute = r#"stats: (hit_points: 10, armour: 16, attack: 0, damage: "20")"#;
    let proof = duel(brute, r#"Defeated("brute")"#)
        .settings(r#"hero: (stats: (hit_points: 10, armour: 9, attack: 0, damage: "20"))"#)
        .assert_verdict(Verdict::Proved);
    let warnings = messages(&proof);
    assert!(
        warnings.iter().any(|text| text.contains("wins") && text.contains('%')),
        "{warnings:?}"
    );
}

#[test]
fn a_foe_who_is_far_off_comes_to_be_fought() {
    let far_off =
        NpcSpawn { npc: "brute".into(), position: vec2(80.0, 80.0), ..NpcSpawn::default() };
    duel("", r#"Defeated("brute")"#)
        .scene(Layout { npc_spawns: vec![far_off], ..Layout::default() })
        .assert_verdict(Verdict::Proved);
}

#[test]
fn packs_come_to_a_scene_that_has_little_room() {
    Draft::new()
        .rats()
        .talker("abbot", &[&win_when("Gold(4)")])
        .scene(Layout { bounds: Rect::new(Vec2::ZERO, vec2(500.0, 400.0)), ..Layout::default() })
        .assert_verdict(Verdict::Proved);
}

#[test]
fn two_foes_at_once_can_both_be_defeated() {
    Draft::new()
        .npc("twin", "")
        .talker("brute", &[&reply(r#"Fight("brute"), Fight("twin")"#)])
        .talker("abbot", &[&win_when(r#"All([Defeated("brute"), Defeated("twin")])"#)])
        .assert_verdict(Verdict::Proved);
}

#[test]
fn a_companion_leaves_with_their_own_gear() {
    Draft::new()
        .settings(r#"party: ["page"]"#)
        .file("items.ron", r#"{"mitre": (name: "mitre", slot: Helm)}"#)
        .npc("page", r#"equipment: (helm: "mitre")"#)
        .talker("abbot", &[&reply(r#"Dismiss("page")"#), &win_when(r#"Item("mitre")"#)])
        .assert_stuck_by(PlayerAction::Reply { index: 0 });
}

#[test]
fn an_item_is_used_in_the_middle_of_a_conversation() {
    let tree = r#"Dialogue(start: "greet", nodes: {
        "greet": (text: "Ring when I say.", effects: [Clear("rung")], replies: [
            (text: "Done.", when: Flag("rung"), effects: [End("won")]),
            (text: "Later."),
        ]),
    })"#;
    let proof = Draft::new()
        .settings(r#"effects: [Give("bell")]"#)
        .file("items.ron", r#"{"bell": (name: "bell", effects: [Set("rung")])}"#)
        .npc("abbot", "")
        .file("dialogue/abbot.ron", tree)
        .assert_verdict(Verdict::Proved);
    assert_eq!(actions_to_win(&proof)[1], &PlayerAction::UseItem { item: "bell".into() });
}

#[test]
fn fast_travel_leads_out_of_a_locked_room() {
    let objects = r#"{
        "door": (), "chest": (), "plate": (effects: [Shut("door"), Set("trodden")]),
        "altar": (when: Flag("trodden"), effects: [End("won")]),
    }"#;
    let exit = (SceneNode::default(), "green-yard".into(), vec2(400.0, 400.0));
    let proof = Draft::new()
        .yard()
        .file("objects.ron", objects)
        .scene(Layout { exits: vec![exit], ..hall_with_gate() })
        .assert_verdict(Verdict::Proved);
    assert!(actions_to_win(&proof).contains(&&PlayerAction::FastTravel { to: "yard".into() }));
}

#[test]
fn a_trigger_that_teleports_bars_a_corridor_but_not_open_ground() {
    let objects = r#"{
        "ward": (effects: [Teleport("green")]), "chest": (effects: [Set("opened")]),
        "altar": (when: Flag("opened"), effects: [End("won")]),
    }"#;
    let warded_at = |corner: Vec2| {
        let ward = object("ward", SceneObjectKind::Trigger, corner);
        Draft::new().file("objects.ron", objects).scene(hall([ward]))
    };
    warded_at(vec2(1600.0, 700.0)).assert_cannot_be_won();
    warded_at(vec2(1850.0, 700.0)).assert_verdict(Verdict::Proved);
}

#[test]
fn wares_that_nobody_needs_cannot_use_up_gold_that_comes_back() {
    let items = r#"{
        "comb": (name: "comb", price: 3), "fan": (name: "fan", price: 11),
        "kite": (name: "kite", price: 19), "lute": (name: "lute", price: 70),
    }"#;
    Draft::new()
        .rats()
        .file("items.ron", items)
        .npc("pedlar", r#"stock: {"comb": 3, "fan": 3, "kite": 3, "lute": 3}"#)
        .replies("pedlar", &[&reply(r#"Shop("pedlar")"#)])
        .talker("abbot", &[&win_when("Gold(30)")])
        .assert_verdict(Verdict::Proved);
}

#[test]
fn a_check_on_the_only_way_can_be_failed_for_good_but_a_try_cannot() {
    let riddle = |roll: &str| {
        let body = format!(
            r#"
Sage: Can you read this?
-> Let me see.
    <<if {roll}("lore", 12)>>
        <<end won>>
    <<endif>>
-> Not today.
"#
        );
        Draft::new().file("rules/skills.ron", r#"{"lore": (name: "Lore")}"#).script(&body)
    };
    riddle("check").assert_stuck_by(PlayerAction::Reply { index: 0 });
    riddle("try").assert_verdict(Verdict::Proved);
}

#[test]
fn a_sum_of_script_variables_is_worked_out() {
    let body = "
<<declare $a = 0>>
<<declare $b = 0>>
Sage: What have you brought?
-> An acorn. <<if $a < 2>>
    <<set $a += 1>>
-> A bean. <<if $b < 2>>
    <<set $b += 1>>
-> Enough. <<if $a + $b >= 3>>
    <<end won>>
-> Nothing.
";
    Draft::new().script(body).assert_verdict(Verdict::Proved);
}

#[test]
fn a_verdict_that_hangs_on_a_joined_string_is_not_decided() {
    let body = r#"
<<declare $song = "">>
Sage: Sing.
-> La.
    <<set $song = $song + "la">>
-> From the top.
    <<set $song = "">>
-> That is all. <<if $song == "lalala">>
    <<end won>>
"#;
    let proof = Draft::new().script(body).assert_verdict(Verdict::NotDecided);
    assert!(
        proof.undecided.iter().any(|open| open.contains("it hangs on")),
        "{:?}",
        proof.undecided
    );
}

#[test]
fn the_one_who_gives_the_ending_is_no_longer_present() {
    Draft::new()
        .npc("abbot", r#"present: Not(Flag("scandal"))"#)
        .replies("abbot", &[WIN])
        .talker("gossip", &[&reply(r#"Set("scandal")"#)])
        .assert_stuck_by(PlayerAction::Reply { index: 0 });
}

#[test]
fn a_cutscene_is_skipped_to_its_choice() {
    let body = "
<<face sage hero>>
Sage: Watch closely.
<<wait 2>>
Sage: That was it.
Sage: Did you see?
-> No.
-> Yes.
    <<fade_out 1>>
    Sage: Then we are done.
    <<end won>>
";
    let proof = Draft::new().script(body).assert_verdict(Verdict::Proved);
    assert_eq!(
        actions_to_win(&proof),
        [&PlayerAction::Talk { npc: "sage".into() }, &PlayerAction::Reply { index: 1 }]
    );
}

/// Thirty people each want what is in a chest of their own, and the ending needs them all content.
fn fetch_quests(edible: Option<u8>) -> Draft {
    let mut draft = Draft::new();
    let mut layout = Layout::default();
    let mut items = Vec::new();
    let mut chests = Vec::new();
    let mut all_done = Vec::new();
    for number in 0..30u8 {
        let eating =
            if edible == Some(number) { r#"consumable: true, effects: [Say("Mm.")]"# } else { "" };
        items.push(format!(r#""nut-{number}": (name: "nut {number}", {eating})"#));
        chests.push(format!(r#""chest-{number}": (effects: [Give("nut-{number}")])"#));
        let corner = vec2(100.0 + 80.0 * f32::from(number), 100.0);
        layout.objects.push(object(&format!("chest-{number}"), SceneObjectKind::Chest, corner));
        let handing_over =
            reply(&format!(r#"Take("nut-{number}"), Quest("errand-{number}", "done")"#));
        draft = draft.talker(&format!("monk-{number}"), &[&handing_over]).file(
            &format!("quests/errand-{number}.ron"),
            r#"Quest(title: "Errand", stages: {"done": (text: "")})"#,
        );
        all_done.push(format!(r#"Reached("errand-{number}", "done")"#));
    }
    draft
        .file("items.ron", &format!("{{{}}}", items.join(", ")))
        .file("objects.ron", &format!("{{{}}}", chests.join(", ")))
        .talker("abbot", &[&win_when(&format!("All([{}])", all_done.join(", ")))])
        .scene(layout)
}

#[test]
fn thirty_independent_quests_are_proved() {
    fetch_quests(None).assert_verdict(Verdict::Proved);
}

#[test]
fn one_of_thirty_quests_can_be_spoilt() {
    fetch_quests(Some(17)).assert_stuck_by(PlayerAction::UseItem { item: "nut-17".into() });
}

#[test]
fn a_proof_that_is_stopped_says_so() {
    let folder = Draft::new().talker("abbot", &[WIN]).folder();
    let limits = Limits::default();
    limits.stop.store(true, Ordering::Relaxed);
    let proof = proof_under(&limits, &folder, Scenes::new());
    assert_eq!(proof.verdict, Verdict::NotDecided);
    assert!(proof.summary().contains("the proof was stopped"), "{}", proof.summary());
    assert_every_way_plays(&proof, &folder, Scenes::new());
}

#[test]
fn dice_that_are_rolled_as_the_game_begins_are_a_step() {
    let proof = Draft::new()
        .settings(r#"effects: [Chance(0.3, [Set("blessed")], [])]"#)
        .talker("abbot", &[&win_when(r#"Flag("blessed")"#)])
        .assert_verdict(Verdict::Failed);
    assert_eq!(actions_to_win(&proof)[0], &PlayerAction::Begin);
}

#[test]
fn a_foe_who_is_not_present_at_first_is_fought_all_the_same() {
    let replies = [reply(r#"Set("roused"), Fight("brute")"#), win_when(r#"Defeated("brute")"#)];
    Draft::new()
        .npc("brute", r#"present: Flag("roused")"#)
        .talker("abbot", &[&replies[0], &replies[1]])
        .assert_verdict(Verdict::Proved);
}

#[test]
fn a_line_that_kills_on_the_way_is_no_dead_end() {
    Draft::new()
        .talker("abbot", &[WIN])
        .script("\n<<once>>\nMind the step.\n<<hurt \"5000\">>\n<<endonce>>\n")
        .assert_verdict(Verdict::Proved);
}

#[test]
fn a_try_and_a_like_check_in_one_condition_are_one_roll() {
    let condition = r#"All([Try("wits", 11), Not(Check("wits", 11))])"#;
    Draft::new()
        .file("rules/skills.ron", r#"{"wits": (name: "Wits")}"#)
        .talker("sage", &[&win_when(condition)])
        .assert_cannot_be_won();
}

#[test]
fn a_foe_who_vanishes_as_the_fight_begins_cannot_be_defeated() {
    Draft::new()
        .npc("ghost", r#"present: Not(Flag("banished"))"#)
        .replies("ghost", &[&reply(r#"Fight("ghost"), Set("banished")"#)])
        .talker("sage", &[&win_when(r#"Defeated("ghost")"#)])
        .assert_cannot_be_won();
}

#[test]
fn the_hours_that_pass_in_a_cutscene_count() {
    let dialogue = format!(
        r#"Dialogue(start: "vigil", nodes: {{
            "vigil": (text: "Wait.", directions: [Wait(0.5)], next: "later"),
            "later": (text: "At last.", effects: [Wait(12)], next: "ask"),
            "ask": (text: "Yes?", replies: [{}, (text: "Again.", next: "vigil"), (text: "No.")]),
        }})"#,
        win_when("Time(18, 6)")
    );
    let draft = Draft::new().npc("sage", "").file("dialogue/sage.ron", &dialogue);
    let Answer::Yes(steps) = &draft.assert_verdict(Verdict::Proved).endings[0].reached else {
        panic!("it can be won")
    };
    assert_eq!(steps[0].hours, Some((6.0, 18.0)));
}

#[test]
fn a_step_of_a_script_names_the_line_of_its_option() {
    let draft = Draft::new().script("\nWell?\n-> No.\n-> Yes.\n    <<end won>>\n");
    let Answer::Yes(steps) = &draft.proof().endings[0].reached else { panic!("it can be won") };
    assert_eq!(steps[1].place, Some(("data/dialogue/sage.yarn".to_owned(), 5)));
}
