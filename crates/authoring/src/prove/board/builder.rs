//! Gathers a board's moves, splitting each by the hour and by where its effects take the party.

use super::{
    ANYWHERE, ActivityId, Board, Fact, FactChange, FactId, Facts, Goal, Move, Site, SiteId, Test,
    To, WorldFact, forecast::Forecast,
};
use crate::prove::PlayerAction;
use rushlight_content::{
    Campaign, DialogueId, Effect, ItemId, Kind, Loaded, Name, NodeId, NpcId, Place, RegionId, Stats,
};
use rushlight_sim::{FloorPlan, rules::equipment};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A point in the middle of an activity.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Midpoint {
    Greeting(DialogueId),
    Entering(DialogueId, NodeId),
    Answering(DialogueId, NodeId),
    Fight(NpcId),
    Shop(NpcId),
}

pub(super) struct Builder<'a> {
    pub(super) campaign: &'a Campaign,
    pub(super) facts: Facts<'a>,
    pub(super) items: Vec<ItemId>,
    pub(super) companions: Vec<NpcId>,
    pub(super) sites: Vec<Site>,
    pub(super) moves: Vec<Move>,
    pub(super) activities: usize,
    /// The room that a teleport puts the party in.
    pub(super) entrances: HashMap<RegionId, SiteId>,
    /// The notes that are so before the opening's effects.
    pub(super) noted: Vec<WorldFact>,
    /// The scenes in which an activity can begin. One that is not listed can in any.
    pub(super) scenes: HashMap<ActivityId, BTreeSet<RegionId>>,
    /// Moves that shut doors, which count only if something asks for that `Open` fact not to be so.
    pub(super) shuttings: Vec<(FactId, Move)>,
    stops: HashMap<(ActivityId, Midpoint), SiteId>,
    unbuilt: Vec<(ActivityId, Midpoint, SiteId)>,
}

impl<'a> Board<'a> {
    /// `plans` has one for each region that is not a zone.
    pub(crate) fn new(
        campaign: &'a Campaign,
        loaded: &Loaded,
        plans: &BTreeMap<RegionId, FloorPlan>,
    ) -> Self {
        let ids = |kind, is_definition| {
            let uses = loaded.uses().filter(move |(name, used)| {
                name.kind == kind && used.is_definition == is_definition
            });
            uses.map(|(name, _)| name.id.as_str())
        };
        let mut builder = Builder {
            campaign,
            facts: Facts { campaign, all: Default::default() },
            items: ids(Kind::Item, true).map(Into::into).collect(),
            // Whoever is recruited is named somewhere, as are a few others.
            companions: BTreeSet::from_iter(ids(Kind::Npc, false).map(NpcId::from))
                .into_iter()
                .collect(),
            shuttings: Vec::new(),
            sites: vec![Site::default()],
            moves: Vec::new(),
            activities: 0,
            entrances: HashMap::new(),
            noted: Vec::new(),
            scenes: HashMap::new(),
            stops: HashMap::new(),
            unbuilt: Vec::new(),
        };
        builder.lay_out(plans);
        builder.use_items();
        while let Some((activity, stop, site)) = builder.unbuilt.pop() {
            builder.build(stop, Move::new(activity, site));
        }
        let readings = builder.moves.iter().flat_map(|drafted| drafted.test.readings());
        let unwanted = BTreeSet::from_iter(
            readings.filter(|reading| !reading.wants_more).map(|reading| reading.fact),
        );
        let shuttings = std::mem::take(&mut builder.shuttings).into_iter();
        shuttings
            .filter(|(open, _)| unwanted.contains(open))
            .for_each(|(_, shutting)| builder.add(shutting));
        builder.settle()
    }
}

impl Move {
    pub(super) fn new(activity: ActivityId, from: SiteId) -> Self {
        Self {
            activity,
            from,
            to: To::Back,
            test: Test::TRUE,
            readings: Vec::new(),
            changes: Vec::new(),
            goals: Vec::new(),
            action: None,
            words: String::new(),
            hours: None,
            origin: None,
            effects: Vec::new(),
            hears: None,
        }
    }

