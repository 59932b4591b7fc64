//! Turns a scene graph into a plain layout, for the game, the editor and `check` alike.

mod colliders;
#[cfg(test)]
mod tests;
mod tiles;

pub(crate) use colliders::footprint;
pub(crate) use tiles::{COST, SEE_THROUGH, tiles_to_map};

use crate::{
    nodes::{
        self, Atmosphere, FogSetting, NavAgent, NodeKind, Npc, Object, Rooms, Route, TerrainZone,
        Trap,
    },
    units,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{
        dim2::{collider::Collider, rectangle::Rectangle},
        graph::Graph,
        node::Node,
    },
};
use glam::{Vec2, vec2};
use rushlight_authoring::rooms::{Tile, WALL_HEIGHT};
use rushlight_content::Dialogue;
use rushlight_nav::{Rect, Shape, Zone};
use rushlight_sim::{
    ActorId, AgentSpawn, CreatureSpawn, FogOptions, Layout, NpcSpawn, Obstacle, PatrolRoute,
    PresenceGroup, SceneNode, SceneObject, SceneObjectKind,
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
    /// The state of that object in which this branch exists: `true` for open, `false` for shut.
    only_when: Option<bool>,
    /// The nearest Presence node, as an index into the layout's groups.
    group: Option<usize>,
    /// Whether a nav agent moves this branch, so that its colliders are not obstacles.
    is_walking: bool,
}

struct LayoutReader<'a> {
    graph: &'a Graph,
    layout: Layout,
    limits: Option<Rect>,
    background: Option<Rect>,
    /// The extent of all the rooms, and the empty cells that their floors touch.
    rooms: Option<Rect>,
    brinks: Vec<Rect>,
    names_used: HashMap<String, usize>,
    /// The group that each group is inside, if any.
    outer_groups: Vec<Option<usize>>,
}

/// Reads the layout from the enabled nodes under `root`. Their global transforms must be up to
/// date.
pub fn layout(graph: &Graph, root: Handle<Node>) -> Layout {
    let mut reader = LayoutReader {
        graph,
        layout: Layout::default(),
        limits: None,
        background: None,
        rooms: None,
        brinks: Vec::new(),
        names_used: HashMap::new(),
        outer_groups: Vec::new(),
    };
    let mut pending = vec![(root, Ancestry::default())];
    while let Some((handle, mut ancestry)) = pending.pop() {
        let node = &graph[handle];
        if node.is_enabled() {
            reader.read(node, &mut ancestry);
            pending.extend(node.children().iter().rev().map(|&child| (child, ancestry)));
        }
    }
    let LayoutReader { mut layout, limits, background, rooms, brinks, .. } = reader;
    let drawn = background.into_iter().chain(rooms).reduce(Rect::union);
    layout.bounds = limits.or(drawn).unwrap_or(layout.bounds);
    // With no ground outside the rooms, a gap in an outer wall leads nowhere.
    if background.is_none() {
        layout
            .obstacles
            .extend(brinks.into_iter().map(|area| Obstacle::new(Shape::rect(area), true)));
    }
    layout
}

