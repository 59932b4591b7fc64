//! The leader's figure in its gear, over the slots that the gear is in.

use super::{image_of, moving, shelf::Tile};
use crate::{
    hud::{
        faces,
        key::Key,
        panel::{Buttons, Tip},
        theme::Theme,
        thing::{Place, Thing},
        widgets::{centred, column, grid},
        words,
    },
    session::Session,
    skin::{Image, art},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{Kind, Message, Slot, Socket, language::interface, name_of};
use rushlight_sim::{ActorId, rules::characters};

pub(super) const WIDTH: f32 = 256.0;

#[derive(PartialEq)]
pub(super) struct Doll {
    id: ActorId,
    name: Message,
    figure: Image,
    slots: Vec<Tile>,
    numbers: Message,
}

impl Doll {
    pub(super) fn of(session: &mut Session, picked: Option<&Thing>) -> Self {
        let slots = Vec::from_iter(session.world.campaign().slots());
        let slots = slots.into_iter().map(|slot| worn(session, slot, picked)).collect();
        let Session { world, models, .. } = session;
        let (campaign, story, leader) = (world.campaign(), world.story(), world.leader());
        let fighter = characters::fighter(campaign, story, &leader.id);
        let numbers = fighter.into_iter().flat_map(|fighter| words::fighting_numbers(&fighter));
        let health = world
            .scene()
            .health(&leader.id)
            .map(|health| interface::hit_points(health.left, health.most));
        Self {
            id: leader.id.clone(),
            name: leader.name.clone(),
            figure: Image::Figure(faces::figure(campaign, story, models, &leader.id).posing()),
            slots,
            numbers: Message::join(health.into_iter().chain(numbers), "\n"),
        }
    }

    pub(super) fn slots(&self) -> &[Tile] {
        &self.slots
    }

    pub(super) fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
        height: f32,
    ) -> Handle<UiNode> {
        let slots =
            Vec::from_iter(self.slots.iter().map(|slot| slot.build(context, theme, buttons)));
        let rows = vec![
            theme.image(context, centred(), &self.figure, 200.0),
            grid(context, centred(), 4, &slots),
            theme.note(context, &self.numbers, theme.colours.ink, 14.0),
        ];
        let scroller = theme.scroller(
            context,
            theme.spaced(6.0, 8.0).with_height(theme.px(height - 16.0)),
            WIDTH - 28.0,
            rows,
        );
        let sheet = theme.sheet(context, WidgetBuilder::new(), scroller);
        buttons.accept(sheet, Place::Member(self.id.clone()));
        let name = theme.centred(context, &self.name, theme.colours.text, 16.0);
        column(
            context,
            theme.wide(WIDTH - 6.0).with_margin(theme.margin(3.0, 0.0)),
            vec![name, sheet],
        )
    }
}

fn worn(Session { world, models, .. }: &mut Session, slot: Slot, picked: Option<&Thing>) -> Tile {
    let (campaign, leader) = (world.campaign(), world.leader());
    let (outline, words) = match slot.socket() {
        Some(socket @ Socket::Weapon) => (&art::SLOT_WEAPON, interface::empty_socket(socket)),
        Some(socket @ Socket::Shield) => (&art::SLOT_SHIELD, interface::empty_socket(socket)),
        Some(socket @ Socket::Helm) => (&art::SLOT_HELM, interface::empty_socket(socket)),
        Some(socket @ Socket::Armour) => (&art::SLOT_ARMOUR, interface::empty_socket(socket)),
        None => (
            &art::SLOT_OTHER,
            interface::empty_slot(name_of(campaign, Kind::Slot, slot.name()).capitalised()),
        ),
    };
    let mut tile = Tile {
        name: format!("worn-{}", slot.name()),
        thing: None,
        image: Image::Art(outline),
        tip: Tip::Words(words),
        count: 1,
        is_picked: false,
        badge: None,
        price: None,
    };
    let Some(gear) = leader.equipment.get(&slot) else { return tile };
    tile.image = image_of(campaign, models, gear, slot.socket());
    tile.tip = Tip::Words(name_of(campaign, Kind::Item, gear.id()).capitalised());
    // Gear with no item record cannot be taken off, because the pack could not hold it.
    if campaign.item(&gear.id()).is_some() {
        let thing = Thing { item: gear.id(), place: Place::Worn(leader.id.clone(), slot.clone()) };
        let take_off = Key::new(
            format!("take-off-{}", slot.name()),
            interface::take_off(),
            moving(&thing, &Place::Pack, world),
        );
        tile.badge = Some(take_off.pictured(&art::MINUS));
        tile.tip = Tip::Item(gear.id());
        tile.is_picked = picked == Some(&thing);
        tile.thing = Some(thing);
    }
    tile
}
