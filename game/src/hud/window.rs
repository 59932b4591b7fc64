//! A window of lists on sheets, used for the journal, the character sheet, the saves and the like.

use super::{
    key::Key,
    panel::{Buttons, PanelContent},
    theme::{Framing, Theme},
    widgets::{aligned, block, centred, column, picture, row},
};
use crate::skin::Image;
use fyrox::{core::pool::Handle, graph::SceneGraph};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, UserInterface, VerticalAlignment,
    scroll_viewer::ScrollViewer, widget::WidgetBuilder,
};
use rushlight_content::Message;

const HEIGHT: f32 = 420.0;
/// A passage is given the height that it needs, up to this.
const PROSE_HEIGHT: f32 = 380.0;
/// The name of the widget that scrolls a passage.
const PROSE: &str = "prose";
/// An entry whose keys would leave its words less room than this has its keys under them.
const LEAST_ROOM: f32 = 110.0;
const ICON: f32 = 48.0;
const SNAPSHOT: (f32, f32) = (160.0, 90.0);
const FACE: f32 = 34.0;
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
    pub(super) icon: Option<Image>,
    /// Whether the icon is a view of a scene, and so is wide.
    pub(super) is_snapshot: bool,
    pub(super) title: Message,
    pub(super) text: Message,
    /// Small portraits under the text.
    pub(super) faces: Vec<Image>,
    pub(super) is_faded: bool,
    /// Whether the text is a passage to read, and so is set large.
    pub(super) is_prose: bool,
    pub(super) keys: Vec<Key>,
}

impl PanelContent for Window {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let lists = self.lists.iter().map(|list| list.build(context, theme, buttons)).collect();
        let mut rows =
            vec![theme.heading(context, &self.title, 24.0), row(context, centred(), lists)];
        if !self.footer.is_empty() {
            rows.push(theme.note(context, &self.footer, theme.colours.text, 15.0));
        }
        rows.push(Key::build_row(&self.keys, context, theme, buttons));
        let width = self.lists.iter().map(|list| list.width + 7.0).sum();
        // The ending's text goes at the bottom, to leave the scene in view.
        let is_prose = self.lists.iter().all(List::is_prose);
        let edge = if is_prose { VerticalAlignment::Bottom } else { VerticalAlignment::Center };
        theme.panel(context, theme.docked(HorizontalAlignment::Center, edge), Some(width), rows)
    }

    fn keeps_scroll(&self, before: &Self) -> bool {
        self.title == before.title
    }

    fn settle(ui: &mut UserInterface, root: Handle<UiNode>) {
        let Some((handle, node)) = ui.find_by_name(root, PROSE) else { return };
        let Some(scroller) = node.cast::<ScrollViewer>() else { return };
        let height = ui[scroller.content].desired_size().y.ceil().min(scroller.height());
        ui[handle].set_height(height).invalidate_layout();
        ui.update_layout(ui.screen_size());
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
        let width = self.width - TRIM;
        let mut rows = Vec::new();
        for entry in &self.entries {
            if !rows.is_empty() && !entry.title.is_empty() {
                let rule = theme.spaced(6.0, 2.0).with_height(theme.px(1.0).max(1.0));
                rows.push(block(context, rule, theme.colours.faded_ink.with_new_alpha(60)));
            }
            rows.push(entry.build(context, theme, width, buttons));
        }
        if self.entries.is_empty() {
            rows.push(theme.note(context, &self.if_empty, theme.colours.faded_ink, 16.0));
        }
        let (name, height) = if self.is_prose() { (PROSE, PROSE_HEIGHT) } else { ("", HEIGHT) };
        let widget = theme.spaced(8.0, 10.0).with_name(name).with_height(theme.px(height));
        let scroller = theme.scroller(context, widget, width, rows);
        let mut parts = Vec::new();
        if !self.heading.is_empty() {
            parts.push(theme.centred(context, &self.heading, theme.colours.text, 16.0));
        }
        parts.push(theme.sheet(context, WidgetBuilder::new(), scroller));
        column(context, theme.wide(self.width).with_margin(theme.margin(3.0, 2.0)), parts)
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
        let icon_width = if self.is_snapshot { SNAPSHOT.0 } else { ICON };
        let icon = self.icon.as_ref().map(|image| {
            let frame = aligned(HorizontalAlignment::Left, VerticalAlignment::Top);
            if self.is_snapshot {
                let shown =
                    picture(context, theme.spaced(4.0, 4.0), theme.skin.texture(image, None));
                let frame = theme.sized(frame, SNAPSHOT.0, SNAPSHOT.1).with_child(shown);
                return theme.framed(context, frame, Framing::Slot, false);
            }
            let shown = theme.image(context, centred(), image, ICON - 8.0);
            theme.framed(
                context,
                theme.sized(frame, ICON, ICON).with_child(shown),
                Framing::Slot,
                false,
            )
        });
        let colours = &theme.colours;
        let (accent, ink) = if self.is_faded {
            (colours.faded_ink, colours.faded_ink)
        } else {
            (colours.accent_ink, colours.ink)
        };
        let lines = [
            (&self.title, accent, 17.0),
            (&self.text, ink, if self.is_prose { 18.0 } else { 14.0 }),
        ];
        let mut lines: Vec<_> = (lines.into_iter().filter(|(text, ..)| !text.is_empty()))
            .map(|(text, colour, size)| theme.paragraph(context, text, colour, size))
            .collect();
        let faces =
            self.faces.iter().map(|face| theme.portrait(context, WidgetBuilder::new(), face, FACE));
        let faces = faces.collect();
        lines.push(row(context, theme.spaced(6.0, 0.0), faces));
        let keys_width: f32 = self.keys.iter().map(|key| key.width(theme)).sum();
        let mut keys =
            Vec::from_iter(self.keys.iter().map(|key| key.build(context, theme, buttons)));
        let mut room = width - icon.map_or(0.0, |_| icon_width) - 2.0;
        if !self.text.is_empty() && room - keys_width < LEAST_ROOM * theme.text_size {
            lines.push(row(context, WidgetBuilder::new(), std::mem::take(&mut keys)));
        } else {
            room -= keys_width;
        }
        let words = column(
            context,
            theme.wide(room).with_vertical_alignment(VerticalAlignment::Center),
            lines,
        );
        let cells = icon.into_iter().chain([words]).chain(keys).collect();
        row(context, theme.spaced(0.0, 3.0), cells)
    }
}
