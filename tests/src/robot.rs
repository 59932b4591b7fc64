//! Works the real editor with mouse and keyboard events, from a script on another thread.

use crate::{Campaign, program_path};
use fyrox::{
    core::algebra::Vector2,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        UiNode,
        message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
        text::Text,
        text_box::TextBox,
    },
};
use fyroxed_base::{
    Editor, asset::item::AssetItem, message::Message, plugin::EditorPlugin, scene::GameScene,
};
use rushlight_game::units::to_engine;
use rushlight_nav::{Rect, Vec2};
use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

const PATIENCE: Duration = Duration::from_secs(60);
/// How long the editor waits for the script, before it goes on to draw a frame.
const TURN: Duration = Duration::from_millis(20);

/// There is none to let a frame pass.
type Job = Option<Box<dyn FnOnce(&mut Editor) + Send>>;

/// The script's end of the line to the editor.
pub struct Robot {
    jobs: Sender<Job>,
    frames: Arc<AtomicU64>,
}

struct Hands {
    jobs: Receiver<Job>,
    /// How many frames the editor has run.
    frames: Arc<AtomicU64>,
}

impl EditorPlugin for Hands {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.frames.fetch_add(1, Ordering::Relaxed);
        loop {
            match self.jobs.recv_timeout(TURN) {
                Ok(Some(job)) => job(editor),
                Ok(None) | Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => {
                    return editor.message_sender.send(Message::Exit { force: true });
                }
            }
        }
    }
}

/// Opens the editor until `script` ends. A process can do this once, on its main thread.
pub fn drive(campaign: &Campaign, script: impl FnOnce(&Robot) + Send) {
    with_robot(script, |hands| {
        let prepare = |editor: &mut Editor| {
            // A test is not beside the executor, as the editor is.
            let profile = &mut editor.settings.build.profiles[0];
            let executor = program_path("executor");
            for step in profile.build_commands.iter_mut().chain([&mut profile.run_command]) {
                step.command = executor.to_string_lossy().into_owned();
            }
            hands.install(editor);
        };
        rushlight_editor::edit_with(campaign.root(), prepare).expect("the editor opens");
    });
}

/// Does as [`drive`] does with the start screen, and returns the campaign that was chosen.
pub fn drive_start_screen(script: impl FnOnce(&Robot) + Send) -> Option<PathBuf> {
    with_robot(script, |hands| {
        rushlight_editor::choose_campaign(|editor| hands.install(editor)).expect("the editor opens")
    })
}

fn with_robot<T>(script: impl FnOnce(&Robot) + Send, open_editor: impl FnOnce(Hands) -> T) -> T {
    let (jobs, inbox) = mpsc::channel();
    let hands = Hands { jobs: inbox, frames: Arc::default() };
    let robot = Robot { jobs, frames: hands.frames.clone() };
    thread::scope(|scope| {
        scope.spawn(move || script(&robot));
        open_editor(hands)
    })
}

impl Hands {
    fn install(self, editor: &mut Editor) {
        editor.settings.general.keep_editor_active = true;
        editor.add_editor_plugin(self);
    }
}

