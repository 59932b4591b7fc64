//! What a scene's walls and doors put out of reach.

use super::{
    Scenes,
    draft::{Draft, WIN},
    messages, played_proof, way_into_dead_end,
};
use crate::Folder;
use glam::{Vec2, vec2};
use rushlight_authoring::prove::{Answer, Verdict};
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Layout, Obstacle, SceneObject, SceneObjectKind};

fn wall(corner: Vec2, size: Vec2) -> Obstacle {
    Obstacle::new(Shape::rect(Rect::new(corner, size)), true)
}

pub(super) fn object(id: &str, kind: SceneObjectKind, corner: Vec2) -> SceneObject {
    let mut object = SceneObject::default();
    (object.id, object.record, object.name, object.kind) =
        (id.into(), Some(id.into()), id.to_owned(), kind);
    object.footprint = Rect::new(corner, vec2(40.0, 100.0));
    match kind {
        SceneObjectKind::Door => object.while_shut = vec![wall(corner, object.footprint.size())],
        SceneObjectKind::Trigger | SceneObjectKind::Trap => {
            object.area = vec![Shape::rect(object.footprint)]
        }
        _ => {}
    }
    object
}

/// The entrance and an altar are west of a wall that has a gap at y = 700, and a chest is east of it.
pub(super) fn hall(more: impl IntoIterator<Item = SceneObject>) -> Layout {
    let mut layout = Layout {
        obstacles: vec![
            wall(vec2(1600.0, -50.0), vec2(40.0, 750.0)),
            wall(vec2(1600.0, 800.0), vec2(40.0, 700.0)),
        ],
        objects: vec![
            object("altar", SceneObjectKind::Sign, vec2(1000.0, 700.0)),
            object("chest", SceneObjectKind::Chest, vec2(2100.0, 700.0)),
        ],
        ..Layout::default()
    };
    layout.objects.extend(more);
    layout
}

fn campaign(more: &str) -> Folder {
    let objects = format!(
        r#"{{"altar": (when: Item("cup"), effects: [End("won")]), "chest": (effects: [Give("cup")]), {more}}}"#
    );
    Folder::with(&[
        (
            "data/campaign.ron",
            r#"Campaign(format: 1, title: "T", start: "green", endings: {"won": (title: "Won", text: "")})"#,
        ),
        ("data/items.ron", r#"{"cup": (name: "cup")}"#),
        ("data/objects.ron", &objects),
    ])
}

pub(super) fn scenes(layout: Layout) -> Scenes {
    [("green".into(), layout)].into()
}

fn door() -> SceneObject {
    object("door", SceneObjectKind::Door, vec2(1600.0, 700.0))
}

/// A hall whose gap has an open `door` that no hand can work, and a trigger, `plate`, east of that.
pub(super) fn hall_with_gate() -> Layout {
    let mut gate = door();
    gate.starts_open = true;
    gate.kind = SceneObjectKind::Sign;
    hall([gate, object("plate", SceneObjectKind::Trigger, vec2(1900.0, 700.0))])
}

#[test]
fn a_chest_behind_a_wall_is_out_of_reach() {
    let mut layout = hall([]);
    assert_eq!(played_proof(&campaign(""), scenes(layout.clone())).verdict, Verdict::Proved);
    layout.obstacles.extend(door().while_shut);
    assert_eq!(
        messages(&played_proof(&campaign(""), scenes(layout))),
        ["the ending `won` can never be reached", "the item `cup` can never be had"]
    );
}

#[test]
fn a_door_counts_only_if_it_can_be_opened() {
    assert_eq!(
        played_proof(&campaign(r#""door": (when: Item("cup"))"#), scenes(hall([door()]))).verdict,
        Verdict::Failed
    );
    let second = object("inner", SceneObjectKind::Door, vec2(1640.0, 700.0));
    let folder = campaign(r#""door": (effects: [Open("inner")]), "inner": ()"#);
    let layout = hall([door(), second]);
    assert!(matches!(played_proof(&folder, scenes(layout)).endings[0].reached, Answer::Yes(_)));
}

#[test]
fn a_gate_that_falls_behind_the_party() {
    let layout = hall_with_gate();
    let proof = played_proof(
        &campaign(r#""door": (), "plate": (effects: [Shut("door")])"#),
        scenes(layout),
    );
    assert_eq!(way_into_dead_end(&proof), ["Go past “door”", "Walk into “plate”"]);
}

#[test]
fn a_trap_that_has_been_found_cannot_be_walked_into_unless_it_bars_the_way() {
    let snare = r#""snare": (effects: [End("won")], on_disarming: [Set("spoilt")])"#;
    let objects = format!(r#"{{"altar": (), "chest": (), {snare}}}"#);
    let folder = Draft::new().file("objects.ron", &objects).folder();
    let mut trap = object("snare", SceneObjectKind::Trap, vec2(600.0, 300.0));
    trap.find_difficulty = 10;
    trap.disarm_difficulty = 10;
    let proof = played_proof(&folder, scenes(hall([trap.clone()])));
    assert_eq!(way_into_dead_end(&proof), ["Look for “snare”, and pass the check"]);

    let mut across = object("snare", SceneObjectKind::Trap, vec2(1600.0, 700.0));
    across.find_difficulty = 10;
    across.disarm_difficulty = 10;
    let proof = played_proof(&folder, scenes(hall([across])));
    assert_eq!(
        way_into_dead_end(&proof).last(),
        Some(&"Try to disarm “snare”, and pass the check")
    );
}

#[test]
fn someone_who_is_sent_past_a_shut_door_is_found_there() {
    let mut layout = hall([door()]);
    layout.markers.insert("porch".to_owned(), vec2(900.0, 500.0));
    layout.markers.insert("cell".to_owned(), vec2(2000.0, 400.0));
    let objects = r#"{"altar": (effects: [MoveTo("sage", "green", "porch")]), "chest": (), "door": (when: Flag("never"))}"#;
    let draft = Draft::new().npc("sage", r#"marker: "cell""#).replies("sage", &[WIN]);
    draft.file("objects.ron", objects).scene(layout).assert_verdict(Verdict::Proved);
}
