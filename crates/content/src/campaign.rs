//! A campaign's content, known to be whole.

use crate::{
    AssetPath, Dialogue, DialogueId, Gear, GearLook, Item, ItemId, Miniatures, Npc, NpcId, Problem,
    Region, RegionId, Settings, Slot, did_you_mean,
    files::draft::{Draft, SETTINGS},
    validate::validate,
};
use indexmap::IndexMap;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

/// The newest version of the data format.
pub const FORMAT: u32 = 1;

/// Content in which every reference leads somewhere. Only loading makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Campaign {
    settings: Settings,
    regions: IndexMap<RegionId, Region>,
    npcs: IndexMap<NpcId, Npc>,
    dialogues: IndexMap<DialogueId, Dialogue>,
    items: IndexMap<ItemId, Item>,
    miniatures: Miniatures,
}

/// What reading a campaign's folder found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The content, unless one of the problems is an error.
    pub campaign: Option<Campaign>,
    /// Every problem, by file and line.
    pub problems: Vec<Problem>,
    /// The files that data names and that exist, as far as it could be read.
    pub assets: BTreeSet<AssetPath>,
}

impl Loaded {
    /// Those of the assets that have this extension.
    pub fn assets_of_kind(&self, extension: &str) -> impl Iterator<Item = &AssetPath> {
        self.assets.iter().filter(move |asset| asset.has_extension(extension))
    }
}

/// The folder that was given holds no campaign.
#[derive(Debug, thiserror::Error)]
#[error("there is no campaign in {0}: it has no {SETTINGS} (choose another folder with -C)")]
pub struct NotACampaign(PathBuf);

/// The full path of `folder`, if it holds a campaign.
pub fn find_campaign(folder: &Path) -> Result<PathBuf, NotACampaign> {
    match folder.canonicalize() {
        Ok(root) if root.join(SETTINGS).exists() => Ok(root),
        Ok(root) => Err(NotACampaign(root)),
        Err(_) => Err(NotACampaign(folder.to_owned())),
    }
}

impl Campaign {
    /// Reads and checks the data of the campaign in the folder `root`.
    pub fn load(root: &Path) -> Loaded {
        let mut problems = Vec::new();
        let draft = Draft::read(root, &mut problems);
        let assets = validate(root, &draft, &mut problems);
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));

        Loaded {
            assets,
            campaign: Self::assemble(draft).filter(|_| !problems.iter().any(Problem::is_error)),
            problems,
        }
    }

    fn assemble(draft: Draft) -> Option<Self> {
        let regions = draft.world?.record.regions.into_iter();
        let npcs = draft.npcs.files.into_iter().map(|file| file.record);
        let dialogues = draft.dialogues.files.into_iter().map(|file| file.record);
        Some(Self {
            settings: draft.settings?.record,
            items: draft.items?.record.items,
            miniatures: draft.miniatures?.record,
            regions: regions.map(|region| (region.id.clone(), region)).collect(),
            npcs: npcs.map(|npc| (npc.id.clone(), npc)).collect(),
            dialogues: dialogues.map(|tree| (tree.id.clone(), tree)).collect(),
        })
    }

    /// What `campaign.ron` says.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Every region, in the order of `world.ron`.
    pub fn regions(&self) -> impl Iterator<Item = &Region> {
        self.regions.values()
    }

    /// The region with this id.
    pub fn region(&self, id: &RegionId) -> Option<&Region> {
        self.regions.get(id)
    }

    /// The region with this id, or a sentence that says there is none.
    pub fn find_region(&self, id: &RegionId) -> Result<&Region, String> {
        self.region(id).ok_or_else(|| {
            let hint = did_you_mean(id.as_str(), self.regions.keys());
            format!(
                "there is no region `{id}`{}",
                hint.map(|hint| format!("; {hint}")).unwrap_or_default()
            )
        })
    }

    /// Every NPC, in the order of their files' names.
    pub fn npcs(&self) -> impl Iterator<Item = &Npc> {
        self.npcs.values()
    }

    /// The NPC with this id.
    pub fn npc(&self, id: &NpcId) -> Option<&Npc> {
        self.npcs.get(id)
    }

    /// The item with this id.
    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.items.get(id)
    }

    /// What `miniatures.ron` says.
    pub fn miniatures(&self) -> &Miniatures {
        &self.miniatures
    }

    /// How `gear` is drawn in `slot`.
    pub fn look_of<'a>(&'a self, slot: Slot, gear: &'a Gear) -> GearLook<'a> {
        self.miniatures.look(slot, gear, self.item_of(gear))
    }

    /// Why `gear` cannot go in `slot`, if it cannot.
    pub fn misfit(&self, slot: Slot, gear: &Gear) -> Option<String> {
        self.miniatures.misfit(slot, gear, self.item_of(gear))
    }

    /// The record of `gear`, if it has one.
    pub fn item_of(&self, gear: &Gear) -> Option<&Item> {
        match gear {
            Gear::Item(id) => self.item(id),
            Gear::Model(_) => None,
        }
    }

    /// The dialogue with this id.
    pub fn dialogue(&self, id: &DialogueId) -> Option<&Dialogue> {
        self.dialogues.get(id)
    }

    /// The dialogue that has the NPC's id, or else the one that its record names.
    pub fn dialogue_of(&self, npc: &Npc) -> Option<&Dialogue> {
        (self.dialogues.get(npc.id.as_str())).or_else(|| self.dialogue(npc.dialogue.as_ref()?))
    }
}
