//! A region's first scene: roads from the middle to every exit, and its biome's props clear of them.

use super::{WorldPlan, biomes::pick};
use crate::blockout::{Blockout, Patch, Prop, ground, prefab};
use glam::{Vec2, vec2};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rushlight_nav::{Rect, Shape};

const MAP: Rect = Rect::new(Vec2::ZERO, vec2(2560.0, 1440.0));
const ROAD_WIDTH: f32 = 84.0;
/// How far from a road's edge anything solid stands, in pixels.
const VERGE: f32 = 95.0;
const CLUMPS: usize = 14;
/// A ring of directions, written out so that every machine agrees on it.
const DIRECTIONS: [(f32, f32); 8] = [
    (1.0, 0.0),
    (0.7, 0.7),
    (0.0, 1.0),
    (-0.7, 0.7),
    (-1.0, 0.0),
    (-0.7, -0.7),
    (0.0, -1.0),
    (0.7, -0.7),
];

struct SceneBuilder {
    dice: ChaCha8Rng,
    scene: Blockout,
    /// Roads and ponds.
    kept_clear: Vec<Shape>,
}

pub(super) fn dress(world: &WorldPlan, index: usize) -> Blockout {
    let site = &world.sites[index];
    let mut dice = ChaCha8Rng::seed_from_u64(world.recipe.seed);
    dice.set_stream(index as u64 + 1);
    let [floor, patches, road] = site.biome.grounds;
    let scene = Blockout {
        size: MAP.size(),
        entrance: MAP.centre(),
        patches: vec![Patch::over(ground(floor), MAP)],
        ..Blockout::default()
    };
    let mut builder = SceneBuilder { dice, scene, kept_clear: Vec::new() };
    for _ in 0..5 {
        let at = builder.random_point(MAP);
        builder.add_patch(patches, at, 260.0);
    }
    let mut free = exit_places();
    for &link in &site.links {
        let heading = world.sites[world.other_end(link, index)].centre - site.centre;
        let facing = |place: &Vec2| ((*place - MAP.centre()) / MAP.size()).normalize().dot(heading);
        let Some(best) =
            (0..free.len()).max_by(|&a, &b| facing(&free[a]).total_cmp(&facing(&free[b])))
        else {
            break;
        };
        let exit = free.swap_remove(best);
        builder.scene.exits.push((world.link_id(link).as_str().into(), exit));
        builder.lay_road(road, exit);
    }
    builder.kept_clear.push(Shape::capsule(MAP.centre(), MAP.centre(), 110.0));
    builder.add_prop("signpost", MAP.centre() + vec2(75.0, -70.0));
    if site.biome.has_ponds {
        for _ in 0..6 {
            builder.try_add_pond();
        }
    }
    for _ in 0..CLUMPS {
        let clump = Rect::new(builder.random_point(MAP), Vec2::ZERO).grown(230.0);
        for _ in 0..9 {
            builder.try_add_plant(site.biome.tall, clump, VERGE);
        }
    }
    for _ in 0..70 {
        builder.try_add_plant(site.biome.low, MAP, VERGE / 2.0);
    }
    builder.scene
}

/// Places round the edge that are far enough apart for an exit each.
fn exit_places() -> Vec<Vec2> {
    let Rect { min, max } = MAP.grown(-100.0);
    let across = (1..8u8).flat_map(|step| [min.y, max.y].map(|y| vec2(f32::from(step) * 320.0, y)));
    across
        .chain((1..5u8).flat_map(|step| [min.x, max.x].map(|x| vec2(x, f32::from(step) * 288.0))))
        .collect()
}

impl SceneBuilder {
    fn random_point(&mut self, area: Rect) -> Vec2 {
        (area.min + area.size() * vec2(self.dice.random(), self.dice.random())).round()
    }

    fn is_clear(&self, point: Vec2, gap: f32) -> bool {
        self.kept_clear.iter().all(|shape| shape.distance_to(point) >= gap)
    }

    fn add_patch(&mut self, picture: &str, centre: Vec2, radius: f32) -> &mut Patch {
        let points = DIRECTIONS
            .map(|(x, y)| {
                (centre + vec2(x, y * 0.65) * radius * self.dice.random_range(0.65..1.0)).round()
            })
            .into();
        self.scene.patches.push_mut(Patch {
            picture: ground(picture),
            points,
            road_width: None,
            softness: 44.0,
            is_water: false,
        })
    }

    fn lay_road(&mut self, picture: &str, exit: Vec2) {
        let bends = [0.35, 0.7].map(|share| {
            self.random_point(Rect::new(MAP.centre().lerp(exit, share), Vec2::ZERO).grown(70.0))
        });
        let points = vec![
            MAP.centre(),
            bends[0],
            bends[1],
            exit,
            (exit + (exit - bends[1]).normalize() * 260.0).round(),
        ];
        self.kept_clear.extend(Shape::outline(&points, false, ROAD_WIDTH));
        self.scene.patches.push(Patch {
            picture: ground(picture),
            points,
            road_width: Some(ROAD_WIDTH),
            softness: 22.0,
            is_water: false,
        });
    }

    fn try_add_pond(&mut self) {
        let at = self.random_point(MAP);
        if self.is_clear(at, 290.0) {
            self.add_patch("mud", at, 240.0);
            let pond = self.add_patch("marsh-water", at, 190.0);
            pond.is_water = true;
            pond.softness = 14.0;
            let water = Shape::outline(&pond.points, true, 0.0);
            self.kept_clear.extend(water);
            self.add_prop("lily-pads", at);
        }
    }

    fn try_add_plant(&mut self, kinds: &[&'static str], area: Rect, gap: f32) {
        let foot = self.random_point(area);
        let kind = pick(kinds, &mut self.dice);
        if MAP.contains(foot)
            && self.is_clear(foot, gap)
            && self.scene.props.iter().all(|prop| prop.foot.distance(foot) > 105.0)
        {
            self.add_prop(kind, foot);
        }
    }

    fn add_prop(&mut self, name: &str, foot: Vec2) {
        self.scene.props.push(Prop { prefab: prefab(name), foot, stretch: Vec2::ONE });
    }
}
