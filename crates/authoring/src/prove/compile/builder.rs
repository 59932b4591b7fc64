//! Numbers facts, goals and sites as they are first mentioned, and collects the moves.

use super::{debts::Debts, sites::SiteKey, sources};
use crate::prove::model::{
    Board, Debt, Fact, FactId, Fight, Goal, Label, Model, Move, Next, Range, Site, SiteId,
    SiteKind, Source, Step, Test,
};
use indexmap::{IndexMap, IndexSet};
use rushlight_content::{
    Campaign, CreatureId, DialogueId, ItemId, NodeId, NpcId, QuestId, RegionId, StageId, Value,
};
use rushlight_sim::{FloorPlan, Room};
use rustc_hash::FxBuildHasher;
use std::collections::{BTreeMap, HashMap};

/// Sites past this many are not compiled, and whatever leads to one is a mystery.
const MOST_SITES: usize = 1_000_000;

/// All that is compiled.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) campaign: &'a Campaign,
    /// One for each region that is not a zone.
    pub(crate) plans: &'a BTreeMap<RegionId, FloorPlan>,
    /// The fights that the party has not been seen to win.
    pub(crate) odds: &'a BTreeMap<Fight, FightOdds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FightOdds {
    /// The party came near enough that a good player might win.
    Doubtful,
    Hopeless,
}

/// What the effects that have been compiled can do to the world's people.
#[derive(Clone, Default)]
pub(super) struct Cast {
    pub(super) companions: IndexSet<NpcId>,
    /// The regions and markers that each NPC can be sent to.
    pub(super) posts: IndexMap<NpcId, IndexSet<(RegionId, Option<String>)>>,
    /// Those whom an effect can set on the party.
    pub(super) foes: IndexSet<NpcId>,
    pub(super) spawns: IndexSet<(CreatureId, String)>,
}

impl Cast {
    pub(super) fn at_start(campaign: &Campaign) -> Self {
        Self { companions: campaign.settings().party.iter().cloned().collect(), ..Self::default() }
    }

    pub(super) fn size(&self) -> usize {
        let posts: usize = self.posts.values().map(IndexSet::len).sum();
        self.companions.len() + posts + self.foes.len() + self.spawns.len()
    }
}

pub(super) struct Builder<'a> {
    pub(super) campaign: &'a Campaign,
    pub(super) plans: &'a BTreeMap<RegionId, FloorPlan>,
    pub(super) odds: &'a BTreeMap<Fight, FightOdds>,
    pub(super) cast: Cast,
    /// The stages whose rewards are being compiled, the innermost last.
    pub(super) rewards: Vec<(QuestId, StageId)>,
    /// The random numbers that have been asked for, each with the values that it can have.
    pub(super) rolls: Vec<(FactId, Range)>,
    /// The tests that `prowess` has worked out.
    pub(super) prowess: HashMap<String, Test>,
    /// The index of each shop's shared list of moves.
    pub(super) shops: HashMap<NpcId, usize>,
    region_numbers: HashMap<&'a RegionId, i64>,
    declared: HashMap<&'a str, &'a Value>,
    texts: IndexSet<String>,
    keys: IndexSet<SiteKey, FxBuildHasher>,
    compiled: usize,
    sources: Vec<Source>,
    /// A reward is one source, however many moves can give it.
    reward_tallies: HashMap<(QuestId, StageId, FactId, i64), FactId>,
    model: Model,
}

impl<'a> Builder<'a> {
    pub(super) fn new(World { campaign, plans, odds }: World<'a>, cast: Cast) -> Self {
        let scripts = campaign.dialogues().flat_map(|dialogue| &dialogue.script);
        let declared = scripts.flat_map(|script| &script.declared);
        let board = Board {
            sites: Vec::new(),
            shared: vec![Vec::new(); Board::IN_ANY_ROOM + 1],
            index_of: Vec::new(),
            limits: [].into(),
        };
        let mut builder = Self {
            campaign,
            plans,
            odds,
            cast,
            rewards: Vec::new(),
            rolls: Vec::new(),
            prowess: HashMap::new(),
            shops: HashMap::new(),
            region_numbers: campaign.regions().map(|region| &region.id).zip(0..).collect(),
            declared: declared.map(|(name, value)| (name.as_str(), value)).collect(),
            texts: IndexSet::from([String::new()]),
            keys: IndexSet::default(),
            compiled: 0,
            sources: Vec::new(),
            reward_tallies: HashMap::new(),
            model: Model {
                board,
                facts: IndexSet::default(),
                start: Vec::new(),
                sources: BTreeMap::new(),
                goals: IndexSet::default(),
                causes: IndexSet::new(),
                labels: Vec::new(),
                scenes: Vec::new(),
                prompts: Vec::new(),
            },
        };
        builder.site(SiteKey::Start);
        builder
    }

