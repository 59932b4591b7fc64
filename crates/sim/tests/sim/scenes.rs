//! What a scene's nodes do to walking, and what can be wrong with them.

use crate::story::{HOUSE, Story, green};
use rushlight_nav::{GridSpec, Rect, Shape, Vec2, Zone};
use rushlight_sim::{
    ActorId, AgentSpawn, Command, Event, Layout, Obstacle, SceneNode, check_layout,
};

fn node(name: &str) -> SceneNode {
    SceneNode { name: name.to_owned(), id: 0 }
}

fn cart() -> AgentSpawn {
    AgentSpawn::new(node("Agent"), "node:Cart".into(), Vec2::new(200.0, 600.0))
}

fn problems(layout: &Layout) -> Vec<String> {
    let problems = check_layout(layout, Some((Story::new().world.campaign(), &"green".into())));
    let words = |p: &rushlight_sim::LayoutProblem| {
        [p.node.as_ref().map(|node| node.name.clone()), Some(p.message.clone()), p.help.clone()]
    };
    problems.iter().map(|p| Vec::from_iter(words(p).into_iter().flatten()).join(": ")).collect()
}

#[test]
fn a_scene_with_no_region_gets_one_unless_it_has_nav_points() {
    let mut layout = green();
    let spec = layout.map().unwrap().walkable().regions[0];
    assert_eq!((spec.area, spec.cell_size, spec.radius), (layout.bounds, 20.0, 14.0));
    layout.nav_points.push(Vec2::new(500.0, 600.0));
    let mut story = Story::begin(layout, 1);
    story.apply(Command::MoveTo { x: 700.0, y: 300.0 });
    let route: Vec<_> = story.world.scene().route(&ActorId::Hero).collect();
    assert_eq!(route, [Vec2::new(500.0, 600.0), Vec2::new(700.0, 300.0)]);
}

#[test]
fn a_click_in_the_middle_of_a_house_fails_and_walks_to_its_wall() {
    let mut story = Story::new();
    story.apply(Command::MoveTo { x: 480.0, y: 300.0 });
    assert!(story.wait(3.0).contains(&Event::PathFailed(ActorId::Hero)));
    assert!(Shape::rect(HOUSE).distance_to(story.world.hero().position) < 36.0);
}

#[test]
fn a_scene_node_walks_to_its_target_and_can_be_sent_and_stopped() {
    let mut layout = green();
    let mut cart = cart();
    cart.target = Some(Vec2::new(400.0, 600.0));
    let actor = cart.actor.clone();
    layout.agent_spawns.push(cart);
    let mut story = Story::begin(layout, 1);
    assert!(story.wait(2.3).contains(&Event::Arrived(actor.clone())));
    story.apply(Command::Send { actor: actor.clone(), x: 900.0, y: 600.0 });
    story.wait(1.0);
    story.apply(Command::Stop { actor: actor.clone() });
    story.wait(1.0);
    assert!((story.world.scene().actor(&actor).unwrap().position.x - 497.0).abs() < 5.0);
}

#[test]
fn an_agent_in_the_scene_sets_the_heros_speed() {
    let mut layout = green();
    layout.agent_spawns.push(AgentSpawn::new(node("Agent"), ActorId::Hero, Vec2::ZERO));
    let mut story = Story::begin(layout, 1);
    story.apply(Command::MoveTo { x: 200.0, y: 1000.0 });
    story.wait(1.0);
    assert!((story.world.hero().velocity.y - 100.0).abs() < 0.1);
}

#[test]
fn a_walker_replans_when_collision_changes() {
    let mut story = Story::new();
    story.apply(Command::MoveTo { x: 200.0, y: 1000.0 });
    let wall = Shape::rect(Rect::new(Vec2::new(0.0, 600.0), Vec2::new(700.0, 20.0)));
    story.world.set_obstacles(vec![Obstacle::new(wall, true)]);
    story.wait(0.1);
    assert!(story.world.scene().route(&ActorId::Hero).any(|corner| corner.x > 700.0));
}

#[test]
fn faults_name_their_nodes() {
    let mut layout = green();
    let mut cart = cart();
    assert_eq!(problems(&layout), [""; 0]);
    let mut spec = GridSpec::new(Rect::new(Vec2::ZERO, Vec2::splat(700.0)));
    spec.cell_size = 0.0;
    cart.settings.speed = f32::NAN;
    layout.nav_regions.push((node("Yard"), spec));
    layout.terrain.push((node("Bog"), Zone::new(Shape::rect(HOUSE), -1.0)));
    layout.agent_spawns.push(cart);
    layout.npc_spawns[0].npc = "anne".into();
    layout.npc_spawns[0].node = node("Ann");
    layout.bounds.max.x = 0.0;
    assert_eq!(
        problems(&layout),
        [
            "the map cannot be used: the size must be above zero each way, but is 0 by 1440",
            "Yard: the cell size must be above zero, but is 0",
            "Bog: a cost must be from 0.1 to 100, but is -1",
            "Agent: the speed cannot be NaN",
            "Ann: it is outside every nav region, and will be moved into one",
            "Ann: unknown NPC `anne`: did you mean `ann`?",
        ]
    );
}

#[test]
fn a_second_exit_for_one_connection_is_a_problem() {
    let mut story = Story::new();
    let regions = r#"[(id: "green", name: "G"), (id: "far", name: "F")]"#;
    story.edit(
        "world.ron",
        &format!(r#"World(regions: {regions}, connections: [(from: "green", to: "far")])"#),
    );
    let mut layout = green();
    for name in ["First", "Second"] {
        layout.exits.push((node(name), "green-far".into(), Vec2::new(100.0, 100.0)));
    }
    let problems = check_layout(&layout, Some((story.world.campaign(), &"green".into())));
    assert_eq!(
        Vec::from_iter(problems.iter().map(ToString::to_string)),
        [r#"node "Second": the connection `green-far` has an exit here already"#]
    );
}
