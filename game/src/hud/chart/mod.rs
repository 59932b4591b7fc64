//! The world map: what has been discovered, the ways between, and fast travel.

mod places;
mod terrain;
mod view;
mod ways;

pub(crate) use view::ChartView;

use super::{
    Intent,
    banner::duration,
    key::Key,
    panel::{Buttons, PanelContent},
    theme::{Framing, Theme},
    widgets::{centred, column, drawing::drawing, layered, row},
    words::GAP,
};
use crate::{
    render::{Fill, Picture},
    skin::{Image, art},
};
use fyrox::core::{color::Color, pool::Handle};
use fyrox_ui::{
    BuildContext, UiNode, VerticalAlignment, canvas::CanvasBuilder, widget::WidgetBuilder,
};
use glam::{Vec2, Vec3Swizzles, vec2};
use places::Landmark;
use rushlight_content::{
    Connection, Kind, MapPicture, Message, Region, RegionId, language::interface, name_of,
};
use rushlight_nav::Rect;
use rushlight_sim::{Command, Passage, World, rules::quests};
use std::collections::HashSet;
use terrain::{Land, Terrain};
use view::{Camera, MARGIN, SHEET, discovered, extent_of};
use ways::{Trail, Way};

/// Each press of a zoom button zooms by this much.
const ZOOM_STEP: f32 = 1.5;
/// With more regions than this in view, each is only a speck, and the roads between them are left out.
const MOST_WITH_WAYS: usize = 400;

#[derive(PartialEq)]
pub(super) struct Chart {
    camera: Camera,
    own_picture: Option<MapPicture>,
    lands: Vec<Land>,
    ways: Vec<Way>,
    trail: Trail,
    /// Those that matter most come first.
    landmarks: Vec<Landmark>,
    /// The picked region's name, and the text that follows it.
    caption: (Message, Message),
    keys: Vec<Key>,
    is_travelling: bool,
}

impl Chart {
    pub(super) fn of(world: &World, view: &ChartView) -> Self {
        let campaign = world.campaign();
        let camera = view.camera(world);
        let picked = view.inspected.as_ref().unwrap_or(world.region());
        let area = camera.area(MARGIN);
        let mut regions =
            Vec::from_iter(discovered(world).filter(|region| extent_of(region).overlaps(area)));
        // Largest first, so that small regions are painted on top.
        regions.sort_by(|a, b| b.bounds.volume().total_cmp(&a.bounds.volume()));
        let route = world.fast_route(picked);
        let words = match &route {
            _ if picked == world.region() => interface::party_is_here(),
            Ok(route) => Message::join([interface::way_is_open(), duration(route.hours)], GAP),
            Err(refusal) => {
                let reasons = campaign
                    .connections_of(picked)
                    .filter_map(|way| locked_reason(world, way, picked));
                Message::join([refusal.message()].into_iter().chain(reasons), " ")
            }
        };
        let name = name_of(campaign, Kind::Region, picked);
        let go = route.ok().map(|_| Intent::Send(Command::FastTravel { region: picked.clone() }));
        let keys = vec![
            Key::new("zoom-out", interface::zoom_out(), Intent::ZoomChart(1.0 / ZOOM_STEP))
                .pictured(&art::MINUS),
            Key::new("zoom-in", interface::zoom_in(), Intent::ZoomChart(ZOOM_STEP))
                .pictured(&art::PLUS),
            Key::new("fast-travel", interface::travel(), go),
            Key::close(),
        ];
        Self {
            camera,
            own_picture: campaign.settings().world_map.clone(),
            lands: regions.iter().copied().map(Land::of).collect(),
            ways: if regions.len() > MOST_WITH_WAYS { Vec::new() } else { ways_in(world, area) },
            trail: Trail::of(world, view.journey),
            landmarks: landmarks(world, &regions, picked),
            caption: if view.is_travelling() {
                (interface::destination(name), Message::default())
            } else {
                (interface::speaker(name), words)
            },
            keys: if view.is_travelling() { Vec::new() } else { keys },
            is_travelling: view.is_travelling(),
        }
    }

    fn paint(&self, theme: &Theme) -> Picture {
        let (camera, skin) = (self.camera, &theme.skin);
        let terrain = Terrain::new(camera, &self.lands, &self.ways);
        let mut picture = Picture::default();
        let own = self.own_picture.as_ref();
        match own
            .and_then(|own| Some((own, skin.texture(&Image::File(own.picture.clone()), None)?)))
        {
            Some((own, texture)) => {
                let area = Rect { min: camera.to_sheet(own.from), max: camera.to_sheet(own.to) };
                picture.stamp(Fill::Sprite(texture), area, Color::WHITE);
                terrain.draw_veil(&mut picture);
            }
            None => terrain.draw_land(skin, &mut picture),
        }
        for way in &self.ways {
            way.draw(camera, &mut picture);
        }
        terrain.draw_clouds(skin, &mut picture);
        self.trail.draw(camera, &mut picture);
        for way in &self.ways {
            way.draw_signs(camera, skin, &mut picture);
        }
        skin.stamp(&art::MAP_COMPASS, Rect::new(SHEET - 104.0, Vec2::splat(96.0)), &mut picture);
        picture
    }
}

