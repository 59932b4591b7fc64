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
use rushlight_sim::{Command, Visibility};

const WIDTH: f32 = 136.0;

#[derive(PartialEq)]
pub(super) struct Actions(Vec<Key>);

impl Actions {
    /// Spells show only when they could be of use, which leaves a quiet street uncluttered.
    pub(super) fn of(Session { world, is_paused, .. }: &Session) -> Self {
        let scene = world.scene();
        let is_hurt = scene
            .party()
            .filter_map(|member| scene.health(&member.id))
            .any(|health| health.left < health.most);
        let sees_enemy = scene.actors().any(|actor| {
            scene.is_enemy(&actor.id) && scene.visibility(actor.position) == Visibility::InSight
        });
        let mut keys = Vec::new();
        if is_hurt || sees_enemy {
            for member in scene.party() {
                for (id, wait) in world.spells(&member.id) {
                    let Some(spell) = world.campaign().spell(id) else { continue };
                    let name = &spell.name;
                    let label = if wait > 0.0 {
                        format!("{name} ({:.0})", wait.ceil())
                    } else {
                        name.clone()
                    };
                    let is_ready = wait == 0.0 && !scene.is_down(&member.id);
                    let intent = if is_ready {
                        Some(Intent::Aim(member.id.clone(), id.clone()))
                    } else {
                        None
                    };
                    keys.push(Key::new(format!("spell-{id}"), label, intent));
                }
            }
        }
        let label = format!("Find traps ({})", world.options().key(Action::FindTraps));
        keys.push(Key::new("find-traps", label, Intent::Send(Command::FindTraps)));
        keys.push(Key::new("pause", if *is_paused { "Go on" } else { "Pause" }, Intent::Pause));
        Self(keys)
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
