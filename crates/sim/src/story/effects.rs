//! What each effect does to the story.

use super::{Rulebook, Story};
use crate::ActorId;
use rushlight_content::{Campaign, Effect, ItemId, NpcId, QuestId, Settings, StageId};
use std::collections::BTreeMap;

/// Custom effects could otherwise call each other for ever.
const MOST_EFFECTS: usize = 100_000;

impl Story {
    /// Returns what really happened: with rewards and custom effects spelt out, amounts cut to what
    /// there was, and those that changed nothing left out.
    pub fn apply(&mut self, rules: Rulebook, effects: &[Effect]) -> Vec<Effect> {
        let mut pending: Vec<_> = effects.iter().rev().cloned().collect();
        let mut happened = Vec::new();
        for _ in 0..MOST_EFFECTS {
            let Some(effect) = pending.pop() else { break };
            let follow = match &effect {
                Effect::Quest(quest, stage) if !self.stages(quest).contains(stage) => rules
                    .campaign
                    .quest(quest)
                    .and_then(|quest| Some(quest.stages.get(stage)?.effects.clone())),
                Effect::Custom(name) => {
                    rules.customs.effects.get(name).map(|effects| effects(self))
                }
                _ => None,
            };
            pending.extend(follow.into_iter().flatten().rev());
            happened.extend(self.change(rules.campaign, effect));
        }
        happened
    }

    fn change(&mut self, campaign: &Campaign, effect: Effect) -> Option<Effect> {
        let add = |numbers: &mut BTreeMap<String, i32>, name: &String, amount: i32| {
            let number = numbers.entry(name.clone()).or_default();
            *number = number.saturating_add(amount);
        };
        match &effect {
            Effect::Set(flag) => self.flags.insert(flag.clone()).then_some(())?,
            Effect::Clear(flag) => self.flags.remove(flag).then_some(())?,
            Effect::Add(counter, amount) => add(&mut self.counters, counter, *amount),
            Effect::SetCounter(counter, value) => {
                *self.counters.entry(counter.clone()).or_default() = *value
            }
            Effect::Give(item) => return self.change(campaign, Effect::GiveItems(item.clone(), 1)),
            Effect::GiveItems(item, count) => self.stow(item, (*count).into()),
            Effect::Take(item) => return self.take(campaign, item, 1),
            Effect::TakeItems(item, count) => return self.take(campaign, item, *count),
            Effect::Earn(gold) => self.gold = self.gold.saturating_add(*gold),
            Effect::Pay(gold) => {
                let paid = self.gold.min(*gold);
                self.gold -= paid;
                return (paid > 0).then_some(Effect::Pay(paid));
            }
            Effect::Quest(quest, stage) => self.advance(quest, stage)?,
            Effect::Experience(points) => self.experience = self.experience.saturating_add(*points),
            Effect::Level(level) => {
                let needed = campaign
                    .settings()
                    .rules
                    .levels
                    .iter()
                    .take(level.saturating_sub(1) as usize)
                    .next_back()?;
                return self
                    .change(campaign, Effect::Experience(needed.checked_sub(self.experience)?));
            }
            Effect::Reputation(faction, amount) => add(&mut self.reputation, faction, *amount),
            Effect::Learn(ability) => self.abilities.insert(ability.clone()).then_some(())?,
            Effect::Forget(ability) => self.abilities.remove(ability).then_some(())?,
            Effect::Wait(hours) => self.hours += f64::from(*hours),
            Effect::WaitUntil(hour) => {
                self.hours = (self.hours - f64::from(*hour)).div_euclid(24.0) * 24.0
                    + 24.0
                    + f64::from(*hour)
            }
            Effect::Visit(region) => drop(self.visits.entry(region.clone()).or_insert(1)),
            Effect::Recruit(npc) => self.enrol(campaign, npc, true)?,
            Effect::Dismiss(npc) => self.enrol(campaign, npc, false)?,
            Effect::Open(object) | Effect::Shut(object) => {
                let is_open = matches!(effect, Effect::Open(_));
                (self.opened.insert(object.clone(), is_open) != Some(is_open)).then_some(())?;
            }
            Effect::End(ending) => {
                self.ending.is_none().then(|| self.ending = Some(ending.clone()))?
            }
            Effect::Unlock(way) => {
                (self.unlocked.insert(way.clone(), true) != Some(true)).then_some(())?
            }
            Effect::Lock(way) => drop(self.unlocked.insert(way.clone(), false)),
            Effect::Connect(way) | Effect::Disconnect(way) => {
                self.connected.insert(way.clone(), matches!(effect, Effect::Connect(_)));
            }
            Effect::Alarm(change) => self.worry(campaign, None, *change),
            Effect::Custom(_) => return None,
            // The rest are for the world to carry out.
            _ => {}
        }
        Some(effect)
    }

    /// From the pack first, and then off people's backs.
    fn take(&mut self, campaign: &Campaign, item: &ItemId, count: u32) -> Option<Effect> {
        let (taken, packed) =
            (count.min(self.count(campaign, item)), *self.pack.get(item).unwrap_or(&0));
        self.stow(item, -i64::from(count));
        for slot in
            self.wearers(campaign, item).into_iter().take(count.saturating_sub(packed) as usize)
        {
            self.equipped.insert(slot, None);
        }
        (taken > 0).then(|| Effect::TakeItems(item.clone(), taken))
    }

    fn advance(&mut self, quest: &QuestId, stage: &StageId) -> Option<()> {
        match self.quests.iter_mut().find(|(id, _)| id == quest) {
            Some((_, stages)) if stages.last() == Some(stage) => return None,
            Some((_, stages)) => {
                stages.retain(|earlier| earlier != stage);
                stages.push(stage.clone());
            }
            None => self.quests.push((quest.clone(), vec![stage.clone()])),
        }
        Some(())
    }

    fn enrol(&mut self, campaign: &Campaign, npc: &NpcId, joins: bool) -> Option<()> {
        let party = self.party(campaign);
        let has_room = !joins || party.len() < Settings::LARGEST_PARTY;
        (party.contains(&ActorId::Npc(npc.clone())) != joins && has_room).then(|| {
            self.muster_roll.retain(|(id, _)| id != npc);
            self.muster_roll.push((npc.clone(), joins));
        })
    }
}
