//! Where connections meet a scene.

use super::zones::Zones;
use crate::layout::Layout;
use glam::Vec3Swizzles;
use rushlight_content::{Campaign, Connection, ConnectionId, RegionId};
use rushlight_nav::{NavMap, Vec2};

/// How far inside the map's edge an exit with no node is, in pixels.
const EDGE: f32 = 110.0;
/// How far apart two such exits are kept, where there is room.
const LEAST_APART: f32 = 220.0;

/// Where a connection meets the scene in play.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneExit {
    /// The connection that leaves here.
    pub connection: ConnectionId,
    /// Its end that is in this scene.
    pub region: RegionId,
    /// Where it is taken.
    pub position: Vec2,
}

/// Each exit is at its node or, with none, on free ground at the edge that faces the other region.
pub(super) fn place(
    campaign: &Campaign,
    host: &RegionId,
    layout: &Layout,
    zones: &Zones,
    map: &mut NavMap,
) -> Vec<SceneExit> {
    let mut exits = Vec::new();
    for region in campaign.regions_in_scene(host) {
        for connection in campaign.connections_of(&region.id) {
            let node = layout.exits.iter().find(|(_, id, _)| *id == connection.id);
            let given = node.map(|(.., position)| *position).or_else(|| zones.middle(&region.id));
            let position = given.unwrap_or_else(|| {
                edge_toward(heading(campaign, connection, &region.id), layout, map, &exits)
            });
            exits.push(SceneExit {
                connection: connection.id.clone(),
                region: region.id.clone(),
                position,
            });
        }
    }
    exits
}

/// Which way `connection` leaves `region` on the world map.
fn heading(campaign: &Campaign, connection: &Connection, region: &RegionId) -> Vec2 {
    let centre = |id| campaign.region(id).map(|region| region.centre.xz()).unwrap_or_default();
    let own_end =
        if connection.from == *region { connection.from_position } else { connection.to_position };
    let toward_own_end = own_end.and_then(|end| (end.xz() - centre(region)).try_normalize());
    let to_other_end = centre(connection.other_end(region)) - centre(region);
    toward_own_end.unwrap_or(to_other_end.normalize_or(Vec2::X))
}

/// The place nearest the edge that can be walked to, turning from `heading` until it is clear of `others`.
fn edge_toward(heading: Vec2, layout: &Layout, map: &mut NavMap, others: &[SceneExit]) -> Vec2 {
    let entrance = layout.entrance_or_middle();
    let reach = (layout.bounds.size() / 2.0 - EDGE).max(Vec2::ONE);
    let mut place = |turn: u8| {
        let heading = Vec2::from_angle(f32::from(turn) * 0.5).rotate(heading);
        let edge = layout.bounds.centre() + heading * (reach / heading.abs()).min_element();
        map.find_path(entrance, edge, 0.0).points.pop().unwrap_or(entrance)
    };
    let is_clear = |at: &Vec2| others.iter().all(|exit| exit.position.distance(*at) >= LEAST_APART);
    (0..12).map(&mut place).find(is_clear).unwrap_or_else(|| place(0))
}