impl LayoutReader<'_> {
    fn read(&mut self, node: &Node, ancestry: &mut Ancestry) {
        let graph = self.graph;
        if node.children().iter().any(|&child| graph[child].cast::<NavAgent>().is_some()) {
            ancestry.is_walking = true;
        }
        if ancestry.object.is_some()
            && [Object::WHILE_OPEN, Object::WHILE_SHUT].contains(&node.name())
        {
            ancestry.only_when = Some(node.name() == Object::WHILE_OPEN);
        }
        let position = units::position(node);
        let mut group = ancestry.group;
        while let Some(index) = group {
            self.layout.groups[index].members.push(scene_node(node).id);
            group = self.outer_groups[index];
        }
        match NodeKind::of(node) {
            NodeKind::Presence(presence) => {
                self.outer_groups.push(ancestry.group.replace(self.layout.groups.len()));
                let record = presence.object.trim().into();
                self.layout.groups.push(PresenceGroup {
                    node: scene_node(node),
                    record,
                    ..PresenceGroup::default()
                });
            }
            NodeKind::Collider(collider) if !ancestry.is_walking => {
                self.collider(collider, ancestry)
            }
            NodeKind::Blocker(blocker) => {
                self.block(blocker.shapes(), *blocker.blocks_sight, ancestry)
            }
            NodeKind::Rooms(rooms) => self.rooms(rooms, ancestry),
            NodeKind::Sprite(sprite) => self.sprite(sprite, ancestry),
            NodeKind::TileMap(map) => {
                let area = tiles::read(graph, map, &scene_node(node), &mut self.layout);
                self.add_background(area);
            }
            NodeKind::Ground(ground) if *ground.filled => {
                self.add_background(Rect::around(units::points(node, &ground.points)));
            }
            NodeKind::Prop(prop) => ancestry.prop = Some(*prop.blocks_sight),
            NodeKind::Object(object) => {
                ancestry.object = Some(self.layout.objects.len());
                // A pickup is there only until it is taken.
                ancestry.only_when =
                    if *object.kind == nodes::ObjectKind::Pickup { Some(false) } else { None };
                self.object(node, object);
            }
            NodeKind::Trigger(trigger) => {
                let usable = self.usable(node, &trigger.object, SceneObjectKind::Trigger);
                self.layout
                    .objects
                    .push(SceneObject { area: area(node, &trigger.points), ..usable });
            }
            NodeKind::Trap(trap) => self.trap(node, trap),
            NodeKind::Npc(npc) => self.layout.npc_spawns.push(npc_spawn(node, npc)),
            NodeKind::Creature(creature) => self.layout.creature_spawns.push(CreatureSpawn {
                node: scene_node(node),
                creature: creature.creature.trim().into(),
                position,
                wander: *creature.wander,
            }),
            NodeKind::Route(route) => self.layout.routes.push(patrol_route(node, route)),
            NodeKind::NavAgent(agent) => self.agent(node, agent),
            NodeKind::Exit(exit) => {
                self.layout.exits.push((scene_node(node), exit.connection.trim().into(), position));
            }
            NodeKind::RegionZone(zone) => {
                let ground = area(node, &zone.points);
                self.layout.regions.push((scene_node(node), zone.region.trim().into(), ground));
            }
            NodeKind::Marker(_) => {
                _ = self.layout.markers.entry(node.name_owned()).or_insert(position)
            }
            NodeKind::Entrance(_) => self.layout.entrance = Some(position),
            NodeKind::NavRegion(region) => {
                self.layout.nav_regions.push((scene_node(node), region.spec()))
            }
            NodeKind::NavPoint(_) => self.layout.nav_points.push(position),
            NodeKind::TerrainZone(zone) => self.zone(node, zone),
            NodeKind::CameraLimits(limits) => self.limits = Some(units::area(node, *limits.size)),
            NodeKind::Atmosphere(atmosphere) => self.layout.fog_options = fog_options(atmosphere),
            // A collider that walks blocks nobody, and roads and lamps are only drawn.
            NodeKind::Collider(_) | NodeKind::Ground(_) | NodeKind::Lamp(_) | NodeKind::Other => {}
        }
    }

    fn collider(&mut self, collider: &Collider, ancestry: &Ancestry) {
        let shapes = colliders::shapes(self.graph, collider).into_iter();
        self.block(shapes, ancestry.prop.unwrap_or(true), ancestry);
    }

    fn rooms(&mut self, rooms: &Rooms, ancestry: &Ancestry) {
        let grid = rooms.grid();
        let on_map = |areas: Vec<Rect>| areas.into_iter().map(|area| rooms.on_map(area));
        self.block(on_map(grid.areas(Tile::is_wall)).map(Shape::rect), true, ancestry);
        self.brinks.extend(on_map(grid.brinks()));
        if *rooms.indoors {
            self.layout.roofed.extend(on_map(grid.areas(|_| true)));
        }
        if let Some(mut bounds) = grid.bounds().map(|bounds| rooms.on_map(bounds)) {
            bounds.min.y -= WALL_HEIGHT;
            self.rooms = Some(self.rooms.map_or(bounds, |known| known.union(bounds)));
        }
    }

    fn block(&mut self, shapes: impl Iterator<Item = Shape>, is_opaque: bool, ancestry: &Ancestry) {
        let obstacles = shapes.map(|shape| Obstacle::new(shape, is_opaque));
        match ancestry.object.zip(ancestry.only_when) {
            None => match ancestry.group {
                Some(group) => self.layout.groups[group].obstacles.extend(obstacles),
                None => self.layout.obstacles.extend(obstacles),
            },
            Some((object, false)) => self.layout.objects[object].while_shut.extend(obstacles),
            Some((object, true)) => self.layout.objects[object].while_open.extend(obstacles),
        }
    }

    fn sprite(&mut self, sprite: &Rectangle, ancestry: &Ancestry) {
        let area = Rect::around(units::sprite_corners(sprite));
        // A sprite behind its parent is a shadow, and is not part of the clickable silhouette.
        if let Some(object) = ancestry.object
            && sprite.local_transform().position().z <= 0.0
        {
            let Some(area) = area else { return };
            let silhouettes = &mut self.layout.objects[object].silhouettes;
            for (is_open, silhouette) in [false, true].into_iter().zip(silhouettes) {
                if ancestry.only_when.is_none_or(|state| state == is_open) {
                    *silhouette = Some(silhouette.map_or(area, |known| known.union(area)));
                }
            }
        } else if ancestry.prop.is_none() {
            self.add_background(area);
        }
    }

    fn object(&mut self, node: &Node, source: &Object) {
        let usable = self.usable(node, &source.object, (*source.kind).into());
        self.layout.objects.push(SceneObject {
            name: non_blank(&source.label).map_or(node.name_owned(), str::to_owned),
            item: non_blank(&source.item).map(Into::into),
            words: non_blank(&source.text).map(|text| Dialogue::of_one_node(text, &[])),
            starts_open: *source.open,
            ..usable
        });
    }

    fn trap(&mut self, node: &Node, trap: &Trap) {
        let usable = self.usable(node, &trap.object, SceneObjectKind::Trap);
        let footprint = Rect::around(units::points(node, &trap.points)).unwrap_or(usable.footprint);
        self.layout.objects.push(SceneObject {
            name: node.name_owned(),
            footprint,
            area: area(node, &trap.points),
            find_difficulty: *trap.find,
            disarm_difficulty: *trap.disarm,
            silhouettes: [Some(footprint); 2],
            ..usable
        });
    }

    /// What objects, triggers and traps have in common.
    fn usable(&mut self, node: &Node, record: &str, kind: SceneObjectKind) -> SceneObject {
        SceneObject {
            node: scene_node(node),
            id: self.unique_name(non_blank(record).unwrap_or(node.name())).as_str().into(),
            record: non_blank(record).map(Into::into),
            kind,
            footprint: footprint(self.graph, node),
            ..SceneObject::default()
        }
    }

    fn zone(&mut self, node: &Node, zone: &TerrainZone) {
        if *zone.impassable {
            self.layout.obstacles.extend(zone.shapes().map(|shape| Obstacle::new(shape, false)));
        } else {
            self.layout.terrain.extend(
                zone.shapes().map(|shape| (scene_node(node), Zone::new(shape, *zone.cost))),
            );
        }
    }

    fn agent(&mut self, node: &Node, agent: &NavAgent) {
        let Ok(parent) = self.graph.try_get_node(node.parent()) else { return };
        let actor = match NodeKind::of(parent) {
            NodeKind::Npc(npc) => ActorId::Npc(npc.npc.trim().into()),
            NodeKind::Entrance(_) => ActorId::Hero,
            _ => ActorId::Node(self.unique_name(parent.name())),
        };
        self.layout.agent_spawns.push(AgentSpawn {
            node: scene_node(node),
            actor,
            position: units::position(parent),
            settings: agent.settings(),
            target: self
                .graph
                .try_get_node(*agent.target)
                .ok()
                .map(|target| units::position(target)),
        });
    }

    fn add_background(&mut self, area: Option<Rect>) {
        if let Some(area) = area
            && is_background(area)
        {
            self.background = Some(self.background.map_or(area, |known| known.union(area)));
        }
    }

    /// Copies of a prefab share a name, so the later ones are numbered.
    fn unique_name(&mut self, name: &str) -> String {
        let count = self.names_used.entry(name.to_owned()).or_default();
        *count += 1;
        if *count == 1 { name.to_owned() } else { format!("{name}#{count}") }
    }
}

