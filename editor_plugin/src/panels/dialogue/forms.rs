//! The forms around the dialogue graph: toolbar, fields and rehearsal.

use super::board::FocusTarget;
use crate::{
    panels::parts,
    ui::{FormCell, FormLine, Tone},
    workspace::Workspace,
};
use rushlight_authoring::{
    rehearsal::{Rehearsal, Transcript},
    session::{Edit, Utterance, adding, talk},
};
use rushlight_content::{Dialogue, Document, Effect, Kind, Name, NodeId, Place};
use rushlight_sim::read_effect;
use std::path::PathBuf;

#[derive(Default)]
pub(super) struct DialogueState {
    pub(super) tree: String,
    /// While it is not blank, the list shows the lines that have these words, and not the conversations.
    pub(super) search: String,
    pub(super) node: Option<NodeId>,
    pub(super) focus_target: Option<FocusTarget>,
    rehearsal: Rehearsal,
    transcript: Transcript,
    /// Whether the data has errors, so that the rehearsal is of an earlier version.
    is_behind: bool,
}

impl DialogueState {
    pub(super) fn name(&self) -> Name {
        Name::new(Kind::Dialogue, &self.tree)
    }

    pub(super) fn open(&mut self, tree: &str) {
        if self.tree != tree {
            self.tree = tree.to_owned();
            self.node = None;
            self.focus_target = Some(FocusTarget::Start);
            self.rehearsal.choices.clear();
        }
    }

    pub(super) fn choose(&mut self, node: NodeId) {
        self.node = Some(node.clone());
        self.focus_target = Some(FocusTarget::Node(node));
    }

    /// The node that the rehearsal has come to, if it is in this tree.
    pub(super) fn rehearsed_node(&self) -> Option<&NodeId> {
        let (tree, node) = self.transcript.node.as_ref()?;
        if tree.as_str() == self.tree { Some(node) } else { None }
    }

    /// Plays the rehearsal again, under the data as it is now.
    pub(super) fn follow(&mut self, workspace: &Workspace) {
        if self.tree.is_empty()
            && let Some(first) = workspace.session.records().ids(Kind::Dialogue, "").first()
        {
            self.open(first);
        }
        let before = self.rehearsed_node().cloned();
        let campaign = workspace.session.campaign();
        self.transcript = campaign
            .map(|campaign| self.rehearsal.play(campaign, &self.tree.as_str().into()))
            .unwrap_or_default();
        self.is_behind = workspace.session.problems().iter().any(|problem| problem.is_error());
        if self.focus_target.is_none() && self.rehearsed_node() != before.as_ref() {
            self.focus_target = self.rehearsed_node().cloned().map(FocusTarget::Node);
        }
    }

    pub(super) fn edit(&self, workspace: &mut Workspace, edit: Edit) {
        if let Some(tree) = workspace.session.records().record(&self.name()) {
            parts::edit(workspace, &tree.file, edit.clone());
        }
    }

    pub(super) fn add_node(&mut self, reply: Option<&Place>, workspace: &mut Workspace) {
        let tree = workspace.session.records().record(&self.name());
        if let Some(id) = tree
            .and_then(|tree| workspace.attempt(|session| adding::add_node(session, &tree, reply)))
        {
            self.choose(id.as_str().into());
        }
    }

    pub(super) fn delete(&mut self, workspace: &mut Workspace) {
        if let Some(node) = self.node.take() {
            self.edit(workspace, Edit::Remove(Place::top("nodes").field(node)));
        }
    }

    pub(super) fn tools() -> [FormCell<Self>; 3] {
        [
            FormCell::button("Fit", |state: &mut Self, _| {
                state.focus_target = Some(FocusTarget::Everything)
            }),
            FormCell::button("Add node", |state: &mut Self, workspace| {
                state.add_node(None, workspace)
            }),
            FormCell::button("Delete", Self::delete),
        ]
    }

    /// The fields of the selected node, or of the tree if no node is selected.
    pub(super) fn fields(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let dialogue = workspace.session.dialogue(&self.tree);
        if let Some(dialogue) = dialogue.filter(|dialogue| dialogue.script.is_some()) {
            return self.script_fields(dialogue, workspace);
        }
        let node = self.node.as_ref().filter(|node| {
            workspace.session.records().ids(Kind::Node, &self.tree).contains(&node.to_string())
        });
        let name = node.map_or(self.name(), |node| Name::within(Kind::Node, &self.tree, node));
        let Some(record) = workspace.session.records().record(&name) else { return Vec::new() };
        let heading = FormCell::text(format!("The {} {}", name.kind, name.id), Tone::Accent);
        [heading.into()].into_iter().chain(parts::fields(workspace, &record)).collect()
    }

    /// The file that holds the open conversation.
    fn dialogue_file(&self, workspace: &Workspace) -> PathBuf {
        let record = workspace.session.records().record(&self.name());
        record.map(|record| record.file).unwrap_or_default()
    }

