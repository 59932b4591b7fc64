//! One fight, staged in its real scene so that it can be played many times with nobody watching.

use crate::{
    actor::ActorId,
    combat::{Tally, sides::PACK_RANGE, wounds},
    content::Content,
    dice::Dice,
    layout::{Layouts, SceneObjectKind},
    measures::TICK_SECONDS,
    play::{Play, arrival, provoking, tick},
    rules::{effects, levels, objects, statuses},
    scene::{self, Scene, SceneUse},
    state::{State, Story, Whereabouts},
    world::Beginning,
};
use rushlight_content::{Campaign, CreatureId, Effect, NpcId, Problem, RegionId, WorldFile};
use rushlight_nav::{Rect, Shape, Vec2};
use std::sync::Arc;

/// A fight that lasts longer than this many seconds counts as lost.
const LONGEST_FIGHT: f32 = 300.0;
/// How far from the party's way in foes are put if nothing says where, in pixels.
const STAGE_DISTANCE: f32 = 450.0;
/// The spacing of the places that are tried along the party's way, and of foes that are put together.
const SPACING: f32 = 25.0;
/// A door this near the party's way is one that it has opened.
const DOORWAY: f32 = 40.0;

/// Who the party fights, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    /// The region in whose scene it is fought.
    pub region: RegionId,
    /// Those who begin it. Guards may bring others.
    pub foes: Vec<Opponent>,
}

/// One foe in a battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    /// A creature of this kind, at this place or else with the others on open ground.
    Creature(CreatureId, Option<Vec2>),
    /// An NPC, where they are at that hour or else come to meet the party.
    Npc(NpcId),
}

/// How the party is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orders {
    /// Every member's AI is on.
    Ai,
    /// Nobody is given any order.
    Idle,
}

/// A battle that is about to begin.
#[derive(Debug)]
pub struct Skirmish {
    content: Content,
    state: State,
    scene: Scene,
    first_foes: Vec<ActorId>,
}

/// How one playing of a battle went.
#[derive(Clone, Debug, PartialEq)]
pub struct SkirmishResult {
    /// Whether the party was left standing, with no foe against it.
    pub is_won: bool,
    /// How long it took.
    pub seconds: f32,
    /// What each side did.
    pub tally: Tally,
}

impl Battle {
    /// The groups of fierce creatures that the scene of `region` places, each with those who would come to its aid.
    /// The nearest to the entrance is first.
    pub fn placed_in(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        region: &RegionId,
    ) -> Result<Vec<Self>, Problem> {
        let story = Story::new(&campaign, region);
        let content = Content::plain(campaign, layouts);
        let mut scene = open_scene(&content, &State::new(story, 0), region)?;
        let campaign = &content.campaign;
        let mut spawns = scene.layout.creature_spawns.clone();
        spawns.retain(|spawn| {
            campaign.creature(&spawn.creature).is_some_and(|creature| !creature.peaceful)
        });
        let entrance = scene.layout.entrance_or_middle();
        spawns.sort_by_cached_key(|spawn| {
            scene.actors.map.find_path(entrance, spawn.position, 0.0).length(entrance) as u32
        });
        let mut battles = Vec::new();
        while let Some(first) = spawns.first().map(|spawn| spawn.position) {
            let way = approach(&content, &mut scene, first);
            let met_at = way.last().copied().unwrap_or(entrance);
            let mut walls = scene.fog.clone();
            scene.layout.set_walls(&mut walls, |object| {
                object.starts_open || is_passed(&way, object.footprint)
            });
            let sees = |from: Vec2, to: Vec2, range: f32| {
                from.distance(to) <= range && walls.is_line_clear(from, to)
            };
            let join_range = campaign.settings().behaviour.join_range;
            let joins = |at: Vec2| {
                sees(at, first, PACK_RANGE.max(join_range)) || sees(at, met_at, join_range)
            };
            let group = spawns.extract_if(.., |spawn| joins(spawn.position));
            let foes = group.map(|spawn| Opponent::Creature(spawn.creature, Some(spawn.position)));
            battles.push(Self { region: region.clone(), foes: foes.collect() });
        }
        Ok(battles)
    }
}

