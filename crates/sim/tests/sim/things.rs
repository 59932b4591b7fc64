//! Objects, items and shops.

use crate::story::{Story, green};
use rushlight_content::{Dialogue, Gear, Socket};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{ActorId, Command, Event, Refusal, SceneObject, SceneObjectKind, rules::trade};

const ITEMS: &str = r#"{"key": (name: "key"), "pie": (name: "pie", price: 10, effects: [Experience(1)], consumable: true),
    "cap": (name: "cap", slot: Helm, price: 4), "crown": (name: "crown", slot: Helm, when: Level(2))}"#;

/// The object stands south of the hero.
pub(crate) fn with_object(kind: SceneObjectKind, record: &str) -> Story {
    let mut layout = green();
    let mut object = SceneObject {
        id: "it".into(),
        record: Some("it".into()),
        kind,
        name: "It".to_owned(),
        footprint: Rect::new(Vec2::new(170.0, 450.0), Vec2::splat(60.0)),
        ..SceneObject::default()
    };
    object.area = vec![Shape::rect(object.footprint)];
    object.words = (kind == SceneObjectKind::Sign).then(|| Dialogue::of_one_node("Keep out.", &[]));
    layout.objects.push(object);
    let mut story = Story::begin(layout, 1);
    story.edit("items.ron", ITEMS);
    story.edit("objects.ron", &format!(r#"{{"it": ({record})}}"#));
    story
}

pub(crate) fn use_it(story: &mut Story) -> bool {
    story.apply(Command::Use { object: "it".into() });
    story.wait(2.0);
    story.world.scene().is_open(&story.world.scene().layout().objects[0])
}

#[test]
fn a_locked_door_says_what_it_needs_and_stays_unlocked() {
    let mut story =
        with_object(SceneObjectKind::Door, r#"when: Item("key"), effects: [Take("key")]"#);
    assert!(!use_it(&mut story));
    story.console("give key");
    assert_eq!([(); 3].map(|()| use_it(&mut story)), [true, false, true]);
    assert_eq!(story.log(), ["*: It: needs key.", "*: Gained: key.", "*: Parted with: key."]);
}

#[test]
fn a_chest_gives_once_and_a_sign_speaks_every_time() {
    for (kind, gold, lines) in [(SceneObjectKind::Chest, 5, 1), (SceneObjectKind::Sign, 10, 4)] {
        let mut story = with_object(kind, "effects: [Earn(5)]");
        use_it(&mut story);
        use_it(&mut story);
        assert_eq!((story.world.story().gold(), story.log().len()), (gold, lines));
    }
}

#[test]
fn a_pickup_is_walked_to_and_is_then_gone() {
    let mut story = with_object(SceneObjectKind::Pickup, r#"effects: [Give("pie")]"#);
    story.apply(Command::PickupItem { item: "pie".to_owned() });
    assert!(story.world.story().pack().is_empty());
    story.wait(2.0);
    assert_eq!(story.world.story().pack().len(), 1);
    assert_eq!(
        story.world.apply(Command::PickupItem { item: "pie".to_owned() }),
        Err(Refusal::NothingHere("pie".into()))
    );
}

#[test]
fn a_trigger_works_on_each_entry_unless_it_is_once_only() {
    for (once, gold) in [(false, 2), (true, 1)] {
        let mut story =
            with_object(SceneObjectKind::Trigger, &format!("effects: [Earn(1)], once: {once}"));
        for y in [480.0, 700.0, 480.0] {
            story.apply(Command::MoveTo { x: 200.0, y });
            story.wait(3.0);
        }
        assert_eq!(story.world.story().gold(), gold);
    }
}

#[test]
fn wearing_swaps_with_the_pack_and_what_is_worn_still_counts() {
    let mut story = with_object(SceneObjectKind::Door, "");
    let wear = |story: &mut Story, item: &str| {
        story.world.apply(Command::Wear { actor: ActorId::Hero, item: item.into() }).map(drop)
    };
    assert_eq!(wear(&mut story, "cap"), Err(Refusal::NotCarried("cap".into())));
    for line in ["give cap", "give crown"] {
        story.console(line);
    }
    wear(&mut story, "cap").unwrap();
    assert_eq!(wear(&mut story, "crown").unwrap_err().to_string(), "needs level 2");
    story.console("level 2");
    wear(&mut story, "crown").unwrap();
    assert_eq!(story.world.hero().equipment[Socket::Helm], Some(Gear::Item("crown".into())));
    assert_eq!(Vec::from_iter(story.world.story().pack().keys().map(|id| id.as_str())), ["cap"]);
    assert_eq!(story.console("if item crown"), "true");
    story.console("take crown");
    assert_eq!(story.world.hero().equipment[Socket::Helm], None);
}

#[test]
fn a_trader_sells_by_standing_buys_at_half_and_runs_out() {
    let mut story = with_object(SceneObjectKind::Door, "");
    story.edit(
        "npcs/ann.ron",
        r#"Npc(name: "Ann", region: "green", faction: "guild", stock: {"pie": 1})"#,
    );
    let buy = |story: &mut Story| {
        story.world.apply(Command::Buy { item: "pie".into() }).map(|_| story.world.story().gold())
    };
    assert_eq!(buy(&mut story), Err(Refusal::NoShop));
    story.console("shop ann");
    assert_eq!(buy(&mut story).unwrap_err().to_string(), "needs 10 gold");
    for line in ["earn 20", "reputation guild 20", "give cap"] {
        story.console(line);
    }
    assert_eq!(
        (buy(&mut story), buy(&mut story)),
        (Ok(12), Err(Refusal::NotForSale("pie".into())))
    );
    story.apply(Command::Sell { item: "cap".into() });
    story.apply(Command::UseItem { item: "pie".into() });
    let world = &story.world;
    let state = story.world.story();
    assert_eq!((state.gold(), state.experience(), state.pack().len()), (14, 1, 0));
    assert_eq!(
        trade::for_sale(world.campaign(), state, world.shop().unwrap())[0].item.as_str(),
        "cap"
    );
}

#[test]
fn what_is_left_lies_where_it_was_and_what_has_no_price_stays_in_the_pack() {
    let mut story =
        with_object(SceneObjectKind::Chest, r#"effects: [GiveItems("pie", 3), Give("key")]"#);
    use_it(&mut story);
    let leave = |item: &str, count| Command::Leave { item: item.into(), count };
    let pies = |story: &Story| story.world.story().pack().get("pie").copied();
    for refused in [
        leave("key", 1),
        leave("pie", 4),
        leave("pie", 0),
        leave("cap", 1),
        Command::Take { item: None },
    ] {
        assert!(story.world.apply(refused.clone()).is_err(), "{refused:?}");
    }
    story.apply(leave("pie", 2));
    assert_eq!(pies(&story), Some(1));

    let here = story.world.hero().position;
    let stand_at = |at: Vec2| Command::Place { actor: ActorId::Hero, x: at.x, y: at.y };
    story.apply(stand_at(here + Vec2::X * 300.0));
    assert!(story.world.apply(Command::Take { item: None }).is_err());
    story.apply(stand_at(here));
    story.apply(Command::Take { item: Some("pie".into()) });
    assert_eq!((pies(&story), story.world.notebook().piles.len()), (Some(3), 0));
}

#[test]
fn the_console_reads_an_effect_that_has_no_values() {
    assert_eq!(rushlight_sim::read_effect("rest"), Ok(rushlight_content::Effect::Rest));
}

#[test]
fn what_a_chest_holds_is_loot_and_what_a_sign_gives_is_not() {
    for (kind, pies) in [(SceneObjectKind::Chest, 2), (SceneObjectKind::Sign, 0)] {
        let mut story = with_object(kind, r#"effects: [GiveItems("pie", 2)]"#);
        let object = story.world.scene().layout().objects[0].id.clone();
        story.apply(Command::Use { object });
        let mut found = 0;
        for _ in 0..300 {
            found +=
                Event::loot_among(&story.world.tick()).iter().map(|(_, count)| count).sum::<u32>();
        }
        assert_eq!((found, story.world.story().pack().len()), (pies, 1));
    }
}
