//! What can be asked of a scene in play.

use crate::{
    actor::{Actor, ActorId, Side},
    combat::{Encounter, Missile},
    content::Content,
    fighter::Health,
    fog::{Fog, Visibility},
    layout::{Layout, SceneObject, SceneObjectKind},
    measures::TICK_SECONDS,
    npc::guards,
    routine::Doing,
    rules::{
        characters,
        checks::Odds,
        crossing::{self, Passage},
        objects, people, sneaking,
    },
    scene::{Scene, SceneExit},
    sky,
    state::{Life, Posture, State, Story},
};
use glam::Vec3;
use rushlight_content::AssetPath;
use rushlight_content::{Campaign, Connection, Region, RegionId, Weather};
use rushlight_nav::{NavMap, Rect, Vec2};

/// A scene as it is now: the party's own, or one that it watches through a spyglass.
#[derive(Clone, Copy)]
pub struct SceneView<'a> {
    pub(crate) content: &'a Content,
    pub(crate) state: &'a State,
    pub(crate) scene: &'a Scene,
    /// There is none in a scene that is only watched.
    pub(crate) encounter: Option<&'a Encounter>,
}

impl<'a> SceneView<'a> {
    /// The content in play.
    pub fn campaign(self) -> &'a Campaign {
        &self.content.campaign
    }

    /// The story so far.
    pub fn story(self) -> &'a Story {
        &self.state.story
    }

    /// How long the game has run.
    pub fn seconds(self) -> f64 {
        self.state.ticks as f64 * f64::from(TICK_SECONDS)
    }

    /// Differs for every scene that is set, even the same one again. It tells a view to start afresh.
    pub fn serial(self) -> u64 {
        self.scene.serial
    }

    /// The region whose scene it is. That is never a zone.
    pub fn region(self) -> &'a RegionId {
        &self.scene.region
    }

    /// The record of the zone that the party is in, if it is in one, and then that of the scene's region.
    pub fn surroundings(self) -> impl Iterator<Item = &'a Region> {
        let ids = self.scene.zone.iter().chain([&self.scene.region]);
        ids.filter_map(move |id| self.campaign().region(id))
    }

    /// What falls from the sky.
    pub fn weather(self) -> Weather {
        sky::weather_within(&Vec::from_iter(self.surroundings()))
    }

    /// What the hour, the weather and the region multiply the scene's own light by.
    pub fn light(self) -> Vec3 {
        sky::light(&Vec::from_iter(self.surroundings()), self.story().hour())
    }

    /// Whether the sun is down, whether or not the sky can be seen from here.
    pub fn is_night(self) -> bool {
        sky::is_night(self.story().hour())
    }

    /// Where things are.
    pub fn layout(self) -> &'a Layout {
        &self.scene.layout
    }

    /// The ground as walkers find it.
    pub fn nav_map(self) -> &'a NavMap {
        &self.scene.actors.map
    }

    /// The lines of the scene's routes as they are walked, round whatever is in the way.
    pub fn patrol_lines(self) -> impl Iterator<Item = Vec<Vec2>> {
        self.scene.routes.lines()
    }

    /// The scene's fog. Exploration goes on while it is off.
    pub fn fog(self) -> &'a Fog {
        &self.scene.fog
    }

    /// Whether the fog hides anything.
    pub fn is_fogged(self) -> bool {
        self.content.options.fog && self.scene.is_fogged
    }

    /// What the player knows of `point`. With the fog off, everything is in sight.
    pub fn visibility(self, point: Vec2) -> Visibility {
        self.visibility_of(Rect::new(point, Vec2::ZERO))
    }

    /// What the player knows of the best known part of `area`.
    pub fn visibility_of(self, area: Rect) -> Visibility {
        if self.is_fogged() { self.scene.fog.visibility(area) } else { Visibility::InSight }
    }

    /// Everyone in the scene, the hero first.
    pub fn actors(self) -> impl Iterator<Item = &'a Actor> {
        self.scene.actors.iter()
    }

    /// One actor, if it is in the scene.
    pub fn actor(self, id: &ActorId) -> Option<&'a Actor> {
        self.scene.actors.get(id)
    }

    /// The hero, then the companions. There is nobody in a scene that is only watched.
    pub fn party(self) -> impl Iterator<Item = &'a Actor> {
        self.scene.actors.among(self.state.party.members())
    }

    /// The members whom the next order is for. There is always one, and the first leads.
    pub fn selected(self) -> &'a [ActorId] {
        self.state.party.selected()
    }

    /// The corners that an actor has yet to walk to, through all its waypoints.
    pub fn route(self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'a> {
        self.scene.actors.route(id)
    }

    /// Where the way to each of an actor's waypoints ends.
    pub fn stops(self, id: &ActorId) -> impl Iterator<Item = Vec2> + use<'a> {
        self.scene.actors.stops(id)
    }

    /// The whereabouts of an NPC or a creature that has been seen, here or elsewhere.
    pub fn life(self, id: &ActorId) -> Option<&'a Life> {
        self.state.lives.get(id)
    }

    /// What such an NPC or creature is doing.
    pub fn doing(self, id: &ActorId) -> Option<Doing> {
        let life = self.life(id)?;
        let has_fallen = self.story().roster.posture(id) == Posture::Fallen;
        Some(if has_fallen { Doing::Down } else { life.doing })
    }

    /// The corners of what a guard sees, from their feet round. There are none unless they mind the party.
    pub fn view_cone(self, id: &ActorId) -> Option<Vec<Vec2>> {
        guards::view_cone(self.content.rules(), self.state, self.scene, id)
    }

    /// Whether an actor lies on the ground.
    pub fn is_down(self, id: &ActorId) -> bool {
        self.story().roster.is_down(id)
    }

    /// An actor's hit points, unless it is not here or has no record.
    pub fn health(self, id: &ActorId) -> Option<Health> {
        characters::health(self.content.rules(), self.story(), &self.actor(id)?.id)
    }

    /// Whether anyone here is after the party.
    pub fn is_fighting(self) -> bool {
        self.encounter.is_some_and(Encounter::is_on)
    }

    /// Whether a click on this actor means an attack.
    pub fn is_enemy(self, id: &ActorId) -> bool {
        self.actor(id).is_some()
            && self.encounter.is_some_and(|fight| fight.is_enemy(self.state, id))
    }

    /// The side that an actor is on, unless they are a bystander. Any enemy counts among the foes.
    pub fn side(self, id: &ActorId) -> Option<Side> {
        if self.is_enemy(id) {
            return Some(Side::Foes);
        }
        self.encounter?.side(self.state, &self.actor(id)?.id)
    }

    /// The odds of the check that using an object would roll, if it would roll one.
    pub fn odds_of_using(self, object: &SceneObject) -> Option<Odds> {
        objects::odds(self.content.rules(), self.story(), self.region(), object)
    }

    /// The odds of sneaking past an actor, if they keep watch and today's check is yet to be rolled.
    pub fn odds_of_passing(self, id: &ActorId) -> Option<Odds> {
        let keeps_watch =
            self.is_fierce(id) || guards::minds_the_party(self.content.rules(), self.state, id);
        if keeps_watch && !self.is_fighting() && sneaking::is_possible(self.campaign()) {
            sneaking::odds(self.content.rules(), self.story(), id)
        } else {
            None
        }
    }

    /// Whatever is in flight.
    pub fn missiles(self) -> &'a [Missile] {
        self.encounter.map_or(&[], |encounter| &encounter.missiles)
    }

    /// Whether one of the scene's objects is open, or has been taken.
    pub fn is_open(self, object: &SceneObject) -> bool {
        objects::is_open(self.story(), self.region(), object)
    }

    /// The music that a cutscene has begun here or, with none, the region's own.
    pub fn music(self) -> Option<&'a AssetPath> {
        self.scene
            .music
            .as_ref()
            .or_else(|| self.surroundings().find_map(|region| region.music.as_ref()))
    }

    /// The objects that a click can do something with.
    pub fn clickable_objects(self) -> impl DoubleEndedIterator<Item = &'a SceneObject> {
        self.layout().objects.iter().filter(move |object| match object.kind {
            _ if !self.layout().has(&object.node) => false,
            SceneObjectKind::Door | SceneObjectKind::Sign => true,
            SceneObjectKind::Chest | SceneObjectKind::Pickup => !self.is_open(object),
            SceneObjectKind::Trigger => false,
            SceneObjectKind::Trap => self.is_found(object) && self.is_set(object),
        })
    }

    /// The traps that the party knows of, and whether each is still set.
    pub fn known_traps(self) -> impl Iterator<Item = (&'a SceneObject, bool)> {
        let found = self.traps().filter(move |trap| self.is_found(trap));
        found.map(move |trap| (trap, self.is_set(trap)))
    }

    /// The exits that lead out of the scene, locked or not.
    pub fn exits(self) -> impl Iterator<Item = (&'a SceneExit, &'a Connection)> {
        self.scene.exits.iter().filter_map(move |exit| {
            let connection = self.campaign().connection(&exit.connection)?;
            let leads_out =
                connection.leaves(&exit.region) && crossing::is_present(self.story(), connection);
            if leads_out { Some((exit, connection)) } else { None }
        })
    }

    /// Whether `connection` can be crossed from one of the scene's exits.
    pub fn passage(self, connection: &Connection, exit: &SceneExit) -> Passage {
        crossing::passage(self.content.rules(), self.story(), connection, &exit.region)
    }

    pub(crate) fn is_fierce(self, id: &ActorId) -> bool {
        people::is_fierce(self.campaign(), self.story(), id)
    }

    pub(crate) fn traps(self) -> impl Iterator<Item = &'a SceneObject> {
        let layout = self.layout();
        layout
            .objects
            .iter()
            .filter(|object| object.kind == SceneObjectKind::Trap && layout.has(&object.node))
    }

    pub(crate) fn is_found(self, trap: &SceneObject) -> bool {
        self.story().found_traps.contains(&trap.key(self.region()))
    }

    pub(crate) fn is_set(self, trap: &SceneObject) -> bool {
        objects::is_set(self.content.rules(), self.story(), self.region(), trap)
    }
}
