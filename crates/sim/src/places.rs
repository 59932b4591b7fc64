//! Going from one scene to another, and what is remembered of each.

use crate::{
    ActorId, Event, Fog, Layout, Layouts, Object, Obstacle, Refusal, Story, Visibility, World,
    life::Network, stage::Stage,
};
use rushlight_content::{Campaign, Problem, RegionId, WorldFile};
use rushlight_nav::{Rect, Vec2};
use std::path::Path;

/// What outlasts a visit to a scene.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) fog: Fog,
    pub(crate) is_fogged: bool,
}

impl Place {
    fn set_walls(&mut self, layout: &Layout, is_open: impl Fn(&Object) -> bool) {
        self.fog.is_plain = layout.setting.sees_through_walls;
        self.fog.set_walls(
            layout
                .all_obstacles(is_open)
                .filter(|obstacle| obstacle.is_opaque)
                .map(|wall| &wall.shape),
        );
    }
}

/// The scene of `region` with nobody on it yet, as it was left if `earlier` is given.
pub(crate) fn set_scene(
    campaign: &Campaign,
    layouts: &dyn Layouts,
    region: &RegionId,
    story: &Story,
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
    let starts_fogged = record.fog.unwrap_or_else(|| layout.setting.starts_fogged(name));
    let mut place = Place {
        fog: Fog::new(layout.bounds),
        is_fogged: earlier.map_or(starts_fogged, |earlier| earlier.is_fogged),
    };
    if let Some(earlier) = earlier {
        place.fog.remember(&earlier.fog);
    }
    let is_open = |object: &Object| object.is_open(region, story);
    place.set_walls(&layout, is_open);
    let walkable = layout.walkable(is_open);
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
        let is_open = |object: &Object| object.is_open(&self.region, &self.story);
        let walkable = self.stage.layout.walkable(is_open);
        self.stage.map.rebuild(walkable).expect("the regions are those that were built before");
        self.stage.map.forget_history();
        self.place.set_walls(&self.stage.layout, is_open);
        self.network = Network::new(&self.stage.layout.routes, &mut self.stage.map);
        self.look_around();
    }

    pub(crate) fn look_around(&mut self) {
        let viewers = self.party().map(|member| member.position).collect();
        self.place.fog.look_from(viewers, self.sight());
    }

    /// Puts the party at `at` in `region`, or at its entrance.
    pub(crate) fn teleport(&mut self, region: RegionId, at: Option<Vec2>) -> Result<(), Refusal> {
        self.enter(&region, |_| at)
    }

    /// Sets the scene of `region`. `choose` may name a place in it, once its exits are known.
    pub(crate) fn enter(
        &mut self,
        region: &RegionId,
        choose: impl FnOnce(&mut Self) -> Option<Vec2>,
    ) -> Result<(), Refusal> {
        let host = self.campaign.host_of(region).clone();
        let earlier =
            if host == self.region { Some(&self.place) } else { self.elsewhere.get(&host) };
        let (stage, place) = set_scene(&self.campaign, &*self.layouts, &host, &self.story, earlier)
            .map_err(Refusal::NoScene)?;
        self.break_off();
        self.lower_spyglass();
        self.end_fight();
        self.cancel_orders(&self.party.members.clone());
        self.triggered.clear();
        self.missiles.clear();
        self.modes.retain(|(history, _)| history.crossing.is_none());
        let (before, left) = (self.region().clone(), std::mem::replace(&mut self.region, host));
        self.elsewhere.insert(left.clone(), std::mem::replace(&mut self.place, place));
        self.elsewhere.remove(&self.region);
        (self.stage, self.scenes_set, self.day_entered) =
            (stage, self.scenes_set + 1, self.story.day());
        self.furnish();
        let at = choose(self)
            .or_else(|| self.zone_middle(region))
            .unwrap_or(self.stage.layout.entrance_or_middle());
        self.zone = self.zone_at(at);
        self.notice_region(&before, left != self.region);
        self.populate(at);
        Ok(())
    }

    /// Adds to a scene that has just been set what the data puts in it, apart from people.
    pub(crate) fn furnish(&mut self) {
        self.plans.clear();
        self.network = Network::new(&self.stage.layout.routes, &mut self.stage.map);
        self.place_exits();
        self.scatter_resources();
        self.spawn_packs();
    }

    /// Takes the scene in play from its layouts anew, after an edit. The party, the fog and an open
    /// conversation stay, and so does any NPC whose node has not moved.
    pub fn reload_scene(&mut self) -> Result<Vec<Event>, Problem> {
        let was_here = self.is_partner_here();
        let (stage, place) = set_scene(
            &self.campaign,
            &*self.layouts,
            &self.region,
            &self.story,
            Some(&self.place),
        )?;
        self.lower_spyglass();
        self.end_fight();
        let before = std::mem::replace(&mut self.stage, stage);
        (self.place, self.scenes_set) = (place, self.scenes_set + 1);
        self.furnish();
        self.populate(before.actors[&ActorId::Hero].position);
        for actor in before.actors.values() {
            let post = |layout: &Layout| {
                layout
                    .posts
                    .iter()
                    .find(|post| ActorId::Npc(post.npc.clone()) == actor.id)
                    .map(|post| post.position)
            };
            let stays = self.party.members.contains(&actor.id)
                || post(&before.layout).is_some_and(|at| Some(at) == post(&self.stage.layout));
            if let Some(position) =
                self.stage.map.nearest_open(actor.position, 0.0).filter(|_| stays)
            {
                self.stage.place(&actor.id, position);
                self.stage.face(&actor.id, position + actor.facing);
                before.stops(&actor.id).for_each(|stop| self.stage.queue(&actor.id, stop));
            }
        }
        self.look_around();
        self.resume_talk(was_here);
        Ok(std::mem::take(&mut self.events))
    }

    /// Puts on the stage everyone who should be there and is not.
    pub(crate) fn populate(&mut self, entry: Vec2) {
        self.gather_party(entry);
        self.muster();
        self.dress_all();
        self.look_around();
    }
}
