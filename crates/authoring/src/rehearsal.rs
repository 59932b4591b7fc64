//! Trying a conversation out, apart from any scene.

use rushlight_content::{
    Campaign, Condition, Dialogue, DialogueId, Document, Effect, Message, NodeId, Traits, recognise,
};
use rushlight_sim::{
    Customs, Rulebook, Story,
    rules::{
        checks, conditions,
        dialogue::{self, Beat, Setting, Talk},
        effects::{self, Outcome},
        lines,
        replies::{self, Bar},
    },
};

/// Lines may follow one another for ever.
const MOST_LINES: usize = 2000;

/// What a writer has set up and chosen. It is played afresh each time, so it follows every edit.
#[derive(Clone, Debug, Default)]
pub struct Rehearsal {
    /// What happens before the conversation opens.
    pub set_up: Vec<Effect>,
    /// The replies given so far.
    pub choices: Vec<Choice>,
}

/// A reply that was given. It is found again after edits, as a save's replies are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Every reply of its node, as they were then.
    replies: Vec<Traits>,
    index: usize,
}

/// How a rehearsal goes under the content as it is now.
#[derive(Clone, Debug, Default, PartialEq)]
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
    /// Opens the dialogue `first`, and makes the choices for as long as they can be made.
    pub fn play(&self, campaign: &Campaign, first: &DialogueId) -> Transcript {
        let rules = Rulebook { campaign, customs: &Customs::default() };
        let mut story = effects::opening(rules);
        let mut transcript = Transcript::default();
        for effect in &self.set_up {
            if let Err(reason) = effects::apply(rules, &mut story, std::slice::from_ref(effect)) {
                transcript.note(Err(reason));
            }
        }
        let owner = campaign
            .npcs()
            .find(|npc| campaign.dialogue_of(npc).is_some_and(|own| own.id == *first));
        let partner = &Message::plain(owner.map_or(first.as_str(), |npc| &npc.name));
        let Some(tree) = campaign.dialogue(first) else { return transcript };
        let Some(opening) = dialogue::greeting(rules, &story, tree) else { return transcript };
        let setting = Setting { rules, on_node: None, partner };
        let mut talk = Talk::new(setting, &mut story, (first.clone(), opening.clone()));
        while transcript.lines.len() < MOST_LINES {
            let beat = talk.next_beat(setting, &mut story);
            transcript.note_rolls(campaign, &mut story);
            match beat {
                Beat::Line { line, .. } => {
                    transcript
                        .lines
                        .push((line.speaker().map(Message::to_string), line.message.to_string()));
                    transcript.node = Some(talk.at().clone());
                }
                Beat::Effects(outcome) => transcript.note(outcome),
                Beat::Directions(all) => transcript
                    .lines
                    .extend(all.iter().map(|direction| (None, Document::quote(direction)))),
                Beat::NoReply => {}
                Beat::Wait if talk.awaits_reply() => {
                    let node = talk.at().1.clone();
                    let Some(tree) = setting.dialogue(&talk.at().0) else { break };
                    transcript.node = Some(talk.at().clone());
                    transcript.replies = replies(rules, &story, tree, &node, partner);
                    let Some(index) = self
                        .choices
                        .get(transcript.replayed)
                        .and_then(|choice| choice.find(tree, &node))
                    else {
                        break;
                    };
                    let (words, Ok(_)) = transcript.replies[index].clone() else { break };
                    transcript.lines.push((Some(campaign.settings().hero.name.clone()), words));
                    let outcome = talk.reply(setting, &mut story, index);
                    transcript.note_rolls(campaign, &mut story);
                    transcript.note(outcome);
                    transcript.replayed += 1;
                    transcript.replies.clear();
                }
                Beat::Wait => talk.go_on(),
                Beat::End => break,
                Beat::Fault(fault) => {
                    transcript.lines.push((None, fault.to_string()));
                    break;
                }
            }
        }
        transcript
    }
}

impl Choice {
    /// Its index among the replies that `node` has now, if it is still one of them.
    fn find(&self, tree: &Dialogue, node: &NodeId) -> Option<usize> {
        recognise(&self.replies, &traits(tree, node))[self.index]
    }
}

impl Transcript {
    fn note_rolls(&mut self, campaign: &Campaign, story: &mut Story) {
        self.lines.extend(
            checks::take_rolls(campaign, story)
                .into_iter()
                .map(|(_, line)| (None, line.to_string())),
        );
    }

    fn note(&mut self, outcome: Result<Outcome, Message>) {
        match outcome {
            Ok(outcome) => self
                .lines
                .extend(outcome.happened.iter().map(|effect| (None, Document::quote(effect)))),
            Err(lack) => {
                self.lines.push((None, format!("Nothing happens: the effects need {lack}")))
            }
        }
    }
}

/// Every reply of a node, hidden or not, with how to give it or why it cannot be given.
fn replies(
    rules: Rulebook,
    story: &Story,
    tree: &Dialogue,
    node: &NodeId,
    partner: &Message,
) -> Vec<(String, Result<Choice, String>)> {
    let mut replies = Vec::new();
    for index in 0..tree.nodes[node].replies.len() {
        let choice = match replies::bar(rules, story, tree, node, index) {
            None => Ok(Choice { replies: traits(tree, node), index }),
            Some(Bar::Spent) => Err("it has been given once".to_owned()),
            Some(Bar::Lacking(lack)) => Err(format!("its effects need {lack}")),
            Some(Bar::Unmet(when)) => {
                let parts =
                    Vec::from_iter(failing(rules, story, when).into_iter().map(Document::quote));
                Err(format!("{} is false", parts.join(", ")))
            }
        };
        replies.push((lines::reply(rules, story, tree, node, index, partner).to_string(), choice));
    }
    replies
}

fn traits(tree: &Dialogue, node: &NodeId) -> Vec<Traits> {
    tree.nodes[node].replies.iter().map(|reply| Traits::of_reply(tree, node, reply)).collect()
}

/// The smallest parts of `condition` that keep it from holding.
fn failing<'a>(rules: Rulebook, story: &Story, condition: &'a Condition) -> Vec<&'a Condition> {
    match condition {
        _ if conditions::holds(rules, story, condition) => Vec::new(),
        Condition::All(parts) | Condition::Any(parts) if !parts.is_empty() => {
            parts.iter().flat_map(|part| failing(rules, story, part)).collect()
        }
        _ => vec![condition],
    }
}
