//! `rushlight talk` for a script that is in no campaign.

use crate::{
    Conclusion, printable, report,
    transcript::{Listed, Transcript, read_line},
};
use rushlight_content::{
    Campaign, Effect, Expression, Languages, MAX_FILE_BYTES, Message, Statement, Tag, Text,
    yarn::Host,
};
use rushlight_sim::{
    Customs, Rulebook, Story,
    rules::{
        dialogue::{Beat, Setting, Talk},
        effects, lines, replies,
    },
};
use std::{error::Error, path::Path};

pub(crate) fn run(
    file: &Path,
    as_json: bool,
    language: Option<Tag>,
) -> Result<Conclusion, Box<dyn Error>> {
    if language.as_ref().is_some_and(|tag| ![Tag::ENGLISH, Tag::PSEUDO].contains(tag)) {
        return Err("a script alone has no translations; talk to its NPC in the campaign".into());
    }
    let transcript = Transcript::new(as_json, &Languages::default(), language)?;
    let loaded =
        Campaign::of_script(Text::read(Path::new(""), file, MAX_FILE_BYTES)?, &Host::default());
    let conclusion = report(&loaded.problems);
    let Some(campaign) = &loaded.campaign else { return Ok(conclusion) };
    let Some(script) = campaign.dialogues().next() else { return Ok(conclusion) };
    let rules = Rulebook { campaign, customs: &Customs::default() };
    let setting = Setting { rules, on_node: None, partner: &Message::default() };
    let mut story = effects::opening(rules);
    let mut talk =
        Talk::new(setting, &mut story, (script.id.clone(), script.start[0].node.clone()));
    loop {
        match talk.next_beat(setting, &mut story) {
            Beat::Line { line, .. } => transcript.line(&line)?,
            Beat::Effects(Ok(outcome)) => {
                for effect in &outcome.happened {
                    if let Effect::Script(Statement::Command(pieces)) = effect
                        && let [Expression::Value(text)] = &pieces[..]
                    {
                        transcript.command(&text.to_string())?;
                    }
                }
            }
            Beat::Effects(Err(lack)) => {
                eprintln!("{}", printable(&format!("These commands need {lack}.")))
            }
            Beat::NoReply => transcript.replies(&list(setting, &story, &talk, &transcript))?,
            Beat::Wait if talk.awaits_reply() => {
                let replies = list(setting, &story, &talk, &transcript);
                transcript.replies(&replies)?;
                let Some(index) = ask(&replies)? else { return Ok(Conclusion::Success) };
                // An option of a script has no effects of its own, so none can be lacking.
                _ = talk.reply(setting, &mut story, index);
            }
            Beat::Wait => talk.go_on(),
            // A loose script's directions are shown as commands.
            Beat::Directions(_) => {}
            Beat::End => return Ok(Conclusion::Success),
            Beat::Fault(fault) => {
                eprintln!("error: {}", printable(&fault.to_string()));
                return Ok(Conclusion::BadContent);
            }
        }
    }
}

/// Every reply of the present node, locked or not.
fn list(setting: Setting, story: &Story, talk: &Talk, transcript: &Transcript) -> Vec<Listed> {
    let Some((dialogue, node)) = setting.node(talk.at()) else { return Vec::new() };
    let mut listed = Vec::new();
    for index in 0..node.replies.len() {
        let text =
            lines::reply(setting.rules, story, dialogue, &talk.at().1, index, setting.partner);
        let text = transcript.language.text(&text);
        let lock = replies::bar(setting.rules, story, dialogue, &talk.at().1, index)
            .map(|_| "locked".to_owned());
        listed.push(Listed { text, number: Some(index + 1), lock });
    }
    listed
}

/// The index of the reply that is picked, unless the input ends first.
fn ask(replies: &[Listed]) -> Result<Option<usize>, Box<dyn Error>> {
    while let Some(line) = read_line()? {
        let is_picked = |reply: &Listed| reply.lock.is_none() && reply.number == line.parse().ok();
        match replies.iter().position(is_picked) {
            Some(index) => return Ok(Some(index)),
            None => eprintln!("Type the number of a reply that is not locked."),
        }
    }
    Ok(None)
}
