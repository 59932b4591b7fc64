//! The world map: what has been discovered, the ways between, and fast travel.

mod ink;

use super::{
    Intent,
    banner::duration,
    panel::{Buttons, PanelContent},
    theme::{AMBER, BRASS, LIGHT_WOOD, PARCHMENT, RED_INK, Theme, WOOD, column, picture, row},
    window::Key,
    words::GAP,
};
use fyrox::core::{algebra::Vector2, pool::Handle};
use fyrox_ui::{
    BuildContext, HorizontalAlignment, UiNode, VerticalAlignment, canvas::CanvasBuilder,
    widget::WidgetBuilder,
};
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use ink::Mark;
use rushlight_content::{
    Connection, Kind, Message, Region, RegionId, language::interface, name_of,
};
use rushlight_nav::Rect;
use rushlight_sim::{Command, Passage, World};

const SIZE: Vec2 = vec2(780.0, 470.0);
const BORDER: Vec2 = vec2(50.0, 16.0);
/// The map shows only this many regions, nearest the picked one, because more names would overlap.
const MOST_REGIONS: usize = 24;

const DARK: [u8; 3] = [44, 30, 20];

#[derive(PartialEq)]
pub(super) struct Chart {
    marks: Vec<Mark>,
    /// Each region's id, name and place on the sheet.
    labels: Vec<(RegionId, Message, Vec2)>,
    picked: RegionId,
    /// The picked region's name, and the text that follows it.
    caption: (Message, Message),
    go: Key,
}

impl Chart {
    pub(super) fn of(world: &World, inspected: Option<&RegionId>) -> Self {
        let campaign = world.campaign();
        let graph = world.graph();
        let picked = inspected.unwrap_or(world.region());
        let middle = campaign.region(picked).map_or(Vec3::ZERO, |region| region.centre);
        let mut regions: Vec<_> =
            campaign.regions().filter(|region| graph.is_discovered(region)).collect();
        regions.sort_by(|a, b| a.centre.distance(middle).total_cmp(&b.centre.distance(middle)));
        regions.truncate(MOST_REGIONS);
        // Largest first, so that small regions are drawn on top.
        regions.sort_by(|a, b| b.bounds.volume().total_cmp(&a.bounds.volume()));
        let is_shown = |id: &RegionId| regions.iter().any(|region| region.id == *id);
        let ways = regions.iter().flat_map(|region| {
            campaign
                .connections_of(&region.id)
                .filter(|way| way.from == region.id || !is_shown(&way.from))
        });
        let ways: Vec<_> = ways
            .filter(|way| graph.is_present(way) && (is_shown(&way.from) || !way.one_way))
            .collect();
        let extent = Rect::around(regions.iter().flat_map(|region| outline(region)))
            .unwrap_or_default()
            .grown(12.0);
        let scale = ((SIZE - BORDER * 2.0) / extent.size()).min_element();
        let place = |point: Vec2| SIZE / 2.0 + (point - extent.centre()) * scale;
        let land = |region: &&Region| Mark {
            is_filled: true,
            opacity: 0.45,
            ..Mark::line(Vec::from_iter(outline(region).map(place)), 2.0, region.colour())
        };
        let mut marks: Vec<_> = regions.iter().map(land).collect();
        for way in ways {
            let course = graph.course(way).iter().map(|point| place(point.xz())).collect();
            marks.extend(way_marks(world, way, course, [is_shown(&way.from), is_shown(&way.to)]));
        }
        for region in &regions {
            let at = [place(region.centre.xz())];
            let is_here = region.id == *world.region();
            marks.push(Mark::line(at, if is_here { 18.0 } else { 10.0 }, DARK));
            if is_here {
                marks.push(Mark::line(at, 12.0, [0, 235, 255]));
            }
        }
        let labels = regions
            .iter()
            .map(|region| {
                (
                    region.id.clone(),
                    name_of(campaign, Kind::Region, &region.id),
                    place(region.centre.xz()),
                )
            })
            .collect();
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
        let go = Key::new(
            "fast-travel",
            interface::travel(),
            route.ok().map(|_| Intent::Send(Command::FastTravel { region: picked.clone() })),
        );
        Self { marks, labels, picked: picked.clone(), caption: (name, words), go }
    }
}