/// The ways that touch `area`, each as far as it is known.
fn ways_in(world: &World, area: Rect) -> Vec<Way> {
    let (campaign, graph) = (world.campaign(), world.graph());
    let is_known =
        |id: &RegionId| campaign.region(id).is_some_and(|region| graph.is_discovered(region));
    let mut ways = Vec::new();
    for region in discovered(world) {
        let is_seen_from_here =
            |way: &&Connection| way.from == region.id || !way.one_way && !is_known(&way.from);
        let is_near = |way: &&Connection| {
            Rect::around(graph.course(way).iter().map(|point| point.xz()))
                .is_some_and(|span| span.grown(1.0).overlaps(area))
        };
        let near = campaign.connections_of(&region.id).filter(is_seen_from_here).filter(is_near);
        ways.extend(near.filter_map(|way| Way::of(world, way, &region.id)));
    }
    ways
}

fn landmarks(world: &World, regions: &[&Region], picked: &RegionId) -> Vec<Landmark> {
    let campaign = world.campaign();
    let homes = HashSet::<&RegionId>::from_iter(campaign.npcs().map(|npc| &npc.region));
    let leads = quests::leads(campaign, world.story());
    let landmarks = regions.iter().map(|region| {
        let mut landmark = Landmark::of(campaign, region, homes.contains(&region.id));
        let quests = leads.iter().filter(|(_, lead)| **lead == region.id);
        landmark.quests = quests.map(|(quest, _)| name_of(campaign, Kind::Quest, quest)).collect();
        landmark.is_picked = region.id == *picked;
        (region.id != *world.region(), landmark)
    });
    let mut landmarks = Vec::from_iter(landmarks);
    landmarks.sort_by_key(|(is_elsewhere, landmark)| (*is_elsewhere, landmark.quests.is_empty()));
    landmarks.into_iter().map(|(_, landmark)| landmark).collect()
}

fn locked_reason(world: &World, way: &Connection, toward: &RegionId) -> Option<Message> {
    let from = world.campaign().region(way.other_end(toward))?;
    if !world.graph().is_discovered(from) || !way.leaves(&from.id) {
        return None;
    }
    match world.graph().passage(way, &from.id) {
        Passage::Locked(reason) => {
            Some(interface::locked_from(name_of(world.campaign(), Kind::Region, &from.id), reason))
        }
        _ => None,
    }
}

impl PanelContent for Chart {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let mut unused = Buttons::default();
        let buttons = if self.is_travelling { &mut unused } else { buttons };
        let flag = self.camera.to_sheet(self.trail.party)
            + if self.is_travelling { vec2(-20.0, -38.0) } else { vec2(0.0, -46.0) };
        let mut marks = places::build(
            &self.landmarks,
            self.camera,
            if self.is_travelling { None } else { Some(flag) },
            context,
            theme,
            buttons,
        );
        let flag = WidgetBuilder::new().with_desired_position(theme.size(flag.x, flag.y));
        marks.push(theme.image(context, flag, &Image::Art(&art::MAP_PARTY), 40.0));
        let painting = drawing(context, WidgetBuilder::new(), &self.paint(theme), theme.scale);
        let layers = vec![
            theme.framed(context, WidgetBuilder::new(), Framing::Sheet, false),
            buttons.add_for_pointer("chart", Intent::GrabChart, painting),
            theme.framed(context, WidgetBuilder::new(), Framing::Portrait, false),
            CanvasBuilder::new(WidgetBuilder::new().with_children(marks)).build(context).to_base(),
        ];
        let sheet = layered(context, theme.sized(centred(), SHEET.x, SHEET.y), layers);

        let colours = &theme.colours;
        let caption = theme
            .text(15.0)
            .part(&self.caption.0, colours.accent)
            .part(&self.caption.1, colours.text);
        let caption = theme.padded(context, caption);
        let room = SHEET.x - self.keys.iter().map(|key| key.width(theme) + 5.0).sum::<f32>();
        let foot = vec![
            column(
                context,
                theme.wide(room).with_vertical_alignment(VerticalAlignment::Center),
                vec![caption],
            ),
            Key::build_row(&self.keys, context, theme, buttons),
        ];
        let foot = row(context, WidgetBuilder::new().with_min_size(theme.size(0.0, 68.0)), foot);
        let rows = vec![theme.heading(context, &interface::world_map(), 24.0), sheet, foot];
        theme.panel(context, centred(), Some(SHEET.x), rows)
    }
}
