//! Gathers a board's moves, splitting each by the hour and by where its effects take the party.

use super::{
    ANYWHERE, ActivityId, Board, Fact, FactChange, FactId, Facts, Goal, Move, Site, SiteId, Test,
    To, Turn, WorldFact, forecast::Forecast,
};
use crate::prove::PlayerAction;
use indexmap::{IndexMap, IndexSet};
use rushlight_content::{
    Campaign, DialogueId, Effect, ItemId, Kind, Loaded, Name, NpcId, Place, RegionId, Statement,
    Stats,
};
use rushlight_sim::{
    FloorPlan,
    rules::{dialogue::NodePath, items},
};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// Each random effect multiplies the forms of its move, so only a move with this few is split.
const MOST_DICE: usize = 4;

/// What decides how a conversation goes on, besides its node.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct TalkState {
    pub(super) is_unread: bool,
    pub(super) is_cutscene: bool,
    pub(super) detours: Vec<NodePath>,
}

/// A point in the middle of an activity.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Midpoint {
    Greeting(DialogueId),
    /// A node is next.
    Entering(NodePath, TalkState),
    Answering(NodePath, TalkState),
    /// A node has been said, and the game picks what follows.
    Leaving(NodePath, TalkState),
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
    /// Moves that shut doors, which count only if something asks for that `Open` fact not to be so.
    pub(super) shuttings: Vec<(FactId, Move)>,
    /// Where the game begins: in a conversation, or free.
    pub(super) opening: To,
    /// The site of each midpoint, in the order in which they were first led to.
    stops: IndexMap<(ActivityId, Midpoint, Option<Turn>), SiteId>,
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
            facts: Facts {
                campaign,
                all: Default::default(),
                computed: computed_variables(campaign),
            },
            items: IndexSet::<_>::from_iter(ids(Kind::Item, true))
                .into_iter()
                .map(Into::into)
                .collect(),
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
            opening: To::Back,
            stops: IndexMap::new(),
        };
        builder.lay_out(plans);
        builder.use_items();
        builder.rest();
        let turns = builder.forecast(&campaign.settings().effects).turns;
        if let Some((Effect::Talk(tree), _)) =
            turns.into_iter().find(|(turn, _)| matches!(turn, Effect::Talk(_)))
        {
            let activity = builder.activity();
            builder.opening = builder.stop(activity, Midpoint::Greeting(tree));
        }
        let mut built = 0;
        while let Some(((activity, stop, deferred), &site)) = builder.stops.get_index(built) {
            let blank = Move { deferred: deferred.clone(), ..Move::new(*activity, site) };
            builder.build(stop.clone(), blank);
            built += 1;
        }
        let readings = builder.moves.iter().flat_map(|drafted| drafted.test.readings());
        let unwanted = BTreeSet::from_iter(
            readings.filter(|reading| !reading.wants_more).map(|reading| reading.fact),
        );
        for (open, shutting) in std::mem::take(&mut builder.shuttings) {
            if unwanted.contains(&open) {
                builder.add(shutting);
            }
        }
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
            deferred: None,
            finishes: Vec::new(),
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
        self.stop_before(activity, stop, None)
    }

    /// The site of a midpoint in a conversation that has `deferred` waiting for its end.
    fn stop_before(&mut self, activity: ActivityId, stop: Midpoint, deferred: Option<Turn>) -> To {
        To::Within(*self.stops.entry((activity, stop, deferred)).or_insert_with(|| {
            self.sites.push(Site::default());
            self.sites.len() - 1
        }))
    }

    /// The midpoint that `to` leads to, if it leads to one.
    fn midpoint(&self, to: To) -> Option<Midpoint> {
        let To::Within(site) = to else { return None };
        let index = self.stops.binary_search_by_key(&site, |_, site| *site).ok()?;
        self.stops.get_index(index).map(|((_, stop, _), _)| stop.clone())
    }

    /// What must hold for all of `effects` to happen.
    pub(super) fn needs(&mut self, effects: &[Effect]) -> Test {
        Test::All(self.forecast(effects).needs).simplified()
    }

    /// The forms of `draft` with each of `lists`, of which any that cannot happen is passed over.
    pub(super) fn trying(&mut self, draft: Move, lists: &[&[Effect]]) -> Vec<Move> {
        let mut forms = vec![draft];
        for list in lists {
            for form in std::mem::take(&mut forms) {
                let with_list = form.clone().causing(list.to_vec());
                if self.needs(list) != Test::TRUE {
                    forms.push(form.when(self.needs(&with_list.effects).not()));
                }
                forms.push(with_list);
            }
        }
        forms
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
        let is_random = |effect: &Effect| matches!(effect, Effect::Chance(..) | Effect::OneOf(_));
        if let Some(index) = draft.effects.iter().position(is_random)
            && draft.effects.iter().filter(|effect| is_random(effect)).count() <= MOST_DICE
        {
            for outcome in outcomes(&draft.effects[index]) {
                let mut form = draft.clone();
                form.effects.splice(index..=index, outcome);
                self.add(form);
            }
            return;
        }
        // The first ending counts, and the last teleport.
        let precedence = |index: usize, turn: &Effect| match turn {
            Effect::End(_) => (0, index as isize),
            Effect::Teleport(_) => (1, -(index as isize)),
            Effect::Fight(_) => (2, 0),
            Effect::Talk(_) => (3, 0),
            _ => (4, 0),
        };
        let Forecast { needs, turns, .. } = self.forecast(&draft.effects);
        draft = draft.when(Test::All(needs));
        let mut turns = Vec::from_iter(turns.into_iter().enumerate());
        turns.sort_by_key(|(index, (turn, _))| precedence(*index, turn));
        for (_, (turn, happens)) in turns {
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
                    // A teleport leaves behind an object whose conversation has yet to begin.
                    let is_talking = turned.hears.is_some()
                        || matches!(turned.action, Some(PlayerAction::Reply { .. }));
                    let to = if is_talking { turned.to } else { To::Back };
                    turned = self.arriving(turned, &region, to);
                    turned.deferred = Some(Turn::Teleport(region));
                }
                Effect::Fight(npc) => turned.deferred = Some(Turn::Fight(npc)),
                Effect::Talk(tree) => turned.deferred = Some(Turn::Talk(tree)),
                Effect::Shop(npc) => turned.to = self.stop(draft.activity, Midpoint::Shop(npc)),
                _ => {}
            }
            self.keep(turned);
        }
        self.keep(draft);
    }

    /// Adds a win with all the luck, and one with none.
    pub(super) fn win(&mut self, fight: &Move, stats: &Stats) {
        let fight = fight.clone().causing([Effect::Experience(stats.experience)]);
        let drops = |least_chance: f32| {
            let rows = stats.loot.iter().filter(|loot| loot.chance >= least_chance);
            Vec::from_iter(rows.map(|loot| &loot.effects[..]))
        };
        let sure = drops(1.0);
        let lucky = drops(f32::MIN_POSITIVE);
        let wins = if sure == lucky {
            vec![(sure, "")]
        } else {
            vec![
                (sure, ", with none of the luck in the loot"),
                (lucky, ", with all of the luck in the loot"),
            ]
        };
        for (rows, luck) in wins {
            let win = Move { words: fight.words.clone() + luck, ..fight.clone() };
            for form in self.trying(win, &rows) {
                self.add(form);
            }
        }
    }

    /// Whether an NPC is up and about, and not in the party.
    pub(super) fn is_at_large(&mut self, npc: &NpcId) -> Test {
        let in_party = self.facts.id(Fact::InParty(npc.clone()));
        let present = self.campaign.npc(npc).and_then(|npc| npc.present.as_ref());
        Test::All(vec![
            self.facts.noted(WorldFact::Defeated(npc.clone()), false),
            self.facts.noted(WorldFact::Removed(npc.clone()), false),
            self.facts.allows(present),
            Test::is(in_party, false),
        ])
    }

    fn keep(&mut self, mut draft: Move) {
        if draft.test.simplified() == Test::FALSE {
            return;
        }
        draft.to = match (self.midpoint(draft.to), draft.deferred.take()) {
            (Some(stop), deferred @ Some(_)) => self.stop_before(draft.activity, stop, deferred),
            (None, Some(Turn::Teleport(region))) if draft.to != To::End => {
                To::Room(self.entrances[&region])
            }
            (None, Some(Turn::Fight(npc))) if draft.to != To::End => {
                self.stop(draft.activity, Midpoint::Fight(npc))
            }
            (None, Some(Turn::Talk(tree))) if draft.to != To::End => {
                self.stop(draft.activity, Midpoint::Greeting(tree))
            }
            _ => draft.to,
        };
        let Forecast { changes, goals, .. } = self.forecast(&draft.effects);
        draft.changes.extend(changes);
        let stay = if self.midpoint(To::Within(draft.from)).is_some() {
            To::Within(draft.from)
        } else {
            To::Back
        };
        for form in with_goals(draft, goals, stay) {
            let by_hour = form.test.by_hour().into_iter().filter(|(test, _)| *test != Test::FALSE);
            self.moves.extend(by_hour.map(|(test, hours)| Move { test, hours, ..form.clone() }));
        }
    }

    fn build(&mut self, stop: Midpoint, blank: Move) {
        let leave = |words: &str| blank.doing(PlayerAction::Leave, words.to_owned());
        match stop {
            Midpoint::Greeting(tree) => self.greet(&blank, &tree),
            Midpoint::Entering(path, state) => self.approach(&blank, &path, &state),
            Midpoint::Answering(path, state) => self.answer(&blank, &path, &state),
            Midpoint::Leaving(path, state) => self.leave(&blank, &path, &state),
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

    /// Resting matters to the story only if the campaign gives it effects.
    fn rest(&mut self) {
        let rest = &self.campaign.settings().rules.rest;
        if !rest.effects.is_empty() {
            let resting =
                Move::new(self.activity(), ANYWHERE).doing(PlayerAction::Rest, "Rest".to_owned());
            let is_allowed = self.facts.allows(rest.when.as_ref());
            self.add(resting.when(is_allowed).causing(rest.effects.clone()));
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
                    .causing(items::effects_of_use(&id, item)),
            );
        }
    }
}

