//! The news that shows for a moment at the top of the window, and the quest that stays in view.

use super::{
    corner, goods, journal,
    panel::{Buttons, PanelContent},
    theme::Theme,
    widgets::{block, centred, column, row},
    words,
};
use crate::{
    session::{Session, Tiding},
    skin::{Image, art},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{BuildContext, UiNode, widget::WidgetBuilder};
use rushlight_content::{Gear, Kind, Message, language::interface, name_of};
use rushlight_sim::World;

const TOAST_WIDTH: f32 = 270.0;
/// More of a stage's text than this would reach the ability bar, and the journal has it all.
const LONGEST_STAGE: usize = 150;

/// Each piece of news: its picture, what kind it is, and what it is about.
#[derive(PartialEq)]
pub(super) struct Toasts(Vec<(Image, Message, Message)>);

impl Toasts {
    pub(super) fn of(Session { world, models, news, .. }: &mut Session) -> Option<Self> {
        let campaign = world.campaign();
        let toasts = news.shown().map(|tiding| match tiding {
            Tiding::Level(risen) => {
                let names = risen.iter().map(|id| world.story().name_of(campaign, id));
                (Image::Art(&art::LEVEL_UP), interface::news_level(), Message::join(names, ", "))
            }
            Tiding::Place(id) => (
                Image::Art(&art::DISCOVERY),
                interface::news_place(),
                name_of(campaign, Kind::Region, id),
            ),
            Tiding::Quest(id) => (
                Image::Art(&art::JOURNAL),
                interface::news_quest(),
                name_of(campaign, Kind::Quest, id),
            ),
            Tiding::Gold(gold) => {
                (Image::Art(&art::GOLD), interface::news_loot(), interface::gold(*gold))
            }
            Tiding::Item(id, count) => {
                let name = words::counted(name_of(campaign, Kind::Item, id).capitalised(), *count);
                (
                    goods::image_of(campaign, models, &Gear::of_pack(id), None),
                    interface::news_loot(),
                    name,
                )
            }
        });
        Some(Self(toasts.collect())).filter(|toasts| !toasts.0.is_empty())
    }
}

impl PanelContent for Toasts {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let toasts = self.0.iter().map(|(image, kind, subject)| {
            let lines = vec![
                theme.centred(context, kind, theme.colours.faded, 12.0),
                theme.note(context, subject, theme.colours.accent, 16.0),
            ];
            let cells = vec![
                theme.image(context, centred(), image, 42.0),
                column(context, theme.wide(TOAST_WIDTH - 42.0), lines),
            ];
            let cells = vec![row(context, WidgetBuilder::new(), cells)];
            theme.panel(context, theme.spaced(0.0, 1.0), None, cells)
        });
        let toasts = toasts.collect();
        column(context, WidgetBuilder::new().with_hit_test_visibility(false), toasts)
    }
}

#[derive(PartialEq)]
pub(super) struct Tracker {
    quest: Message,
    stage: Message,
}

impl Tracker {
    /// A fight needs the room for abilities.
    pub(super) fn of(world: &World) -> Option<Self> {
        let id = world.notebook().tracked.as_ref().filter(|_| !world.is_fighting())?;
        let (_, reached) = world.story().quests().iter().find(|(quest, _)| quest == id)?;
        let (key, stage) = world.campaign().quest(id)?.stages.get_key_value(reached.last()?)?;
        let quest = name_of(world.campaign(), Kind::Quest, id);
        if stage.ends {
            None
        } else {
            Some(Self { quest, stage: journal::stage_text(world, id, key, stage) })
        }
    }
}

impl PanelContent for Tracker {
    fn build(&self, context: &mut BuildContext, theme: &Theme, _: &mut Buttons) -> Handle<UiNode> {
        let mut stage = theme.typesetter.language().text(&self.stage);
        if let Some((end, _)) = stage.char_indices().nth(LONGEST_STAGE) {
            stage.replace_range(stage[..end].rfind(' ').unwrap_or(end).., "…");
        }
        let mut line = |words, colour, size| {
            theme.padded(context, theme.text(size).sized(theme.px(size)).part(words, colour))
        };
        let stage = Message::Plain(stage);
        let lines = vec![
            line(&self.quest, theme.colours.accent, 15.0),
            line(&stage, theme.colours.text, 13.0),
        ];
        let lines = column(context, theme.spaced(2.0, 4.0), lines);
        let widget = theme.wide(corner::WIDTH).with_hit_test_visibility(false).with_child(lines);
        block(context, widget, theme.colours.plate.with_new_alpha(200))
    }
}
