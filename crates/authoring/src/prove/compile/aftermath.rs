//! What the game does by itself once the party is free. It mirrors `play::tick::settle`.

use super::{
    builder::Builder,
    debts::{Debts, Owed},
    effects,
    objects::{self, Placed},
    sites::{SiteKey, TalkPoint},
    talk,
};
use crate::prove::model::{Debt, Fact, Label, SiteId, Test, step};
use rushlight_content::{Kind, Name};

/// Adds the move that pays the first debt. In the middle of `talk`, only arrivals are paid.
pub(super) fn settle(
    builder: &mut Builder,
    site: SiteId,
    mut debts: Debts,
    talk: Option<Box<TalkPoint>>,
) {
    let campaign = builder.campaign;
    let go_on = |builder: &mut Builder, debts: Debts| match &talk {
        Some(point) if debts.iter().any(|owed| matches!(owed.debt, Debt::Arrival(_))) => {
            builder.go(SiteKey::Aftermath(debts, Some(point.clone())))
        }
        Some(point) => {
            builder.go(SiteKey::Talk(Box::new(TalkPoint { debts, ..(**point).clone() })))
        }
        None => builder.go_free(debts),
    };
    let Some(first) = debts.iter().min_by_key(|owed| turn(&owed.debt)).cloned() else { return };
    let is_fight = matches!(first.debt, Debt::Fight(_));
    let paid = debts.take(|debt| *debt == first.debt || is_fight && matches!(debt, Debt::Fight(_)));
    let is_owed = Test::any(paid.iter().map(|Owed { debt, is_sure }| {
        Test::Always(*is_sure).or(builder.is_set(Fact::Owed(debt.clone())))
    }));
    let not_owed = if is_owed == Test::TRUE { Vec::new() } else { go_on(builder, debts.clone()) };

    // A fight's own site needs to know who is in it.
    let mut steps =
        if is_fight { Vec::new() } else { vec![builder.set(Fact::Owed(first.debt.clone()), 0)] };
    let mut label = Label::default();
    match &first.debt {
        Debt::Arrival(region) => {
            let on_arrival = campaign.region(region).map_or(&[][..], |region| &region.on_arrival);
            steps.extend(effects::attempt(builder, on_arrival, &mut debts));
            steps.extend(go_on(builder, debts));
            label = label.of_record(Name::new(Kind::Region, region));
        }
        Debt::Words(id) | Debt::Talk(id) => steps.extend(match campaign.dialogue(id) {
            Some(dialogue) => talk::begin(builder, dialogue, false, debts),
            None => builder.go_free(debts),
        }),
        Debt::Shop(trader) => steps.extend(builder.go(SiteKey::Shop(trader.clone(), debts))),
        Debt::Fight(_) => {
            let foe = |owed: Owed| if let Debt::Fight(npc) = owed.debt { Some(npc) } else { None };
            steps.extend(
                builder.go(SiteKey::Fight(paid.into_iter().filter_map(foe).collect(), debts)),
            );
        }
        Debt::Area(scene, index) => {
            let object = &builder.plans[scene].layout.objects[*index];
            steps.extend(objects::step_on(builder, Placed { scene, object }, &mut debts));
            steps.extend(builder.go_free(debts));
            label.origin =
                object.record.as_ref().map(|record| (Name::new(Kind::Object, record), None));
        }
    }

    builder.offer(site, label, Test::TRUE, step::branch(is_owed, steps, not_owed));
}

/// The order in which the game gets round to each kind of debt.
fn turn(debt: &Debt) -> u8 {
    match debt {
        Debt::Arrival(_) => 0,
        Debt::Words(_) => 1,
        Debt::Shop(_) => 2,
        Debt::Fight(_) => 3,
        Debt::Talk(_) => 4,
        Debt::Area(..) => 5,
    }
}
