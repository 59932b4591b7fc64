//! The whole world as a map, with every lock spelt out.

use super::svg::{ACCENT, INK, LETTER, Svg, WOOD};
use glam::{Vec2, Vec3, Vec3Swizzles};
use rushlight_content::{Campaign, Connection, Document, Lock, Region};
use rushlight_nav::Rect;
use rushlight_sim::{Customs, Rulebook, Story, WorldGraph};
use std::collections::HashMap;

/// The width in pixels that each region would get if they were spread evenly.
const ROOM: f32 = 330.0;
const BORDER: f32 = 130.0;

/// The world as an SVG file.
pub fn world(campaign: &Campaign) -> String {
    let customs = Customs::default();
    let story = Story::default();
    let graph = WorldGraph::new(Rulebook { campaign, customs: &customs }, &story);
    let shifts = shifts(campaign);
    let centre = |region: &Region| region.centre.xz() + shifts[&region.id.as_str()];
    let outline = |region: &Region| {
        Vec::from_iter(region.bounds.outline().iter().map(|&corner| corner + centre(region)))
    };
    let extent = Rect::around(campaign.regions().flat_map(outline)).unwrap_or_default().grown(1.0);
    let scale = ROOM * (shifts.len() as f32).sqrt() / extent.size().max_element();
    let place = |point: Vec2| (point - extent.min) * scale + BORDER;
    let mut svg = Svg::default();
    for region in campaign.regions() {
        svg.area(&Vec::from_iter(outline(region).into_iter().map(place)), &hex(region.colour()));
    }
    for way in campaign.connections() {
        let mut course: Vec<_> = graph.course(way).iter().copied().map(Vec3::xz).collect();
        let last = course.len() - 1;
        course[0] += shifts[way.from.as_str()];
        course[last] += shifts[way.to.as_str()];
        draw_connection(&mut svg, way, &Vec::from_iter(course.into_iter().map(place)));
    }
    for region in campaign.regions() {
        let at = place(centre(region));
        let start = if region.id == campaign.settings().start { ", start" } else { "" };
        svg.caption(at - Vec2::Y * LETTER.y, INK, &region.name);
        svg.caption(
            at,
            WOOD,
            &format!("{}: {:?} {}{start}", region.id, region.kind, region.difficulty),
        );
    }
    svg.finish(&campaign.settings().title, extent.size() * scale + BORDER * 2.0)
}

/// An offset for each region, which spreads those that share a centre in a spiral round it. Regions
/// that give no centre all share one.
fn shifts(campaign: &Campaign) -> HashMap<&str, Vec2> {
    let mut sharers = HashMap::<_, f32>::new();
    let mut shift = |region: &Region| {
        let turn = *sharers
            .entry(region.centre.xz().to_array().map(f32::to_bits))
            .and_modify(|count| *count += 1.0)
            .or_default();
        Vec2::from_angle(turn * 2.4) * turn.sqrt() * 60.0
    };
    campaign.regions().map(|region| (region.id.as_str(), shift(region))).collect()
}

fn draw_connection(svg: &mut Svg, way: &Connection, course: &[Vec2]) {
    let (colour, width) =
        way.stroke().map_or((WOOD.to_owned(), 1.0), |(colour, width)| (hex(colour), width / 2.0));
    let is_locked = way.lock != Lock::None || way.when.is_some();
    svg.line(course, &colour, width, is_locked || way.absent);
    let from = course[(course.len() - 2) / 2];
    let to = course[(course.len() - 2) / 2 + 1];
    let middle = from.midpoint(to);
    if way.one_way {
        svg.arrow([middle, middle, middle, from.lerp(to, 0.75)], &colour, false);
    }
    let mut lines = vec![Document::quote(&way.kind)];
    if way.lock != Lock::None {
        lines.push(Document::quote(&way.lock));
    }
    if let Some(when) = &way.when {
        lines.push(Document::quote(when));
    }
    if way.absent {
        lines.push("absent".to_owned());
    }
    for (line, row) in lines.iter().zip(0u8..) {
        svg.caption(
            middle + Vec2::Y * LETTER.y * (f32::from(row) - 1.0),
            if row == 0 { WOOD } else { ACCENT },
            line,
        );
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
