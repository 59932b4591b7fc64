//! Finds a place in a script again after the script has been edited.
//!
//! A script's nodes are numbered, so an inserted line changes the ids of those after it. Landmarks are
//! what the nodes round a place were like, by which they are recognised.

use crate::rules::dialogue::NodePath;
use rushlight_content::{Campaign, DialogueId, NodeId, Traits, recognise};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(crate) struct Landmarks(pub(crate) BTreeMap<DialogueId, Vec<(NodeId, Traits)>>);

/// The id that each node of a script has now, unless it has gone.
pub(crate) struct Moves(BTreeMap<NodePath, Option<NodeId>>);

impl Landmarks {
    /// Every part of the Yarn nodes that `places` are in.
    pub(crate) fn round<'a>(
        campaign: &Campaign,
        places: impl Iterator<Item = (&'a DialogueId, &'a NodeId)>,
    ) -> Self {
        let mut titles = BTreeMap::<_, BTreeSet<_>>::new();
        for (id, node) in places {
            if let Some(dialogue) =
                campaign.dialogue(id).filter(|dialogue| dialogue.script.is_some())
            {
                titles.entry(id).or_default().insert(dialogue.title_of(node));
            }
        }
        Self(
            titles
                .into_iter()
                .map(|(id, titles)| (id.clone(), nodes_of(campaign, id, &titles)))
                .collect(),
        )
    }

    pub(crate) fn follow(&self, campaign: &Campaign) -> Moves {
        let mut moves = BTreeMap::new();
        for (id, before) in &self.0 {
            let titles = before.iter().map(|(_, traits)| traits.group.as_str()).collect();
            let (new_ids, after): (Vec<_>, Vec<_>) =
                nodes_of(campaign, id, &titles).into_iter().unzip();
            let traits = Vec::from_iter(before.iter().map(|(_, traits)| traits.clone()));
            for ((old, _), found) in before.iter().zip(recognise(&traits, &after)) {
                moves.insert((id.clone(), old.clone()), found.map(|index| new_ids[index].clone()));
            }
        }
        Moves(moves)
    }
}

impl Moves {
    /// Gives `node` its present id. One that has gone gets a blank id, which no node has.
    pub(crate) fn apply(&self, dialogue: &DialogueId, node: &mut NodeId) {
        if let Some(new) = self.0.get(&(dialogue.clone(), node.clone())) {
            *node = new.clone().unwrap_or_default();
        }
    }
}

fn nodes_of(
    campaign: &Campaign,
    id: &DialogueId,
    titles: &BTreeSet<&str>,
) -> Vec<(NodeId, Traits)> {
    let Some(dialogue) = campaign.dialogue(id) else { return Vec::new() };
    let nodes = dialogue.nodes.iter().filter(|(id, _)| titles.contains(dialogue.title_of(id)));
    nodes.map(|(id, node)| (id.clone(), Traits::of_node(dialogue, id, node))).collect()
}