fn npc_spawn(node: &Node, npc: &Npc) -> NpcSpawn {
    NpcSpawn {
        node: scene_node(node),
        npc: npc.npc.trim().into(),
        position: units::position(node),
        wander: *npc.wander,
        routes: npc.routes.iter().filter_map(|route| non_blank(route)).map(str::to_owned).collect(),
        words: non_blank(&npc.text).map(|text| Dialogue::of_one_node(text, &npc.replies)),
    }
}

fn patrol_route(node: &Node, route: &Route) -> PatrolRoute {
    let waits = route.waits.iter().copied().chain(std::iter::repeat(0.0));
    let points = units::points(node, &route.points).into_iter().zip(waits).collect();
    PatrolRoute { node: scene_node(node), points, is_loop: *route.looped }
}

fn fog_options(atmosphere: &Atmosphere) -> FogOptions {
    FogOptions {
        is_settled: *atmosphere.town_or_interior,
        fog: match *atmosphere.fog {
            FogSetting::ByName => None,
            FogSetting::On => Some(true),
            FogSetting::Off => Some(false),
        },
        sees_through_walls: *atmosphere.plain_circles,
    }
}

/// The ground inside a node's outline.
fn area(node: &Node, points: &[Vector2<f32>]) -> Vec<Shape> {
    Shape::outline(&units::points(node, points), true, 0.0)
}

pub(crate) fn is_background(flat: Rect) -> bool {
    flat.size().cmpge(SMALLEST_BACKGROUND).all()
}

/// The trimmed text of a field, unless it is blank.
fn non_blank(field: &str) -> Option<&str> {
    let text = field.trim();
    if text.is_empty() { None } else { Some(text) }
}

fn scene_node(node: &Node) -> SceneNode {
    SceneNode { name: node.name_owned(), id: node.instance_id().0.as_u128() }
}
