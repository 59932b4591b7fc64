//! Brings a save up to date with the ids that have changed since it was made.

use super::format2::{
    StoredCharacter, StoredCheckSite, StoredErrand, StoredGame, StoredOrder, StoredPartner,
    StoredStance, StoredStory,
};
use crate::actor::ActorId;
use rushlight_content::{DialogueId, Gear, Kind, NodeId, ObjectId, Rename, Slot, ValueKind};
use std::mem;

/// Applies those of `renames` that `game` has not followed yet, and says whether there were any.
pub(super) fn follow(game: &mut StoredGame, renames: &[Rename]) -> bool {
    let mut followed = mem::replace(&mut game.renames, renames.to_vec());
    let mut has_changed = false;
    for rename in renames {
        // They are matched one by one, since an id may be changed the same way twice.
        match followed.iter().position(|earlier| earlier == rename) {
            Some(index) => _ = followed.remove(index),
            None => {
                Renamer(rename).game(game);
                has_changed = true;
            }
        }
    }
    has_changed
}

/// Changes one id wherever a save holds it.
struct Renamer<'a>(&'a Rename);

impl Renamer<'_> {
    fn game(&self, game: &mut StoredGame) {
        self.story(&mut game.story);
        self.ids(Kind::Quest, &mut game.notebook.tracked);
        self.ids(Kind::Region, &mut game.notebook.journey);
        for pile in &mut game.notebook.piles {
            self.ids(Kind::Region, [&mut pile.scene]);
            self.ids(Kind::Item, keys(&mut pile.items));
        }
        self.ids(Kind::Region, [&mut game.scene.region].into_iter().chain(&mut game.scene.zone));
        self.ids(Kind::Region, game.fogs.iter_mut().map(|(region, _)| region));
        self.ids(Kind::Npc, game.shop.iter_mut().chain(&mut game.scene.summoned));
        self.ids(Kind::Connection, &mut game.spying);
        self.ids(Kind::Connection, game.modes.iter_mut().flat_map(|mode| &mut mode.crossing));
        self.objects(&mut game.scene.pressed_triggers);
        self.actors(game.selected.iter_mut().chain(&mut game.foes));
        self.actors(game.scene.actors.iter_mut().map(|actor| &mut actor.id));
        for (fighter, stance) in &mut game.stances {
            self.actors([fighter]);
            self.stance(stance);
        }
        match &mut game.errand {
            Some(StoredErrand::Talk(npc)) => self.ids(Kind::Npc, [npc]),
            Some(StoredErrand::Use(user, object)) => {
                self.actors([user]);
                self.objects([object]);
            }
            Some(StoredErrand::Travel(leader, connection)) => {
                self.actors([leader]);
                self.ids(Kind::Connection, [connection]);
            }
            None => {}
        }
        if let Some(talk) = &mut game.talk {
            match &mut talk.partner {
                StoredPartner::Npc(npc) => self.ids(Kind::Npc, [npc]),
                StoredPartner::Object(object) => self.objects([object]),
                StoredPartner::Nobody => {}
            }
            if let Some(progress) = &mut talk.progress {
                let paths = progress.detours.iter_mut().chain([&mut progress.at]);
                self.nodes(paths.map(|(dialogue, node)| (dialogue, node)));
                if let Some(staging) = &mut progress.staging {
                    self.ids(Kind::Npc, &mut staging.camera);
                    self.actors(keys(&mut staging.walks));
                }
            }
            self.nodes(talk.trail.iter_mut().map(|(dialogue, node)| (dialogue, node)));
        }
        self.ids(Kind::Dialogue, &mut game.pending_talks);
        for (dialogue, nodes) in &mut game.landmarks {
            for (node, mark) in nodes {
                self.node(dialogue, node);
                self.node(dialogue, &mut mark.group);
            }
            self.ids(Kind::Dialogue, [dialogue]);
        }
        let quotes = game.log.lines.iter_mut().flat_map(|line| &mut line.quoting);
        self.nodes(quotes.map(|quote| (&mut quote.tree, &mut quote.node)));
    }

    fn story(&self, story: &mut StoredStory) {
        self.ids(Kind::Flag, &mut story.flags);
        self.ids(Kind::Counter, keys(&mut story.counters));
        self.ids(Kind::Item, keys(&mut story.pack));
        self.ids(Kind::Faction, keys(&mut story.reputation));
        self.ids(Kind::Ability, &mut story.abilities);
        self.ids(Kind::Region, keys(&mut story.visits).chain(keys(&mut story.objectives)));
        self.ids(Kind::Npc, keys(&mut story.party_changes));
        self.ids(Kind::Connection, keys(&mut story.unlocked).chain(keys(&mut story.connected)));
        self.ids(Kind::Ending, &mut story.ending);
        self.objects(keys(&mut story.opened).chain(&mut story.used).chain(&mut story.found_traps));
        self.nodes(story.heard.iter_mut().map(|(dialogue, node)| (dialogue, node)));
        let scripts = &mut story.scripts;
        self.ids(Kind::Counter, keys(&mut scripts.fractions).chain(keys(&mut scripts.texts)));
        for (name, value) in &mut scripts.declared {
            self.ids(
                if value.kind() == ValueKind::Bool { Kind::Flag } else { Kind::Counter },
                [name],
            );
        }
        self.nodes(keys(&mut scripts.visits).map(|(dialogue, node)| (dialogue, node)));
        self.ids(Kind::Npc, keys(&mut story.remarks));
        for (creature, region, _) in &mut story.spawned {
            self.ids(Kind::Creature, [creature]);
            self.ids(Kind::Region, [region]);
        }
        for (quest, stages) in &mut story.quests {
            if quest.as_str() == self.0.owner {
                self.ids(Kind::Stage, stages);
            }
            self.ids(Kind::Quest, [quest]);
        }
        for (dialogue, marks) in &mut story.choices {
            for mark in marks {
                self.node(dialogue, &mut mark.group);
            }
            self.ids(Kind::Dialogue, [dialogue]);
        }
        for (trader, item) in keys(&mut story.traded) {
            self.ids(Kind::Npc, [trader]);
            self.ids(Kind::Item, [item]);
        }
        for (id, character) in &mut story.characters {
            self.actors([id]);
            self.character(character);
        }
        if let Some(hero) = &mut story.hero {
            self.ids(Kind::Class, &mut hero.class);
            self.ids(Kind::Attribute, keys(&mut hero.attributes));
        }
        for check in &mut story.checks {
            self.ids(Kind::Skill, [&mut check.skill]);
            match &mut check.site {
                StoredCheckSite::Talk(dialogue, node, _) => {
                    self.nodes([(dialogue, node)].into_iter())
                }
                StoredCheckSite::Object(object)
                | StoredCheckSite::FindingTrap(object)
                | StoredCheckSite::DisarmingTrap(object) => self.objects([object]),
                StoredCheckSite::Watcher(actor, _) => self.actors([actor]),
            }
        }
    }

    fn character(&self, character: &mut StoredCharacter) {
        self.ids(Kind::Region, character.moved_to.iter_mut().map(|(region, _)| region));
        for (slot, gear) in &mut character.equipment {
            if let Slot::Extra(slot) = slot {
                self.ids(Kind::Slot, [slot]);
            }
            if let Some(Gear::Item(item)) = gear {
                self.ids(Kind::Item, [item]);
            }
        }
        self.ids(Kind::Talent, character.talents.iter_mut().map(|(_, talent)| talent));
        self.ids(Kind::Ability, &mut character.taught);
        self.ids(Kind::Resource, keys(&mut character.spent));
        self.actors(character.conjured.iter_mut().map(|(by, _)| by));
        for status in &mut character.statuses {
            self.ids(Kind::Status, [&mut status.id]);
            self.actors([&mut status.source]);
        }
    }

    fn stance(&self, stance: &mut StoredStance) {
        self.ids(Kind::Ability, keys(&mut stance.cooldowns));
        self.ids(Kind::Tactics, keys(&mut stance.done).chain(&mut stance.phase));
        if let Some(StoredOrder::UseOn(ability, item, _) | StoredOrder::UseAt(ability, item, _)) =
            &mut stance.order
        {
            self.ids(Kind::Ability, [ability]);
            self.ids(Kind::Item, item);
        }
        match &mut stance.order {
            Some(StoredOrder::Attack(target) | StoredOrder::UseOn(_, _, target)) => {
                self.actors([target])
            }
            Some(StoredOrder::Open(door)) => self.objects([door]),
            Some(StoredOrder::UseAt(..) | StoredOrder::Go(_)) | None => {}
        }
    }

    /// Renames those of `ids`, which are all of `kind`, that are the old id.
    fn ids<'b, Id>(&self, kind: Kind, ids: impl IntoIterator<Item = &'b mut Id>)
    where
        Id: AsRef<str> + for<'text> From<&'text str> + 'b,
    {
        for id in ids {
            if self.0.kind == kind && id.as_ref() == self.0.from {
                *id = self.0.to.as_str().into();
            }
        }
    }

    fn nodes<'b>(&self, nodes: impl Iterator<Item = (&'b mut DialogueId, &'b mut NodeId)>) {
        for (dialogue, node) in nodes {
            self.node(dialogue, node);
            self.ids(Kind::Dialogue, [dialogue]);
        }
    }

    /// The ids of a script's nodes begin with the title that they are under.
    fn node<Id: AsRef<str> + for<'text> From<&'text str>>(
        &self,
        dialogue: &DialogueId,
        node: &mut Id,
    ) {
        let Rename { kind, owner, from, to } = self.0;
        if *kind == Kind::Node
            && dialogue.as_str() == owner
            && let Some(rest) = node.as_ref().strip_prefix(from.as_str())
            && (rest.is_empty() || rest.starts_with(['~', '.']))
        {
            *node = format!("{to}{rest}").as_str().into();
        }
    }

    fn actors<'b>(&self, ids: impl IntoIterator<Item = &'b mut String>) {
        for text in ids {
            let mut id = ActorId::from(text.as_str());
            match &mut id {
                ActorId::Npc(npc) => self.ids(Kind::Npc, [npc]),
                ActorId::Creature(kind, _) => self.ids(Kind::Creature, [kind]),
                ActorId::Hero | ActorId::Node(_) => {}
            }
            *text = id.to_string();
        }
    }

    /// An object is known by a record's id or a node's name, and `#2` for the second of that name.
    /// A thing to gather is `REGION-1-day-1`. The story puts `REGION/` before any that is not a record's.
    fn objects<'b>(&self, ids: impl IntoIterator<Item = &'b mut ObjectId>) {
        let Rename { kind, from, to, .. } = self.0;
        for id in ids {
            let (mut region, mut name) = match id.as_str().split_once('/') {
                Some((region, name)) if id.as_str() != from => {
                    (Some(region.to_owned()), name.to_owned())
                }
                _ => (None, id.to_string()),
            };
            self.ids(Kind::Region, &mut region);
            if let Some(rest) = name.strip_prefix(from.as_str()) {
                let is_record = *kind == Kind::Object && (rest.is_empty() || rest.starts_with('#'));
                if is_record || *kind == Kind::Region && is_gathering_suffix(rest) {
                    name = format!("{to}{rest}");
                }
            }
            *id = region.map_or(name.clone(), |region| format!("{region}/{name}")).as_str().into();
        }
    }
}

/// Whether `text` is like `-1-day-1`.
fn is_gathering_suffix(text: &str) -> bool {
    let numbers = text.strip_prefix('-').and_then(|text| text.split_once("-day-"));
    numbers.is_some_and(|(number, day)| number.parse::<u32>().is_ok() && day.parse::<u32>().is_ok())
}

fn keys<Key, Value>(pairs: &mut [(Key, Value)]) -> impl Iterator<Item = &mut Key> {
    pairs.iter_mut().map(|(key, _)| key)
}
