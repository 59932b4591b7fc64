//! Turns a scene graph into a plain layout, for the game, the editor and `check` alike.

mod colliders;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use colliders::footprint;
pub(crate) use tiles::{COST, SEE_THROUGH, tiles_to_map};

use crate::{
    nodes::{
        Atmosphere, CameraLimits, Creature, Entrance, Exit, FogSetting, Ground, Marker, NavAgent,
        NavPoint, NavRegion, Npc, Object, Prop, RegionZone, Route, TerrainZone, Trap, Trigger,
    },
    units,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        dim2::{collider::Collider, rectangle::Rectangle},
        graph::Graph,
        node::Node,
        tilemap::TileMap,
    },
};
use glam::{Vec2, vec2};
use rushlight_content::Dialogue;
use rushlight_nav::{Rect, Shape, Zone};
use rushlight_sim::{
    ActorId, Den, Layout, Mover, ObjectKind, Obstacle, PatrolRoute, Post, SceneNode,
};
use std::collections::HashMap;

/// Anything smaller that lies flat is a detail, and not the background.
const SMALLEST_BACKGROUND: Vec2 = vec2(320.0, 200.0);

/// What a node inherits from those above it.
#[derive(Clone, Copy, Default)]
struct Ancestry {
    /// Whether the nearest prop blocks sight.
    prop: Option<bool>,
    /// An index into the layout's objects.
    object: Option<usize>,
    /// The state of that object in which this branch is there, as whether it is open.
    only_when: Option<bool>,
    is_walking: bool,
}

struct Reader<'a> {
    graph: &'a Graph,
    layout: Layout,
    limits: Option<Rect>,
    background: Option<Rect>,
    names_used: HashMap<String, usize>,
}

/// What the enabled nodes under `root` say. Their global transforms must be up to date.
pub fn layout(graph: &Graph, root: Handle<Node>) -> Layout {
    let mut reader = Reader {
        graph,
        layout: Layout::default(),
        limits: None,
        background: None,
        names_used: HashMap::new(),
    };
    let mut pending = vec![(root, Ancestry::default())];
    while let Some((handle, mut ancestry)) = pending.pop() {
        let node = &graph[handle];
        if node.is_enabled() {
            reader.read(node, &mut ancestry);
            pending.extend(node.children().iter().rev().map(|&child| (child, ancestry)));
        }
    }
    let Reader { mut layout, limits, background, .. } = reader;
    layout.bounds = limits.or(background).unwrap_or(layout.bounds);
    layout
}