impl Robot {
    /// Has the editor for a moment.
    pub fn with<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Editor) -> T + Send + 'static,
    ) -> T {
        let (sender, answer) = mpsc::channel();
        self.jobs
            .send(Some(Box::new(move |editor| drop(sender.send(job(editor))))))
            .expect("an open editor");
        answer.recv().expect("an open editor")
    }

    /// Lets frames pass until `look` finds something.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, look: impl Fn() -> Option<T>) -> T {
        let began = Instant::now();
        let mut found = look();
        while found.is_none() && began.elapsed() < PATIENCE {
            self.pass(1);
            found = look();
        }
        found.unwrap_or_else(|| {
            panic!(
                "{what} never came; the editor shows {:?}",
                Vec::from_iter(self.words().into_iter().map(|(words, _)| words))
            )
        })
    }

    /// Where words that begin like this come to rest. An exact match comes first, then the topmost window's, then the last.
    #[track_caller]
    pub fn find(&self, start: &str) -> Rect {
        self.find_within(Rect::new(Vec2::ZERO, Vec2::INFINITY), start)
    }

    /// Does as [`Self::find`] does, in one part of the window.
    #[track_caller]
    pub fn find_within(&self, part: Rect, start: &str) -> Rect {
        let look = || {
            let matches = self.words().into_iter().filter(|(words, area)| {
                words.trim().starts_with(start) && part.contains(area.centre())
            });
            Some(matches.min_by_key(|(words, _)| words.trim() != start)?.1)
        };
        self.wait_for(start, || {
            let place = look()?;
            // A window is centred only after it has been laid out.
            self.pass(2);
            look().filter(|later| *later == place)
        })
    }

    /// Whether words that begin like this are on show now.
    pub fn shows(&self, start: &str) -> bool {
        self.words().iter().any(|(words, _)| words.trim().starts_with(start))
    }

    /// The graph or the scene that is in front.
    pub fn canvas(&self) -> Rect {
        self.wait_for("a canvas", || {
            let canvases = self.shown(|widget| (widget.name() == "Canvas").then(String::new));
            canvases
                .into_iter()
                .map(|(_, area)| area)
                .find(|area| area.size().min_element() > 100.0)
        })
    }

    /// Where the asset browser shows the file of this name. Its middle may be out of sight.
    pub fn asset(&self, name: &'static str) -> Rect {
        self.wait_for(name, || {
            self.with(move |editor| {
                let ui = editor.engine.user_interfaces.first();
                let mut shown =
                    ui.traverse_iter(ui.root()).filter(|(_, widget)| widget.is_globally_visible());
                shown.find_map(|(_, widget)| {
                    widget
                        .cast::<AssetItem>()
                        .filter(|item| item.path.ends_with(name))
                        .map(|_| area_of(widget))
                })
            })
        })
    }

    /// Where the window shows a point of the current scene's map, by the editor's own camera.
    pub fn on_map(&self, point: Vec2) -> Vec2 {
        self.pass(2);
        self.with(move |editor| {
            let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>();
            let open = open.expect("a scene");
            let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
            let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
            let clip =
                camera.view_projection_matrix().transform_point(&to_engine(point, 0.0).into());
            let share = Vec2::new(1.0 + clip.x, 1.0 - clip.y) / 2.0;
            Vec2::new(frame.x(), frame.y()) + share * Vec2::new(frame.w(), frame.h())
        })
    }

    /// Turns the wheel over the scene until all of an area of its map shows.
    pub fn zoom_out_to(&self, area: Rect) {
        let canvas = self.canvas();
        while !area.corners().into_iter().all(|corner| canvas.contains(self.on_map(corner))) {
            self.send([moved(canvas.min + 40.0), OsEvent::MouseWheel(0.0, -1.0)]);
        }
    }

    /// Turns the wheel at a point of the window until words show.
    #[track_caller]
    pub fn scroll_until(&self, at: Vec2, turn: f32, words: &str) {
        self.wait_for(words, || {
            self.send([moved(at), OsEvent::MouseWheel(0.0, turn)]);
            self.pass(1);
            self.words().iter().any(|(shown, _)| shown == words).then_some(())
        });
    }

    /// Lets the editor rest, and waits for a second in which it runs no frame. `wake` must then rouse it.
    pub fn wait_until_idle(&self, wake: impl FnOnce()) {
        self.with(|editor| editor.settings.general.keep_editor_active = false);
        let began = Instant::now();
        let mut last = None;
        while last != Some(self.frames.load(Ordering::Relaxed)) {
            assert!(began.elapsed() < PATIENCE, "the editor never came to rest");
            last = Some(self.frames.load(Ordering::Relaxed));
            thread::sleep(Duration::from_secs(1));
        }
        wake();
        self.with(|editor| editor.settings.general.keep_editor_active = true);
    }

    /// Clicks on words that close the editor, and waits until it has.
    #[track_caller]
    pub fn press_to_end(&self, words: &str) {
        self.hover(words);
        self.send([button(true)]);
        self.with(|editor| {
            _ = editor.engine.user_interfaces.first_mut().process_os_event(&button(false))
        });
        let began = Instant::now();
        while self.jobs.send(None).is_ok() {
            assert!(began.elapsed() < PATIENCE, "the editor stayed open");
            thread::sleep(TURN);
        }
    }

    /// Rests the pointer on words.
    #[track_caller]
    pub fn hover(&self, words: &str) {
        self.send([moved(self.find(words).centre())]);
    }

    /// Clicks on words.
    #[track_caller]
    pub fn press(&self, words: &str) {
        self.click(self.find(words).centre());
    }

    /// Clicks the control that is `gap` pixels past the left of a label.
    #[track_caller]
    pub fn press_beside(&self, label: &str, gap: f32) {
        let label = self.find(label);
        self.click(label.centre().with_x(label.min.x + gap));
    }

    /// Clicks a point of the window.
    pub fn click(&self, at: Vec2) {
        self.drag(&[at]);
    }

    /// Clicks twice within one frame.
    pub fn double_click(&self, at: Vec2) {
        self.send([moved(at)]);
        self.send([button(true), button(false), button(true), button(false)]);
        self.pass(2);
    }

    /// Holds the left button from the first point to the last.
    pub fn drag(&self, points: &[Vec2]) {
        self.wait_for("the scene", || {
            self.with(|editor| editor.scene_loading_window.is_none().then_some(()))
        });
        self.send([moved(points[0])]);
        self.send([button(true)]);
        points[1..].iter().for_each(|&point| self.send([moved(point)]));
        self.send([button(false)]);
        self.pass(2);
    }

    /// Presses a key.
    pub fn key(&self, button: KeyCode, control: bool) {
        let event = |state| OsEvent::KeyboardInput { button, state, text: String::new() };
        self.send([
            OsEvent::KeyboardModifiers(KeyboardModifiers { control, ..Default::default() }),
            event(ButtonState::Pressed),
        ]);
        self.pass(2);
        self.send([event(ButtonState::Released), OsEvent::KeyboardModifiers(Default::default())]);
    }

    /// Replaces what the focused box holds, and presses Enter.
    pub fn enter(&self, text: &str) {
        self.type_over(text);
        self.key(KeyCode::Enter, false);
    }

    /// Replaces what the focused box holds.
    pub fn type_over(&self, text: &str) {
        self.key(KeyCode::KeyA, true);
        self.send([OsEvent::KeyboardInput {
            button: KeyCode::Unknown,
            state: ButtonState::Pressed,
            text: text.to_owned(),
        }]);
    }

    /// Lets frames pass, as it takes for a change to be laid out.
    fn pass(&self, frames: usize) {
        (0..frames).for_each(|_| self.jobs.send(None).expect("an open editor"));
        self.with(|_| ());
    }

    /// Sends events within one frame.
    pub fn send<const COUNT: usize>(&self, events: [OsEvent; COUNT]) {
        self.with(move |editor| {
            events.iter().for_each(|event| {
                _ = editor.engine.user_interfaces.first_mut().process_os_event(event)
            })
        });
        self.pass(1);
    }

    fn words(&self) -> Vec<(String, Rect)> {
        self.shown(|widget| {
            widget.cast::<Text>().map(Text::text).or_else(|| Some(widget.cast::<TextBox>()?.text()))
        })
    }

    fn shown(&self, describe: fn(&UiNode) -> Option<String>) -> Vec<(String, Rect)> {
        self.with(move |editor| {
            let ui = editor.engine.user_interfaces.first();
            let widgets = ui
                .traverse_iter(ui.root())
                .map(|(_, widget)| widget)
                .filter(|widget| widget.is_globally_visible());
            let place = |widget: &UiNode| {
                let area = widget.screen_bounds();
                let mut holders = std::iter::successors(Some(widget), |inner| {
                    ui.try_get_node(inner.parent()).ok()
                });
                holders
                    .all(|holder| {
                        holder.screen_bounds().contains(area.center())
                            || holder.handle() == ui.root()
                    })
                    .then(|| area_of(widget))
            };
            widgets.filter_map(|widget| describe(widget).zip(place(widget))).collect()
        })
    }
}

fn area_of(widget: &UiNode) -> Rect {
    let area = widget.screen_bounds();
    Rect::new(Vec2::new(area.x(), area.y()), Vec2::new(area.w(), area.h()))
}

fn moved(to: Vec2) -> OsEvent {
    // The engine's hit test misses the seams between triangles, which cross in a widget's middle.
    OsEvent::CursorMoved { position: Vector2::new(to.x + 0.37, to.y + 0.61) }
}

fn button(is_down: bool) -> OsEvent {
    OsEvent::MouseInput {
        button: MouseButton::Left,
        state: if is_down { ButtonState::Pressed } else { ButtonState::Released },
    }
}
