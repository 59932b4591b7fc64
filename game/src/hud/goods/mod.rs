//! The inventory, the shop and loot.

mod browsing;
mod doll;
mod handling;
mod loot;
mod shelf;

pub(crate) use browsing::Browsing;
pub(super) use handling::image_of;
pub(crate) use handling::moving;
pub(super) use loot::Loot;

use super::{
    Intent, faces,
    key::Key,
    panel::{Buttons, PanelContent, Tip},
    theme::Theme,
    thing::{Place, Thing},
    tooltip::Tooltip,
    widgets::{centred, column, row},
};
use crate::{
    session::Session,
    skin::{Image, art},
};
use doll::Doll;
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{Gear, ItemId, Kind, Language, Message, language::interface, name_of};
use rushlight_sim::{
    ActorId, Ware, World,
    rules::{conditions, trade},
};
use shelf::{Shelf, Tile};

const WIDTH: f32 = 800.0;
const HEIGHT: f32 = 424.0;

/// A window of items: two columns of them, and then the one that is picked.
#[derive(PartialEq)]
pub(super) struct Goods {
    title: Message,
    doll: Option<Doll>,
    /// They are one above another beside a doll, and otherwise side by side.
    shelves: Vec<Shelf>,
    picked: Option<(Image, Tooltip, Vec<Key>)>,
    /// What is said while nothing is picked.
    hint: Message,
    /// The trader's face, which is over the hint.
    trader: Option<Image>,
    gold: u32,
    keys: Vec<Key>,
}

impl Goods {
    pub(super) fn inventory(
        session: &mut Session,
        browsing: &Browsing,
        language: &Language,
    ) -> Self {
        let world = &session.world;
        let carried = Vec::from_iter(
            world.story().pack().iter().map(|(id, &count)| (id.clone(), (count, None))),
        );
        let pile = world.pile_within_reach().into_iter().flat_map(|pile| &pile.items);
        let left = Vec::from_iter(pile.map(|(id, &count)| (id.clone(), (count, None))));
        let shelves = [
            (interface::party_pack(), Place::Pack, 6, carried),
            (interface::left_here(), Place::Ground, 1, left),
        ];
        let shelves = shelves.map(|(heading, place, rows, items)| {
            let tiles = tiles(session, browsing, language, &place, items);
            Shelf { heading, place, tiles, rows, has_prices: false, if_empty: Message::default() }
        });
        let doll = Some(Doll::of(session, browsing.picked.as_ref()));
        Self::new(
            session,
            browsing,
            interface::inventory(),
            doll,
            shelves.into(),
            interface::drag_to_equip(),
        )
    }

    pub(super) fn shop(
        session: &mut Session,
        browsing: &Browsing,
        language: &Language,
    ) -> Option<Self> {
        let world = &session.world;
        let trader = world.shop()?;
        let title = name_of(world.campaign(), Kind::Npc, &trader.id);
        let id = ActorId::from(&trader.id);
        let priced = |wares: Vec<Ware>| {
            Vec::from_iter(
                wares
                    .into_iter()
                    .map(|Ware { item, count, price, .. }| (item, (count, Some(price)))),
            )
        };
        let for_sale = priced(trade::for_sale(world.campaign(), world.story(), trader));
        let sellable = priced(trade::sellable(world.campaign(), world.story(), trader));
        let shelves = [
            (interface::for_sale(), Place::Shop, for_sale, interface::sold_out()),
            (interface::yours_to_sell(), Place::Pack, sellable, interface::nothing_to_sell()),
        ];
        let shelves = shelves.map(|(heading, place, items, if_empty)| {
            let tiles = tiles(session, browsing, language, &place, items);
            Shelf { heading, place, tiles, rows: 5, has_prices: true, if_empty }
        });
        let face =
            faces::face(session.world.campaign(), session.world.story(), &mut session.models, &id);
        Some(Self {
            trader: Some(face),
            ..Self::new(session, browsing, title, None, shelves.into(), interface::pick_an_item())
        })
    }

    fn new(
        Session { world, .. }: &Session,
        browsing: &Browsing,
        title: Message,
        doll: Option<Doll>,
        shelves: Vec<Shelf>,
        hint: Message,
    ) -> Self {
        let mut tiles =
            shelves.iter().flat_map(|shelf| &shelf.tiles).chain(doll.iter().flat_map(Doll::slots));
        let picked = tiles.find(|tile| tile.is_picked).and_then(|tile| {
            let thing = tile.thing.as_ref()?;
            let keys = if doll.is_some() { uses(world, thing) } else { Vec::new() };
            let keys = keys.into_iter().map(|(name, label, intent)| Key::new(name, label, intent));
            Some((tile.image.clone(), Tooltip::of(world, &tile.tip)?, keys.collect()))
        });
        let keys = vec![browsing.sort_key(), Key::close()];
        Self { title, doll, shelves, picked, hint, trader: None, gold: world.story().gold(), keys }
    }
}