fn outline(region: &Region) -> impl Iterator<Item = Vec2> {
    region.bounds.outline().into_iter().map(|corner| corner + region.centre.xz())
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

/// The marks that draw a connection. If one end is not on the map, only a stub is drawn.
fn way_marks(
    world: &World,
    way: &Connection,
    mut course: Vec<Vec2>,
    [shows_start, shows_end]: [bool; 2],
) -> Vec<Mark> {
    let Some((colour, width)) = way.stroke() else { return Vec::new() };
    if !shows_start {
        course.reverse();
    }
    let mut middle = course[(course.len() - 1) / 2].midpoint(course[course.len() / 2]);
    if !(shows_start && shows_end) {
        middle = course[0].move_towards(course[1], 70.0);
        course = vec![course[0], middle];
    }
    let heading = (course[course.len() - 1] - course[0]).normalize_or(Vec2::X);
    let mut marks = vec![Mark::line(course, width, colour)];
    let arrow = [-1.0, 0.0, 1.0].map(|side: f32| {
        middle + heading * (26.0 - side.abs() * 9.0) + heading.perp() * side * 7.0
    });
    if way.one_way {
        marks.push(Mark::line(arrow, 2.5, colour));
    }
    if world.graph().passage(way, if shows_start { &way.from } else { &way.to }) != Passage::Open {
        let shackle = [(-4.0, 0.0), (-4.0, -7.0), (0.0, -10.0), (4.0, -7.0), (4.0, 0.0)]
            .map(|corner| middle + Vec2::from(corner));
        let body = Rect::new(middle - vec2(6.0, 2.0), vec2(12.0, 9.0)).corners();
        marks.extend([
            Mark::line(shackle, 2.0, DARK),
            Mark { is_filled: true, ..Mark::line(body, 2.0, [150, 44, 28]) },
        ]);
    }
    marks
}

impl PanelContent for Chart {
    fn build(
        &self,
        context: &mut BuildContext,
        theme: &Theme,
        buttons: &mut Buttons,
    ) -> Handle<UiNode> {
        let sheet =
            || WidgetBuilder::new().with_width(theme.px(SIZE.x)).with_height(theme.px(SIZE.y));
        let mut parts = vec![picture(context, sheet(), ink::paint(&self.marks, SIZE, theme.scale))];
        for (id, name, at) in &self.labels {
            let width = 18.0 + theme.width_of(name, 13.0);
            let corner = Vector2::new(
                theme.px((at.x - width / 2.0).min(SIZE.x - width).max(0.0)),
                theme.px(at.y + 10.0),
            );
            let (fill, rim) = if *id == self.picked { (RED_INK, AMBER) } else { (WOOD, BRASS) };
            let name = theme.centred(context, name, PARCHMENT, 13.0);
            let back = theme.rimmed(WidgetBuilder::new(), fill, rim);
            let button = theme.button(
                context,
                WidgetBuilder::new()
                    .with_width(theme.px(width))
                    .with_height(theme.px(24.0))
                    .with_desired_position(corner),
                back,
                [fill, LIGHT_WOOD],
                name,
            );
            parts.push(buttons.add(format!("region-{id}"), Intent::Inspect(id.clone()), button));
        }
        let canvas = CanvasBuilder::new(sheet().with_children(parts)).build(context).to_base();
        let caption =
            theme.text(15.0).part(&self.caption.0, AMBER).part(&self.caption.1, PARCHMENT);
        let caption = theme.padded(context, caption);
        let close = Key::close();
        let foot = vec![
            column(
                context,
                WidgetBuilder::new()
                    .with_width(theme.px(SIZE.x - self.go.width(theme) - close.width(theme)))
                    .with_vertical_alignment(VerticalAlignment::Center),
                vec![caption],
            ),
            self.go.build(context, theme, buttons),
            close.build(context, theme, buttons),
        ];
        let parts = vec![
            theme.centred(context, &interface::world_map(), AMBER, 22.0),
            theme.sheet(context, WidgetBuilder::new(), canvas),
            row(context, WidgetBuilder::new().with_margin(theme.margin(0.0, 5.0)), foot),
        ];
        let parts =
            column(context, WidgetBuilder::new().with_margin(theme.margin(8.0, 4.0)), parts);
        theme.panel(
            context,
            theme
                .docked(HorizontalAlignment::Center, VerticalAlignment::Top)
                .with_width(theme.px(SIZE.x + 24.0))
                .with_margin(theme.margin(0.0, 50.0)),
            parts,
        )
    }
}
