//! An open conversation as it is stored, and back.

use super::format2::{StoredPartner, StoredPhase, StoredProgress, StoredStaging, StoredTalk};
use crate::{
    activity::{Conversation, Partner},
    rules::dialogue::{Phase, Talk},
    staging::Staging,
};
use rushlight_content::Message;

pub(super) fn store(conversation: Conversation) -> StoredTalk {
    let Conversation { partner, partner_name, trail, talk, must_stay, staging } = conversation;
    let Talk { at, phase, detours, is_unread, is_cutscene: _, silent_steps: _ } = talk;
    let partner = match partner {
        Partner::Npc(npc) => StoredPartner::Npc(npc),
        Partner::Object(object) => StoredPartner::Object(object),
        Partner::Nobody => StoredPartner::Nobody,
    };
    let phase = match phase {
        Phase::Line => StoredPhase::Line,
        Phase::Effects | Phase::Directions | Phase::Replies | Phase::Onward => StoredPhase::Replies,
        Phase::End => StoredPhase::End,
    };
    let progress = StoredProgress {
        at,
        phase,
        detours,
        is_unread,
        must_stay,
        staging: staging.map(store_staging),
    };
    StoredTalk { partner, partner_name: partner_name.to_string(), trail, progress: Some(progress) }
}

pub(super) fn restore(
    StoredTalk { partner, partner_name, trail, progress }: StoredTalk,
) -> Option<Conversation> {
    let partner = match partner {
        StoredPartner::Npc(npc) => Partner::Npc(npc),
        StoredPartner::Object(object) => Partner::Object(object),
        StoredPartner::Nobody => Partner::Nobody,
    };
    let talk = Talk::answering(trail.last()?.clone());
    let mut conversation = Conversation {
        partner,
        partner_name: Message::Plain(partner_name),
        trail,
        talk,
        must_stay: false,
        staging: None,
    };
    if let Some(StoredProgress { at, phase, detours, is_unread, must_stay, staging }) = progress {
        let phase = match phase {
            StoredPhase::Line => Phase::Line,
            StoredPhase::Replies => Phase::Replies,
            StoredPhase::End => Phase::End,
        };
        conversation.talk =
            Talk { at, phase, detours, is_unread, is_cutscene: staging.is_some(), silent_steps: 0 };
        conversation.must_stay = must_stay;
        conversation.staging = staging.map(restore_staging);
    }
    Some(conversation)
}

fn store_staging(staging: Staging) -> StoredStaging {
    let Staging {
        darkness,
        picture,
        fading_to,
        fade_seconds,
        camera,
        walks,
        wait_seconds,
        is_directing,
        reading_seconds,
    } = staging;
    let walks = walks
        .into_iter()
        .map(|(id, corners)| (id.to_string(), corners.into_iter().map(Into::into).collect()))
        .collect();
    StoredStaging {
        darkness,
        picture,
        fading_to,
        fade_seconds,
        camera,
        walks,
        wait_seconds,
        is_directing,
        reading_seconds,
    }
}

fn restore_staging(stored: StoredStaging) -> Staging {
    let StoredStaging {
        darkness,
        picture,
        fading_to,
        fade_seconds,
        camera,
        walks,
        wait_seconds,
        is_directing,
        reading_seconds,
    } = stored;
    let walks = walks
        .into_iter()
        .map(|(id, corners)| (id.as_str().into(), corners.into_iter().map(Into::into).collect()))
        .collect();
    Staging {
        darkness,
        picture,
        fading_to,
        fade_seconds,
        camera,
        walks,
        wait_seconds,
        is_directing,
        reading_seconds,
    }
}
