//! What has just happened that the player should both see and hear.

use crate::sounds::Chime;
use rushlight_content::{Effect, ItemId, QuestId, RegionId};
use rushlight_sim::{ActorId, Event};
use std::collections::{BTreeMap, VecDeque};

const SECONDS: f32 = 3.5;
const MOST_SHOWN: usize = 3;
/// More than this would go on showing long after it was news. The log has it all.
const MOST_WAITING: usize = 12;

#[derive(Clone, PartialEq)]
pub(crate) enum Tiding {
    Level(Vec<ActorId>),
    Place(RegionId),
    Quest(QuestId),
    Item(ItemId, u32),
    Gold(u32),
}

#[derive(Default)]
pub(crate) struct News {
    /// Each with the seconds that it has left to show.
    tidings: VecDeque<(Tiding, f32)>,
    /// The sounds that have yet to be played.
    pub(crate) chimes_due: Vec<Chime>,
    /// What has come out of a container or off the fallen, which the player may still choose to leave.
    pub(crate) finds: BTreeMap<ItemId, u32>,
}

impl News {
    pub(super) fn handle_event(&mut self, event: &Event) {
        let (tiding, chime) = match event {
            Event::LevelledUp(id) => {
                // The party mostly rises together, and that is one piece of news.
                if let Some((Tiding::Level(risen), _)) = self.tidings.back_mut() {
                    if !risen.contains(id) {
                        risen.push(id.clone());
                    }
                    return;
                }
                (Tiding::Level(vec![id.clone()]), Chime::Level)
            }
            Event::RegionDiscovered(region) => (Tiding::Place(region.clone()), Chime::Discovery),
            Event::Happened(Effect::Quest(quest, _) | Effect::SetQuest(quest, _)) => {
                (Tiding::Quest(quest.clone()), Chime::Quest)
            }
            Event::Happened(Effect::Earn(gold @ 1..)) => (Tiding::Gold(*gold), Chime::Loot),
            Event::Happened(Effect::GiveItems(item, count @ 1..)) => {
                (Tiding::Item(item.clone(), *count), Chime::Loot)
            }
            _ => return,
        };
        if !self.chimes_due.contains(&chime) {
            self.chimes_due.push(chime);
        }
        if self.tidings.len() < MOST_WAITING
            && self.tidings.iter().all(|(known, _)| *known != tiding)
        {
            self.tidings.push_back((tiding, SECONDS));
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        for (_, seconds_left) in self.tidings.iter_mut().take(MOST_SHOWN) {
            *seconds_left -= seconds;
        }
        self.tidings.retain(|(_, seconds_left)| *seconds_left > 0.0);
    }

    pub(crate) fn shown(&self) -> impl Iterator<Item = &Tiding> {
        self.tidings.iter().take(MOST_SHOWN).map(|(tiding, _)| tiding)
    }
}