    pub(super) fn fact(&mut self, fact: Fact) -> FactId {
        if let Some(id) = self.model.facts.get_index_of(&fact) {
            return id;
        }
        let start = self.first_value(&fact);
        self.model.start.push(start);
        self.model.facts.insert_full(fact).0
    }

    pub(super) fn limits(&self, fact: FactId) -> Range {
        self.model.facts[fact].limits()
    }

    pub(super) fn is_set(&mut self, fact: Fact) -> Test {
        Test::is_set(self.fact(fact))
    }

    pub(super) fn mark(&mut self, fact: Fact) -> Step {
        Step::mark(self.fact(fact))
    }

    pub(super) fn set(&mut self, fact: Fact, value: i64) -> Step {
        Step::set(self.fact(fact), value)
    }

    /// Adds a constant to an amount, and counts that in a tally of its own.
    pub(super) fn add(&mut self, fact: Fact, amount: i64) -> Vec<Step> {
        if amount == 0 {
            return Vec::new();
        }
        let fact = self.fact(fact);
        let reward =
            self.rewards.last().cloned().map(|(quest, stage)| (quest, stage, fact, amount));
        let known = reward.as_ref().and_then(|reward| self.reward_tallies.get(reward)).copied();
        let tally = known.unwrap_or_else(|| {
            let tally = self.fact(Fact::Tally(self.sources.len()));
            self.sources.push(Source { fact, amount, tally });
            tally
        });
        self.reward_tallies.extend(reward.map(|reward| (reward, tally)));
        vec![Step::add(fact, amount), Step::add(tally, 1)]
    }

    pub(super) fn see(&mut self, goal: Goal) -> Step {
        Step::See(self.model.goals.insert_full(goal).0)
    }

    pub(super) fn end(&mut self, ending: &str) -> Step {
        Step::End(self.model.goals.insert_full(Goal::Ending(ending.to_owned())).0)
    }

    /// A test whose outcome the prover cannot know. `cause` follows the words "it hangs on".
    pub(super) fn unknown(&mut self, cause: String) -> Test {
        Test::Unknown(self.model.causes.insert_full(cause).0)
    }

    pub(super) fn region_number(&self, region: &RegionId) -> i64 {
        self.region_numbers[region]
    }

    pub(super) fn text_number(&mut self, text: &str) -> i64 {
        self.texts.insert_full(text.to_owned()).0 as i64
    }

    /// Notes that something is owed.
    pub(super) fn owe(&mut self, debts: &mut Debts, debt: Debt) -> Step {
        debts.add(debt.clone(), true);
        self.mark(Fact::Owed(debt))
    }

    /// Cancels the debts that `is_void`.
    pub(super) fn cancel(
        &mut self,
        debts: &mut Debts,
        is_void: impl Fn(&Debt) -> bool,
    ) -> Vec<Step> {
        debts.take(is_void).into_iter().map(|owed| self.set(Fact::Owed(owed.debt), 0)).collect()
    }

    pub(super) fn room(&mut self, scene: &RegionId, room: Room) -> SiteId {
        self.site(SiteKey::Room(scene.clone(), room))
    }

    /// The steps that end a move at a site.
    pub(super) fn go(&mut self, key: SiteKey) -> Vec<Step> {
        if self.keys.len() >= MOST_SITES && !self.keys.contains(&key) {
            let mystery = Goal::Mystery("conversations with too many ways through them".to_owned());
            return vec![self.see(mystery), Step::Go(Next::Room)];
        }
        vec![Step::Go(Next::Site(self.site(key)))]
    }

    /// The steps that end a move by setting the party free, once the game has done what it owes.
    pub(super) fn go_free(&mut self, debts: Debts) -> Vec<Step> {
        if debts.is_empty() {
            vec![Step::Go(Next::Room)]
        } else {
            self.go(SiteKey::Aftermath(debts, None))
        }
    }

    /// A site that has been led to, and has no moves yet.
    pub(super) fn next_site(&mut self) -> Option<(SiteId, SiteKey)> {
        let key = self.keys.get_index(self.compiled)?.clone();
        self.compiled += 1;
        Some((self.compiled - 1, key))
    }

    /// Says what kind of site it is, unless it is an automatic one, and which shared lists it offers.
    pub(super) fn describe(&mut self, site: SiteId, kind: SiteKind, shared: Vec<usize>) {
        self.model.board.sites[site].kind = kind;
        self.model.board.sites[site].shared = shared;
    }

