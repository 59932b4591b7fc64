//! Lists, searches, adds, renames and edits everything in `data/`.

use super::{panel::Panel, parts};
use crate::{
    ui::{self, Form, FormCell, FormLine, Tone, has_words},
    workspace::{EditorRequest, Workspace, short_name},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, grid::GridDimension, message::UiMessage, window::Window};
use rushlight_authoring::session::{Page, Subject, adding, form};
use rushlight_content::{Kind, Name};

/// A part of the data.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Page(Page),
    Kind(Kind),
}

const SECTIONS: [(&str, &[(Section, &str)]); 4] = {
    use Section::{Kind as Of, Page as One};
    [
        (
            "The game",
            &[
                (One(Page::Campaign), "Campaign"),
                (One(Page::Hero), "Hero"),
                (Of(Kind::Ending), "Endings"),
                (One(Page::Miniatures), "Miniatures"),
                (One(Page::Theme), "Theme"),
            ],
        ),
        (
            "The world",
            &[
                (Of(Kind::Npc), "NPCs"),
                (Of(Kind::Creature), "Creatures"),
                (Of(Kind::Item), "Items"),
                (Of(Kind::Object), "Objects"),
                (Of(Kind::Region), "Regions"),
                (Of(Kind::Connection), "Connections"),
            ],
        ),
        (
            "The story",
            &[
                (Of(Kind::Quest), "Quests"),
                (Of(Kind::Stage), "Quest stages"),
                (Of(Kind::Dialogue), "Conversations"),
                (Of(Kind::Node), "Their nodes"),
                (Of(Kind::Flag), "Flags"),
                (Of(Kind::Counter), "Counters"),
                (Of(Kind::Faction), "Factions"),
            ],
        ),
        (
            "The rules",
            &[
                (Of(Kind::Ability), "Abilities"),
                (Of(Kind::Status), "Statuses"),
                (Of(Kind::Tactics), "Tactics"),
                (Of(Kind::Class), "Classes"),
                (Of(Kind::Talent), "Talents"),
                (Of(Kind::Attribute), "Attributes"),
                (Of(Kind::Skill), "Skills"),
                (Of(Kind::Resource), "Resources"),
                (Of(Kind::DamageType), "Damage types"),
                (Of(Kind::Slot), "Slots"),
            ],
        ),
    ]
};
const MOST_LISTED: usize = 200;
const HINT: &str = "Rest the pointer on a field's name to see what it does.";

pub(crate) struct RecordsPanel {
    window: Handle<Window>,
    toolbar: Form<RecordsState>,
    sections: Form<RecordsState>,
    list: Form<RecordsState>,
    record: Form<RecordsState>,
    uses: Form<RecordsState>,
    state: RecordsState,
}

struct RecordsState {
    section: Section,
    chosen: Option<Name>,
    search: String,
}

impl RecordsPanel {
    pub(crate) const TITLE: &str = "Records";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let toolbar = Form::bar(ui);
        let [sections, list, record, uses] = [(); 4].map(|()| Form::scrolling(ui));
        let stretch = GridDimension::stretch();
        let columns = [
            (sections.root, GridDimension::strict(150.0)),
            (list.root, GridDimension::strict(250.0)),
            (record.root, stretch),
            (uses.root, GridDimension::strict(280.0)),
        ];
        let body = ui::columns(ui, &columns);
        let content = ui::rows(ui, &[(toolbar.root, GridDimension::auto()), (body, stretch)]);
        let window = ui::window(ui, Self::TITLE, content);
        Self {
            window,
            toolbar,
            sections,
            list,
            record,
            uses,
            state: RecordsState::of(Section::Kind(Kind::Npc)),
        }
    }
}

impl Panel for RecordsPanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn subject(&self) -> Option<Subject> {
        Some(self.state.subject())
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        let Self { toolbar, sections, list, record, uses, .. } = self;
        for form in [toolbar, sections, list, record, uses] {
            form.on_ui_message(message, ui, &mut self.state, workspace);
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if is_stale {
            let state = &self.state;
            self.toolbar.show(ui, parts::toolbar(workspace, Some(state.subject()), [], HINT));
            self.sections.show(ui, state.sections());
            self.list.show(ui, state.list(workspace));
            self.record.show(ui, state.record(workspace));
            self.uses.show(
                ui,
                state.chosen.as_ref().map(|name| uses(name, workspace)).unwrap_or_default(),
            );
        }
    }

    fn select(&mut self, name: &Name) -> bool {
        let is_own = Kind::RENAMABLE.contains(&name.kind);
        if is_own {
            self.state = RecordsState {
                chosen: Some(name.clone()),
                ..RecordsState::of(Section::Kind(name.kind))
            };
        }
        is_own
    }
}

impl RecordsState {
    fn of(section: Section) -> Self {
        Self { section, chosen: None, search: String::new() }
    }

    /// The history that an edit in this section goes into.
    fn subject(&self) -> Subject {
        match self.section {
            Section::Kind(Kind::Region | Kind::Connection) => Subject::World,
            Section::Kind(Kind::Dialogue | Kind::Node) => Subject::Dialogue,
            _ => Subject::Records,
        }
    }

    fn sections(&self) -> Vec<FormLine<Self>> {
        let mut cells = Vec::new();
        for (heading, sections) in SECTIONS {
            cells.push(FormCell::note(heading));
            cells.extend(sections.iter().map(|&(section, label)| {
                let tone = if section == self.section { Tone::Accent } else { Tone::Plain };
                FormCell::link(label, tone, move |state: &mut Self, _| *state = Self::of(section))
            }));
        }
        cells.into_iter().map(FormLine::from).collect()
    }