    /// The words of the selected step of a Yarn script, which are all of it that can be edited here.
    fn script_fields(&self, script: &Dialogue, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let file = self.dialogue_file(workspace);
        let note = format!(
            "A Yarn script. Its words are edited here, and the rest in {}.",
            file.display()
        );
        let mut lines = vec![FormCell::text(note, Tone::Faded).into()];
        let Some((id, node)) = self.node.as_ref().and_then(|id| script.nodes.get_key_value(id))
        else {
            return lines;
        };
        let heading = format!("In {}, at line {}", script.title_of(id), node.script.line_number);
        lines.push(FormCell::text(heading, Tone::Accent).into());
        for reply in [None].into_iter().chain((0..node.replies.len()).map(Some)) {
            let utterance = Utterance { dialogue: script.id.clone(), node: id.clone(), reply };
            let Some(words) = talk::words_of(&workspace.session, &utterance) else { continue };
            let label = reply.map_or("line".to_owned(), |index| format!("option {}", index + 1));
            let entry = FormCell::entry(words, "", move |_, workspace, typed| {
                workspace.attempt(|session| talk::reword(session, &utterance, typed));
            });
            lines.push(FormLine::from(entry).labelled(&label, "", 0));
        }
        lines
    }

    /// The rehearsal's transcript: the latest speech, the replies to it, then earlier lines, newest first.
    pub(super) fn script(&self) -> Vec<FormLine<Self>> {
        let replayed = self.transcript.replayed;
        let status = if self.is_behind {
            FormCell::text(
                "Try it: the data has errors, so this is as it last worked.",
                Tone::Error,
            )
        } else if replayed < self.rehearsal.choices.len() {
            FormCell::text("Try it: your next choice can no longer be made.", Tone::Accent)
        } else {
            FormCell::text("Try it", Tone::Faded)
        };
        let back = FormCell::button("Back", move |state: &mut Self, _| {
            state.rehearsal.choices.truncate(replayed.saturating_sub(1))
        });
        let restart =
            FormCell::button("Restart", |state: &mut Self, _| state.rehearsal.choices.clear());
        let replies = self.transcript.replies.iter().map(|(words, choice)| match choice.clone() {
            Ok(choice) => {
                FormCell::link(format!("> {words}"), Tone::Accent, move |state: &mut Self, _| {
                    state.rehearsal.choices.truncate(replayed);
                    state.rehearsal.choices.push(choice.clone());
                })
            }
            Err(reason) => FormCell::text(format!("> {words}  [{reason}]"), Tone::Faded),
        });
        let said = |(speaker, words): &(Option<String>, String), tone| match speaker {
            Some(speaker) => FormCell::text(format!("{speaker}: {words}"), tone),
            None => FormCell::text(format!("+ {words}"), tone),
        };
        let latest =
            self.transcript.lines.iter().rposition(|(speaker, _)| speaker.is_some()).unwrap_or(0);
        let (earlier, latest) = self.transcript.lines.split_at(latest);
        let cells = latest
            .iter()
            .map(|line| said(line, Tone::Plain))
            .chain(replies)
            .chain(earlier.iter().rev().map(|line| said(line, Tone::Faded)));
        [FormLine::of([status, back, restart])]
            .into_iter()
            .chain(cells.map(FormLine::from))
            .collect()
    }

    /// A switch for each flag that the tree names, and for each effect that has been typed.
    pub(super) fn set_up(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let entry = FormCell::entry(
            "",
            "Before it: give rope, earn 50, ...",
            |state: &mut Self, workspace, line| {
                let effect = read_effect(line).and_then(|effect| {
                    if let Some(campaign) = workspace.session.campaign() {
                        campaign.check_effect(&effect)?;
                    }
                    Ok(effect)
                });
                match effect {
                    Ok(effect) => state.rehearsal.set_up.push(effect),
                    Err(cause) => workspace.show_error(cause),
                }
            },
        );
        let file = self.dialogue_file(workspace);
        let flags: Vec<_> = workspace
            .session
            .records()
            .mentions(&file, Kind::Flag)
            .into_iter()
            .map(|flag| Effect::Set(flag.to_owned()))
            .collect();
        let typed = self.rehearsal.set_up.iter().filter(|effect| !flags.contains(effect));
        let switches = flags.iter().chain(typed).cloned().map(|effect| {
            let label = Document::quote(&effect);
            let index = self.rehearsal.set_up.iter().position(|own| *own == effect);
            FormCell::switch(&label, index.is_some(), move |state: &mut Self, _| match index {
                Some(index) => drop(state.rehearsal.set_up.remove(index)),
                None => state.rehearsal.set_up.push(effect.clone()),
            })
        });
        [entry].into_iter().chain(switches).map(FormLine::from).collect()
    }
}
