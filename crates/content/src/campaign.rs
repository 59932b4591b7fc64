//! A campaign's content, known to be whole.

use crate::{
    Connection, ConnectionId, Creature, CreatureId, Dialogue, DialogueId, Effect, Equipment, Gear,
    GearLook, Item, ItemId, Kind, Miniatures, Name, Npc, NpcId, ObjectId, ObjectRecord, Quest,
    QuestId, Region, RegionId, Rename, Ruleset, Settings, Slot, Socket, Start, Theme, WorldFile,
    did_you_mean,
    parse_cache::Shared,
    records::table::Table,
    survey::{Role, Survey},
};
use indexmap::IndexMap;
use std::{
    borrow::Borrow,
    hash::Hash,
    path::{Path, PathBuf},
};

/// The newest version of the data format.
pub const FORMAT: u32 = 1;

/// Content in which every reference leads somewhere. Only loading makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    settings: Shared<Settings>,
    records: Records,
    /// An item for each keyword or bare model that someone starts out wearing.
    plain_gear: IndexMap<ItemId, Item>,
}

/// Whatever could be parsed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    pub(crate) settings: Option<Shared<Settings>>,
    pub(crate) world: Shared<WorldFile>,
    /// Indices into the world's list.
    regions: IndexMap<RegionId, usize>,
    connections: IndexMap<ConnectionId, usize>,
    /// For each region, the indices of its connections and of the zones inside it.
    links: Vec<(Vec<usize>, Vec<usize>)>,
    pub(crate) creatures: Shared<Table<CreatureId, Creature>>,
    pub(crate) ruleset: Ruleset,
    pub(crate) npcs: IndexMap<NpcId, Shared<Npc>>,
    pub(crate) dialogues: IndexMap<DialogueId, Shared<Dialogue>>,
    pub(crate) quests: IndexMap<QuestId, Shared<Quest>>,
    pub(crate) items: Shared<Table<ItemId, Item>>,
    pub(crate) objects: Shared<Table<ObjectId, ObjectRecord>>,
    pub(crate) miniatures: Shared<Miniatures>,
    pub(crate) theme: Shared<Theme>,
    pub(crate) renames: Shared<Vec<Rename>>,
}

/// The keys of any table.
pub(crate) trait Ids {
    fn has(&self, id: &str) -> bool;
    fn all(&self) -> Vec<&str>;
}

impl<Id: Borrow<str> + Eq + Hash, Record> Ids for IndexMap<Id, Record> {
    fn has(&self, id: &str) -> bool {
        self.contains_key(id)
    }

    fn all(&self) -> Vec<&str> {
        self.keys().map(Borrow::borrow).collect()
    }
}

impl Records {
    pub(crate) fn set_world(&mut self, world: Shared<WorldFile>) {
        self.regions = world.regions.iter().map(|region| region.id.clone()).zip(0..).collect();
        self.connections = world.connections.iter().map(|way| way.id.clone()).zip(0..).collect();
        self.links = vec![Default::default(); world.regions.len()];
        for (index, way) in world.connections.iter().enumerate() {
            [&way.from, &way.to]
                .into_iter()
                .filter_map(|end| self.regions.get(end))
                .for_each(|&end| self.links[end].0.push(index));
        }
        for (index, zone) in world.regions.iter().enumerate() {
            zone.inside
                .iter()
                .filter_map(|host| self.regions.get(host))
                .for_each(|&host| self.links[host].1.push(index));
        }
        self.world = world;
    }

    /// The ids that `name` must be one of. There are none for a kind that has no records, or an unknown owner.
    pub(crate) fn ids(&self, name: &Name) -> Option<&dyn Ids> {
        Some(match name.kind {
            Kind::Region => &self.regions,
            Kind::Connection => &self.connections,
            Kind::Creature => &self.creatures.0,
            Kind::Attribute => self.ruleset.attributes(),
            Kind::Skill => self.ruleset.skills(),
            Kind::Resource => self.ruleset.resources(),
            Kind::DamageType => self.ruleset.damage_types(),
            Kind::Slot => self.ruleset.slots(),
            Kind::Talent => self.ruleset.talents(),
            Kind::Class => self.ruleset.classes(),
            Kind::Ability => self.ruleset.abilities(),
            Kind::Status => self.ruleset.statuses(),
            Kind::Tactics => self.ruleset.tactics(),
            Kind::Missile => &self.miniatures.missiles,
            Kind::Npc => &self.npcs,
            Kind::Dialogue => &self.dialogues,
            Kind::Node => &self.dialogues.get(name.owner.as_str())?.nodes,
            Kind::Item => &self.items.0,
            Kind::Quest => &self.quests,
            Kind::Stage => &self.quests.get(name.owner.as_str())?.stages,
            Kind::Object => &self.objects.0,
            Kind::Ending => &self.settings.as_ref()?.endings,
            Kind::Armour => &self.miniatures.armour,
            Kind::Flag | Kind::Counter | Kind::Faction | Kind::Custom => {
                return None;
            }
        })
    }

