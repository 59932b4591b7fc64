//! Prices, buying and selling.

use crate::{message, refusal::Refusal, state::Story};
use rushlight_content::{Campaign, ItemId, Npc};

/// However much a faction likes or hates the party, its prices move by no more than this share.
const MOST_DISCOUNT: f64 = 0.4;

/// Something that can be bought or sold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ware {
    /// What it is.
    pub item: ItemId,
    /// How many there are.
    pub count: u32,
    /// The gold that changes hands for one.
    pub price: u32,
}

/// What `trader` has to sell, including what the party has sold them.
pub fn for_sale(campaign: &Campaign, story: &Story, trader: &Npc) -> Vec<Ware> {
    let traded = story.traded.keys().filter(|(npc, _)| *npc == trader.id).map(|(_, item)| item);
    let bought_in = traded.filter(|item| !trader.stock.contains_key(*item));
    let ware = |item: &ItemId| {
        let stocked = i64::from(trader.stock.get(item).copied().unwrap_or(0));
        let change = story.traded.get(&(trader.id.clone(), item.clone())).unwrap_or(&0);
        let count = u32::try_from(stocked + change).ok()?;
        Some(Ware {
            item: item.clone(),
            count,
            price: asking_price(campaign, story, trader, item)?,
        })
    };
    trader.stock.keys().chain(bought_in).filter_map(ware).filter(|ware| ware.count > 0).collect()
}

/// What in the pack `trader` would buy. They never pay more than they would ask.
pub fn sellable(campaign: &Campaign, story: &Story, trader: &Npc) -> Vec<Ware> {
    let ware = |(item, &count): (&ItemId, _)| {
        let offered = resale_price(campaign, campaign.item(item)?.price?);
        let price = offered.min(asking_price(campaign, story, trader, item)?);
        Some(Ware { item: item.clone(), count, price })
    };
    story.pack.iter().filter_map(ware).collect()
}

/// What `trader` would ask for one, unless it has no price.
pub fn asking_price(
    campaign: &Campaign,
    story: &Story,
    trader: &Npc,
    item: &ItemId,
) -> Option<u32> {
    let standing = trader.faction.as_ref().and_then(|faction| story.reputation.get(faction));
    let standing = i64::from(standing.copied().unwrap_or(0));
    Some(discounted(campaign.item(item)?.price?, standing, campaign.settings().rules.discount))
}

/// What is asked for an item of this `price`, when each point of `standing` takes the share `per_point` off.
pub fn discounted(price: u32, standing: i64, per_point: f32) -> u32 {
    let discount = standing as f64 * f64::from(per_point);
    let share = 1.0 - discount.clamp(-MOST_DISCOUNT, MOST_DISCOUNT);
    (f64::from(price) * share).round() as u32
}

/// What a trader offers for an item of this `price`, unless they would ask less for it.
pub fn resale_price(campaign: &Campaign, price: u32) -> u32 {
    (f64::from(price) * f64::from(campaign.settings().rules.resale)) as u32
}

/// Buys one, if it is for sale and the party can pay.
pub fn buy(
    campaign: &Campaign,
    story: &mut Story,
    trader: &Npc,
    item: &ItemId,
) -> Result<(), Refusal> {
    let price = price_among(for_sale(campaign, story, trader), item)?;
    if story.gold < price {
        return Err(Refusal::Needs(message::lacks_gold(price)));
    }
    story.gold -= price;
    hand_over(story, trader, item, 1);
    Ok(())
}

/// Sells one from the pack.
pub fn sell(
    campaign: &Campaign,
    story: &mut Story,
    trader: &Npc,
    item: &ItemId,
) -> Result<(), Refusal> {
    let price = price_among(sellable(campaign, story, trader), item)?;
    story.gold = story.gold.saturating_add(price);
    hand_over(story, trader, item, -1);
    Ok(())
}

fn price_among(wares: Vec<Ware>, item: &ItemId) -> Result<u32, Refusal> {
    let ware = wares.into_iter().find(|ware| ware.item == *item);
    ware.map(|ware| ware.price).ok_or_else(|| Refusal::NotForSale(item.clone()))
}

fn hand_over(story: &mut Story, trader: &Npc, item: &ItemId, to_party: i64) {
    story.add_items(item, to_party);
    *story.traded.entry((trader.id.clone(), item.clone())).or_default() -= to_party;
}