/// A tile for each of `items`, which have their counts and any price.
fn tiles(
    Session { world, models, .. }: &mut Session,
    browsing: &Browsing,
    language: &Language,
    place: &Place,
    mut items: Vec<(ItemId, (u32, Option<u32>))>,
) -> Vec<Tile> {
    let campaign = world.campaign();
    browsing.sort(campaign, language, &mut items);
    let shelf = match place {
        Place::Shop => "ware",
        Place::Ground => "ground",
        _ => "pack",
    };
    let tile = |(item, (count, price)): (ItemId, (u32, Option<u32>))| {
        let thing = Thing { item: item.clone(), place: place.clone() };
        let usual = uses(world, &thing)
            .into_iter()
            .next()
            .filter(|(name, ..)| price.is_none() && *name != "leave");
        let badge = usual.map(|(name, label, intent)| {
            let icon = if name == "use" { &art::PLAY } else { &art::PLUS };
            Key::new(format!("{name}-{item}"), label, intent).pictured(icon)
        });
        let price = price.map(|price| match place {
            Place::Shop => {
                let buy =
                    moving(&thing, &Place::Pack, world).filter(|_| price <= world.story().gold());
                Key::new(format!("buy-{item}"), price.into(), buy).explained(interface::buy(price))
            }
            _ => {
                Key::new(format!("sell-{item}"), price.into(), moving(&thing, &Place::Shop, world))
                    .explained(interface::sell(price))
            }
        });
        Tile {
            name: format!("{shelf}-{item}"),
            image: image_of(campaign, models, &Gear::of_pack(&item), None),
            tip: Tip::Item(item),
            count,
            is_picked: browsing.picked.as_ref() == Some(&thing),
            thing: Some(thing),
            badge,
            price,
        }
    };
    items.into_iter().map(tile).collect()
}

/// The name, the label and the intent of each button for `thing` in the inventory, the most usual first.
fn uses(world: &World, thing: &Thing) -> Vec<(&'static str, Message, Option<Intent>)> {
    let leader = &world.leader().id;
    let Some(item) = world.campaign().item(&thing.item) else { return Vec::new() };
    let to = |place| moving(thing, &place, world);
    let mut uses = Vec::new();
    match thing.place {
        Place::Worn(..) => uses.push(("take-off", interface::take_off(), to(Place::Pack))),
        Place::Ground => uses.push(("take", interface::take(), to(Place::Pack))),
        Place::Pack => {
            let is_allowed =
                conditions::unmet(world.rules(), world.story(), item.when.as_ref()).is_none();
            if item.slot.is_some() {
                uses.push((
                    "wear",
                    interface::equip(),
                    to(Place::Member(leader.clone())).filter(|_| is_allowed),
                ));
            }
            if let Some(intent) = handling::use_of(leader, &thing.item, item) {
                uses.push(("use", interface::use_item(), Some(intent).filter(|_| is_allowed)));
            }
            if item.price.is_some() {
                uses.push(("leave", interface::leave_item(), to(Place::Ground)));
            }
        }
        Place::Member(_) | Place::Shop => {}
    }
    uses
}

impl PanelContent for Goods {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let shelves =
            Vec::from_iter(self.shelves.iter().map(|shelf| shelf.build(context, theme, buttons)));
        let (mut columns, taken) = match &self.doll {
            Some(doll) => {
                let doll = doll.build(context, theme, buttons, HEIGHT);
                (
                    vec![doll, column(context, WidgetBuilder::new(), shelves)],
                    doll::WIDTH + shelf::WIDTH,
                )
            }
            None => (shelves, 2.0 * shelf::WIDTH),
        };
        let width = WIDTH - taken - 6.0;
        let (rows, keys) = match &self.picked {
            Some((image, about, keys)) => {
                let image = theme.image(
                    context,
                    centred().with_margin(theme.margin(0.0, 6.0)),
                    image,
                    84.0,
                );
                let keys = keys
                    .iter()
                    .map(|key| key.build_sized(context, theme, buttons, width - 20.0, 34.0));
                let keys = Vec::from_iter(keys);
                ([vec![image], about.rows(context, theme)].concat(), keys)
            }
            None => {
                let place = centred().with_margin(theme.margin(0.0, 8.0));
                let face =
                    self.trader.as_ref().map(|face| theme.portrait(context, place, face, 150.0));
                let hint = theme.note(context, &self.hint, theme.colours.faded, 15.0);
                (face.into_iter().chain([hint]).collect(), Vec::new())
            }
        };
        let height = theme.px(HEIGHT + 10.0 - 34.0 * keys.len() as f32);
        let about =
            theme.scroller(context, WidgetBuilder::new().with_height(height), width - 18.0, rows);
        let about = column(context, theme.spaced(3.0, 5.0), [vec![about], keys].concat());
        columns.push(theme.plate(context, theme.wide(width).with_child(about), theme.colours.rim));

        let purse = vec![
            theme.image(context, centred(), &Image::Art(&art::GOLD), 28.0),
            theme.centred(context, &interface::gold_held(self.gold), theme.colours.text, 16.0),
        ];
        let foot = vec![
            row(context, centred().with_margin(theme.margin(14.0, 0.0)), purse),
            Key::build_row(&self.keys, context, theme, buttons),
        ];
        let rows = vec![
            theme.heading(context, &self.title, 24.0),
            row(context, WidgetBuilder::new(), columns),
            row(context, centred().with_margin(theme.margin(0.0, 3.0)), foot),
        ];
        theme.panel(context, centred(), Some(WIDTH), rows)
    }

    fn keeps_scroll(&self, before: &Self) -> bool {
        self.title == before.title
    }
}

/// The picture of the item that is being dragged.
#[derive(PartialEq)]
pub(super) struct Carried(Image);

impl Carried {
    pub(super) fn of(Session { world, models, .. }: &mut Session, thing: &Thing) -> Self {
        Self(image_of(world.campaign(), models, &Gear::of_pack(&thing.item), None))
    }
}

impl PanelContent for Carried {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        theme.image(context, WidgetBuilder::new(), &self.0, 56.0)
    }
}