    pub(crate) fn item_of(&self, gear: &Gear) -> Option<&Item> {
        match gear {
            Gear::Item(id) => self.items.0.get(id),
            Gear::Model(_) => None,
        }
    }
}

/// The folder that was given holds no campaign.
#[derive(Debug, thiserror::Error)]
#[error("there is no campaign in {}: it has no {} (choose another folder with -C)", .0.display(), Settings::PATH)]
pub struct NotACampaign(PathBuf);

/// The full path of `folder`, if it holds a campaign.
pub fn find_campaign(folder: &Path) -> Result<PathBuf, NotACampaign> {
    match folder.canonicalize() {
        Ok(root) if root.join(Settings::PATH).exists() => Ok(root),
        Ok(root) => Err(NotACampaign(root)),
        Err(_) => Err(NotACampaign(folder.to_owned())),
    }
}

impl Campaign {
    pub(crate) fn new(records: Records) -> Option<Self> {
        let settings = records.settings.clone()?;
        let classes = records.ruleset.classes().values().map(|class| &class.equipment);
        let outfits = records.npcs.values().map(|npc| &npc.equipment).chain(classes);
        let mut plain_gear = IndexMap::new();
        for (slot, gear) in
            [&settings.hero.equipment].into_iter().chain(outfits).flat_map(Equipment::worn)
        {
            if records.item_of(gear).is_none() {
                plain_gear.entry(gear.id()).or_insert_with(|| Item::standing_for(gear, slot));
            }
        }
        Some(Self { settings, records, plain_gear })
    }

    /// What `campaign.ron` says.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Fails with a sentence, and a hint if there is one, when `name` could have a record and has none.
    pub fn require(&self, name: &Name) -> Result<(), String> {
        let Some(ids) = self.records.ids(name).filter(|ids| !ids.has(&name.id)) else {
            return Ok(());
        };
        let hint = did_you_mean(&name.id, ids.all()).map(|hint| format!("; {hint}"));
        Err(format!("there is no {} `{}`{}", name.kind, name.id, hint.unwrap_or_default()))
    }

    /// Fails with a sentence if `effect`, which did not come from data, could not have.
    pub fn check_effect(&self, effect: &Effect) -> Result<(), String> {
        let survey = Survey::of(effect);
        for mention in &survey.mentions {
            if mention.name.kind.needs_record() || mention.role == Role::Requires {
                self.require(&mention.name)?;
            }
        }
        survey.faults.into_iter().next().map_or(Ok(()), |fault| Err(fault.message))
    }

    /// Every change of id so far, oldest first.
    pub fn renames(&self) -> &[Rename] {
        &self.records.renames
    }

    /// A name for `id` that no rename changes, by which its dice are seeded.
    pub fn lasting_id(&self, kind: Kind, id: &str) -> String {
        let mut id = id;
        for (index, rename) in self.renames().iter().enumerate().rev() {
            if rename.kind == kind && rename.to == id {
                id = &rename.from;
            } else if rename.kind == kind && rename.from == id {
                // Something else had this id until then, and keeps it as its lasting one.
                return format!("{id}#{index}");
            }
        }
        id.to_owned()
    }

