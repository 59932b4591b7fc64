//! The log's lines as they are stored: as their sources and values, so that any language can show them.

use super::format2::{MessagePart, StoredLine, StoredQuote, StoredVoice};
use crate::{
    log::{LogLine, Quote, Voice},
    message::WORDINGS,
};
use rushlight_content::{Message, language::text_id};

/// A stored message with more parts than this is shown by its text, since each may be a level deeper.
const MOST_PARTS: usize = 256;

pub(super) fn store(LogLine { voice, actor: _, message, quote }: LogLine) -> StoredLine {
    let (voice, speaker) = match voice {
        Voice::Narrator => (StoredVoice::Narrator, Vec::new()),
        Voice::Hero(name) => (StoredVoice::Hero(name.to_string()), parts_of(&name)),
        Voice::Other(name) => (StoredVoice::Other(name.to_string()), parts_of(&name)),
    };
    let quoting = quote.map(|Quote { dialogue, node, variant, template, partner }| StoredQuote {
        tree: dialogue,
        node,
        variant,
        template,
        partner: partner.to_string(),
        partner_message: parts_of(&partner),
    });
    StoredLine { voice, speaker, text: message.to_string(), message: parts_of(&message), quoting }
}

/// The actor who speaks is found again when the line is quoted anew.
pub(super) fn restore(
    StoredLine { voice, speaker, text, message, quoting }: StoredLine,
) -> LogLine {
    let voice = match voice {
        StoredVoice::Narrator => Voice::Narrator,
        StoredVoice::Hero(name) => Voice::Hero(message_of(speaker, name)),
        StoredVoice::Other(name) => Voice::Other(message_of(speaker, name)),
    };
    let quote =
        quoting.map(|StoredQuote { tree, node, variant, template, partner, partner_message }| {
            Quote {
                dialogue: tree,
                node,
                variant,
                template,
                partner: message_of(partner_message, partner),
            }
        });
    LogLine { voice, actor: None, message: message_of(message, text), quote }
}

fn parts_of(message: &Message) -> Vec<MessagePart> {
    let (head, inner) = match message {
        Message::Plain(text) => (MessagePart::Text(text.clone()), Vec::new()),
        Message::Number(number) => (MessagePart::Number(*number), Vec::new()),
        Message::Joined(parts) => (MessagePart::Joined(parts.len()), Vec::from_iter(parts)),
        Message::Capitalised(inner) => (MessagePart::Capitalised, vec![&**inner]),
        Message::Template { id, source, values } => {
            let head = match id.split_once(':') {
                Some((text_id::KIT, name)) => MessagePart::Id(name.to_owned()),
                _ => {
                    let names = values.iter().map(|(name, _)| name.to_string());
                    MessagePart::Own(id.to_string(), source.to_string(), names.collect())
                }
            };
            (head, values.iter().map(|(_, value)| value).collect())
        }
    };
    [head].into_iter().chain(inner.into_iter().flat_map(parts_of)).collect()
}

/// The message that `parts` spell or, if they spell none, `text` as it is.
fn message_of(parts: Vec<MessagePart>, text: String) -> Message {
    next_message(&mut parts.into_iter().take(MOST_PARTS)).unwrap_or(Message::Plain(text))
}

fn next_message(parts: &mut impl Iterator<Item = MessagePart>) -> Option<Message> {
    let head = parts.next()?;
    let mut take =
        |count: usize| (0..count).map(|_| next_message(parts)).collect::<Option<Vec<_>>>();
    Some(match head {
        MessagePart::Text(text) => Message::Plain(text),
        MessagePart::Number(number) => Message::Number(number),
        MessagePart::Joined(count) => Message::Joined(take(count)?),
        MessagePart::Capitalised => take(1)?.pop()?.capitalised(),
        MessagePart::Id(name) => {
            let id = format!("{}:{name}", text_id::KIT);
            let wording = WORDINGS.iter().find(|wording| wording.id == id)?;
            wording.with(take(wording.parameters.len())?)
        }
        MessagePart::Own(id, source, names) => {
            let values = take(names.len())?;
            let values = names.into_iter().map(Into::into).zip(values).collect();
            Message::Template { id: id.into(), source: source.into(), values }
        }
    })
}