    fn list(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let Section::Kind(kind) = self.section else { return Vec::new() };
        let add = match kind {
            Kind::Region | Kind::Connection => FormCell::note("These are added in the World tab."),
            Kind::Node => FormCell::note("These are added in the Dialogue tab."),
            Kind::Stage => FormCell::note("These are added in their quests."),
            Kind::Flag | Kind::Counter | Kind::Faction => {
                FormCell::note("One is there as soon as something names it.")
            }
            _ => FormCell::entry(
                "",
                &format!("New {kind}: type an id, then Enter"),
                move |state: &mut Self, workspace, id| {
                    let name = Name::new(kind, id.trim());
                    if workspace.attempt(|session| adding::add(session, &name)).is_some() {
                        state.chosen = Some(name);
                        state.search = String::new();
                    }
                },
            ),
        };
        let search = FormCell::entry(&self.search, "Search", |state: &mut Self, _, words| {
            words.clone_into(&mut state.search)
        });
        let label = |name: &Name| match name.owner.as_str() {
            "" => name.id.clone(),
            owner => format!("{owner}: {}", name.id),
        };
        let by_text = workspace.session.records().search(kind, &self.search);
        let mut found = workspace.session.records().names(kind);
        found.retain(|name| has_words(&label(name), &self.search) || by_text.contains(&name.id));
        let unlisted = found.len().saturating_sub(MOST_LISTED);
        let links = found.into_iter().take(MOST_LISTED).map(|name| {
            let tone = if Some(&name) == self.chosen.as_ref() { Tone::Accent } else { Tone::Plain };
            FormCell::link(label(&name), tone, move |state: &mut Self, _| {
                state.chosen = Some(name.clone())
            })
        });
        let mut lines =
            Vec::from_iter([add, search.live()].into_iter().chain(links).map(FormLine::from));
        if unlisted > 0 {
            lines.push(FormCell::text(format!("and {unlisted} more"), Tone::Faded).into());
        }
        lines
    }

    fn record(&self, workspace: &Workspace) -> Vec<FormLine<Self>> {
        let name = match (self.section, &self.chosen) {
            (Section::Page(page), _) => {
                let heading = FormCell::text(format!("In {}", page.file().display()), Tone::Accent);
                let rows =
                    parts::rows(workspace, form::of_page(&workspace.session, page), page.file());
                return [heading.into()].into_iter().chain(rows).collect();
            }
            (Section::Kind(kind), Some(name))
                if workspace.session.records().names(kind).contains(name) =>
            {
                name
            }
            (Section::Kind(kind), _) => {
                return vec![FormCell::text(format!("No {kind} is chosen."), Tone::Faded).into()];
            }
        };
        let rename = parts::rename_line(name, self.subject(), |state: &mut Self, new| {
            state.chosen = Some(new)
        });
        let Some(record) = workspace.session.records().record(name) else {
            return vec![
                FormCell::text(format!("The {} {}", name.kind, name.id), Tone::Accent).into(),
                rename,
            ];
        };
        let ask = |label, request: EditorRequest| {
            FormCell::button(label, move |_, workspace| workspace.ask(request.clone()))
        };
        let mut heading = vec![FormCell::text(
            format!("{}, in {}", name.id, record.file.display()),
            Tone::Accent,
        )];
        match (name.kind, self.subject()) {
            (Kind::Npc, _) => heading.extend([
                ask("Find in scene", EditorRequest::FindNpc(name.id.as_str().into())),
                parts::talk_button(&name.id),
            ]),
            (_, Subject::World | Subject::Dialogue) => {
                heading.push(ask("Show", EditorRequest::Show(name.clone())))
            }
            (_, Subject::Records) => {}
        }
        if self.subject() != Subject::World {
            let record = record.clone();
            heading.push(FormCell::button("Delete", move |_, workspace| {
                _ = workspace.attempt(|session| adding::remove(session, &record))
            }));
        }
        [FormLine::of(heading), rename]
            .into_iter()
            .chain(parts::fields(workspace, &record))
            .collect()
    }
}

/// Links to each line of data, and each node of a scene, that names something.
fn uses<S>(name: &Name, workspace: &Workspace) -> Vec<FormLine<S>> {
    let in_data = workspace.session.records().uses(name).into_iter().map(|(file, line)| {
        FormCell::link(
            format!("{}, line {line}", short_name(&file)),
            Tone::Plain,
            move |_, workspace| workspace.show_line(&file, line),
        )
    });
    let in_scenes = workspace.scene_facts.uses.iter().filter(|(named, ..)| named == name).map(
        |(_, scene, node)| {
            let request = EditorRequest::ShowNode(scene.clone(), Some(node.id));
            FormCell::link(
                format!("{}: {}", short_name(scene), node.name),
                Tone::Plain,
                move |_, workspace| workspace.ask(request.clone()),
            )
        },
    );
    let links = Vec::from_iter(in_data.chain(in_scenes));
    let heading = match links.len() {
        0 => "Nothing else names it".to_owned(),
        1 => "Used in one place".to_owned(),
        count => format!("Used in {count} places"),
    };
    let cells = [FormCell::text(heading, Tone::Accent)]
        .into_iter()
        .chain(links.into_iter().take(MOST_LISTED));
    cells.map(FormLine::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_and_every_kind_of_id_has_a_section() {
        let listed = Vec::from_iter(
            SECTIONS.iter().flat_map(|(_, sections)| *sections).map(|(section, _)| *section),
        );
        assert!(Page::ALL.into_iter().all(|page| listed.contains(&Section::Page(page))));
        for kind in Kind::RENAMABLE {
            assert!(listed.contains(&Section::Kind(kind)), "{kind}");
        }
    }
}
