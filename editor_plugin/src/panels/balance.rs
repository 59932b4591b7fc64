//! The Balance panel: the result of `rushlight simulate`, including unsaved edits.

use super::panel::Panel;
use crate::{
    balancer::Balancing,
    ui::{self, Form, FormCell, FormLine, Tone},
    workspace::{EditorRequest, Workspace},
};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, grid::GridDimension, message::UiMessage, window::Window};
use rushlight_authoring::simulate::FightReport;
use rushlight_content::{Kind, Name};
use rushlight_sim::Orders;
use std::collections::BTreeSet;

const MOST_LISTED: usize = 200;
/// A fight that the party loses more often than this stands out.
const HARD: f64 = 0.3;

pub(crate) struct BalancePanel {
    window: Handle<Window>,
    toolbar: Form<usize>,
    chart: Form<usize>,
    details: Form<usize>,
    /// The index of the fight whose details are shown.
    chosen: usize,
}

impl BalancePanel {
    pub(crate) const TITLE: &str = "Balance";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let toolbar = Form::bar(ui);
        let chart = Form::scrolling(ui);
        let details = Form::scrolling(ui);
        let body = ui::columns(
            ui,
            &[(chart.root, GridDimension::stretch()), (details.root, GridDimension::strict(440.0))],
        );
        let content = ui::rows(
            ui,
            &[(toolbar.root, GridDimension::auto()), (body, GridDimension::stretch())],
        );
        Self { window: ui::window(ui, Self::TITLE, content), toolbar, chart, details, chosen: 0 }
    }
}

impl Panel for BalancePanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        for form in [&mut self.toolbar, &mut self.chart, &mut self.details] {
            form.on_ui_message(message, ui, &mut self.chosen, workspace);
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if !is_stale {
            return;
        }
        let (state, tone, fights) = match &workspace.balancing {
            Balancing::NotRun => {
                ("Plays each of the campaign's fights many times.", Tone::Faded, &[][..])
            }
            Balancing::Running(progress) => (progress.as_str(), Tone::Faded, &[][..]),
            Balancing::Stopped(cause) => (cause.as_str(), Tone::Error, &[][..]),
            Balancing::Done(_, fights) if fights.is_empty() => {
                ("The campaign has no fights.", Tone::Plain, &[][..])
            }
            Balancing::Done(Orders::Ai, fights) => {
                ("The share lost with the party's AI, in story order.", Tone::Plain, &fights[..])
            }
            Balancing::Done(Orders::Idle, fights) => {
                ("The share lost with no orders, in story order.", Tone::Plain, &fights[..])
            }
        };
        let run = |label, orders| {
            FormCell::button(label, move |_: &mut usize, workspace| {
                workspace.ask(EditorRequest::Simulate(orders))
            })
        };
        let buttons = [
            run("Simulate", Orders::Ai),
            run("Simulate idle", Orders::Idle),
            FormCell::text(state, tone),
        ];
        self.toolbar.show(ui, vec![FormLine::of(buttons)]);
        let bars = fights
            .iter()
            .take(MOST_LISTED)
            .enumerate()
            .map(|(index, fight)| bar(fight, index, index == self.chosen));
        self.chart.show(ui, bars.collect());
        self.details.show(
            ui,
            fights.get(self.chosen).map(|fight| details(fight, workspace)).unwrap_or_default(),
        );
    }
}

fn bar(fight: &FightReport, index: usize, is_chosen: bool) -> FormLine<usize> {
    let lost = 1.0 - fight.share_won();
    let words = format!("{:.0}% lost    {}: {}", lost * 100.0, fight.region, fight.title());
    FormLine::of([
        FormCell::meter(lost as f32, if lost > HARD { Tone::Error } else { Tone::Accent }),
        FormCell::link(
            words,
            if is_chosen { Tone::Accent } else { Tone::Plain },
            move |chosen: &mut usize, _| *chosen = index,
        ),
    ])
}

fn details(fight: &FightReport, workspace: &Workspace) -> Vec<FormLine<usize>> {
    let mut cells = vec![
        FormCell::text(fight.summary(), Tone::Plain),
        FormCell::text(fight.party_line(), Tone::Faded),
    ];
    for (heading, is_partys) in [("The party's", true), ("Its foes'", false)] {
        cells.push(FormCell::text(heading, Tone::Accent));
        let abilities = fight.abilities.iter().filter(|ability| ability.is_partys == is_partys);
        cells.extend(abilities.map(|ability| FormCell::text(ability.to_string(), Tone::Plain)));
    }
    let creatures = workspace.session.records().ids(Kind::Creature, "");
    for foe in BTreeSet::from_iter(&fight.foes) {
        let name = Name::new(if creatures.contains(foe) { Kind::Creature } else { Kind::Npc }, foe);
        let open = move |_: &mut usize, workspace: &mut Workspace| {
            workspace.ask(EditorRequest::Show(name.clone()))
        };
        cells.push(FormCell::link(format!("Edit {foe}"), Tone::Accent, open));
    }
    cells.into_iter().map(FormLine::from).collect()
}
