//! An open field with a small ruleset, where nobody strikes unless a test says so.

use crate::story::{HOUSE, Story};
use rushlight_nav::{Rect, Shape, Vec2};
use rushlight_sim::{
    ActorId, Command, CreatureSpawn, Event, Layout, Obstacle, SceneObject, SceneObjectKind,
};

pub(crate) const HERO_AT: Vec2 = Vec2::new(1000.0, 800.0);

/// Stats for someone who stands still and takes it.
pub(crate) const STILL: &str = r#"tactics: "still", hit_points: 100, armour: 0"#;

const STATUSES: &str = r#"{
    "poisoned": (name: "poisoned", stacks: 2, does: [Damage("2", "venom")], every: 1),
    "stunned": (name: "stunned", restricts: [NoActions, NoMoving]),
    "rooted": (name: "rooted", restricts: [NoMoving]),
    "hushed": (name: "hushed", restricts: [NoAbilities]),
    "taunted": (name: "taunted", restricts: [MustAttack]),
    "afraid": (name: "afraid", restricts: [MustFlee]),
    "slowed": (name: "slowed", bonuses: [Speed(-50)]),
    "hasted": (name: "hasted", bonuses: [Haste(100)]),
    "warded": (name: "warded", absorbs: "5"),
    "doomed": (name: "doomed", afterwards: [Harm("9")]),
}"#;

/// The hero at `HERO_AT`, a house far to the north-west, and a creature at each of these offsets from the hero.
pub(crate) fn layout(creatures: &[(&str, f32, f32)]) -> Layout {
    let mut layout = Layout { entrance: Some(HERO_AT), ..Layout::default() };
    layout.obstacles.push(Obstacle::new(Shape::rect(HOUSE), true));
    for (id, (kind, x, y)) in (1..).zip(creatures) {
        let mut spawn = CreatureSpawn::default();
        spawn.node.id = id;
        spawn.creature = (*kind).into();
        spawn.position = HERO_AT + Vec2::new(*x, *y);
        layout.creature_spawns.push(spawn);
    }
    layout
}

/// Adds a wall across the whole map, so far east of the hero, with a shut door level with them.
pub(crate) fn wall_with_door(layout: &mut Layout, east: f32) {
    let x = HERO_AT.x + east;
    let footprint = Rect::new(Vec2::new(x, HERO_AT.y - 50.0), Vec2::new(30.0, 100.0));
    for top in [HERO_AT.y - 5050.0, HERO_AT.y + 50.0] {
        let wall = Rect::new(Vec2::new(x, top), Vec2::new(30.0, 5000.0));
        layout.obstacles.push(Obstacle::new(Shape::rect(wall), true));
    }
    layout.objects.push(SceneObject {
        id: "door".into(),
        kind: SceneObjectKind::Door,
        footprint,
        area: vec![Shape::rect(footprint)],
        while_shut: vec![Obstacle::new(Shape::rect(footprint), true)],
        ..SceneObject::default()
    });
}

/// The rules that differ between tests. Each is the inside of its file's braces, or of `stats`.
#[derive(Default)]
pub(crate) struct Rules<'a> {
    pub(crate) abilities: &'a str,
    pub(crate) tactics: &'a str,
    /// Kinds of creature besides `post`, which is peaceful and still, and `imp`, which is weak.
    pub(crate) creatures: &'a str,
    pub(crate) hero: &'a str,
}

impl Rules<'_> {
    /// The hero's AI is on, so that they do nothing unbidden.
    pub(crate) fn begin(&self, layout: Layout) -> Story {
        let Self { abilities, tactics, creatures, hero } = self;
        let mut story = Story::begin(layout, 1);
        let post = format!(r#""post": (name: "Post", peaceful: true, stats: ({STILL}))"#);
        let imp = r#""imp": (name: "Imp", stats: (attack: 50, damage: "1"))"#;
        let stats = format!(r#"attributes: {{"might": 2}}, {STILL}, {hero}"#);
        story.edit_all(&[
            ("rules/attributes.ron", r#"{"might": (name: "Might")}"#),
            ("rules/resources.ron", r#"{"focus": (name: "focus")}"#),
            ("rules/damage_types.ron", r#"{"fire": (name: "fire"), "venom": (name: "venom")}"#),
            ("rules/statuses.ron", STATUSES),
            ("rules/abilities.ron", &format!("{{{abilities}}}")),
            (
                "rules/tactics.ron",
                &format!(r#"{{"still": (actions: [(rating: 0, does: Attack)]), {tactics}}}"#),
            ),
            ("creatures.ron", &format!("{{{post}, {imp}, {creatures}}}")),
            (
                "campaign.ron",
                &format!(
                    r#"Campaign(format: 1, title: "T", start: "green", hero: (stats: ({stats})), behaviour: (healing: 0))"#
                ),
            ),
        ]);
        story.apply(Command::SetAi { actor: ActorId::Hero, on: true });
        story
    }
}

impl Story {
    /// The creature that is nearest to the layout's node at this index.
    pub(crate) fn creature(&self, index: usize) -> ActorId {
        let scene = self.world.scene();
        let node = scene.layout().creature_spawns[index].position;
        let creatures = scene.actors().filter(|actor| matches!(actor.id, ActorId::Creature(..)));
        let nearest = creatures.min_by_key(|actor| actor.position.distance(node) as u32);
        nearest.expect("a creature").id.clone()
    }

    pub(crate) fn hit_points(&self, id: &ActorId) -> u32 {
        self.world.scene().health(id).expect("a character").left
    }

    pub(crate) fn position(&self, id: &ActorId) -> Vec2 {
        self.world.scene().actor(id).expect("an actor").position
    }

    /// Each status of a character, with its stacks.
    pub(crate) fn statuses(&self, id: &ActorId) -> Vec<(String, u32)> {
        let statuses = self.world.story().statuses(id).iter();
        statuses.map(|status| (status.id.to_string(), status.stacks)).collect()
    }

    /// The hero uses an ability on someone, and half a second passes.
    #[track_caller]
    pub(crate) fn use_on(&mut self, ability: &str, target: &ActorId) -> Vec<Event> {
        self.apply(using(ability, target));
        self.wait(0.5)
    }

    #[track_caller]
    pub(crate) fn assert_logged(&self, line: &str) {
        assert!(self.log().contains(&format!("*: {line}")), "{:#?}", self.log());
    }
}

pub(crate) fn using(ability: &str, target: &ActorId) -> Command {
    let target = Some(target.clone());
    Command::UseAbility { actor: ActorId::Hero, ability: ability.into(), target, at: None }
}
