//! A world being played, and the views that show it.

mod aiming;
mod news;
mod pausing;
mod picture;
mod views;

pub(crate) use aiming::Aiming;
pub(crate) use news::Tiding;
pub(crate) use picture::{Overlays, draw};

use crate::view::{Caption, CaptionKind, Exits, Figures, HOVER, RouteMarks, Viewport, workings};
use glam::Vec2;
use news::News;
use rushlight_content::{
    AbilityTarget, AssetPath, Effect, Kind, Message, Slide, language::interface, name_of,
};
use rushlight_miniatures::ModelCache;
use rushlight_nav::Rect;
use rushlight_sim::{
    Actor, Command, Event, Refusal, SceneExit, SceneObject, TICK_SECONDS, Visibility, World,
};
use std::{collections::VecDeque, path::Path};
use views::Views;

/// From an actor's feet to its middle, which is what the camera looks at.
const WAIST: Vec2 = Vec2::new(0.0, -30.0);
const MOST_EVENTS: usize = 200;

pub(crate) struct Session {
    pub(crate) world: World,
    pub(crate) viewport: Viewport,
    pub(crate) models: ModelCache,
    pub(crate) news: News,
    /// Whether the player has closed the panel of what is on the ground, since the party was last sent somewhere.
    pub(crate) ignores_pile: bool,
    /// Whether all that can be used is marked and named.
    pub(crate) is_highlighting: bool,
    /// The latest events, oldest first.
    pub(crate) recent_events: VecDeque<Event>,
    /// How many events there have been in all.
    pub(crate) event_count: usize,
    /// Whether the camera follows the party. A pan turns it off until the party is next sent
    /// somewhere.
    pub(crate) is_following: bool,
    /// How many lines of the log count as read. Sending the party somewhere marks them all.
    pub(crate) lines_read: usize,
    /// Whether the player has stopped time, as the start of a fight also does.
    pub(crate) is_paused: bool,
    /// The ability that the next click aims.
    pub(crate) aiming: Option<Aiming>,
    /// Whether a companion has just been left waiting for want of room, since this was last cleared.
    pub(crate) has_newcomer: bool,
    /// Whether the debug view is drawn: the grid, paths, routes, cones and anxiety.
    pub(crate) shows_workings: bool,
    /// Whether a journey has ended since this was last cleared.
    pub(crate) has_travelled: bool,
    /// How many of the ending's slides the player has gone past.
    pub(crate) slides_seen: usize,
    /// The sounds of a cutscene that have yet to be played.
    pub(crate) sounds_due: Vec<AssetPath>,
    /// The id of the latest line, until its recording has been looked for.
    pub(crate) line_due: Option<String>,
    unticked_seconds: f32,
    views: Views,
}

