//! Lists, searches, adds and edits NPCs, items, quests, creatures and the like.

use super::{panel::Panel, parts};
use crate::{
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, grid::GridDimension, message::UiMessage, window::Window};
use rushlight_authoring::session::Subject;
use rushlight_content::{Kind, Name, Npc};

const KINDS: [(Kind, &str); 7] = [
    (Kind::Npc, "NPCs"),
    (Kind::Item, "Items"),
    (Kind::Quest, "Quests"),
    (Kind::Creature, "Creatures"),
    (Kind::Object, "Objects"),
    (Kind::Ability, "Abilities"),
    (Kind::Ending, "Endings"),
];
/// The rest of the ruleset, which has a second row of buttons.
const RULES: [(Kind, &str); 9] = [
    (Kind::Status, "Statuses"),
    (Kind::Tactics, "Tactics"),
    (Kind::Class, "Classes"),
    (Kind::Talent, "Talents"),
    (Kind::Attribute, "Attributes"),
    (Kind::Skill, "Skills"),
    (Kind::Resource, "Resources"),
    (Kind::DamageType, "Damage types"),
    (Kind::Slot, "Slots"),
];
const MOST_LISTED: usize = 200;

pub(crate) struct RecordsPanel {
    window: Handle<Window>,
    toolbar: Form<RecordsState>,
    list: Form<RecordsState>,
    record: Form<RecordsState>,
    state: RecordsState,
}

struct RecordsState {
    /// Its id is blank until one is chosen.
    chosen: Name,
    search: String,
}

impl RecordsPanel {
    pub(crate) const TITLE: &str = "Records";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let toolbar = Form::bar(ui);
        let list = Form::scrolling(ui);
        let record = Form::scrolling(ui);
        let body = ui::columns(
            ui,
            &[(list.root, GridDimension::strict(270.0)), (record.root, GridDimension::stretch())],
        );
        let content = ui::rows(
            ui,
            &[(toolbar.root, GridDimension::auto()), (body, GridDimension::stretch())],
        );
        let state = RecordsState { chosen: Name::new(Kind::Npc, ""), search: String::new() };
        Self { window: ui::window(ui, Self::TITLE, content), toolbar, list, record, state }
    }
}

impl Panel for RecordsPanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Records)
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        for form in [&mut self.toolbar, &mut self.list, &mut self.record] {
            form.on_ui_message(message, ui, &mut self.state, workspace);
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if is_stale {
            let button = |(kind, label): (Kind, &str)| {
                FormCell::button(label, move |state: &mut RecordsState, _| {
                    *state = RecordsState { chosen: Name::new(kind, ""), search: String::new() }
                })
            };
            let mut toolbar = parts::toolbar(
                workspace,
                Subject::Records,
                KINDS.map(button),
                "Rest the pointer on a field's name to see what it does.",
            );
            toolbar.insert(1, FormLine::of(RULES.map(button)));
            self.toolbar.show(ui, toolbar);
            self.list.show(ui, self.state.list(workspace));
            self.record.show(ui, self.state.record(workspace));
        }
    }

    fn select(&mut self, name: &Name) -> bool {
        let is_own = KINDS.iter().chain(&RULES).any(|(kind, _)| *kind == name.kind);
        if is_own {
            self.state = RecordsState { chosen: name.clone(), search: String::new() };
        }
        is_own
    }
}

impl RecordsState {
    fn list(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let kind = self.chosen.kind;
        let add = FormCell::entry(
            "",
            &format!("New {kind}: type an id, then Enter"),
            move |state: &mut Self, workspace, id| {
                let name = Name::new(kind, id.trim());
                if workspace.attempt(|session| session.add(&name)).is_some() {
                    state.chosen = name;
                    state.search = String::new();
                }
            },
        );
        let search = FormCell::entry(&self.search, "Search", |state: &mut Self, _, words| {
            state.search = words.to_owned()
        });
        let found = workspace.session.search(kind, &self.search);
        let unlisted = found.len().saturating_sub(MOST_LISTED);
        let links = found.into_iter().take(MOST_LISTED).map(|id| {
            let tone = if id == self.chosen.id { Tone::Accent } else { Tone::Plain };
            FormCell::link(id.clone(), tone, move |state: &mut Self, _| {
                state.chosen.id.clone_from(&id)
            })
        });
        let mut lines: Vec<FormLine<Self>> =
            [add, search.live()].into_iter().chain(links).map(FormLine::from).collect();
        if unlisted > 0 {
            lines.push(FormCell::text(format!("and {unlisted} more"), Tone::Faded).into());
        }
        lines
    }

    fn record(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let Some(record) = workspace.session.record(&self.chosen) else {
            return vec![
                FormCell::text(format!("No {} is chosen.", self.chosen.kind), Tone::Faded).into(),
            ];
        };
        let mut heading = vec![FormCell::text(
            format!("{}, in {}", record.name.id, record.file.display()),
            Tone::Accent,
        )];
        if record.name.kind == Kind::Npc {
            heading.extend([
                FormCell::button("Find in scene", |state: &mut Self, workspace| {
                    workspace.ask(EditorRequest::FindNpc(state.chosen.id.as_str().into()))
                }),
                FormCell::button("Write their talk", |state: &mut Self, workspace| {
                    open_talk(&state.chosen.id, workspace)
                }),
            ]);
        }
        [FormLine::of(heading)].into_iter().chain(parts::fields(workspace, &record)).collect()
    }
}

/// Shows the NPC's dialogue tree, creating one if they have none.
fn open_talk(npc: &str, workspace: &mut Workspace) {
    let session = &workspace.session;
    let trees = workspace.session.ids(Kind::Dialogue, "");
    let named = session.read::<Npc>(&Name::new(Kind::Npc, npc)).and_then(|npc| npc.dialogue);
    let own = Npc::dialogue_ids_by_name(npc)
        .into_iter()
        .chain(named)
        .find(|id| trees.contains(&id.to_string()));
    let tree = Name::new(Kind::Dialogue, own.as_ref().map_or(npc, |id| id.as_str()));
    if own.is_some() || workspace.attempt(|session| session.add(&tree)).is_some() {
        workspace.ask(EditorRequest::Show(tree));
    }
}
