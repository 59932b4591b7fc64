//! Campaigns whose states are far too many to list: amounts with many sources, shops, and chapters.

use super::draft::{Draft, WIN, reply, win_when};
use rushlight_authoring::prove::{PlayerAction, Verdict};

const GIVERS: usize = 16;

/// Each giver does `gift` once. The first `spoilable` of them can be insulted, and then never do.
fn gifts(mut draft: Draft, gift: &str, spoilable: usize) -> Draft {
    for giver in 0..GIVERS {
        let is_open = format!(r#"Not(Flag("closed-{giver}"))"#);
        let close = format!(r#"Set("closed-{giver}")"#);
        let ask = format!(r#"(text: "Please.", when: {is_open}, effects: [{close}, {gift}])"#);
        let insult = format!(r#"(text: "Miser!", when: {is_open}, effects: [{close}])"#);
        let replies = [&ask[..], &insult];
        draft = draft
            .talker(&format!("giver-{giver}"), &replies[..if giver < spoilable { 2 } else { 1 }]);
    }
    draft
}

/// Adds a pedlar with six wares that nothing needs.
fn with_shop(draft: Draft) -> Draft {
    let wares = Vec::from_iter(
        (1..=6).map(|ware| format!(r#""ware-{ware}": (name: "ware", price: {})"#, ware * 5)),
    );
    let stock = Vec::from_iter((1..=6).map(|ware| format!(r#""ware-{ware}": 3"#)));
    draft
        .file("items.ron", &format!("{{{}}}", wares.join(", ")))
        .npc("pedlar", &format!("stock: {{{}}}", stock.join(", ")))
        .replies("pedlar", &[&reply(r#"Shop("pedlar")"#)])
}

#[test]
fn a_count_can_be_lost_only_if_too_many_of_its_sources_can_be_spoilt() {
    for (spoilable, verdict) in [(6, Verdict::Proved), (7, Verdict::Failed)] {
        gifts(Draft::new(), r#"Add("votes", 1)"#, spoilable)
            .talker("abbot", &[&win_when(r#"Counter("votes", 10)"#)])
            .assert_verdict(verdict);
    }
}

#[test]
fn gold_that_never_comes_back_can_be_traded_away() {
    let proof = with_shop(gifts(Draft::new(), "Earn(20)", 0))
        .talker("abbot", &[&win_when("Gold(100)")])
        .assert_verdict(Verdict::Failed);
    assert!(proof.problems[0].message.contains("can get stuck"), "{:?}", proof.problems);
}

#[test]
fn a_way_that_needs_no_gold_makes_shops_harmless() {
    with_shop(gifts(Draft::new(), r#"Earn(20), Reputation("guild", 1)"#, 4))
        .talker("abbot", &[&win_when("Gold(100)"), &win_when(r#"Reputation("guild", 12)"#)])
        .assert_verdict(Verdict::Proved);
}

#[test]
fn a_dead_end_that_needs_an_empty_purse_is_found() {
    let beg =
        r#"(text: "Alms!", when: All([Flag("met"), Not(Gold(1))]), effects: [Remove("abbot")])"#;
    with_shop(Draft::new().rats())
        .talker("bailiff", &[&reply(r#"If(Flag("met"), [], [Set("met"), Earn(33)])"#), beg])
        .talker("abbot", &[WIN])
        .assert_stuck_by(PlayerAction::Reply { index: 1 });
}

/// A row of regions. The key to each gate is with someone before it, and every third gate is one-way.
fn chapters(count: usize, forgotten: Option<usize>) -> Draft {
    let id = |chapter: usize| if chapter == 0 { "green".to_owned() } else { format!("r{chapter}") };
    let mut draft = Draft::new();
    let mut regions = Vec::new();
    let mut gates = Vec::new();
    let mut keys = Vec::new();
    for chapter in 0..count {
        let [here, next] = [id(chapter), id(chapter + 1)];
        regions
            .push(format!(r#"(id: "{here}", name: "{here}", centre: ({}, 0, 0))"#, chapter * 100));
        keys.push(format!(r#""key-{chapter}": (name: "key")"#));
        if chapter + 1 < count {
            let lock = if forgotten == Some(chapter) {
                "None".to_owned()
            } else {
                format!(r#"Key("key-{chapter}")"#)
            };
            gates.push(format!(
                r#"(from: "{here}", to: "{next}", lock: {lock}, one_way: {})"#,
                chapter % 3 == 2
            ));
        }
        let keeper = format!("keeper-{chapter}");
        let gift = format!(r#"(text: "The key?", once: true, effects: [Give("key-{chapter}")])"#);
        draft = draft.npc_in(&here, &keeper, "").replies(&keeper, &[&gift]);
    }
    let has_all = Vec::from_iter((0..count).map(|chapter| format!(r#"Item("key-{chapter}")"#)));
    draft
        .file(
            "world.ron",
            &format!(
                "World(regions: [{}], connections: [{}])",
                regions.join(", "),
                gates.join(", ")
            ),
        )
        .file("items.ron", &format!("{{{}}}", keys.join(", ")))
        .npc_in(&id(count - 1), "abbot", "")
        .replies("abbot", &[&win_when(&format!("All([{}])", has_all.join(", ")))])
}

#[test]
fn twelve_chapters_with_points_of_no_return_are_proved() {
    chapters(12, None).assert_verdict(Verdict::Proved);
}

#[test]
fn a_key_can_be_left_behind_a_point_of_no_return() {
    chapters(12, Some(8)).assert_stuck_by(PlayerAction::Travel { connection: "r8-r9".into() });
}

#[test]
fn twenty_conversations_that_cannot_be_walked_away_from_do_not_multiply() {
    let script =
        "#cannot_leave\ntitle: Start\n---\nWell?\n-> This <<once>>\n-> That <<once>>\n===\n";
    let mut draft = Draft::new().talker("abbot", &[WIN]);
    for bore in 0..20 {
        draft = draft
            .npc(&format!("bore-{bore}"), "")
            .file(&format!("dialogue/bore-{bore}.yarn"), script);
    }
    draft.assert_verdict(Verdict::Proved);
}
