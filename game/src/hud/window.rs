//! A window of lists on parchment, used for the inventory, the shop, the journal and the like.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{AMBER, FADED_INK, INK, PARCHMENT, RED_INK, Theme, WOOD, column, picture, row},
};
use fyrox::{core::pool::Handle, resource::texture::TextureResource};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::{Message, language::interface};
use rushlight_lettering::Alignment;
use rushlight_miniatures::Figure;

const HEIGHT: f32 = 380.0;
const PROSE_HEIGHT: f32 = 140.0;
const ICON: f32 = 44.0;
const KEY_WIDTH: f32 = 92.0;
const SIGN_WIDTH: f32 = 40.0;
/// The sheet's margins and its scroll bar.
const TRIM: f32 = 34.0;

#[derive(PartialEq)]
pub(super) struct Window {
    pub(super) title: Message,
    pub(super) lists: Vec<List>,
    /// A line under the lists.
    pub(super) footer: Message,
    pub(super) keys: Vec<Key>,
}

#[derive(PartialEq)]
pub(super) struct List {
    pub(super) heading: Message,
    pub(super) width: f32,
    pub(super) entries: Vec<ListEntry>,
    /// The text to show when there are no entries.
    pub(super) if_empty: Message,
}

#[derive(Default, PartialEq)]
pub(super) struct ListEntry {
    pub(super) icon: Option<Picture>,
    pub(super) title: Message,
    pub(super) text: Message,
    pub(super) is_faded: bool,
    /// Whether the text is a passage to read, and so is set large.
    pub(super) is_prose: bool,
    pub(super) keys: Vec<Key>,
}

/// What is shown beside an entry.
#[derive(PartialEq)]
pub(super) enum Picture {
    Figure(Figure),
    Icon(TextureResource),
}

/// A button with a text label.
#[derive(PartialEq)]
pub(super) struct Key {
    /// The name by which the control port clicks the button.
    pub(super) name: String,
    pub(super) label: Message,
    /// What a click asks for. With `None` the button is disabled.
    pub(super) intent: Option<Intent>,
}

impl Key {
    pub(super) fn close() -> Self {
        Self::new("close", interface::close(), Intent::Close)
    }

    pub(super) fn new(
        name: impl ToString,
        label: Message,
        intent: impl Into<Option<Intent>>,
    ) -> Self {
        Self { name: name.to_string(), label, intent: intent.into() }
    }

    pub(super) fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        self.build_wide(context, theme, buttons, self.width(theme))
    }

    /// A sign such as + needs less room than a word, and a long word needs more.
    pub(super) fn width(&self, theme: &Theme) -> f32 {
        let is_sign =
            matches!(&self.label, Message::Plain(text) if ["+", "–"].contains(&text.as_str()));
        let needed = theme.width_of(&self.label, 14.0) + 24.0;
        if is_sign { SIGN_WIDTH } else { needed.clamp(KEY_WIDTH, 1.5 * KEY_WIDTH) }
    }

    pub(super) fn build_wide(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
        width: f32,
    ) -> Handle<UiNode> {
        let widget = WidgetBuilder::new()
            .with_width(theme.px(width - 4.0))
            .with_height(theme.px(30.0))
            .with_vertical_alignment(VerticalAlignment::Center);
        match &self.intent {
            Some(intent) => {
                buttons.add(&self.name, intent.clone(), theme.key(context, widget, &self.label))
            }
            None => {
                let label = theme.centred(context, &self.label, FADED_INK, 14.0);
                column(context, widget.with_margin(theme.margin(2.0, 2.0)), vec![label])
            }
        }
    }
}

