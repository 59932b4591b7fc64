//! Each member's hit points, resources, statuses and order, beside their portrait.
//!
//! These change far more often than the portraits, which are slow to draw, and so are a panel of their own.

use super::{
    panel::{Buttons, PanelContent},
    party::CARD,
    theme::{AMBER, PARCHMENT, Theme, WOOD, block, column, picture, row},
};
use crate::session::Session;
use fyrox::{
    core::{color::Color, pool::Handle},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Colour, Kind, Message, ResourceId, language::interface, name_of};
use rushlight_sim::{ActorId, Order, World, rules::characters};

const BAR_WIDTH: f32 = 64.0;
const STATUS: f32 = 22.0;
const MOST_STATUSES: usize = 6;

#[derive(PartialEq)]
pub(super) struct PartyConditions(Vec<MemberCondition>);

#[derive(Default, PartialEq)]
struct MemberCondition {
    hit_points: Message,
    /// The colour of each resource, and how much there is of how much.
    resources: Vec<(Colour, u32, u32)>,
    /// Each status's icon, and its name for want of one.
    statuses: Vec<(Option<TextureResource>, Message)>,
    order: Message,
}

impl PartyConditions {
    /// Nothing is shown of someone who is whole and at peace.
    pub(super) fn of(Session { world, icons, .. }: &mut Session) -> Self {
        let campaign = world.campaign();
        let story = world.story();
        let mut condition = |id: &ActorId| {
            let fighter = characters::fighter(campaign, story, id)?;
            let health = world.scene().health(id)?;
            let is_spent_on_something = |resource: &ResourceId| {
                let own = fighter.totals.abilities.iter();
                own.filter_map(|id| campaign.ruleset().abilities().get(*id))
                    .any(|ability| ability.cost.contains_key(resource))
            };
            let resources = campaign.ruleset().resources().iter().filter_map(|(resource, pool)| {
                let most = u32::try_from(fighter.totals.resources.get(resource))
                    .ok()
                    .filter(|&most| most > 0 && is_spent_on_something(resource))?;
                Some((pool.colour, characters::resource_left(story, id, &fighter, resource), most))
            });
            let resources = Vec::from_iter(resources);
            let records = story.statuses(id).iter().filter_map(|active| {
                Some((&active.id, campaign.ruleset().statuses().get(&active.id)?))
            });
            let statuses = records.take(MOST_STATUSES).map(|(id, status)| {
                (icons.get(status.icon.as_ref()), name_of(campaign, Kind::Status, id))
            });
            let statuses = Vec::from_iter(statuses);
            let is_whole =
                health.left == health.most && resources.iter().all(|(_, left, most)| left == most);
            if is_whole && statuses.is_empty() && !world.is_fighting() {
                return None;
            }
            let hit_points = Message::plain(format!("{} / {}", health.left, health.most));
            Some(MemberCondition { hit_points, resources, statuses, order: order(world, id) })
        };
        Self(
            world.scene().party().map(|member| condition(&member.id).unwrap_or_default()).collect(),
        )
    }
}

/// What a member is doing, in a few words.
pub(crate) fn order(world: &World, id: &ActorId) -> Message {
    let name = |target| world.story().name_of(world.campaign(), target);
    match world.fight().order(id) {
        _ if world.scene().is_down(id) => interface::order_down(),
        Some(Order::Attack(target)) => interface::order_attack(name(target)),
        Some(order @ Order::Use { ability, .. }) => {
            let ability = name_of(world.campaign(), Kind::Ability, ability);
            match order.target().filter(|target| *target != id) {
                Some(target) => interface::order_use(ability, name(target)),
                None => ability,
            }
        }
        Some(Order::Go(_) | Order::Open(_)) => interface::order_moving(),
        None if !world.is_fighting() => Message::default(),
        None if world.scene().route(id).next().is_some() => interface::order_moving(),
        None => interface::order_waiting(),
    }
}

impl PanelContent for PartyConditions {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let members = self.0.iter().map(|member| member.build(context, theme)).collect();
        let margin =
            Thickness { left: theme.px(CARD.0 + 21.0), top: theme.px(16.0), ..Thickness::zero() };
        let widget =
            theme.docked(HorizontalAlignment::Left, VerticalAlignment::Top).with_margin(margin);
        column(context, widget.with_hit_test_visibility(false), members)
    }
}

impl MemberCondition {
    fn build(&self, context: &mut BuildContext, theme: &Theme) -> Handle<UiNode> {
        let left = || WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Left);
        let mut lines = vec![theme.caption(context, &self.hit_points, PARCHMENT, 15.0, left())];
        for &(Colour([red, green, blue]), amount, most) in &self.resources {
            let filled = left().with_width(theme.px(BAR_WIDTH * amount as f32 / most as f32));
            let filled = block(filled, Color::opaque(red, green, blue)).build(context);
            let bar = left()
                .with_width(theme.px(BAR_WIDTH))
                .with_height(theme.px(6.0))
                .with_margin(theme.margin(2.0, 1.0));
            lines.push(block(bar.with_child(filled), WOOD).build(context).to_base());
        }
        let statuses = self.statuses.iter().map(|(icon, name)| match icon {
            Some(icon) => picture(
                context,
                left().with_width(theme.px(STATUS)).with_height(theme.px(STATUS)),
                Some(icon.clone()),
            ),
            None => theme.caption(context, name, PARCHMENT, 13.0, left()),
        });
        let statuses = statuses.collect();
        lines.push(row(context, left().with_margin(theme.margin(2.0, 2.0)), statuses));
        lines.push(theme.caption(context, &self.order, AMBER, 14.0, left()));
        column(context, left().with_height(theme.px(CARD.1)), lines)
    }
}
