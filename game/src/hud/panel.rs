//! A part of the HUD that is rebuilt whenever what it shows has changed.

use super::{
    Intent,
    theme::Theme,
    thing::Place,
    widgets::{self, scrolling},
};
use crate::session::Aiming;
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, UserInterface, widget::WidgetMessage};
use rushlight_content::{ItemId, Message, StatusId};
use rushlight_sim::ActorId;

/// Plain data that can build its own widgets.
pub(super) trait PanelContent: PartialEq {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode>;

    /// Whether to keep the scroll position when this content replaces `before`.
    fn keeps_scroll(&self, _before: &Self) -> bool {
        false
    }

    /// Adjusts the widgets once their sizes are known.
    fn settle(_ui: &mut UserInterface, _root: Handle<UiNode>) {}
}

/// What a tooltip would be about. Its words are found only once it is shown.
#[derive(Clone, PartialEq)]
pub(super) enum Tip {
    Words(Message),
    Ability(Aiming),
    Item(ItemId),
    Status(ActorId, StatusId),
}

pub(super) struct NamedButton {
    /// The name by which the control port clicks the button.
    pub(super) name: String,
    pub(super) handle: Handle<UiNode>,
    pub(super) intent: Intent,
    /// Whether the arrow keys stop at it.
    pub(super) is_stop: bool,
}

/// The parts of a panel that answer to the pointer. Where two overlap, the one that was added first answers.
#[derive(Default)]
pub(super) struct Buttons {
    pub(super) all: Vec<NamedButton>,
    pub(super) tips: Vec<(Handle<UiNode>, Tip)>,
    /// Where an item can be dropped.
    pub(super) places: Vec<(Handle<UiNode>, Place)>,
}

impl Buttons {
    pub(super) fn add(
        &mut self,
        name: impl ToString,
        intent: Intent,
        handle: Handle<UiNode>,
    ) -> Handle<UiNode> {
        self.all.push(NamedButton { name: name.to_string(), handle, intent, is_stop: true });
        handle
    }

    /// Adds a button that the arrow keys pass over.
    pub(super) fn add_for_pointer(
        &mut self,
        name: impl ToString,
        intent: Intent,
        handle: Handle<UiNode>,
    ) -> Handle<UiNode> {
        self.all.push(NamedButton { name: name.to_string(), handle, intent, is_stop: false });
        handle
    }

    pub(super) fn explain(&mut self, handle: Handle<UiNode>, tip: Tip) -> Handle<UiNode> {
        self.tips.push((handle, tip));
        handle
    }

    pub(super) fn accept(&mut self, handle: Handle<UiNode>, place: Place) -> Handle<UiNode> {
        self.places.push((handle, place));
        handle
    }
}

/// The widgets of a panel, whatever it shows.
#[derive(Default)]
pub(super) struct Widgets {
    pub(super) root: Handle<UiNode>,
    pub(super) buttons: Buttons,
}

/// Where panels are built, and in what theme.
pub(super) struct Surface<'a> {
    pub(super) ui: &'a mut UserInterface,
    pub(super) parent: Handle<UiNode>,
    pub(super) theme: &'a Theme,
}

pub(super) struct HudPanel<C> {
    shown: Option<(C, Theme)>,
    pub(super) widgets: Widgets,
}

impl<C> Default for HudPanel<C> {
    fn default() -> Self {
        Self { shown: None, widgets: Widgets::default() }
    }
}

impl<C: PanelContent> HudPanel<C> {
    /// Shows `content`, or nothing.
    pub(super) fn show(&mut self, Surface { ui, parent, theme }: &mut Surface, content: Option<C>) {
        let wanted = content.map(|content| (content, Theme::clone(theme)));
        if wanted == self.shown {
            return;
        }
        let old = std::mem::take(&mut self.widgets).root;
        let mut places = Vec::new();
        if let (Some((now, _)), Some((before, _))) = (&wanted, &self.shown)
            && now.keeps_scroll(before)
        {
            places.extend(
                scrolling::scrollers(ui, old).map(|(_, scroller)| scrolling::place(ui, scroller)),
            );
        }
        if old.is_some() {
            ui.send(old, WidgetMessage::Remove);
        }
        if let Some((content, _)) = &wanted {
            let root = content.build(&mut ui.build_ctx(), theme, &mut self.widgets.buttons);
            self.widgets.root = root;
            ui.link_nodes(root, *parent, false);
            widgets::finish(ui, root);
            // Laying out at once means that no frame shows the panel half made.
            ui.update_layout(ui.screen_size());
            C::settle(ui, root);
            for ((_, scroller), place) in scrolling::scrollers(ui, root).zip(places) {
                scrolling::scroll_to(ui, scroller, place);
            }
        }
        self.shown = wanted;
    }
}