impl Skirmish {
    /// Brings the party of `story`, rested, to where the first foe would notice it. Whatever choices its levels
    /// have left open go to the first talent on offer.
    pub fn new(
        campaign: Arc<Campaign>,
        layouts: Arc<dyn Layouts>,
        beginning: Beginning,
        mut story: Story,
        battle: &Battle,
    ) -> Result<Self, Problem> {
        let content = Content { customs: beginning.customs, ..Content::plain(campaign, layouts) };
        prepare(&content, &mut story, battle);
        let host = content.campaign.host_of(&battle.region);
        let mut state = State::new(story, beginning.seed);
        let mut scene = open_scene(&content, &state, host)?;
        let ground = open_ground(&mut scene, &battle.region);
        let unplaced = scene.actors.map.formation(
            &vec![ground; battle.foes.len()],
            ground,
            2.0 * SPACING,
            0.0,
        );
        let mut first_foes = Vec::new();
        let mut creatures = Vec::new();
        for (index, (foe, spare)) in battle.foes.iter().zip(unplaced).enumerate() {
            first_foes.push(match foe {
                Opponent::Creature(kind, at) => creatures
                    .push_mut(scene::creature(
                        kind,
                        &format!("foe {index}"),
                        at.unwrap_or(spare),
                        0.0,
                    ))
                    .id
                    .clone(),
                Opponent::Npc(npc) => npc.into(),
            });
        }

        let entrance = scene.layout.entrance_or_middle();
        let set_stage = |state: State, mut scene: Scene, entry: Vec2| {
            scene.creatures.clone_from(&creatures);
            scene.staged.clone_from(&first_foes);
            let mut play = Play { is_unseen: true, ..Play::new(state, scene) };
            arrival::populate(&content, &mut play, entry);
            play
        };
        // A first setting shows where the NPCs are, and so which way the party comes and which doors it opens.
        let rehearsal = set_stage(state.clone(), scene.clone(), entrance);
        let first =
            first_foes.iter().find_map(|id| rehearsal.scene.actors.get(id)).map(|foe| foe.position);
        let way = first.map(|first| approach(&content, &mut scene, first)).unwrap_or_default();
        for door in
            scene.layout.objects.iter().filter(|object| object.kind == SceneObjectKind::Door)
        {
            objects::set_open(
                &mut state.story,
                host,
                door,
                door.starts_open || is_passed(&way, door.footprint),
            );
        }
        scene.rebuild_ground(&state.story);
        let mut play = set_stage(state, scene, way.last().copied().unwrap_or(entrance));
        for npc in first_foes.iter().filter_map(ActorId::npc) {
            provoking::summon(&content, &mut play, npc);
        }
        if let Some(absent) = first_foes.iter().find(|id| play.scene.actors.get(id).is_none()) {
            return Err(Problem::in_file(
                WorldFile::PATH,
                format!("`{absent}` cannot be met in `{host}`"),
            ));
        }
        play.scene.actors.map.prepare_searches();
        let Play { state, scene, .. } = play;
        Ok(Self { content, state, scene, first_foes })
    }

    /// The story with which the party comes to it.
    pub fn story(&self) -> &Story {
        &self.state.story
    }

    /// Everyone who is against the party as it begins, in order.
    pub fn foes(&self) -> Vec<ActorId> {
        let play = self.begin(0, Orders::Idle);
        let others = play.encounter.foes.into_iter().filter(|id| !self.first_foes.contains(id));
        self.first_foes.iter().cloned().chain(others).collect()
    }

    /// Plays it to its end. The same `number` gives the same result.
    pub fn play(&self, number: u64, orders: Orders) -> SkirmishResult {
        let mut play = self.begin(number, orders);
        let mut ticks = 0;
        let is_over =
            |play: &Play| !play.encounter.is_on() || wounds::has_party_fallen(&play.state);
        while !is_over(&play) && ticks as f32 * TICK_SECONDS < LONGEST_FIGHT {
            tick::tick(&self.content, &mut play);
            play.outbox.events.clear();
            ticks += 1;
        }
        let is_won = !play.encounter.is_on() && !wounds::has_party_fallen(&play.state);
        SkirmishResult { is_won, seconds: ticks as f32 * TICK_SECONDS, tally: play.encounter.tally }
    }

