//! The title screen, and the credits.

use super::{
    Intent, Page,
    key::Key,
    menus,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::{self, aligned, column, drawing::drawing, layered},
    window::{List, ListEntry, Window},
};
use crate::{
    render::{Fill, Picture},
    skin::art,
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use glam::Vec2;
use rushlight_content::{
    Campaign, Message,
    language::{interface, text_id},
    title_of,
};
use rushlight_nav::Rect;
use rushlight_sim::World;

/// The picture that fills the window, with the campaign's title over it.
#[derive(PartialEq)]
pub(super) struct TitlePicture {
    /// It is left out while a page is open.
    title: Option<Message>,
    window: Vec2,
}

impl TitlePicture {
    pub(super) fn of(world: &World, window: Vec2, page: Option<Page>) -> Self {
        Self { title: if page.is_none() { Some(title_of(world.campaign())) } else { None }, window }
    }
}

impl PanelContent for TitlePicture {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let mut picture = Picture::default();
        let image = theme.skin.own_or(theme.skin.theme().title.as_ref(), &art::TITLE);
        if let Some(texture) = theme.skin.texture(&image, None) {
            let texels = widgets::texels_of(&texture);
            let size = texels * (self.window / texels).max_element();
            picture.stamp(
                Fill::Sprite(texture),
                Rect::new((self.window - size) / 2.0, size),
                Color::WHITE,
            );
        }
        let mut layers = vec![drawing(context, WidgetBuilder::new(), &picture, 1.0)];
        if let Some(title) = &self.title {
            let size = (72.0 * 760.0 / theme.width_of(title, 72.0)).clamp(24.0, 72.0).floor();
            let title = theme.heading(context, title, size);
            let top = aligned(HorizontalAlignment::Stretch, VerticalAlignment::Top);
            layers.push(column(context, top.with_margin(theme.margin(20.0, 70.0)), vec![title]));
        }
        layered(
            context,
            WidgetBuilder::new().with_width(self.window.x).with_height(self.window.y),
            layers,
        )
    }
}

#[derive(PartialEq)]
pub(super) struct TitleMenu(Vec<Key>);

impl TitleMenu {
    /// The first button is the one that Enter presses: the latest save if there is one.
    pub(super) fn of(world: &World, saves: &[String], is_in_browser: bool) -> Self {
        let latest = saves.first().map(|name| Intent::Load(name.clone()));
        let mut keys = Vec::from_iter(
            latest.map(|load| Key::new("continue", interface::continue_game(), load)),
        );
        keys.push(Key::new("new", interface::new_game(), Intent::Begin(None)));
        if world.campaign().settings().hero.creation.is_some() {
            keys.push(Key::opening("create", interface::new_game_with_hero(), Page::Creation));
        }
        keys.extend([
            menus::load_key(saves, is_in_browser),
            Key::opening("options", interface::options(), Page::Options),
            Key::opening("credits", interface::credits(), Page::Credits),
        ]);
        if !is_in_browser {
            keys.push(Key::new("quit", interface::quit(), Intent::Quit));
        }
        Self(keys)
    }
}

impl PanelContent for TitleMenu {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let keys = self
            .0
            .iter()
            .map(|key| key.build_sized(context, theme, buttons, 300.0, 40.0))
            .collect();
        let bottom = aligned(HorizontalAlignment::Center, VerticalAlignment::Bottom);
        column(context, bottom.with_margin(theme.margin(0.0, 26.0)), keys)
    }
}

pub(super) fn credits(campaign: &Campaign) -> Window {
    let entry = |title, names: &[&str]| ListEntry {
        title,
        text: Message::join(names.iter().map(Message::plain), "\n"),
        ..ListEntry::default()
    };
    let own = campaign.settings().credits.iter().enumerate().map(|(index, credit)| {
        let names = Vec::from_iter(credit.names.iter().map(String::as_str));
        entry(Message::label(text_id::credit(index), &credit.role), &names)
    });
    let kit = [
        entry(interface::made_with(), &["Rushlight", "Fyrox"]),
        entry(interface::typefaces(), &["Noto Sans", "DejaVu Serif"]),
    ];
    let entries = own.chain(kit).collect();
    Window {
        title: interface::credits(),
        lists: vec![List {
            heading: title_of(campaign),
            width: 480.0,
            entries,
            if_empty: Message::default(),
        }],
        footer: Message::default(),
        keys: vec![Key::close()],
    }
}
