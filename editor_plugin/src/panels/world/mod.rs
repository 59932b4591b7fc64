//! The world graph.

mod chart;
mod inspector;
mod state;
mod trace;

use super::{panel::Panel, parts};
use crate::{
    ui::{self, Canvas, Form, FormCell, Pointer},
    workspace::{EditorRequest, Workspace},
};
use chart::{Hit, WorldChart};
use fyrox::core::pool::Handle;
use fyrox_ui::{UserInterface, grid::GridDimension, message::UiMessage, window::Window};
use glam::{Vec2, Vec3Swizzles};
use rushlight_authoring::session::{Subject, world};
use rushlight_content::{Kind, Name};
use state::{RoutePreview, WorldGesture, WorldState};

const HINT: &str = "Double-click to add a region, or to open one's scene. Drag a region to move it. Drag its + to another to connect them.";

pub(crate) struct WorldPanel {
    window: Handle<Window>,
    canvas: Canvas,
    toolbar: Form<WorldState>,
    inspector: Form<WorldState>,
    state: WorldState,
    route_preview: RoutePreview,
    needs_drawing: bool,
}

impl WorldPanel {
    pub(crate) const TITLE: &str = "World";

    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let canvas = Canvas::new(ui);
        let toolbar = Form::bar(ui);
        let inspector = Form::scrolling(ui);
        let body = ui::columns(
            ui,
            &[
                (canvas.plot, GridDimension::stretch()),
                (inspector.root, GridDimension::strict(380.0)),
            ],
        );
        let content = ui::rows(
            ui,
            &[(toolbar.root, GridDimension::auto()), (body, GridDimension::stretch())],
        );
        let state = WorldState { wants_fit: true, ..WorldState::default() };
        Self {
            window: ui::window(ui, Self::TITLE, content),
            canvas,
            toolbar,
            inspector,
            state,
            route_preview: RoutePreview::default(),
            needs_drawing: true,
        }
    }

    fn chart<'a>(&'a self, workspace: &'a Workspace) -> WorldChart<'a> {
        WorldChart::new(
            workspace.session.world(),
            self.canvas.pan_zoom,
            &self.state,
            &self.route_preview,
        )
    }

    fn point(&mut self, pointer: Pointer, is_shifted: bool, workspace: &mut Workspace) {
        match pointer {
            Pointer::Press(at) => self.press(at, is_shifted, workspace),
            Pointer::Drag(at) => {
                if let Some(gesture) = &mut self.state.gesture {
                    gesture.to = at;
                }
            }
            Pointer::Release(at) => self.release(at, workspace),
            Pointer::Hover(at) => {
                let region = self.chart(workspace).hit(at).and_then(Hit::region);
                self.state.hovered = region.map(|region| region.id.clone());
            }
            Pointer::DoubleClick(at) => {
                let hit = self.chart(workspace).hit(at);
                match hit {
                    Some(Hit::Region(region) | Hit::Knob(region)) => {
                        let id = region.id.clone();
                        workspace.ask(EditorRequest::OpenScene(id));
                    }
                    Some(Hit::Connection(_)) => {}
                    None => self.state.add_region(at, workspace),
                }
            }
            Pointer::RightClick(_) | Pointer::ViewChanged => {}
        }
    }

    fn press(&mut self, at: Vec2, is_shifted: bool, workspace: &mut Workspace) {
        let hit = self.chart(workspace).hit(at);
        let (selected, gesture) = match hit {
            Some(Hit::Region(region) | Hit::Knob(region)) => {
                let connects = is_shifted || matches!(hit, Some(Hit::Knob(_)));
                let gesture = WorldGesture {
                    region: region.id.clone(),
                    connects,
                    offset: region.centre.xz() - at,
                    from: at,
                    to: at,
                };
                (Some(Name::new(Kind::Region, &region.id)), Some(gesture))
            }
            Some(Hit::Connection(connection)) => {
                (Some(Name::new(Kind::Connection, &connection.id)), None)
            }
            None => (self.state.selected.clone(), None),
        };
        if gesture.is_none() {
            self.canvas.pan();
        }
        self.state.selected = selected;
        self.state.gesture = gesture;
        workspace.touch();
    }

    fn release(&mut self, at: Vec2, workspace: &mut Workspace) {
        let Some(gesture) = self.state.gesture.take() else { return };
        if gesture.from == gesture.to {
            return;
        }
        let target =
            self.chart(workspace).hit(at).and_then(Hit::region).map(|region| region.id.clone());
        if !gesture.connects {
            workspace.attempt(|session| {
                world::move_region(session, &gesture.region, at + gesture.offset)
            });
        } else if let Some(target) = target
            && target != gesture.region
            && let Some(connection) =
                workspace.attempt(|session| world::connect(session, &gesture.region, &target))
        {
            self.state.selected = Some(Name::new(Kind::Connection, connection));
            workspace.show_notice("Connected. Its exits go into both scenes when you save.");
        }
    }

    fn buttons() -> [FormCell<WorldState>; 4] {
        [
            FormCell::button("Fit", |state: &mut WorldState, _| state.wants_fit = true),
            FormCell::button("Add region", |state: &mut WorldState, workspace| {
                let extent = chart::extent(workspace.session.world());
                let at = extent.map_or(Vec2::ZERO, |all| all.centre().with_x(all.max.x + 50.0));
                state.add_region(at, workspace);
                state.wants_fit = true;
            }),
            FormCell::button("Delete", WorldState::delete),
            FormCell::button("Generate...", |_, workspace| {
                workspace.ask(EditorRequest::OfferGenerator)
            }),
        ]
    }
}

