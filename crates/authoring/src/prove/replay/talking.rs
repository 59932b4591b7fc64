//! Skips cutscenes, and gets out of conversations that no step has asked for.

use super::player::{Player, Setback};
use rushlight_content::{Campaign, Dialogue, DialogueId, Effect, NodeId};
use rushlight_sim::{Command, Prompt, World};

/// How many cutscenes may follow one another.
const MOST_CUTSCENES: usize = 64;
/// How many nodes past a reply are looked at.
const LOOK_AHEAD: usize = 12;

// What a way out of a conversation costs. The steps to come count on the story as it is, and on the party's place.
const COST_OF_A_NODE: u32 = 1;
const COST_OF_A_FIGHT: u32 = 100;
const COST_OF_A_CHANGE: u32 = 1_000;
const COST_OF_A_LOSS: u32 = 10_000;

/// Skips any cutscene, up to its next reply or its end.
pub(super) fn skip_cutscenes(player: &mut Player) -> Result<(), Setback> {
    for _ in 0..MOST_CUTSCENES {
        let world = player.world();
        if world.is_over()
            || world.cutscene().is_none()
            || world.prompt().is_some_and(|prompt| !prompt.only_goes_on)
        {
            return Ok(());
        }
        player.send(Command::Skip)?;
    }
    Err("a cutscene never ends".into())
}

/// Ends any conversation: by walking away if that is allowed, and else by the replies that cost least.
pub(super) fn get_out(player: &mut Player) -> Result<(), Setback> {
    loop {
        skip_cutscenes(player)?;
        let Some(prompt) = player.world().prompt() else { return Ok(()) };
        if player.world().can_leave_talk() {
            player.send(Command::EndTalk)?;
        } else {
            let number = cheapest_reply(player.world(), &prompt);
            player.send(Command::Reply { number })?;
        }
    }
}

/// The number of the reply that leads out of the conversation at the least cost.
fn cheapest_reply(world: &World, prompt: &Prompt) -> usize {
    let campaign = world.campaign();
    let cost_of_reply = |index: usize| {
        let dialogue = campaign.dialogue(&prompt.dialogue)?;
        let reply = dialogue.nodes.get(&prompt.node)?.replies.get(index)?;
        let onward = cost_onward(campaign, dialogue, (&reply.jump, &reply.next), &mut Vec::new());
        Some(cost_of(&reply.effects) + onward)
    };
    let open = prompt.offers.iter().filter_map(|offer| {
        let number = *offer.number.as_ref().ok()?;
        // A reply that has been given before may have led back here.
        Some((offer.index.and_then(cost_of_reply).unwrap_or(0), offer.was_taken, number))
    });
    open.min().map_or(1, |(.., number)| number)
}

/// The least that it can cost to end a conversation from where a link leads. `trail` holds the nodes on the way.
fn cost_onward<'a>(
    campaign: &'a Campaign,
    dialogue: &'a Dialogue,
    (jump, next): (&'a Option<DialogueId>, &'a Option<NodeId>),
    trail: &mut Vec<(&'a DialogueId, &'a NodeId)>,
) -> u32 {
    let dialogue = jump.as_ref().and_then(|id| campaign.dialogue(id)).unwrap_or(dialogue);
    let Some((id, node)) = next.as_ref().and_then(|id| dialogue.nodes.get_key_value(id)) else {
        return 0;
    };
    if trail.contains(&(&dialogue.id, id)) {
        return COST_OF_A_LOSS * 100;
    } else if trail.len() == LOOK_AHEAD {
        return COST_OF_A_CHANGE;
    }
    trail.push((&dialogue.id, id));
    let mut ways = Vec::new();
    for reply in &node.replies {
        let onward = cost_onward(campaign, dialogue, (&reply.jump, &reply.next), trail);
        ways.push(cost_of(&reply.effects) + onward);
    }
    for branch in &node.branches {
        ways.push(cost_onward(campaign, dialogue, (&branch.jump, &branch.next), trail));
    }
    let onward = match ways.into_iter().min() {
        Some(cheapest) => cheapest,
        None => cost_onward(campaign, dialogue, (&node.jump, &node.next), trail),
    };
    trail.pop();
    COST_OF_A_NODE + cost_of(&node.effects) + onward
}

fn cost_of(effects: &[Effect]) -> u32 {
    let cost = |effect: &Effect| match effect {
        Effect::Say(_) | Effect::Remark(..) | Effect::Alarm(_) | Effect::Wait(_) => 0,
        Effect::Fight(_) => COST_OF_A_FIGHT,
        Effect::Pay(_)
        | Effect::PayUpTo(_)
        | Effect::Take(_)
        | Effect::TakeItems(..)
        | Effect::TakeUpTo(..)
        | Effect::Teleport(_)
        | Effect::End(_) => COST_OF_A_LOSS,
        _ => COST_OF_A_CHANGE,
    };
    effects.iter().map(cost).sum()
}
