//! What a button, an ability, an item or a status does, shown while the pointer rests on it.

use super::{
    panel::{Buttons, PanelContent, Tip},
    theme::Theme,
    widgets::column,
    words,
};
use crate::session::Aiming;
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{
    Gear, Item, ItemId, Kind, Message, description_of,
    language::{interface, text_id},
    name_of,
};
use rushlight_sim::{
    World,
    rules::{characters, conditions, descriptions, equipment, wording},
};

const WIDTH: f32 = 300.0;

#[derive(Default, PartialEq)]
pub(super) struct Tooltip {
    pub(super) title: Message,
    pub(super) description: Message,
    pub(super) lines: Vec<Message>,
    /// Why it cannot be used just now, or nothing.
    pub(super) hindrance: Message,
}

impl Tooltip {
    pub(super) fn of(world: &World, tip: &Tip) -> Option<Self> {
        match tip {
            Tip::Words(words) => Some(Self { title: words.clone(), ..Self::default() }),
            Tip::Ability(aiming) => Self::of_ability(world, aiming),
            Tip::Item(item) => describe(world, item),
            Tip::Status(actor, status) => {
                let active =
                    world.story().statuses(actor).iter().find(|active| active.id == *status)?;
                let (title, text) = words::status(world, actor, active)?;
                Some(Self { title, lines: vec![text], ..Self::default() })
            }
        }
    }

    fn of_ability(world: &World, aiming: &Aiming) -> Option<Self> {
        let campaign = world.campaign();
        let slot = aiming.slot(world)?;
        let user = characters::fighter(campaign, world.story(), &aiming.user)?;
        let name = match slot.item {
            Some(item) => name_of(campaign, Kind::Item, item),
            None => name_of(campaign, Kind::Ability, slot.id),
        };
        let lines = descriptions::ability(world.rules(), &user, slot.ability);
        Some(Self {
            title: name.capitalised(),
            description: description_of(Kind::Ability, slot.id, &slot.ability.description),
            lines: lines.into_iter().map(Message::capitalised).collect(),
            hindrance: slot
                .hindrance
                .map(|hindrance| hindrance.message(campaign))
                .unwrap_or_default(),
        })
    }

    /// Its text, for a dark ground.
    pub(super) fn rows(&self, context: &mut BuildContext, theme: &Theme) -> Vec<Handle<UiNode>> {
        let colours = &theme.colours;
        let heading =
            [(&self.title, colours.accent, 18.0), (&self.description, colours.faded, 14.0)];
        let lines = self.lines.iter().map(|line| (line, colours.text, 14.0));
        let all = heading.into_iter().chain(lines).chain([(&self.hindrance, colours.alarm, 14.0)]);
        all.filter(|(text, ..)| !text.is_empty())
            .map(|(text, colour, size)| theme.paragraph(context, text, colour, size))
            .collect()
    }
}

impl PanelContent for Tooltip {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let (width, rows) = if self.lines.is_empty() && self.description.is_empty() {
            let width = theme.width_of(&self.title, 15.0) + 14.0;
            (width, vec![theme.centred(context, &self.title, theme.colours.text, 15.0)])
        } else {
            (WIDTH * theme.text_size.max(1.0), self.rows(context, theme))
        };
        let rows = column(context, theme.wide(width).with_margin(theme.margin(3.0, 3.0)), rows);
        let widget = WidgetBuilder::new().with_hit_test_visibility(false).with_child(rows);
        theme.plate(context, widget, theme.colours.rim)
    }
}

/// What an item does and, if it can be worn, what that would change for the leader.
fn describe(world: &World, id: &ItemId) -> Option<Tooltip> {
    let (campaign, story) = (world.campaign(), world.story());
    let item = campaign.item(id)?;
    let user = characters::fighter(campaign, story, &world.leader().id)?;
    let ability = item.ability.as_ref().and_then(|id| campaign.ruleset().abilities().get(id));
    let uses = ability
        .into_iter()
        .flat_map(|ability| descriptions::ability(world.rules(), &user, ability));
    let numbers =
        descriptions::gear(campaign, item).into_iter().chain(uses).map(Message::capitalised);
    let unmet = conditions::unmet(world.rules(), story, item.when.as_ref());
    Some(Tooltip {
        title: name_of(campaign, Kind::Item, id).capitalised(),
        description: wording::narration(
            campaign,
            story,
            text_id::part(Kind::Item, id, "description"),
            &item.description,
        ),
        lines: numbers
            .chain(compare(world, id, item))
            .chain(item.price.map(interface::worth))
            .collect(),
        hindrance: unmet
            .map(|unmet| interface::item_needs(wording::lack(world.rules(), story, unmet)))
            .unwrap_or_default(),
    })
}

/// How the leader's numbers would change with an item on, in place of what is in its slot.
fn compare(world: &World, id: &ItemId, item: &Item) -> Option<Message> {
    let campaign = world.campaign();
    let leader = world.leader();
    let slot = item
        .slot
        .clone()
        .filter(|slot| leader.equipment.get(slot).is_none_or(|worn| worn.id() != *id))?;
    let mut tried_on = world.story().clone();
    equipment::equip(campaign, &mut tried_on, &leader.id, slot, Some(Gear::of_pack(id))).ok()?;
    let now = characters::fighter(campaign, world.story(), &leader.id)?;
    let then = characters::fighter(campaign, &tried_on, &leader.id)?;
    Some(match descriptions::list(descriptions::changes(world.rules(), &now, &then)) {
        Some(changes) => interface::changes_on(leader.name.clone(), changes),
        None => interface::no_change_on(leader.name.clone()),
    })
}
