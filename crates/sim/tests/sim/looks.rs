//! Equipment and gestures.

use crate::story::Story;
use rushlight_content::{Gear, Slot, Socket};
use rushlight_sim::{ActorId, Command, Event, Gesture, Refusal};

fn equip(story: &mut Story, slot: Slot, id: &str) -> Result<Vec<Event>, Refusal> {
    story.world.apply(Command::Equip {
        actor: "ann".into(),
        slot,
        gear: Some(Gear::Item(id.into())),
    })
}

#[test]
fn equipping_replaces_what_was_there_and_outlasts_a_reload() {
    let mut story = Story::new();
    story.edit(
        "items.ron",
        r#"{"pot": (name: "Pot", slot: Helm), "cap": (name: "Cap", slot: Helm)}"#,
    );
    let record = r#"Npc(name: "Ann", region: "green", equipment: (helm: "cap"))"#;
    story.edit("npcs/ann.ron", record);
    assert_eq!(story.npc("ann").unwrap().equipment[Socket::Helm], Some(Gear::Item("cap".into())));
    assert!(matches!(equip(&mut story, Slot::Weapon, "pot"), Err(Refusal::Misfit(_))));
    equip(&mut story, Slot::Helm, "pot").unwrap();
    story.edit("npcs/ann.ron", &record.replace("Ann", "Anne"));
    assert_eq!(story.npc("ann").unwrap().equipment[Socket::Helm], Some(Gear::Item("pot".into())));
}

#[test]
fn someone_who_is_down_goes_nowhere_until_they_rise() {
    let mut story = Story::new();
    for (gesture, walks) in [(Gesture::Fall, false), (Gesture::Rise, true)] {
        story.apply(Command::Perform { actor: ActorId::Hero, gesture });
        story.apply(Command::MoveTo { x: 200.0, y: 400.0 });
        assert_eq!(story.wait(1.0).contains(&Event::Arrived(ActorId::Hero)), walks);
    }
}
