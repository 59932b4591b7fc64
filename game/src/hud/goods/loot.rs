//! What has just been found, or was left here before, for the player to choose from.

use super::image_of;
use crate::{
    hud::{
        Intent,
        key::Key,
        panel::{Buttons, PanelContent, Tip},
        party::CARD,
        theme::{Framing, Theme},
        widgets::{aligned, centred, column, row},
        words,
    },
    session::Session,
    skin::Image,
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Gear, ItemId, Kind, Message, language::interface, name_of};
use rushlight_sim::Command;

const WIDTH: f32 = 310.0;
const ROW: f32 = 50.0;
const MOST_ROWS: usize = 5;

#[derive(PartialEq)]
pub(in crate::hud) struct Loot {
    heading: Message,
    finds: Vec<Find>,
    keys: Vec<Key>,
}

#[derive(PartialEq)]
struct Find {
    item: ItemId,
    image: Image,
    name: Message,
    is_left: bool,
    key: Key,
}

impl Loot {
    /// It waits until the party is at peace and standing still.
    pub(in crate::hud) fn of(
        Session { world, models, news, ignores_pile, .. }: &mut Session,
    ) -> Option<Self> {
        let is_walking = world.scene().route(&world.leader().id).next().is_some();
        if is_walking || world.is_fighting() || world.prompt().is_some() {
            return None;
        }
        let campaign = world.campaign();
        let pile = world.pile_within_reach().filter(|_| !*ignores_pile || !news.finds.is_empty());
        let left =
            pile.iter().flat_map(|pile| &pile.items).map(|(item, &count)| (item, count, true));
        let kept = news
            .finds
            .iter()
            .filter(|(item, _)| pile.is_none_or(|pile| !pile.items.contains_key(*item)));
        let kept = kept.filter_map(|(item, &count)| {
            Some((item, count.min(*world.story().pack().get(item)?), false))
        });
        let mut all = Vec::from_iter(left.chain(kept));
        all.sort();
        let find = |(item, count, is_left): (&ItemId, u32, bool)| {
            let key = if is_left {
                Key::new(
                    format!("take-{item}"),
                    interface::take(),
                    Intent::Send(Command::Take { item: Some(item.clone()) }),
                )
            } else {
                let price = campaign.item(item).and_then(|item| item.price);
                let leave =
                    price.map(|_| Intent::Send(Command::Leave { item: item.clone(), count }));
                Key::new(format!("leave-{item}"), interface::leave_item(), leave)
            };
            let name = words::counted(name_of(campaign, Kind::Item, item).capitalised(), count);
            Find {
                item: item.clone(),
                image: image_of(campaign, models, &Gear::of_pack(item), None),
                name,
                is_left,
                key,
            }
        };
        let finds = Vec::from_iter(all.into_iter().map(find));
        let take_all = pile.map(|_| {
            Key::new("take-all", interface::take_all(), Intent::Send(Command::Take { item: None }))
        });
        let keys = [Key::new("close", interface::done(), Intent::Close)]
            .into_iter()
            .chain(take_all)
            .collect();
        let heading =
            if news.finds.is_empty() { interface::left_here() } else { interface::found() };
        if finds.is_empty() { None } else { Some(Self { heading, finds, keys }) }
    }
}

impl PanelContent for Loot {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        // These come first, so that Enter closes the panel.
        let keys = Key::build_row(&self.keys, context, theme, buttons);
        let finds = self.finds.iter().map(|find| find.build(context, theme, buttons)).collect();
        let height = theme.px(ROW) * self.finds.len().min(MOST_ROWS) as f32 + 1.0;
        let finds =
            theme.scroller(context, WidgetBuilder::new().with_height(height), WIDTH - 10.0, finds);
        let rows = vec![theme.heading(context, &self.heading, 20.0), finds, keys];
        let place = aligned(HorizontalAlignment::Left, VerticalAlignment::Center);
        theme.panel(context, place.with_margin(theme.margin(CARD.0 + 20.0, 0.0)), Some(WIDTH), rows)
    }

    fn keeps_scroll(&self, _: &Self) -> bool {
        true
    }
}

impl Find {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let image = centred().with_opacity(if self.is_left { Some(0.45) } else { None });
        let image = theme.image(context, image, &self.image, ROW - 12.0);
        let slot = theme.sized(centred(), ROW - 2.0, ROW - 2.0).with_child(image);
        let slot = theme.framed(context, slot, Framing::Slot, !self.is_left);
        let colour = if self.is_left { theme.colours.faded } else { theme.colours.text };
        let name =
            theme.padded(context, theme.text(14.0).sized(theme.px(14.0)).part(&self.name, colour));
        let room = theme
            .wide(WIDTH - 12.0 - ROW - self.key.width(theme))
            .with_vertical_alignment(VerticalAlignment::Center);
        let cells = vec![slot, column(context, room, vec![name])];
        let about = row(context, WidgetBuilder::new(), cells);
        let cells = vec![
            buttons.explain(about, Tip::Item(self.item.clone())),
            self.key.build(context, theme, buttons),
        ];
        row(context, WidgetBuilder::new().with_min_size(theme.size(0.0, ROW)), cells)
    }
}