impl PanelContent for Window {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let lists = self.lists.iter().map(|list| list.build(context, theme, buttons)).collect();
        let keys = self.keys.iter().map(|key| key.build(context, theme, buttons)).collect();
        let parts = vec![
            theme.centred(context, &self.title, AMBER, 22.0),
            row(context, WidgetBuilder::new(), lists),
            theme.padded(
                context,
                theme
                    .text(15.0)
                    .part(&self.footer, PARCHMENT)
                    .aligned(Alignment::Centre, VerticalAlignment::Top),
            ),
            row(
                context,
                WidgetBuilder::new().with_horizontal_alignment(HorizontalAlignment::Center),
                keys,
            ),
        ];
        let parts =
            column(context, WidgetBuilder::new().with_margin(theme.margin(6.0, 6.0)), parts);
        let width: f32 = self.lists.iter().map(|list| list.width + 6.0).sum();
        // The ending's text goes at the bottom, to leave the scene in view.
        let edge = if self.lists.iter().all(List::is_prose) {
            VerticalAlignment::Bottom
        } else {
            VerticalAlignment::Top
        };
        let widget =
            theme.docked(HorizontalAlignment::Center, edge).with_margin(theme.margin(0.0, 50.0));
        theme.panel(context, widget.with_width(theme.px(width + 18.0)), parts)
    }

    fn keeps_scroll(&self, before: &Self) -> bool {
        self.title == before.title
    }
}

impl List {
    fn is_prose(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_prose)
    }

    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut rows: Vec<_> = self
            .entries
            .iter()
            .map(|entry| entry.build(context, theme, self.width - TRIM, buttons))
            .collect();
        if self.entries.is_empty() {
            rows.push(
                theme.padded(
                    context,
                    theme
                        .text(16.0)
                        .part(&self.if_empty, FADED_INK)
                        .aligned(Alignment::Centre, VerticalAlignment::Top),
                ),
            );
        }
        let size = WidgetBuilder::new()
            .with_height(theme.px(if self.is_prose() { PROSE_HEIGHT } else { HEIGHT }))
            .with_margin(theme.margin(8.0, 8.0));
        let scroller = theme.scroller(context, size, self.width - TRIM, rows);
        let mut parts = Vec::new();
        if !self.heading.is_empty() {
            parts.push(theme.centred(context, &self.heading, PARCHMENT, 16.0));
        }
        parts.push(theme.sheet(context, WidgetBuilder::new(), scroller));
        column(
            context,
            WidgetBuilder::new()
                .with_width(theme.px(self.width))
                .with_margin(theme.margin(3.0, 2.0)),
            parts,
        )
    }
}

impl ListEntry {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        width: f32,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let icon = self.icon.as_ref().map(|shown| {
            let shown = match shown {
                Picture::Figure(figure) => theme.portrait(context, figure, ICON - 4.0),
                Picture::Icon(icon) => {
                    let side = theme.px(ICON - 4.0);
                    picture(
                        context,
                        WidgetBuilder::new().with_width(side).with_height(side),
                        Some(icon.clone()),
                    )
                }
            };
            let frame = WidgetBuilder::new()
                .with_child(shown)
                .with_vertical_alignment(VerticalAlignment::Center);
            theme.rimmed(frame, WOOD, WOOD).build(context).to_base()
        });
        let (accent, ink) = if self.is_faded { (FADED_INK, FADED_INK) } else { (RED_INK, INK) };
        let lines = [
            (&self.title, accent, 17.0),
            (&self.text, ink, if self.is_prose { 18.0 } else { 14.0 }),
        ];
        let lines = (lines.into_iter().filter(|(text, ..)| !text.is_empty()))
            .map(|(text, colour, size)| theme.paragraph(context, text, colour, size))
            .collect();
        let room = width
            - icon.map_or(0.0, |_| ICON)
            - self.keys.iter().map(|key| key.width(theme)).sum::<f32>();
        let words = column(
            context,
            WidgetBuilder::new()
                .with_width(theme.px(room))
                .with_vertical_alignment(VerticalAlignment::Center),
            lines,
        );
        let keys = self.keys.iter().map(|key| key.build(context, theme, buttons));
        let cells = icon.into_iter().chain([words]).chain(keys).collect();
        row(context, WidgetBuilder::new().with_margin(theme.margin(0.0, 3.0)), cells)
    }
}
