//! The moves of buying and selling.

use super::{Fact, FactChange, Goal, Move, Test, To, builder::Builder};
use crate::prove::PlayerAction;
use rushlight_content::{Effect, ItemId, Kind, Npc, NpcId};
use rushlight_sim::{
    Customs, Rulebook, Story,
    rules::{effects, trade},
};

/// Prices are read for each standing up to this far either side of nothing.
const STANDINGS: i32 = 100;

impl Builder<'_> {
    pub(super) fn trade(&mut self, blank: &Move, id: &NpcId) {
        let Some(trader) = self.campaign.npc(id) else { return };
        let blank = blank.clone().of(Kind::Npc, id, None).leading(To::Within(blank.from));
        let gold = self.facts.id(Fact::Gold);
        let stories = self.stories_by_standing(trader);
        let standing =
            trader.faction.clone().map(|faction| self.facts.id(Fact::Reputation(faction)));
        for item in self.items.clone() {
            let price = |(standing, story): &(i32, Story)| {
                Some((
                    *standing,
                    i64::from(trade::asking_price(self.campaign, story, trader, &item)?),
                ))
            };
            let mut prices = Vec::from_iter(stories.iter().filter_map(price));
            prices.dedup_by_key(|(_, price)| *price);
            let (Some(record), Some(&(_, dearest))) = (self.campaign.item(&item), prices.first())
            else {
                continue;
            };
            let affords = |&(least, price): &(i32, i64)| {
                let is_liked = standing
                    .filter(|_| price < dearest)
                    .map_or(Test::TRUE, |standing| Test::AtLeast(standing, least.into()));
                is_liked.and(Test::AtLeast(gold, price))
            };
            let stock = self.facts.id(Fact::Stock(id.clone(), item.clone()));
            let packed = self.facts.packed(&item);
            let payment = |amount, goods| FactChange {
                depends: standing.into_iter().chain([goods]).collect(),
                ..FactChange::new(gold, amount)
            };

            let action = PlayerAction::Buy { trader: id.clone(), item: item.clone() };
            let can_buy =
                Test::is(stock, true).and(Test::Any(prices.iter().map(affords).collect()));
            let mut buying = blank.doing(action, format!("Buy the {}", record.name)).when(can_buy);
            buying.changes = self.handing_over(id, &item, 1);
            buying.changes.push(payment(
                -dearest.max(1)
                    * i64::from(trader.stock.get(&item).map_or(1, |&count| count.max(1))),
                stock,
            ));
            buying.goals.push(Goal::Item(item.clone()));
            self.add(buying);

            let action = PlayerAction::Sell { trader: id.clone(), item: item.clone() };
            let mut selling = blank
                .doing(action, format!("Sell the {}", record.name))
                .when(Test::is(packed, true));
            selling.changes = self.handing_over(id, &item, -1);
            selling.changes.push(payment(dearest.max(1), packed));
            self.add(selling);
        }
    }

    fn handing_over(&mut self, trader: &NpcId, item: &ItemId, to_party: i64) -> Vec<FactChange> {
        let amounts = [
            (Fact::Packed(item.clone()), to_party),
            (Fact::Carried(item.clone()), to_party),
            (Fact::Stock(trader.clone(), item.clone()), -to_party),
        ];
        let mut changes =
            Vec::from(amounts.map(|(fact, amount)| FactChange::new(self.facts.id(fact), amount)));
        // Stock changes only in a deal that really goes through.
        changes[2].depends = vec![self.facts.id(Fact::Gold), self.facts.packed(item)];
        changes
    }

    /// From the worst standing with the trader's faction to the best.
    fn stories_by_standing(&self, trader: &Npc) -> Vec<(i32, Story)> {
        let Some(faction) = &trader.faction else { return vec![(0, Story::default())] };
        let rules = Rulebook { campaign: self.campaign, customs: &Customs::default() };
        let with_standing = |standing| {
            let mut story = Story::default();
            effects::force(rules, &mut story, &[Effect::Reputation(faction.clone(), standing)]);
            (standing, story)
        };
        (-STANDINGS..=STANDINGS).map(with_standing).collect()
    }
}
