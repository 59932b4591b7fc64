//! Searches and rewrites the words of conversations, in trees and in scripts alike.

use super::{Edit, EditSession};
use rushlight_content::{Dialogue, DialogueId, Document, Kind, Name, NodeId, Place, Problem};
use std::ops::Range;

/// A node's own line, or one of its replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Utterance {
    /// The conversation.
    pub dialogue: DialogueId,
    /// The node in it.
    pub node: NodeId,
    /// The index of the reply, unless it is the node's own line.
    pub reply: Option<usize>,
}

/// An utterance that a search has found, with its words.
pub type Spoken = (Utterance, String);

impl Utterance {
    /// Where it is in a tree.
    pub fn place(&self) -> Place {
        let node = Place::top("nodes").field(&self.node);
        self.reply.map_or(node.clone(), |index| node.field("replies").item(index))
    }

    /// The bytes of its words in a script.
    fn span(&self, script: &Dialogue) -> Option<Range<usize>> {
        let node = script.nodes.get(&self.node)?;
        match self.reply {
            Some(index) => Some(node.replies.get(index)?.span.clone()),
            None => node.script.words.clone(),
        }
    }
}

/// Each line and reply of every conversation that has `words` in it, ignoring case.
pub fn search(session: &EditSession, words: &str) -> impl Iterator<Item = Spoken> {
    let words = words.trim().to_lowercase();
    let nodes = session
        .loaded
        .dialogues()
        .flat_map(|dialogue| dialogue.nodes.iter().map(move |(id, node)| (dialogue, id, node)));
    nodes.flat_map(move |(dialogue, id, node)| {
        let lines = [&node.text].into_iter().chain(&node.later).map(|text| (None, text));
        let replies =
            node.replies.iter().enumerate().map(|(index, reply)| (Some(index), &reply.text));
        let found = lines.chain(replies).filter(|(_, text)| text.to_lowercase().contains(&words));
        Vec::from_iter(found.map(|(reply, text)| {
            (Utterance { dialogue: dialogue.id.clone(), node: id.clone(), reply }, text.clone())
        }))
    })
}

/// The words of an utterance as its writer types them. In a script, a line begins with its speaker.
pub fn words_of(session: &EditSession, utterance: &Utterance) -> Option<String> {
    let dialogue = session.dialogue(utterance.dialogue.as_str())?;
    if let Some(script) = &dialogue.script {
        let text = session.document(&script.path)?.text().replace("\r\n", "\n");
        return Some(text.get(utterance.span(dialogue)?)?.to_owned());
    }
    let node = dialogue.nodes.get(&utterance.node)?;
    match utterance.reply {
        Some(index) => Some(node.replies.get(index)?.text.clone()),
        None => Some(node.text.clone()),
    }
}

/// Gives an utterance other words. It is refused if a script would no longer compile.
pub fn reword(
    session: &mut EditSession,
    utterance: &Utterance,
    words: &str,
) -> Result<(), Problem> {
    let name = Name::new(Kind::Dialogue, &utterance.dialogue);
    let unreadable = || Problem::in_file("data", format!("`{}` cannot be read", name.id));
    let file = session.records().record(&name).ok_or_else(unreadable)?.file;
    let dialogue = session.dialogue(&name.id).ok_or_else(unreadable)?;
    if dialogue.script.is_none() {
        let edit = Edit::Set(utterance.place().field("text"), Document::quote(words));
        return session.edit(&file, &[edit]);
    }
    let span = utterance.span(dialogue);
    let span = span.ok_or_else(|| Problem::in_file(&file, "this step has no words"))?;
    if words.trim().is_empty() {
        return Err(Problem::in_file(&file, "a line of a script cannot be blank"));
    }
    let mut document = session.document(&file).ok_or_else(unreadable)?;
    document.splice(vec![(span, as_one_line(words))]);

    let mut changes = session.pending();
    changes.write(&file, document.to_bytes());
    let is_own_error = |problem: &&Problem| problem.is_error() && file == *problem.file;
    let errors_before = session.problems().iter().filter(is_own_error).count();
    let problems = session.loader.load_after(&changes).problems;
    match problems.iter().filter(is_own_error).nth(errors_before) {
        Some(problem) => Err(problem.clone()),
        None => session.replace(&file, document),
    }
}

/// Escapes whatever Yarn would take for a tag, a comment, a command or another kind of statement. Values in braces
/// and markup in brackets are the writer's own.
fn as_one_line(words: &str) -> String {
    let words = Vec::from_iter(words.split_whitespace()).join(" ");
    let mut line = String::new();
    let mut is_in_value = false;
    let mut rest = words.chars();
    while let Some(letter) = rest.next() {
        let is_doubled = rest.as_str().starts_with(letter);
        if !is_in_value && (letter == '#' || is_doubled && "</".contains(letter)) {
            line.push('\\');
        }
        line.push(letter);
        match letter {
            '\\' => line.extend(rest.next()),
            '{' | '}' => is_in_value = letter == '{',
            _ => {}
        }
    }
    // An empty pair of markers keeps an arrow or a rule from beginning the line.
    let is_statement = ["->", "=>", "===", "---"].iter().any(|start| line.starts_with(start));
    if is_statement { format!("[i][/i]{line}") } else { line }
}
