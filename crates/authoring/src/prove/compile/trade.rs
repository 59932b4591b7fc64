//! Shops. It mirrors `rules::trade`.

use super::{builder::Builder, debts::Debts};
use crate::prove::{
    action::PlayerAction,
    model::{Board, Change, Fact, Goal, Label, Next, Number, SiteId, SiteKind, Step, Test},
};
use rushlight_content::{Kind, Name, NpcId};
use rushlight_sim::rules::trade;

/// Adds the moves of a shop that is open with no conversation.
pub(super) fn shop(builder: &mut Builder, site: SiteId, trader: &NpcId, debts: Debts) {
    let wares = wares(builder, trader);
    builder.describe(site, SiteKind::Waiting, vec![Board::ANY_TIME, wares]);
    let label =
        Label::new(PlayerAction::Leave, "Leave the shop").of_record(Name::new(Kind::Npc, trader));
    let steps = builder.go_free(debts);
    builder.offer(site, label, Test::TRUE, steps);
}

/// The shared list of moves that buy from a trader and sell to them.
pub(super) fn wares(builder: &mut Builder, id: &NpcId) -> usize {
    if let Some(&list) = builder.shops.get(id) {
        return list;
    }
    let list = builder.new_shared_list();
    builder.shops.insert(id.clone(), list);
    let campaign = builder.campaign;
    let gold = builder.fact(Fact::Gold);
    let faction = campaign.npc(id).and_then(|trader| trader.faction.clone());
    let standing = faction.map(|faction| Number::Fact(builder.fact(Fact::Reputation(faction))));
    for (item, record) in campaign.items() {
        let Some(price) = record.price else { continue };
        let asked = match standing.clone() {
            Some(standing) => {
                Number::Price(price, Box::new(standing), campaign.settings().rules.discount)
            }
            None => Number::Constant(price.into()),
        };
        let resale = Number::Constant(trade::resale_price(campaign, price).into());
        let offered = Number::Least(Box::new([resale, asked.clone()]));
        let stock = builder.fact(Fact::Stock(id.clone(), item.clone()));
        let pack = builder.fact(Fact::Pack(item.clone()));
        let exchange = |to_party: i64, gold_to_party| {
            let paid = Step::Change(gold, Change::Add(gold_to_party));
            vec![paid, Step::add(pack, to_party), Step::add(stock, -to_party), Step::Go(Next::Stay)]
        };

        let action = PlayerAction::Buy { trader: id.clone(), item: item.clone() };
        let label = Label::new(action, format!("Buy the {}", record.name))
            .of_record(Name::new(Kind::Npc, id));
        let can_buy = Test::is_set(stock).and(Test::reaches(Number::Fact(gold), asked.clone()));
        let steps =
            [vec![builder.see(Goal::Item(item.clone()))], exchange(1, asked.negated())].concat();
        builder.share(list, label, can_buy, steps);

        let action = PlayerAction::Sell { trader: id.clone(), item: item.clone() };
        let label = Label::new(action, format!("Sell the {}", record.name))
            .of_record(Name::new(Kind::Item, item));
        builder.share(list, label, Test::is_set(pack), exchange(-1, offered));
    }
    list
}
