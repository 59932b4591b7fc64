//! Trying a conversation out, apart from any scene.

use rushlight_content::{Campaign, Condition, DialogueId, Document, Effect, NodeId};
use rushlight_sim::{Customs, Rulebook, Story};

/// What a writer has set up and chosen. It is played afresh each time, so it follows every edit.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rehearsal {
    /// What happens before the conversation opens.
    pub set_up: Vec<Effect>,
    /// The replies given so far.
    pub choices: Vec<Choice>,
}

/// A reply, which is found again by its words or, if they have been edited, by its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    node: NodeId,
    index: usize,
    text: String,
}

/// How a rehearsal goes under the content as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Transcript {
    /// Who says what. An effect has no speaker.
    pub lines: Vec<(Option<String>, String)>,
    /// The last node that was heard.
    pub node: Option<(DialogueId, NodeId)>,
    /// Its replies, each with how to give it or else with the parts of its condition that fail.
    pub replies: Vec<(String, Result<Choice, String>)>,
    /// How many of the choices could still be made.
    pub replayed: usize,
}

impl Rehearsal {
    /// Opens `tree`, and makes the choices for as long as they can be made.
    pub fn play(&self, campaign: &Campaign, tree: &DialogueId) -> Transcript {
        let rules = Rulebook { campaign, customs: &Customs::default() };
        let (mut story, mut transcript) = (Story::opening(rules), Transcript::default());
        story.apply(rules, &self.set_up);
        let owner = campaign
            .npcs()
            .find(|npc| campaign.dialogue_of(npc).is_some_and(|own| own.id == *tree));
        let partner = owner.map_or(tree.as_str(), |npc| &npc.name);
        let mut next = campaign
            .dialogue(tree)
            .and_then(|tree| Some((tree.id.clone(), story.greeting(rules, tree)?.clone())));
        while let Some((tree, id)) =
            next.take().and_then(|(tree, id)| Some((campaign.dialogue(&tree)?, id)))
        {
            let node = &tree.nodes[&id];
            story.hear(&tree.id, &id);
            transcript.lines.push((
                Some(node.speaker.as_deref().unwrap_or(partner).to_owned()),
                story.fill(campaign, &node.text, partner),
            ));
            transcript.note(story.apply(rules, &node.effects));
            let offers = story.offers(rules, tree, &id, partner);
            let judge = |(index, reply): (usize, &rushlight_content::Reply)| {
                let is_offered =
                    offers.iter().any(|offer| offer.index == Some(index) && offer.number.is_ok());
                let failures = Vec::from_iter(
                    reply
                        .when
                        .iter()
                        .flat_map(|when| failing(&story, rules, when))
                        .map(Document::quote),
                );
                let reason = if failures.is_empty() {
                    "it has been given once".to_owned()
                } else {
                    format!("{} is false", failures.join(", "))
                };
                (
                    story.fill(campaign, &reply.text, partner),
                    is_offered
                        .then(|| Choice { node: id.clone(), index, text: reply.text.clone() })
                        .ok_or(reason),
                )
            };
            (transcript.replies, transcript.node) = (
                node.replies.iter().enumerate().map(judge).collect(),
                Some((tree.id.clone(), id.clone())),
            );
            let Some(wanted) =
                self.choices.get(transcript.replayed).filter(|wanted| wanted.node == id)
            else {
                break;
            };
            let index = node
                .replies
                .iter()
                .position(|reply| reply.text == wanted.text)
                .unwrap_or(wanted.index);
            let Some((words, Ok(_))) = transcript.replies.get(index).cloned() else { break };
            transcript.lines.push((Some(campaign.settings().hero.name.clone()), words));
            story.spend(&tree.id, &id, &node.replies[index]);
            transcript.note(story.apply(rules, &node.replies[index].effects));
            (transcript.replayed, transcript.replies) = (transcript.replayed + 1, Vec::new());
            next = story.follow(rules, &tree.id, &node.replies[index]);
        }
        transcript
    }
}

impl Transcript {
    fn note(&mut self, happened: Vec<Effect>) {
        self.lines.extend(happened.iter().map(|effect| (None, Document::quote(effect))));
    }
}

/// The smallest parts of `condition` that keep it from holding.
fn failing<'a>(story: &Story, rules: Rulebook, condition: &'a Condition) -> Vec<&'a Condition> {
    match condition {
        _ if story.holds(rules, condition) => Vec::new(),
        Condition::All(parts) | Condition::Any(parts) if !parts.is_empty() => {
            parts.iter().flat_map(|part| failing(story, rules, part)).collect()
        }
        _ => vec![condition],
    }
}
