//! Going from one scene to another, and what is remembered of each.

use crate::{
    Event, Fog, Layout, Layouts, Object, Obstacle, Refusal, Visibility, World, stage::Stage,
};
use rushlight_content::{Campaign, ObjectId, Problem, RegionId, WorldFile};
use rushlight_nav::{Rect, Vec2};
use std::{collections::BTreeMap, path::Path};

/// What outlasts a visit to a scene.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) fog: Fog,
    pub(crate) is_fogged: bool,
    /// The objects that have been opened or shut.
    pub(crate) opened: BTreeMap<ObjectId, bool>,
}

impl Place {
    pub(crate) fn is_open(&self, object: &Object) -> bool {
        self.opened.get(&object.id).copied().unwrap_or(object.starts_open)
    }

    pub(crate) fn set_walls(&mut self, layout: &Layout) {
        let obstacles = layout.all_obstacles(|object| self.is_open(object));
        let is_wall =
            |obstacle: &&Obstacle| obstacle.is_opaque && !layout.setting.sees_through_walls;
        let walls: Vec<_> = obstacles.filter(is_wall).map(|wall| &wall.shape).collect();
        self.fog.set_walls(walls.into_iter());
    }
}

/// The scene of `region` with nobody on it yet, as it was left if `earlier` is given.
pub(crate) fn set_scene(
    campaign: &Campaign,
    layouts: &dyn Layouts,
    region: &RegionId,
    earlier: Option<&Place>,
) -> Result<(Stage, Place), Problem> {
    let record =
        campaign.find_region(region).map_err(|fault| Problem::in_file(WorldFile::PATH, fault))?;
    let (layout, scene) =
        (layouts.layout(record)?, record.scene.as_ref().map(AsRef::<Path>::as_ref));
    let unusable = |error| {
        Problem::in_file(
            scene.unwrap_or(Path::new(WorldFile::PATH)),
            format!("the map cannot be used: {error}"),
        )
    };
    layout.check_bounds().map_err(unusable)?;
    let name = scene.and_then(|scene| scene.file_stem()?.to_str()).unwrap_or(region.as_str());
    let mut place = Place {
        fog: Fog::new(layout.bounds),
        is_fogged: earlier.map_or(layout.setting.starts_fogged(name), |earlier| earlier.is_fogged),
        opened: earlier.map(|earlier| earlier.opened.clone()).unwrap_or_default(),
    };
    earlier.into_iter().for_each(|earlier| place.fog.remember(&earlier.fog));
    place.set_walls(&layout);
    let walkable = layout.walkable(|object| place.is_open(object));
    Ok((Stage::new(layout, walkable).map_err(unusable)?, place))
}

impl World {
    /// Rises whenever a scene is set afresh, which tells a view to start again too.
    pub fn scenes_set(&self) -> u64 {
        self.scenes_set
    }

    /// The fog of the scene in play. Exploration goes on while it is off.
    pub fn fog(&self) -> &Fog {
        &self.place.fog
    }

    /// Whether the fog hides anything here.
    pub fn is_fogged(&self) -> bool {
        self.options.fog && self.place.is_fogged
    }

    /// What the player knows of `point`. With the fog off, everything is in sight.
    pub fn visibility(&self, point: Vec2) -> Visibility {
        self.visibility_of(Rect::new(point, Vec2::ZERO))
    }

    /// What the player knows of the best known part of `area`.
    pub fn visibility_of(&self, area: Rect) -> Visibility {
        if self.is_fogged() { self.place.fog.visibility(area) } else { Visibility::InSight }
    }

    /// Follows a change in the scene's collision. Walkers replan, and shut cells stay shut.
    pub fn set_obstacles(&mut self, obstacles: Vec<Obstacle>) {
        if obstacles != self.stage.layout.obstacles {
            self.stage.layout.obstacles = obstacles;
            self.rebuild_ground();
        }
    }

    pub(crate) fn rebuild_ground(&mut self) {
        let walkable = self.stage.layout.walkable(|object| self.place.is_open(object));
        self.stage.map.rebuild(walkable).expect("the regions are those that were built before");
        self.place.set_walls(&self.stage.layout);
        self.look_around();
    }

    pub(crate) fn look_around(&mut self) {
        let viewers = self.party().map(|member| member.position).collect();
        self.place.fog.look_from(viewers, self.options.sight);
    }

    /// Puts the party at `at` in `region`, or at its entrance.
    pub(crate) fn teleport(&mut self, region: RegionId, at: Option<Vec2>) -> Result<(), Refusal> {
        let earlier =
            if region == self.region { Some(&self.place) } else { self.elsewhere.get(&region) };
        let (stage, place) = set_scene(&self.campaign, &*self.layouts, &region, earlier)
            .map_err(Refusal::NoScene)?;
        self.end_talk();
        self.errand = None;
        let left = std::mem::replace(&mut self.region, region);
        self.elsewhere.insert(left.clone(), std::mem::replace(&mut self.place, place));
        self.elsewhere.remove(&self.region);
        self.stage = stage;
        self.scenes_set += 1;
        self.townsfolk.clear();
        self.missiles.clear();
        self.populate(at.unwrap_or(self.stage.layout.entrance_or_middle()));
        self.events
            .extend((left != self.region).then(|| Event::RegionChanged(self.region.clone())));
        Ok(())
    }

    /// Puts on the stage everyone who should be there and is not.
    pub(crate) fn populate(&mut self, entry: Vec2) {
        self.gather_party(entry);
        self.muster();
        self.dress_all();
        self.look_around();
    }
}
