//! Items in rows of slots.

use crate::{
    hud::{
        Intent,
        key::Key,
        panel::{Buttons, Tip},
        theme::{Framing, Theme},
        thing::{Place, Thing},
        widgets::{aligned, centred, column, grid},
    },
    skin::Image,
};
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, Thickness, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Message;

const SLOT: f32 = 56.0;
const COLUMNS: usize = 5;
pub(super) const WIDTH: f32 = SLOT * COLUMNS as f32 + 14.0;
const BADGE: f32 = 22.0;
const PRICE_HEIGHT: f32 = 26.0;

/// One slot, and what is in it.
#[derive(PartialEq)]
pub(super) struct Tile {
    /// The name by which the control port clicks it.
    pub(super) name: String,
    /// It is `None` for an empty slot, or for gear that is no item and so cannot be moved.
    pub(super) thing: Option<Thing>,
    pub(super) image: Image,
    pub(super) tip: Tip,
    pub(super) count: u32,
    pub(super) is_picked: bool,
    /// A small button in its corner, for what is most often done with it.
    pub(super) badge: Option<Key>,
    /// A button under it, which buys or sells it.
    pub(super) price: Option<Key>,
}

impl Tile {
    pub(super) fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut layers = vec![theme.image(context, centred(), &self.image, SLOT - 12.0)];
        if self.count > 1 {
            let corner = aligned(HorizontalAlignment::Right, VerticalAlignment::Bottom);
            let count =
                theme.caption(context, &self.count.into(), theme.colours.text, 14.0, corner);
            layers.push(column(
                context,
                aligned(HorizontalAlignment::Right, VerticalAlignment::Bottom)
                    .with_margin(theme.margin(3.0, 2.0)),
                vec![count],
            ));
        }
        if let Some(badge) = &self.badge {
            let badge = badge.build_aside(context, theme, buttons, BADGE);
            layers.push(column(
                context,
                aligned(HorizontalAlignment::Right, VerticalAlignment::Top),
                vec![badge],
            ));
        }
        let slot =
            theme.framed(context, slot(theme).with_children(layers), Framing::Slot, self.is_picked);
        // All about the one that is picked is on show already.
        if !self.is_picked {
            buttons.explain(slot, self.tip.clone());
        }
        if let Some(thing) = &self.thing {
            buttons.add(&self.name, Intent::Hold(thing.clone()), slot);
        }
        let price = self
            .price
            .iter()
            .map(|key| key.build_sized(context, theme, buttons, SLOT, PRICE_HEIGHT));
        let parts = [slot].into_iter().chain(price).collect();
        column(context, WidgetBuilder::new(), parts)
    }
}

fn slot(theme: &Theme) -> WidgetBuilder {
    theme.sized(theme.spaced(1.0, 1.0), SLOT - 2.0, SLOT - 2.0)
}

#[derive(PartialEq)]
pub(super) struct Shelf {
    pub(super) heading: Message,
    pub(super) place: Place,
    pub(super) tiles: Vec<Tile>,
    /// How many rows of slots it shows without scrolling.
    pub(super) rows: usize,
    /// Whether each slot has room for a price under it.
    pub(super) has_prices: bool,
    /// What it says while it is empty.
    pub(super) if_empty: Message,
}

impl Shelf {
    pub(super) fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut cells =
            Vec::from_iter(self.tiles.iter().map(|tile| tile.build(context, theme, buttons)));
        let mut rows = Vec::new();
        if cells.is_empty() && !self.if_empty.is_empty() {
            rows.push(theme.note(context, &self.if_empty, theme.colours.faded, 15.0));
        } else {
            cells.resize_with(
                cells.len().next_multiple_of(COLUMNS).max(self.rows * COLUMNS),
                || {
                    let slot = theme.framed(context, slot(theme), Framing::Slot, false);
                    let foot = theme.px(if self.has_prices { PRICE_HEIGHT } else { 0.0 });
                    column(
                        context,
                        WidgetBuilder::new().with_margin(Thickness::bottom(foot)),
                        vec![slot],
                    )
                },
            );
            rows.push(grid(context, WidgetBuilder::new(), COLUMNS, &cells));
        }
        let framed = |side: f32| theme.px(side - 2.0) + 2.0 * theme.px(1.0);
        let row_height =
            framed(SLOT) + if self.has_prices { framed(PRICE_HEIGHT) + 1.0 } else { 0.0 };
        let size = theme.wide(WIDTH).with_height(row_height * self.rows as f32 + 1.0);
        let scroller = theme.scroller(context, size, WIDTH - 11.0, rows);
        buttons.accept(scroller, self.place.clone());
        let heading = theme.centred(context, &self.heading, theme.colours.text, 16.0);
        column(context, theme.wide(WIDTH), vec![heading, scroller])
    }
}
