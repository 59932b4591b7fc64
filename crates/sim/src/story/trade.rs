//! Prices, buying and selling.

use super::Story;
use crate::Refusal;
use rushlight_content::{Campaign, ItemId, Npc};

/// However much a faction likes or hates the party, its prices move by no more than this share.
const MOST_DISCOUNT: f64 = 0.4;

/// Something that can be bought or sold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ware {
    /// What it is.
    pub item: ItemId,
    /// How many there are.
    pub count: u32,
    /// The gold that changes hands for one.
    pub price: u32,
}

impl Story {
    /// What `trader` has to sell, including what the party has sold them.
    pub fn for_sale(&self, campaign: &Campaign, trader: &Npc) -> Vec<Ware> {
        let sold = self
            .traded
            .keys()
            .filter(|(npc, item)| *npc == trader.id && !trader.stock.contains_key(item));
        let ware = |item: &ItemId| {
            let change = self.traded.get(&(trader.id.clone(), item.clone())).unwrap_or(&0);
            let count = u32::try_from(i64::from(*trader.stock.get(item).unwrap_or(&0)) + change)
                .ok()
                .filter(|&count| count > 0)?;
            Some(Ware {
                item: item.clone(),
                count,
                price: self.asking_price(campaign, trader, item)?,
            })
        };
        trader.stock.keys().chain(sold.map(|(_, item)| item)).filter_map(ware).collect()
    }

    /// What in the pack `trader` would buy. They never pay more than they would ask.
    pub fn sellable(&self, campaign: &Campaign, trader: &Npc) -> Vec<Ware> {
        let ware = |(item, &count): (&ItemId, _)| {
            let offered = (f64::from(campaign.item(item)?.price?)
                * f64::from(campaign.settings().rules.resale)) as u32;
            Some(Ware {
                item: item.clone(),
                count,
                price: offered.min(self.asking_price(campaign, trader, item)?),
            })
        };
        self.pack.iter().filter_map(ware).collect()
    }

    /// Buys one, if it is for sale and the party can pay.
    pub fn buy(&mut self, campaign: &Campaign, trader: &Npc, item: &ItemId) -> Result<(), Refusal> {
        let ware = self.for_sale(campaign, trader).into_iter().find(|ware| ware.item == *item);
        let price = ware.ok_or_else(|| Refusal::NotForSale(item.clone()))?.price;
        self.gold = self.gold.checked_sub(price).ok_or(Refusal::Needs(format!("{price} gold")))?;
        self.hand_over(trader, item, 1);
        Ok(())
    }

    /// Sells one from the pack.
    pub fn sell(
        &mut self,
        campaign: &Campaign,
        trader: &Npc,
        item: &ItemId,
    ) -> Result<(), Refusal> {
        let ware = self.sellable(campaign, trader).into_iter().find(|ware| ware.item == *item);
        self.gold =
            self.gold.saturating_add(ware.ok_or_else(|| Refusal::NotForSale(item.clone()))?.price);
        self.hand_over(trader, item, -1);
        Ok(())
    }

    fn hand_over(&mut self, trader: &Npc, item: &ItemId, to_party: i64) {
        self.stow(item, to_party);
        *self.traded.entry((trader.id.clone(), item.clone())).or_default() -= to_party;
    }

    /// What `trader` would ask for one, unless it has no price.
    pub fn asking_price(&self, campaign: &Campaign, trader: &Npc, item: &ItemId) -> Option<u32> {
        let standing =
            trader.faction.as_ref().and_then(|faction| self.reputation.get(faction)).unwrap_or(&0);
        let discount = (f64::from(*standing) * f64::from(campaign.settings().rules.discount))
            .clamp(-MOST_DISCOUNT, MOST_DISCOUNT);
        Some((f64::from(campaign.item(item)?.price?) * (1.0 - discount)).round() as u32)
    }
}
