//! Whoever is being talked to, and their dialogue.

use crate::{
    activity::{Activity, Partner},
    rules::objects,
    scene::Scene,
};
use rushlight_content::{Campaign, Dialogue, DialogueId};

/// The name of whoever the party is talking to. It is blank if there is nobody.
pub(super) fn name(campaign: &Campaign, scene: &Scene, activity: &Activity) -> String {
    let Some(talk) = activity.conversation() else { return String::new() };
    name_of(campaign, scene, &talk.partner).unwrap_or(&talk.partner_name).to_owned()
}

pub(super) fn name_of<'a>(
    campaign: &'a Campaign,
    scene: &'a Scene,
    partner: &Partner,
) -> Option<&'a str> {
    match partner {
        Partner::Npc(id) => Some(&campaign.npc(id)?.name),
        Partner::Object(id) => Some(&scene.object(id).ok()?.name),
    }
}

/// Whether the party is talking to someone or something that is in the scene.
pub(crate) fn is_here(scene: &Scene, activity: &Activity) -> bool {
    match activity.conversation().map(|talk| &talk.partner) {
        Some(Partner::Npc(id)) => scene.actors.get(&id.into()).is_some(),
        Some(Partner::Object(id)) => scene.object(id).is_ok(),
        None => false,
    }
}

/// The dialogue that `partner` opens with: one from the data, or else the one on its scene node.
pub(super) fn own_dialogue<'a>(
    campaign: &'a Campaign,
    scene: &'a Scene,
    partner: &Partner,
) -> Option<&'a Dialogue> {
    match partner {
        Partner::Npc(id) => {
            let on_node = || scene.layout.npc_spawn(id)?.words.as_ref();
            campaign.dialogue_of(campaign.npc(id)?).or_else(on_node)
        }
        Partner::Object(id) => {
            let object = scene.object(id).ok()?;
            let named = objects::usage(campaign, &scene.region, object).dialogue;
            named.and_then(|id| campaign.dialogue(id)).or(object.words.as_ref())
        }
    }
}

/// The dialogue with this id. A blank id means the one on the scene node of whoever is being talked to.
pub(super) fn dialogue<'a>(
    campaign: &'a Campaign,
    scene: &'a Scene,
    activity: &Activity,
    id: &DialogueId,
) -> Option<&'a Dialogue> {
    let own = || own_dialogue(campaign, scene, &activity.conversation()?.partner);
    campaign.dialogue(id).or_else(|| own().filter(|dialogue| dialogue.id == *id))
}