/// `draft` with the goals that it always shows. An ended quest reaches no stage, so the other goals go
/// on copies that ask for their quests to be open. These change nothing, and so only a search for one
/// of their goals takes any notice of them.
fn with_goals(mut draft: Move, goals: Vec<(Goal, Vec<FactId>)>, stay: To) -> Vec<Move> {
    let mut by_quests = BTreeMap::<_, Vec<_>>::new();
    for (goal, quests) in goals {
        by_quests.entry(quests).or_default().push(goal);
    }
    draft.goals.extend(by_quests.remove(&Vec::new()).unwrap_or_default());
    let mut forms = vec![draft];
    for (quests, goals) in by_quests {
        let open = forms[0].when(Test::none_of(quests));
        forms.push(Move { goals, to: stay, changes: Vec::new(), ..open });
    }
    forms
}

/// Each list of effects that a random effect can come to.
fn outcomes(effect: &Effect) -> Vec<Vec<Effect>> {
    match effect.clone() {
        Effect::Chance(1.0.., then, _) => vec![then],
        Effect::Chance(..=0.0, _, otherwise) => vec![otherwise],
        Effect::Chance(_, then, otherwise) => vec![then, otherwise],
        Effect::OneOf(lists) if !lists.is_empty() => lists,
        _ => vec![Vec::new()],
    }
}

/// The variables that a script sets to anything but a constant, or that begin with a fraction.
fn computed_variables(campaign: &Campaign) -> HashSet<String> {
    let mut computed = HashSet::new();
    for dialogue in campaign.dialogues() {
        for effect in dialogue.nodes.values().flat_map(|node| &node.effects) {
            if let Effect::Script(Statement::Assign(name, _)) = effect {
                computed.insert(name.clone());
            }
        }
        let declared = dialogue.script.iter().flat_map(|script| &script.declared);
        computed.extend(
            declared
                .filter(|(_, value)| value.number().fract() != 0.0)
                .map(|(name, _)| name.clone()),
        );
    }
    computed
}