    fn begin(&self, number: u64, orders: Orders) -> Play {
        let mut play =
            Play { is_unseen: true, ..Play::new(self.state.clone(), self.scene.clone()) };
        play.state.dice = Dice::new(play.state.seed, &format!("skirmish {number}"));
        for member in play.state.party.members() {
            play.state.story.roster.get_mut(member).uses_ai = orders == Orders::Ai;
        }
        for foe in &self.first_foes {
            provoking::provoke(&self.content, &mut play, foe);
        }
        play
    }
}

/// Rests the party, makes its open choices, and frees the battle's NPCs to fight it.
fn prepare(content: &Content, story: &mut Story, battle: &Battle) {
    let campaign = &content.campaign;
    story.region = battle.region.clone();
    story.ending = None;
    story.spawned.clear();
    for foe in &battle.foes {
        if let Opponent::Npc(npc) = foe {
            effects::force(content.rules(), story, &[Effect::Dismiss(npc.clone())]);
            if *story.roster.whereabouts(&npc.into()) == Whereabouts::Removed {
                effects::force(content.rules(), story, &[Effect::Restore(npc.clone())]);
            }
            story.roster.get_mut(&npc.into()).was_defeated = false;
            statuses::refresh(story, &npc.into());
        }
    }
    for member in story.party(campaign) {
        statuses::refresh(story, &member);
        while let Some(choice) = levels::open_choice(campaign, story, &member)
            && levels::pick_talent(campaign, story, &member, choice.talents[0]).is_ok()
        {}
    }
}

/// The scene with every door open, and with no creature, trigger or trap in it.
fn open_scene(content: &Content, state: &State, region: &RegionId) -> Result<Scene, Problem> {
    let mut scene = Scene::new(
        content,
        state,
        region,
        SceneUse::Visit { day: state.story.day(), seed: state.seed, memory: None },
    )?;
    scene.creatures.clear();
    scene
        .layout
        .objects
        .retain(|object| !matches!(object.kind, SceneObjectKind::Trigger | SceneObjectKind::Trap));
    let mut story = state.story.clone();
    for door in scene.layout.objects.iter().filter(|object| object.kind == SceneObjectKind::Door) {
        objects::set_open(&mut story, region, door, true);
    }
    scene.rebuild_ground(&story);
    Ok(scene)
}

/// Places along the way from the entrance to a foe, up to the first from which that foe would notice the party.
fn approach(content: &Content, scene: &mut Scene, foe: Vec2) -> Vec<Vec2> {
    let entrance = scene.layout.entrance_or_middle();
    let path = scene.actors.map.find_path(entrance, foe, 0.0);
    let sight = content.campaign.settings().behaviour.creature_sight;
    let mut way = Vec::new();
    for step in 0..=(path.length(entrance) / SPACING) as u32 {
        let place = *way.push_mut(path.point_at(entrance, step as f32 * SPACING));
        if place.distance(foe) <= sight && scene.fog.is_line_clear(place, foe) {
            break;
        }
    }
    way
}

fn is_passed(way: &[Vec2], doorway: Rect) -> bool {
    way.iter().any(|&place| Shape::rect(doorway).distance_to(place) <= DOORWAY)
}

/// Where a pack would be: the middle of its zone, a marker for lairs, or some way in from the entrance.
fn open_ground(scene: &mut Scene, region: &RegionId) -> Vec2 {
    let lair = scene.layout.markers.iter().find(|(name, _)| name.starts_with(scene::LAIR_PREFIX));
    if let Some(known) = scene.zones.middle(region).or(lair.map(|(_, at)| *at)) {
        return known;
    }
    let entrance = scene.layout.entrance_or_middle();
    let goals =
        scene.layout.bounds.side_middles().into_iter().chain([scene.layout.bounds.centre()]);
    let places = goals.map(|goal| {
        scene.actors.map.find_path(entrance, goal, 0.0).point_at(entrance, STAGE_DISTANCE)
    });
    places.max_by(|a, b| a.distance(entrance).total_cmp(&b.distance(entrance))).unwrap_or(entrance)
}
