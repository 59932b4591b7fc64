//! Checks what no single file can: that each id is defined once and each reference leads somewhere.

mod assets;
mod looks;
mod names;

use crate::{
    AssetPath, Dialogue, Hero, Npc, Problem, Settings,
    files::{
        draft::{Draft, Parsed},
        outline::Place,
    },
    records::region::WorldFile,
};
use assets::Assets;
use names::Names;
use std::{collections::BTreeSet, path::Path};

/// Returns the assets that the data names and that exist.
pub(crate) fn validate(
    root: &Path,
    draft: &Draft,
    problems: &mut Vec<Problem>,
) -> BTreeSet<AssetPath> {
    let mut regions = Names::unknowable("region");
    if let Some(Parsed { record, source }) = &draft.world {
        regions = Names::new("region");
        for (index, region) in record.regions.iter().enumerate() {
            let place = Place::top("regions").item(index).field("id");
            problems.extend(regions.define(region.id.as_str(), source, &place));
        }
    }
    let mut checker = Checker {
        regions,
        npcs: Names::of_folder("NPC", &draft.npcs, |npc| npc.id.as_str(), problems),
        dialogues: Names::of_folder(
            "dialogue",
            &draft.dialogues,
            |tree| tree.id.as_str(),
            problems,
        ),
        draft,
        assets: Assets::new(root),
        problems,
    };
    draft.settings.iter().for_each(|file| checker.settings(file));
    draft.world.iter().for_each(|file| checker.world(file));
    draft.npcs.files.iter().for_each(|file| checker.npc(file));
    draft.dialogues.files.iter().for_each(|file| checker.dialogue(file));
    draft.items.iter().for_each(|file| checker.items(file));
    draft.miniatures.iter().for_each(|file| checker.miniatures(file));
    checker.assets.found
}

struct Checker<'a> {
    regions: Names<'a>,
    npcs: Names<'a>,
    dialogues: Names<'a>,
    draft: &'a Draft,
    assets: Assets<'a>,
    problems: &'a mut Vec<Problem>,
}

impl Checker<'_> {
    fn settings(&mut self, Parsed { record, source }: &Parsed<Settings>) {
        self.problems.extend(self.regions.find(&record.start, source, &Place::top("start")));
        for (index, companion) in record.party.iter().enumerate() {
            let place = Place::top("party").item(index);
            if index + 1 == Settings::LARGEST_PARTY {
                let most = Settings::LARGEST_PARTY;
                let message = format!("a party holds {most} at most, the hero included");
                self.problems.push(source.problem(&place, message));
                break;
            } else if record.party[..index].contains(companion) {
                self.problems
                    .push(source.problem(&place, format!("`{companion}` is listed twice")));
            }
            self.problems.extend(self.npcs.find(companion, source, &place));
        }
        self.outfit(&record.hero.miniature, &record.hero.equipment, source, &Place::top("hero"));
    }

    fn world(&mut self, Parsed { record, source }: &Parsed<WorldFile>) {
        for (index, region) in record.regions.iter().enumerate() {
            if let Some(scene) = &region.scene {
                let place = Place::top("regions").item(index).field("scene");
                self.problems.extend(self.assets.file(scene, &["rgs"], source, &place));
            }
        }
    }

    fn npc(&mut self, Parsed { record, source }: &Parsed<Npc>) {
        if record.id.as_str() == Hero::ID {
            let message = format!("the id `{}` belongs to the player's character", Hero::ID);
            self.problems.push(source.problem(&Place::top("id"), message));
        }
        self.problems.extend(self.regions.find(&record.region, source, &Place::top("region")));
        if let Some(dialogue) = &record.dialogue {
            self.problems.extend(self.dialogues.find(dialogue, source, &Place::top("dialogue")));
        }
        self.outfit(&record.miniature, &record.equipment, source, &Place::default());
    }

    fn dialogue(&mut self, Parsed { record, source }: &Parsed<Dialogue>) {
        let nodes = Names::of_keys("node", record.nodes.keys().map(AsRef::as_ref), source);
        self.problems.extend(nodes.find(&record.start, source, &Place::top("start")));
        for (id, node) in &record.nodes {
            for (index, reply) in node.replies.iter().enumerate() {
                if let Some(next) = &reply.next {
                    let place = Place::top("nodes").field(id).field("replies").item(index);
                    self.problems.extend(nodes.find(next, source, &place.field("next")));
                }
            }
        }
    }
}