    /// Every region, in the order of `world.ron`.
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.records.world.regions.iter()
    }

    /// The region with this id.
    pub fn region(&self, id: &RegionId) -> Option<&Region> {
        Some(&self.records.world.regions[*self.records.regions.get(id)?])
    }

    /// The region with this id, or a sentence that says there is none.
    pub fn find_region(&self, id: &RegionId) -> Result<&Region, String> {
        self.require(&Name::new(Kind::Region, id))?;
        Ok(&self.records.world.regions[self.records.regions[id]])
    }

    /// The region whose scene `id` plays in: its own, unless it is a zone inside another.
    pub fn host_of<'a>(&'a self, id: &'a RegionId) -> &'a RegionId {
        self.region(id).and_then(|region| region.inside.as_ref()).unwrap_or(id)
    }

    /// The zones that are drawn in this region's scene.
    pub fn zones_of(&self, id: &RegionId) -> impl Iterator<Item = &Region> + use<'_> {
        let zones = self.records.regions.get(id).map(|&index| &self.records.links[index].1);
        zones.into_iter().flatten().map(|&index| &self.records.world.regions[index])
    }

    /// The region with this id, and then the zones in its scene.
    pub fn regions_in_scene(&self, id: &RegionId) -> impl Iterator<Item = &Region> + use<'_> {
        self.region(id).into_iter().chain(self.zones_of(id))
    }

    /// Every connection, in the order of `world.ron`.
    pub fn connections(&self) -> impl Iterator<Item = &Connection> {
        self.records.world.connections.iter()
    }

    /// The connection with this id.
    pub fn connection(&self, id: &ConnectionId) -> Option<&Connection> {
        Some(&self.records.world.connections[*self.records.connections.get(id)?])
    }

    /// The connections that have this region at either end.
    pub fn connections_of(&self, id: &RegionId) -> impl Iterator<Item = &Connection> + use<'_> {
        let ways = self.records.regions.get(id).map(|&index| &self.records.links[index].0);
        ways.into_iter().flatten().map(|&index| &self.records.world.connections[index])
    }

    /// The kind of creature with this id.
    pub fn creature(&self, id: &CreatureId) -> Option<&Creature> {
        self.records.creatures.0.get(id)
    }

    /// What characters can be and do.
    pub fn ruleset(&self) -> &Ruleset {
        &self.records.ruleset
    }

    /// Every slot for gear: the four that are drawn, and then the campaign's own.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        let extra = self.ruleset().slots().keys().cloned().map(Slot::Extra);
        Socket::ALL.into_iter().map(Slot::from).chain(extra)
    }

    /// The start state with this name, or a sentence that says there is none.
    pub fn find_start(&self, name: &str) -> Result<&Start, String> {
        self.settings.starts.get(name).ok_or_else(|| {
            let known = self.settings.starts.keys();
            let hint = did_you_mean(name, known.clone())
                .unwrap_or_else(|| format!("the campaign has {:?}", Vec::from_iter(known)));
            format!("there is no start `{name}`; {hint}")
        })
    }

    /// Every NPC, in the order of their files' names.
    pub fn npcs(&self) -> impl Iterator<Item = &Npc> {
        self.records.npcs.values().map(|npc| &**npc)
    }

    /// The NPC with this id.
    pub fn npc(&self, id: &NpcId) -> Option<&Npc> {
        self.records.npcs.get(id).map(|npc| &**npc)
    }

    /// The dialogue with this id.
    pub fn dialogue(&self, id: &DialogueId) -> Option<&Dialogue> {
        self.records.dialogues.get(id).map(|tree| &**tree)
    }

    /// The tree that is named after the NPC, or else the one that their record names.
    pub fn dialogue_of(&self, npc: &Npc) -> Option<&Dialogue> {
        npc.dialogue_ids().find_map(|id| self.dialogue(&id))
    }

    /// The quest with this id.
    pub fn quest(&self, id: &QuestId) -> Option<&Quest> {
        self.records.quests.get(id).map(|quest| &**quest)
    }

    /// What the object with this id does.
    pub fn object(&self, id: &ObjectId) -> Option<&ObjectRecord> {
        self.records.objects.0.get(id)
    }

    /// Every dialogue, from RON and from scripts.
    pub fn dialogues(&self) -> impl Iterator<Item = &Dialogue> {
        self.records.dialogues.values().map(|dialogue| &**dialogue)
    }

    /// The script that has a node of this title: the script `from` if it has, or else any other.
    pub fn find_title(&self, title: &str, from: &DialogueId) -> Option<&Dialogue> {
        let has_it = |dialogue: &&Dialogue| {
            dialogue.script.is_some() && !title.contains('~') && dialogue.nodes.contains_key(title)
        };
        self.dialogue(from).filter(has_it).or_else(|| self.dialogues().find(has_it))
    }

    /// The NPC whom a line's speaker means: by their id in any case, or else by their name or its first word.
    pub fn npc_called(&self, speaker: &str) -> Option<&Npc> {
        let by_id =
            self.npc(&speaker.into()).or_else(|| self.npc(&speaker.to_lowercase().as_str().into()));
        by_id.or_else(|| self.npcs().find(|npc| npc.name == speaker)).or_else(|| {
            let mut namesakes =
                self.npcs().filter(|npc| npc.name.split(' ').next() == Some(speaker));
            namesakes.next().filter(|_| namesakes.next().is_none())
        })
    }

    /// The item with this id. Starting gear that has no record counts as an item with only a name and a slot.
    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.records.items.0.get(id).or_else(|| self.plain_gear.get(id))
    }

    /// Every item: those that have records, and then the starting gear that has none.
    pub fn items(&self) -> impl Iterator<Item = (&ItemId, &Item)> {
        self.records.items.0.iter().chain(&self.plain_gear)
    }

    /// The record of `gear`, if it has one.
    pub fn item_of(&self, gear: &Gear) -> Option<&Item> {
        self.records.item_of(gear)
    }

    /// What `miniatures.ron` says.
    pub fn miniatures(&self) -> &Miniatures {
        &self.records.miniatures
    }

    /// What `theme.ron` says.
    pub fn theme(&self) -> &Theme {
        &self.records.theme
    }

    /// How `gear` is drawn at `socket`.
    pub fn look_of<'a>(&'a self, socket: Socket, gear: &'a Gear) -> GearLook<'a> {
        self.miniatures().look(socket, gear, self.item_of(gear))
    }

    /// Why `gear` cannot go in `slot`, if it cannot.
    pub fn misfit(&self, slot: &Slot, gear: &Gear) -> Option<String> {
        self.miniatures().misfit(slot, gear, self.item_of(gear))
    }
}