    pub(super) fn doing(&self, action: PlayerAction, words: String) -> Self {
        Self { action: Some(action), words, ..self.clone() }
    }

    pub(super) fn of(
        self,
        kind: Kind,
        id: impl AsRef<str>,
        place: impl Into<Option<Place>>,
    ) -> Self {
        Self { origin: Some((Name::new(kind, id), place.into())), ..self }
    }

    pub(super) fn when(&self, test: Test) -> Self {
        Self { test: self.test.clone().and(test), ..self.clone() }
    }

    pub(super) fn causing(mut self, effects: impl IntoIterator<Item = Effect>) -> Self {
        self.effects.extend(effects);
        self
    }

    pub(super) fn leading(self, to: To) -> Self {
        Self { to, ..self }
    }
}

impl Builder<'_> {
    pub(super) fn activity(&mut self) -> ActivityId {
        self.activities += 1;
        self.activities - 1
    }

    pub(super) fn stop(&mut self, activity: ActivityId, stop: Midpoint) -> To {
        To::Within(*self.stops.entry((activity, stop.clone())).or_insert_with(|| {
            self.unbuilt.push((activity, stop, self.sites.len()));
            self.sites.push(Site::default());
            self.sites.len() - 1
        }))
    }

    /// The same move, to be made only once.
    pub(super) fn once(&mut self, draft: &Move, note: WorldFact) -> Move {
        let fact = self.facts.id(Fact::Noted(note));
        let mut once = draft.when(Test::is(fact, false));
        once.changes.push(FactChange::new(fact, 1));
        once
    }

    pub(super) fn forecast(&mut self, effects: &[Effect]) -> Forecast {
        Forecast::of(effects, &mut self.facts, &self.companions)
    }

    /// The same move, ending in `region`.
    pub(super) fn arriving(&self, mut draft: Move, region: &RegionId, to: To) -> Move {
        for visited in [region, self.campaign.host_of(region)] {
            draft.effects.push(Effect::Visit(visited.clone()));
            draft.goals.push(Goal::Region(visited.clone()));
        }
        draft.leading(to)
    }

    /// Adds one move for each turn that the effects of `draft` can give it.
    pub(super) fn add(&mut self, mut draft: Move) {
        // The first ending counts, and the last teleport.
        let precedence = |index: usize, turn: &Effect| match turn {
            Effect::End(_) => (0, index as isize),
            Effect::Teleport(_) => (1, -(index as isize)),
            Effect::Fight(_) => (2, 0),
            _ => (3, 0),
        };
        let mut turns = Vec::from_iter(self.forecast(&draft.effects).turns.into_iter().enumerate());
        turns.sort_by_key(|(index, (turn, _))| precedence(*index, turn));
        for (_, (turn, unless)) in turns {
            let happens =
                Test::All(unless.into_iter().map(|stage| Test::is(stage, false)).collect());
            let happens = happens.and(self.can_happen(&turn, draft.activity));
            let mut turned = draft.when(happens.clone());
            // A conversation can go on past a shop.
            if !matches!((&turn, draft.to), (Effect::Shop(_), To::Within(_))) {
                draft = draft.when(happens.not());
            }
            match turn {
                Effect::End(ending) => {
                    turned.goals.push(Goal::Ending(ending));
                    turned.to = To::End;
                }
                Effect::Teleport(region) => {
                    turned = self.arriving(turned, &region, To::Room(self.entrances[&region]))
                }
                Effect::Fight(npc) => turned.to = self.stop(draft.activity, Midpoint::Fight(npc)),
                Effect::Shop(npc) => turned.to = self.stop(draft.activity, Midpoint::Shop(npc)),
                _ => {}
            }
            self.keep(turned);
        }
        self.keep(draft);
    }

    /// Adds a win with all the luck, and one with none.
    pub(super) fn win(&mut self, fight: &Move, stats: &Stats) {
        let drops = |least_chance: f32| {
            let loot = stats.loot.iter().filter(|loot| loot.chance >= least_chance);
            Vec::from_iter(
                [Effect::Experience(stats.experience)]
                    .into_iter()
                    .chain(loot.flat_map(|loot| loot.effects.clone())),
            )
        };
        let sure = drops(1.0);
        let lucky = drops(f32::MIN_POSITIVE);
        if sure == lucky {
            return self.add(fight.clone().causing(sure));
        }
        for (effects, luck) in [(sure, "none"), (lucky, "all")] {
            let words = format!("{}, with {luck} of the luck in the loot", fight.words);
            self.add(Move { words, ..fight.clone() }.causing(effects));
        }
    }

    /// Whether an NPC is up and about, and not in the party.
    pub(super) fn is_at_large(&mut self, npc: &NpcId) -> Test {
        let in_party = self.facts.id(Fact::InParty(npc.clone()));
        self.facts.noted(WorldFact::Defeated(npc.clone()), false).and(Test::is(in_party, false))
    }

    fn can_happen(&mut self, turn: &Effect, activity: ActivityId) -> Test {
        let Effect::Fight(id) = turn else { return Test::TRUE };
        let is_there = |scene: &RegionId| {
            let mut own = self.campaign.npc(id).into_iter().flat_map(|npc| npc.regions());
            own.any(|region| self.campaign.host_of(region) == scene)
                || self.campaign.region(scene).is_some_and(|region| region.npcs.contains(id))
        };
        let is_near = self.scenes.get(&activity).is_none_or(|scenes| scenes.iter().any(is_there));
        self.is_at_large(id).and(Test::known(is_near))
    }

    fn keep(&mut self, mut draft: Move) {
        let Forecast { changes, goals, .. } = self.forecast(&draft.effects);
        draft.changes.extend(changes);
        draft.goals.extend(goals);
        let forms = draft.test.by_hour().into_iter().filter(|(test, _)| *test != Test::FALSE);
        self.moves.extend(forms.map(|(test, hours)| Move { test, hours, ..draft.clone() }));
    }

    fn build(&mut self, stop: Midpoint, blank: Move) {
        let leave = |words: &str| blank.doing(PlayerAction::Leave, words.to_owned());
        match stop {
            Midpoint::Greeting(tree) => self.greet(&blank, &tree),
            Midpoint::Entering(tree, node) => self.enter(blank, &tree, &node),
            Midpoint::Answering(tree, node) => {
                self.add(leave("Walk away"));
                self.answer(&blank, &tree, &node);
            }
            Midpoint::Shop(npc) => {
                self.add(leave("Leave the shop"));
                self.trade(&blank, &npc);
            }
            Midpoint::Fight(id) => {
                self.add(leave("Run away"));
                let Some(npc) = self.campaign.npc(&id) else { return };
                let fight = blank.doing(
                    PlayerAction::Defeat { npc: id.clone() },
                    format!("Defeat {}", npc.name),
                );
                let fight = self.once(&fight.of(Kind::Npc, &id, None), WorldFact::Defeated(id));
                self.win(&fight, &npc.stats);
            }
        }
    }

    fn use_items(&mut self) {
        for id in self.items.clone() {
            let Some(item) = self.campaign.item(&id).filter(|item| !item.effects.is_empty()) else {
                continue;
            };
            let test =
                Test::is(self.facts.packed(&id), true).and(self.facts.allows(item.when.as_ref()));
            let using = Move::new(self.activity(), ANYWHERE).doing(
                PlayerAction::UseItem { item: id.clone() },
                format!("Use the {}", item.name),
            );
            self.add(
                using
                    .of(Kind::Item, &id, None)
                    .when(test)
                    .causing(equipment::effects_of_use(&id, item)),
            );
        }
    }
}
