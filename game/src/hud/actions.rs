//! The buttons for spells, traps and pausing.

use super::{
    Intent,
    panel::{Buttons, PanelContent},
    theme::{Theme, column},
    window::Key,
};
use crate::session::Session;
use fyrox::core::pool::Handle;
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, widget::WidgetBuilder,
};
use rushlight_content::Action;
use rushlight_sim::Command;

const WIDTH: f32 = 136.0;

#[derive(PartialEq)]
pub(super) struct Actions(Vec<Key>);

impl Actions {
    /// Spells show only when they could be of use, which leaves a quiet street uncluttered.
    pub(super) fn of(Session { world, is_paused, .. }: &Session) -> Self {
        let is_hurt = world
            .scene()
            .party()
            .filter_map(|member| world.scene().health(&member.id))
            .any(|health| health.left < health.most);
        let sees_enemy = world.scene().actors().any(|actor| {
            world.scene().is_enemy(&actor.id)
                && world.scene().visibility(actor.position) == rushlight_sim::Visibility::InSight
        });
        let known = world.scene().party().filter(|_| is_hurt || sees_enemy).flat_map(|member| {
            world.spells(&member.id).into_iter().map(move |spell| (member, spell))
        });
        let spells = known.filter_map(|(member, (id, wait))| {
            let name = &world.campaign().spell(id)?.name;
            let label =
                if wait > 0.0 { format!("{name} ({:.0})", wait.ceil()) } else { name.clone() };
            Some(Key::new(
                format!("spell-{id}"),
                label,
                (wait == 0.0 && !world.scene().is_down(&member.id))
                    .then(|| Intent::Aim(member.id.clone(), id.clone())),
            ))
        });
        let others = [
            Key::new(
                "find-traps",
                format!("Find traps ({})", world.options().key(Action::FindTraps)),
                Intent::Send(Command::FindTraps),
            ),
            Key::new("pause", if *is_paused { "Go on" } else { "Pause" }, Intent::Pause),
        ];
        Self(spells.chain(others).collect())
    }
}

impl PanelContent for Actions {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let keys =
            self.0.iter().map(|key| key.build_wide(context, theme, buttons, WIDTH)).collect();
        let keys = column(context, WidgetBuilder::new().with_margin(theme.margin(3.0, 3.0)), keys);
        theme.panel(
            context,
            theme.docked(HorizontalAlignment::Right, VerticalAlignment::Bottom),
            keys,
        )
    }
}