impl Panel for WorldPanel {
    fn window(&self) -> Handle<Window> {
        self.window
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::World)
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        workspace: &mut Workspace,
    ) {
        self.toolbar.on_ui_message(message, ui, &mut self.state, workspace);
        self.inspector.on_ui_message(message, ui, &mut self.state, workspace);
        if let Some(pointer) = self.canvas.on_ui_message(message, ui) {
            self.point(pointer, ui.keyboard_modifiers().shift, workspace);
            self.needs_drawing = true;
        }
    }

    fn refresh(&mut self, ui: &mut UserInterface, workspace: &Workspace, is_stale: bool) {
        if is_stale {
            self.route_preview = self.state.route_preview(workspace);
            self.toolbar
                .show(ui, parts::toolbar(workspace, Some(Subject::World), Self::buttons(), HINT));
            self.inspector.show(ui, inspector::lines(&self.state, &self.route_preview, workspace));
        }
        let was_resized = self.canvas.measure(ui);
        if was_resized || self.needs_drawing || is_stale {
            self.needs_drawing = false;
            let world = workspace.session.world();
            let pan_zoom = &mut self.canvas.pan_zoom;
            if pan_zoom.size.min_element() > 1.0 {
                if std::mem::take(&mut self.state.wants_fit)
                    && let Some(all) = chart::extent(world)
                {
                    pan_zoom.fit(all.grown(all.size().max_element() * 0.06), 2.5);
                }
                if let Some(name) = self.state.focus_target.take()
                    && let Some(place) = chart::place_of(world, &name)
                    && !pan_zoom.view().contains(place)
                {
                    pan_zoom.centre = place;
                }
            }
            let mut marks = self.chart(workspace).marks();
            if let Some(traced) = &workspace.traced
                && let Some(campaign) = workspace.session.campaign()
            {
                trace::draw(campaign, &traced.steps, traced.is_dead_end, &mut marks);
            }
            self.canvas.show(ui, marks);
        }
    }

    fn select(&mut self, name: &Name) -> bool {
        let is_own = matches!(name.kind, Kind::Region | Kind::Connection);
        if is_own {
            self.state.selected = Some(name.clone());
            self.state.focus_target = Some(name.clone());
        }
        is_own
    }

    fn delete(&mut self, workspace: &mut Workspace) {
        self.state.delete(workspace);
    }
}
