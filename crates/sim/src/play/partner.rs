//! Whoever is being talked to, and their dialogue.

use crate::{
    activity::{Activity, Conversation, Partner},
    content::Content,
    rules::{dialogue::Setting, objects},
    scene::Scene,
};
use rushlight_content::{Campaign, Dialogue, Kind, Message};

/// The name of whoever the party is talking to. It is blank if there is nobody.
pub(super) fn name(activity: &Activity) -> Message {
    activity.conversation().map(|talk| talk.partner_name.clone()).unwrap_or_default()
}

pub(super) fn name_of(campaign: &Campaign, scene: &Scene, partner: &Partner) -> Option<Message> {
    match partner {
        Partner::Npc(id) => {
            campaign.npc(id).map(|_| rushlight_content::name_of(campaign, Kind::Npc, id))
        }
        Partner::Object(id) => Some(scene.object(id).ok()?.label(campaign)),
        Partner::Nobody => None,
    }
}

/// Whether the party is talking to someone or something that is in the scene.
pub(crate) fn is_here(scene: &Scene, activity: &Activity) -> bool {
    match activity.conversation().map(|talk| &talk.partner) {
        Some(Partner::Npc(id)) => scene.actors.get(&id.into()).is_some(),
        Some(Partner::Object(id)) => scene.object(id).is_ok(),
        Some(Partner::Nobody) | None => false,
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
        Partner::Nobody => None,
    }
}

/// What `conversation` is held with.
pub(super) fn setting<'a>(
    content: &'a Content,
    scene: &'a Scene,
    conversation: &'a Conversation,
) -> Setting<'a> {
    let Conversation { partner, partner_name, .. } = conversation;
    Setting {
        rules: content.rules(),
        on_node: own_dialogue(&content.campaign, scene, partner),
        partner: partner_name,
    }
}
