//! What a scene's walls and doors put out of reach.

use super::{Scenes, messages, proof, way_into_dead_end};
use crate::Folder;
use glam::{Vec2, vec2};
use rushlight_authoring::prove::{Answer, Verdict, replay};
use rushlight_nav::{Rect, Shape};
use rushlight_sim::{Beginning, Layout, Obstacle, SceneObject, SceneObjectKind, World};
use std::sync::Arc;

fn wall(corner: Vec2, size: Vec2) -> Obstacle {
    Obstacle::new(Shape::rect(Rect::new(corner, size)), true)
}

fn object(id: &str, kind: SceneObjectKind, corner: Vec2) -> SceneObject {
    let mut object = SceneObject::default();
    (object.id, object.record, object.name, object.kind) =
        (id.into(), Some(id.into()), id.to_owned(), kind);
    object.footprint = Rect::new(corner, vec2(40.0, 100.0));
    match kind {
        SceneObjectKind::Door => object.while_shut = vec![wall(corner, object.footprint.size())],
        SceneObjectKind::Trigger => object.area = vec![Shape::rect(object.footprint)],
        _ => {}
    }
    object
}

/// The entrance and an altar are west of a wall that has a gap at y = 700, and a chest is east of it.
fn hall(more: impl IntoIterator<Item = SceneObject>) -> Layout {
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

fn scenes(layout: Layout) -> Scenes {
    [("green".into(), layout)].into()
}

fn door() -> SceneObject {
    object("door", SceneObjectKind::Door, vec2(1600.0, 700.0))
}

#[test]
fn a_chest_behind_a_wall_is_out_of_reach() {
    let mut layout = hall([]);
    assert_eq!(proof(&campaign(""), scenes(layout.clone())).verdict, Verdict::Proved);
    layout.obstacles.extend(door().while_shut);
    assert_eq!(
        messages(&proof(&campaign(""), scenes(layout))),
        ["the ending `won` can never be reached", "the item `cup` can never be had"]
    );
}

#[test]
fn a_door_counts_only_if_it_can_be_opened() {
    assert_eq!(
        proof(&campaign(r#""door": (when: Item("cup"))"#), scenes(hall([door()]))).verdict,
        Verdict::Failed
    );
    let second = object("inner", SceneObjectKind::Door, vec2(1640.0, 700.0));
    let folder = campaign(r#""door": (effects: [Open("inner")]), "inner": ()"#);
    let layout = hall([door(), second]);
    let Answer::Yes(steps) = &proof(&folder, scenes(layout.clone())).endings[0].reached else {
        panic!("no ending")
    };
    let mut world =
        World::new(Arc::new(folder.campaign()), Arc::new(scenes(layout)), Beginning::default())
            .unwrap();
    replay(&mut world, steps).unwrap();
    assert_eq!(world.story().ending(), Some("won"));
}

#[test]
fn a_gate_that_falls_behind_the_party() {
    let mut gate = door();
    gate.starts_open = true;
    gate.kind = SceneObjectKind::Sign;
    let layout = hall([gate, object("plate", SceneObjectKind::Trigger, vec2(1900.0, 700.0))]);
    let proof =
        proof(&campaign(r#""door": (), "plate": (effects: [Shut("door")])"#), scenes(layout));
    assert_eq!(way_into_dead_end(&proof), ["Go past “door”", "Walk into “plate”"]);
}
