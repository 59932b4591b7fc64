//! What a list of effects may change. What it does change is left to the story.

use super::{Fact, FactChange, FactId, Facts, Goal, WorldFact};
use rushlight_content::{Effect, Gear, ItemId, NpcId, QuestId, Settings, StageId};
use rushlight_sim::rules::effects;
use std::collections::HashSet;

#[derive(Default)]
pub(crate) struct Forecast {
    pub(crate) changes: Vec<FactChange>,
    pub(crate) goals: Vec<Goal>,
    /// The effects that end the game, move the party, or open a fight or a shop, each with its `unless`.
    pub(crate) turns: Vec<(Effect, Vec<FactId>)>,
}

impl Forecast {
    /// `companions` are all who can ever be in the party.
    pub(crate) fn of(effects: &[Effect], facts: &mut Facts, companions: &[NpcId]) -> Self {
        let mut forecaster =
            Forecaster { facts, companions, forecast: Self::default(), unless: Vec::new() };
        let mut pending = Vec::from_iter(effects.iter().rev().map(|effect| (effect, Vec::new())));
        let campaign = forecaster.facts.campaign;
        let mut rewarded = HashSet::new();
        while let Some((effect, unless)) = pending.pop() {
            forecaster.unless = unless;
            forecaster.add(effect);
            if let Effect::Quest(quest, stage) = effect
                && rewarded.insert((quest, stage))
            {
                let reached = forecaster.facts.id(Fact::Reached(quest.clone(), stage.clone()));
                let rewards = effects::rewards(campaign, quest, stage).iter();
                pending.extend(
                    rewards
                        .rev()
                        .map(|reward| (reward, [&forecaster.unless[..], &[reached]].concat())),
                );
            }
        }
        forecaster.forecast
    }
}

struct Forecaster<'a, 'b> {
    facts: &'a mut Facts<'b>,
    companions: &'a [NpcId],
    forecast: Forecast,
    unless: Vec<FactId>,
}

impl Forecaster<'_, '_> {
    fn add(&mut self, effect: &Effect) {
        match effect.clone() {
            Effect::Set(flag) => self.change(Fact::Flag(flag), 1),
            Effect::Clear(flag) => self.change(Fact::Flag(flag), -1),
            Effect::Learn(ability) => self.change(Fact::Ability(ability), 1),
            Effect::Forget(ability) => self.change(Fact::Ability(ability), -1),
            Effect::Add(name, amount) => self.change(Fact::Counter(name), amount.into()),
            Effect::Reputation(name, amount) => self.change(Fact::Reputation(name), amount.into()),
            Effect::Earn(gold) => self.change(Fact::Gold, gold.into()),
            Effect::Pay(gold) => self.change(Fact::Gold, -i64::from(gold)),
            Effect::Experience(points) => self.change(Fact::Experience, points.into()),
            Effect::Level(_) => self.change_by(Fact::Experience, 1, vec![Fact::Experience]),
            Effect::SetCounter(name, value) => {
                let reach = i64::from(value).abs() + 1;
                [reach, -reach]
                    .into_iter()
                    .for_each(|amount| self.change(Fact::Counter(name.clone()), amount));
            }
            Effect::Give(item) => self.change_items(item, 1),
            Effect::GiveItems(item, count) => self.change_items(item, count.into()),
            Effect::Take(item) => self.change_items(item, -1),
            Effect::TakeItems(item, count) => self.change_items(item, -i64::from(count)),
            Effect::Quest(quest, stage) => self.advance(quest, stage),
            Effect::Visit(region) => self.change(Fact::Visited(region), 1),
            Effect::Recruit(npc) => self.change_party(npc, 1),
            Effect::Dismiss(npc) => self.change_party(npc, -1),
            Effect::Open(object) | Effect::Shut(object) => {
                let amount = if matches!(effect, Effect::Open(_)) { 1 } else { -1 };
                self.change(Fact::Open(object.clone()), amount);
                self.change(Fact::Noted(WorldFact::Ajar(object)), amount);
            }
            Effect::Unlock(way) | Effect::Lock(way) => {
                let amount = if matches!(effect, Effect::Unlock(_)) { 1 } else { -1 };
                self.change(Fact::Noted(WorldFact::Unlocked(way.clone())), amount);
                self.change(Fact::Noted(WorldFact::Closed(way)), -amount);
            }
            Effect::Connect(way) => self.change(Fact::Noted(WorldFact::Present(way)), 1),
            Effect::Disconnect(way) => self.change(Fact::Noted(WorldFact::Present(way)), -1),
            Effect::End(_) | Effect::Teleport(_) | Effect::Fight(_) | Effect::Shop(_) => {
                self.forecast.turns.push((effect.clone(), self.unless.clone()));
            }
            // The prover does not follow the clock, wounds, nerves or custom effects.
            Effect::Wait(_)
            | Effect::WaitUntil(_)
            | Effect::Hurt(_)
            | Effect::Heal(_)
            | Effect::Alarm(_)
            | Effect::Say(_)
            | Effect::Custom(_) => {}
        }
    }

    fn change(&mut self, fact: Fact, amount: i64) {
        self.change_by(fact, amount, Vec::new());
    }

    fn change_by(&mut self, fact: Fact, amount: i64, depends: Vec<Fact>) {
        let depends = depends.into_iter().map(|fact| self.facts.id(fact)).collect();
        let change =
            FactChange { fact: self.facts.id(fact), amount, unless: self.unless.clone(), depends };
        self.forecast.changes.extend((amount != 0).then_some(change));
    }

    fn change_items(&mut self, item: ItemId, amount: i64) {
        self.forecast.goals.extend((amount > 0).then(|| Goal::Item(item.clone())));
        self.change(Fact::Packed(item.clone()), amount);
        self.change(Fact::Carried(item), amount);
    }

    fn advance(&mut self, quest: QuestId, stage: StageId) {
        for other in
            self.facts.campaign.quest(&quest).into_iter().flat_map(|quest| quest.stages.keys())
        {
            self.change(
                Fact::At(quest.clone(), other.clone()),
                if *other == stage { 1 } else { -1 },
            );
        }
        self.change(Fact::Reached(quest.clone(), stage.clone()), 1);
        self.forecast.goals.push(Goal::Stage(quest, stage));
    }

    fn change_party(&mut self, npc: NpcId, amount: i64) {
        let may_be_full = amount > 0 && self.companions.len() >= Settings::LARGEST_PARTY;
        let others = self.companions.iter().filter(|_| may_be_full).cloned().map(Fact::InParty);
        self.change_by(Fact::InParty(npc.clone()), amount, others.collect());
        for (_, gear) in
            self.facts.campaign.npc(&npc).into_iter().flat_map(|npc| npc.equipment.worn())
        {
            if let Gear::Item(item) = gear {
                self.change_by(
                    Fact::Carried(item.clone()),
                    amount,
                    vec![Fact::InParty(npc.clone())],
                );
            }
        }
    }
}
