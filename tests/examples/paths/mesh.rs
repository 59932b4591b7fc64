//! A map as a mesh for the `polyanya` crate, which finds the true shortest way at any angle.

use crate::peers::cells;
use indexmap::IndexSet;
use polyanya::{Mesh, Trimesh};
use rushlight_authoring::moving_ai::Map;
use rushlight_nav::{Cell, Vec2};
use spade::{ConstrainedDelaunayTriangulation, Point2, Triangulation};

/// Triangulates the open ground, and merges the triangles as far as they go, which suits the peer best.
pub(crate) fn mesh(map: &Map) -> Mesh {
    let mut triangulation = ConstrainedDelaunayTriangulation::<Point2<f32>>::new();
    for [from, to] in walls(map) {
        let [from, to] = [from, to].map(|end| end.as_vec2().to_array().into());
        triangulation.add_constraint_edge(from, to).expect("a map's corners are finite");
    }
    let mut vertices = IndexSet::new();
    let mut triangles = Vec::new();
    for face in triangulation.inner_faces() {
        let middle = Vec2::from_array(face.center().into());
        if !map.is_open(middle.as_ivec2()) {
            continue;
        }
        triangles.push(face.positions().map(|position| {
            let corner = Vec2::from_array(position.into()).as_ivec2();
            // Where two walls touch, the ground on each side has a vertex of its own, so that no
            // way leads between them.
            let is_far_side = is_pinched(map, corner) && middle.y > position.y;
            vertices.insert_full((corner, is_far_side)).0
        }));
    }
    let vertices = vertices.iter().map(|(corner, _)| corner.as_vec2().to_array().into()).collect();
    let mut mesh = Mesh::try_from(Trimesh { vertices, triangles }).expect("a map has open ground");
    while mesh.merge_polygons() {}
    mesh.bake();
    mesh
}

pub(crate) fn shortest_length(mesh: &Mesh, from: Vec2, to: Vec2) -> Option<f32> {
    let [from, to] = [from, to].map(|end| polyanya::Coords::on_mesh(end.to_array().into()));
    Some(mesh.path(from, to)?.length)
}

/// The ends of each straight stretch between open ground and a wall.
fn walls(map: &Map) -> Vec<[Cell; 2]> {
    let mut walls = Vec::new();
    for (along, across) in [(Cell::X, Cell::Y), (Cell::Y, Cell::X)] {
        let sides = |corner: Cell| [corner, corner - across].map(|cell| map.is_open(cell));
        for start in cells(map.size() + 1) {
            let here = sides(start);
            if here[0] != here[1] && sides(start - along) != here {
                let mut end = start;
                while sides(end) == here {
                    end += along;
                }
                walls.push([start, end]);
            }
        }
    }
    walls
}

/// Whether the four cells round `corner` are open and blocked in turn.
fn is_pinched(map: &Map, corner: Cell) -> bool {
    let round = [Cell::ZERO, Cell::X, Cell::ONE, Cell::Y].map(|back| map.is_open(corner - back));
    round.windows(2).all(|pair| pair[0] != pair[1])
}