/// Something on the map that can be clicked.
#[derive(Clone, Copy)]
pub(crate) enum Target<'a> {
    Actor(&'a Actor),
    Object(&'a SceneObject),
    Exit(&'a SceneExit),
}

impl Target<'_> {
    pub(crate) fn name(self, world: &World) -> Message {
        match self {
            Self::Actor(actor) => actor.name.clone(),
            Self::Object(object) => object.label(world.campaign()),
            Self::Exit(exit) => destination(world, exit),
        }
    }
}

/// Says where an exit leads.
pub(crate) fn destination(world: &World, exit: &SceneExit) -> Message {
    let campaign = world.campaign();
    let region = campaign.connection(&exit.connection).map(|way| way.other_end(&exit.region));
    interface::destination(region.map(|id| name_of(campaign, Kind::Region, id)).unwrap_or_default())
}

impl Session {
    pub(crate) fn new(root: &Path, world: World, window: Vec2) -> Self {
        Self {
            viewport: Viewport::new(
                world.scene().layout().bounds,
                window,
                world.hero().position + WAIST,
            ),
            views: Views::new(world.shown()),
            // A game that was saved in a fight gives the player time to look round.
            is_paused: world.is_fighting(),
            world,
            models: ModelCache::new(root).animated(),
            news: News::default(),
            ignores_pile: false,
            is_highlighting: false,
            has_newcomer: false,
            recent_events: VecDeque::new(),
            event_count: 0,
            is_following: true,
            lines_read: 0,
            aiming: None,
            shows_workings: false,
            has_travelled: false,
            slides_seen: 0,
            sounds_due: Vec::new(),
            line_due: None,
            unticked_seconds: 0.0,
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let marks = match command {
            Command::MoveTo { x, y } | Command::AddWaypoint { x, y } => {
                Some(RouteMarks::at(Vec2::new(x, y)))
            }
            Command::TalkTo { .. }
            | Command::Use { .. }
            | Command::PickupItem { .. }
            | Command::Travel { .. } => Some(RouteMarks::default()),
            _ => None,
        };
        let is_waypoint = matches!(command, Command::AddWaypoint { .. });
        let events = self.world.apply(command)?;
        if let Some(marks) = marks {
            self.aiming = None;
            self.ignores_pile = false;
            if !self.world.is_fighting() {
                self.news.finds.clear();
            }
            self.views.marks = marks;
            self.lines_read = self.world.log().written();
            // Someone who is laying out waypoints is not done with the view yet.
            if !is_waypoint {
                self.is_following = true;
            }
        }
        self.handle_events(events);
        Ok(())
    }

    /// Runs the whole ticks that fit in `seconds`, and keeps the rest for next time.
    pub(crate) fn run(&mut self, seconds: f32) {
        self.unticked_seconds += seconds;
        let ticks = (self.unticked_seconds / TICK_SECONDS).round();
        self.unticked_seconds -= ticks * TICK_SECONDS;
        for _ in 0..ticks as u32 {
            let events = self.world.tick();
            self.handle_events(events);
            self.views.effects.advance(TICK_SECONDS);
        }
        // Behind a cutscene the news would pass unseen.
        if self.world.cutscene().is_none() {
            self.news.advance(seconds);
        }
        self.animate(seconds);
    }

    /// Advances the animations and the camera, which run even while the world is paused.
    pub(crate) fn animate(&mut self, seconds: f32) {
        self.views.seconds += seconds;
        self.views.figures.advance(self.world.shown(), seconds);
        self.views.marks.advance(self.world.scene(), seconds);
        if self.is_following || self.world.cutscene().is_some() {
            let leader = self.world.leader();
            let speed =
                if self.world.focus() == leader.position { leader.velocity } else { Vec2::ZERO };
            self.viewport
                .follow(self.world.focus() + speed * self.unticked_seconds + WAIST, seconds);
        }
    }

    /// The slide of the ending that is on show, with its words, if one is.
    pub(crate) fn slide(&self) -> Option<(&Slide, Message)> {
        self.world.slides().into_iter().nth(self.slides_seen)
    }

    pub(crate) fn pan_to(&mut self, point: Vec2) {
        self.viewport.look_at(point + WAIST);
        self.is_following = false;
    }

    /// Moves the view by window pixels.
    pub(crate) fn pan_by(&mut self, offset: Vec2) {
        self.viewport.pan(offset);
        self.is_following = false;
    }

    pub(crate) fn target_under(&self, in_window: Vec2) -> Option<Target<'_>> {
        if self.world.spying().is_some() {
            return None;
        }
        let scene = self.world.scene();
        let point = self.viewport.to_map(in_window);
        let is_under = |object: &&SceneObject| {
            self.area_of(Target::Object(object)).contains(point)
                && scene.visibility_of(object.footprint) != Visibility::Unexplored
        };
        let object = || scene.clickable_objects().rfind(is_under).map(Target::Object);
        let exit =
            || Exits::known(scene).find(|exit| Exits::area(exit).contains(point)).map(Target::Exit);
        let is_member = |actor: &Actor| scene.party().any(|member| member.id == actor.id);
        let figure = |of_party: bool| {
            let there = Figures::at(scene, point).filter(|actor| is_member(actor) == of_party);
            there.max_by(|a, b| a.position.y.total_cmp(&b.position.y)).map(Target::Actor)
        };
        // The party crowds round whatever it is sent to, and would otherwise take the next click on that.
        let aim = self.aiming.as_ref().and_then(|aiming| aiming.slot(&self.world));
        if aim.is_some_and(|slot| slot.ability.target == AbilityTarget::Ally) {
            return figure(true).or_else(|| figure(false));
        }
        figure(false).or_else(object).or_else(exit).or_else(|| figure(true))
    }

    /// All that a click could be on, outside the party, while the player holds the key for that.
    pub(crate) fn highlighted(&self) -> Vec<Target<'_>> {
        let scene = self.world.scene();
        if !self.is_highlighting || self.world.spying().is_some() || self.world.cutscene().is_some()
        {
            return Vec::new();
        }
        let others = Figures::clickable(scene)
            .filter(|actor| scene.party().all(|member| member.id != actor.id));
        let objects = scene
            .clickable_objects()
            .filter(|object| scene.visibility_of(object.footprint) != Visibility::Unexplored);
        let targets = others.map(Target::Actor).chain(objects.map(Target::Object));
        targets.chain(Exits::known(scene).map(Target::Exit)).collect()
    }

    /// Words to float over the map, and where.
    pub(crate) fn captions(&self) -> Vec<Caption> {
        let mut captions: Vec<_> = self.views.effects.captions().collect();
        if !self.world.is_over() {
            captions.extend(self.views.effects.remarks(self.world.shown()));
        }
        captions.extend(self.highlighted().into_iter().map(|target| {
            let area = self.area_of(target);
            let at = area.centre().with_y(area.min.y - 8.0);
            Caption {
                at,
                words: target.name(&self.world),
                colour: HOVER,
                size: 13.0,
                kind: CaptionKind::Name,
            }
        }));
        if self.shows_workings {
            captions.extend(workings::captions(self.world.shown()));
        }
        captions.retain(|caption| self.viewport.area().contains(caption.at));
        captions
    }

    /// The part of the map where a click lands on `target`.
    pub(crate) fn area_of(&self, target: Target) -> Rect {
        match target {
            Target::Actor(actor) => Figures::body(self.world.scene(), actor),
            Target::Object(object) => object.click_area(self.world.scene().is_open(object)),
            Target::Exit(exit) => Exits::area(exit),
        }
    }

    /// Passes the world's events on to the views, and records them.
    pub(crate) fn handle_events(&mut self, events: Vec<Event>) {
        let shown = self.world.shown();
        if self.views.serial != shown.serial() {
            self.views = Views::new(shown);
            self.viewport.move_to_map(shown.layout().bounds, self.world.focus() + WAIST);
            self.is_following = true;
            self.news.finds.clear();
        }
        for (item, count) in Event::loot_among(&events) {
            let found = self.news.finds.entry(item.clone()).or_default();
            *found = found.saturating_add(count);
        }
        for event in events {
            self.news.handle_event(&event);
            match &event {
                Event::Sounded(sound) => self.sounds_due.push(sound.clone()),
                Event::Spoke(line) => self.line_due = Some(line.clone()),
                Event::Travelled(_) => self.has_travelled = true,
                Event::Happened(Effect::Recruit(npc)) => {
                    self.has_newcomer |=
                        self.world.scene().party().all(|member| member.id.npc() != Some(npc));
                }
                _ => {}
            }
            self.is_paused |= pausing::is_due(&self.world, &event);
            self.views.figures.handle_event(&event);
            self.views.effects.handle_event(&self.world, &event);
            self.views.marks.handle_event(self.world.scene(), &event);
            if self.recent_events.len() == MOST_EVENTS {
                self.recent_events.pop_front();
            }
            self.recent_events.push_back(event);
            self.event_count += 1;
        }
    }
}