    pub(super) fn set_prompt(&mut self, site: SiteId, dialogue: &DialogueId, node: &NodeId) {
        self.model.prompts[site] = Some((dialogue.clone(), node.clone()));
    }

    /// Adds a move that can be made at a site while `need` holds.
    pub(super) fn offer(&mut self, site: SiteId, label: Label, need: Test, steps: Vec<Step>) {
        let made = self.new_move(label, need, steps);
        self.model.board.sites[site].moves.extend(made);
    }

    pub(super) fn count_moves(&self, site: SiteId) -> usize {
        self.model.board.sites[site].moves.len()
    }

    /// Puts `steps` at the beginning of a site's moves, from the one at `first` on.
    pub(super) fn begin_moves_with(&mut self, site: SiteId, first: usize, steps: &[Step]) {
        for made in &mut self.model.board.sites[site].moves[first..] {
            made.steps.splice(..0, steps.iter().cloned());
        }
    }

    /// Adds a move to a shared list.
    pub(super) fn share(&mut self, list: usize, label: Label, need: Test, steps: Vec<Step>) {
        let made = self.new_move(label, need, steps);
        self.model.board.shared[list].extend(made);
    }

    pub(super) fn new_shared_list(&mut self) -> usize {
        self.model.board.shared.push(Vec::new());
        self.model.board.shared.len() - 1
    }

    pub(super) fn item_name(&self, item: &ItemId) -> &'a str {
        self.campaign.item(item).map_or("", |item| &item.name)
    }

    pub(super) fn npc_name(&self, npc: &NpcId) -> &'a str {
        self.campaign.npc(npc).map_or("", |npc| &npc.name)
    }

    pub(super) fn region_name(&self, region: &RegionId) -> &'a str {
        self.campaign.region(region).map_or("", |region| &region.name)
    }

    pub(super) fn finish(mut self) -> Model {
        let board = &mut self.model.board;
        board.index_of = (0..board.sites.len()).map(Some).collect();
        board.limits = self.model.facts.iter().map(Fact::limits).collect();
        self.model.sources = sources::by_amount(&self.model, &self.sources);
        self.model
    }

    fn site(&mut self, key: SiteKey) -> SiteId {
        let scene = if let SiteKey::Room(scene, _) = &key { Some(scene.clone()) } else { None };
        let (id, is_new) = self.keys.insert_full(key);
        if is_new {
            let site =
                Site { id, kind: SiteKind::Automatic, moves: Vec::new(), shared: Vec::new() };
            self.model.board.sites.push(site);
            self.model.scenes.push(scene);
            self.model.prompts.push(None);
        }
        id
    }

    fn new_move(&mut self, label: Label, need: Test, mut steps: Vec<Step>) -> Option<Move> {
        match need {
            Test::Always(false) => return None,
            Test::Always(true) => {}
            _ => steps.insert(0, Step::Need(need)),
        }
        self.model.labels.push(label);
        Some(Move { id: self.model.labels.len() - 1, steps, is_granted: false })
    }

    fn first_value(&mut self, fact: &Fact) -> Range {
        let campaign = self.campaign;
        let settings = campaign.settings();
        Range::only(match fact {
            Fact::Flag(name) | Fact::Counter(name) | Fact::Text(name) => {
                match (fact, self.declared.get(name.as_str()).copied()) {
                    (Fact::Flag(_), Some(Value::Bool(is_set))) => (*is_set).into(),
                    (Fact::Counter(_), Some(Value::Number(number))) if number.fract() == 0.0 => {
                        *number as i64
                    }
                    (Fact::Counter(_), Some(Value::Number(number))) => {
                        return Range::new(number.floor() as i64, number.ceil() as i64);
                    }
                    (Fact::Text(_), Some(Value::Text(text))) => self.text_number(text),
                    _ => 0,
                }
            }
            Fact::Region => self.region_number(&settings.start),
            Fact::Visited(region) => {
                (*region == settings.start || region == campaign.host_of(&settings.start)).into()
            }
            Fact::Stock(npc, item) => campaign
                .npc(npc)
                .and_then(|npc| npc.stock.get(item))
                .map_or(0, |&count| count.into()),
            Fact::OwnGear(..) => 1,
            Fact::InParty(npc) => settings
                .party
                .iter()
                .take(settings.rules.party_size - 1)
                .any(|member| member == npc)
                .into(),
            Fact::Connected(way) => campaign.connection(way).is_some_and(|way| !way.absent).into(),
            _ => 0,
        })
    }
}