impl Reader<'_> {
    fn read(&mut self, node: &Node, ancestry: &mut Ancestry) {
        let graph = self.graph;
        ancestry.is_walking |=
            node.children().iter().any(|&child| graph[child].cast::<NavAgent>().is_some());
        if ancestry.object.is_some()
            && [Object::WHILE_OPEN, Object::WHILE_SHUT].contains(&node.name())
        {
            ancestry.only_when = Some(node.name() == Object::WHILE_OPEN);
        }
        if let Some(collider) = node.cast::<Collider>().filter(|_| !ancestry.is_walking) {
            self.collider(collider, ancestry);
        } else if let Some(sprite) = node.cast::<Rectangle>() {
            self.sprite(sprite, ancestry);
        } else if let Some(prop) = node.cast::<Prop>() {
            ancestry.prop = Some(*prop.blocks_sight);
        } else if let Some(object) = node.cast::<Object>() {
            let only_when = (*object.kind == crate::nodes::ObjectKind::Pickup).then_some(false);
            (ancestry.object, ancestry.only_when) = (Some(self.layout.objects.len()), only_when);
            self.object(node, object);
        } else if let Some(ground) = node.cast::<Ground>() {
            self.lay_flat(
                Rect::around(units::points(node, &ground.points)).filter(|_| *ground.filled),
            );
        } else if let Some(map) = node.cast::<TileMap>() {
            let area = tiles::read(graph, map, &scene_node(node), &mut self.layout);
            self.lay_flat(area);
        } else if let Some(zone) = node.cast::<TerrainZone>() {
            self.zone(node, zone);
        } else {
            self.read_people(node);
            self.read_places(node);
        }
    }

    fn read_people(&mut self, node: &Node) {
        let position = units::position(node);
        if let Some(npc) = node.cast::<Npc>() {
            let mut post = Post::default();
            (post.node, post.npc) = (scene_node(node), npc.npc.trim().into());
            (post.position, post.wander) = (position, *npc.wander);
            post.routes =
                npc.routes.iter().filter_map(|route| typed(route)).map(str::to_owned).collect();
            post.words = typed(&npc.text).map(|text| Dialogue::of_one_node(text, &npc.replies));
            self.layout.posts.push(post);
        } else if let Some(creature) = node.cast::<Creature>() {
            let mut den = Den::default();
            (den.node, den.creature) = (scene_node(node), creature.creature.trim().into());
            (den.position, den.wander) = (position, *creature.wander);
            self.layout.dens.push(den);
        } else if let Some(source) = node.cast::<Route>() {
            let (mut route, waits) = (
                PatrolRoute::default(),
                source.waits.iter().copied().chain(std::iter::repeat(0.0)),
            );
            (route.node, route.is_loop) = (scene_node(node), *source.looped);
            route.points = units::points(node, &source.points).into_iter().zip(waits).collect();
            self.layout.routes.push(route);
        } else if let Some(agent) = node.cast::<NavAgent>() {
            self.agent(node, agent);
        }
    }

    fn read_places(&mut self, node: &Node) {
        let (position, area) = (units::position(node), |points| {
            Shape::outline(&units::points(node, points), true, 0.0)
        });
        if let Some(trigger) = node.cast::<Trigger>() {
            let mut object = self.usable(node, &trigger.object);
            (object.kind, object.area) = (ObjectKind::Trigger, area(&trigger.points));
            self.layout.objects.push(object);
        } else if let Some(trap) = node.cast::<Trap>() {
            let mut object = self.usable(node, &trap.object);
            (object.kind, object.area, object.difficulty) =
                (ObjectKind::Trap, area(&trap.points), (*trap.find, *trap.disarm));
            object.footprint =
                Rect::around(units::points(node, &trap.points)).unwrap_or(object.footprint);
            (object.name, object.silhouettes) = (node.name_owned(), [Some(object.footprint); 2]);
            self.layout.objects.push(object);
        } else if let Some(exit) = node.cast::<Exit>() {
            self.layout.exits.push((scene_node(node), exit.connection.trim().into(), position));
        } else if let Some(zone) = node.cast::<RegionZone>() {
            self.layout.regions.push((
                scene_node(node),
                zone.region.trim().into(),
                area(&zone.points),
            ));
        } else if node.cast::<Marker>().is_some() {
            self.layout.markers.entry(node.name_owned()).or_insert(position);
        } else if let Some(region) = node.cast::<NavRegion>() {
            self.layout.nav_regions.push((scene_node(node), region.spec()));
        } else if node.cast::<NavPoint>().is_some() {
            self.layout.nav_points.push(position);
        } else if let Some(limits) = node.cast::<CameraLimits>() {
            self.limits = Some(units::area(node, *limits.size));
        } else if node.cast::<Entrance>().is_some() {
            self.layout.entrance = Some(position);
        } else if let Some(atmosphere) = node.cast::<Atmosphere>() {
            let setting = &mut self.layout.setting;
            (setting.is_settled, setting.sees_through_walls) =
                (*atmosphere.town_or_interior, *atmosphere.plain_circles);
            setting.fog = (*atmosphere.fog != FogSetting::ByName)
                .then_some(*atmosphere.fog == FogSetting::On);
        }
    }

    fn collider(&mut self, collider: &Collider, ancestry: &Ancestry) {
        let shapes = colliders::shapes(self.graph, collider).into_iter();
        let obstacles = shapes.map(|shape| Obstacle::new(shape, ancestry.prop.unwrap_or(true)));
        match ancestry.object.zip(ancestry.only_when) {
            None => self.layout.obstacles.extend(obstacles),
            Some((object, false)) => self.layout.objects[object].while_shut.extend(obstacles),
            Some((object, true)) => self.layout.objects[object].while_open.extend(obstacles),
        }
    }

    fn sprite(&mut self, sprite: &Rectangle, ancestry: &Ancestry) {
        let area = Rect::around(units::sprite_corners(sprite));
        // Shadows lie behind.
        if let Some(object) =
            ancestry.object.filter(|_| sprite.local_transform().position().z <= 0.0)
        {
            for (is_open, silhouette) in
                [false, true].into_iter().zip(&mut self.layout.objects[object].silhouettes)
            {
                let shown =
                    area.filter(|_| ancestry.only_when.is_none_or(|state| state == is_open));
                *silhouette = silhouette.iter().copied().chain(shown).reduce(Rect::union);
            }
        } else if ancestry.prop.is_none() {
            self.lay_flat(area);
        }
    }

    fn object(&mut self, node: &Node, source: &Object) {
        let mut object = self.usable(node, &source.object);
        (object.kind, object.starts_open) = ((*source.kind).into(), *source.open);
        object.name = typed(&source.label).map_or(node.name_owned(), str::to_owned);
        object.item = typed(&source.item).map(Into::into);
        object.words = typed(&source.text).map(|text| Dialogue::of_one_node(text, &[]));
        self.layout.objects.push(object);
    }

    fn usable(&mut self, node: &Node, record: &str) -> rushlight_sim::Object {
        let mut object = rushlight_sim::Object::default();
        (object.node, object.record) = (scene_node(node), typed(record).map(Into::into));
        object.id = self.unique(typed(record).unwrap_or(node.name())).as_str().into();
        object.footprint = footprint(self.graph, node);
        object
    }

    fn zone(&mut self, node: &Node, zone: &TerrainZone) {
        if *zone.impassable {
            self.layout.obstacles.extend(zone.shapes().map(|shape| Obstacle::new(shape, false)));
        } else {
            self.layout.zones.extend(
                zone.shapes().map(|shape| (scene_node(node), Zone::new(shape, *zone.cost))),
            );
        }
    }

    fn agent(&mut self, node: &Node, agent: &NavAgent) {
        let Ok(parent) = self.graph.try_get_node(node.parent()) else { return };
        let actor = match parent.cast::<Npc>() {
            Some(npc) => ActorId::Npc(npc.npc.trim().into()),
            None if parent.cast::<Entrance>().is_some() => ActorId::Hero,
            None => ActorId::Node(self.unique(parent.name())),
        };
        let mut mover = Mover::new(scene_node(node), actor, units::position(parent));
        mover.settings = agent.settings();
        mover.target =
            self.graph.try_get_node(*agent.target).ok().map(|target| units::position(target));
        self.layout.movers.push(mover);
    }

    fn lay_flat(&mut self, area: Option<Rect>) {
        let area = area.filter(|&area| is_background(area));
        self.background = self.background.into_iter().chain(area).reduce(Rect::union);
    }

    /// Copies of a prefab share a name, so the later ones are numbered.
    fn unique(&mut self, name: &str) -> String {
        let count = self.names_used.entry(name.to_owned()).or_default();
        *count += 1;
        if *count == 1 { name.to_owned() } else { format!("{name}#{count}") }
    }
}

pub(crate) fn is_background(flat: Rect) -> bool {
    flat.size().cmpge(SMALLEST_BACKGROUND).all()
}

/// A field of text, unless it is blank.
fn typed(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|text| !text.is_empty())
}

fn scene_node(node: &Node) -> SceneNode {
    SceneNode { name: node.name_owned(), id: node.instance_id().0.as_u128() }
}
