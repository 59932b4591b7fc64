//! `rushlight path`.

use crate::Conclusion;
use rushlight_authoring::moving_ai::{Map, MapCell, Query};
use serde_json::json;
use std::{
    cell::LazyCell,
    error::Error,
    io::{self, BufWriter, Write},
    path::Path,
    time::Instant,
};

pub(crate) fn run(map: &Path, scen: &Path, as_json: bool) -> Result<Conclusion, Box<dyn Error>> {
    let map = Map::read(map)?;
    let queries = map.read_queries(scen)?;
    let [land, water] = [MapCell::Land, MapCell::Water].map(|terrain| {
        let map = &map;
        LazyCell::new(move || {
            let grid = map.grid(terrain);
            grid.prepare();
            grid
        })
    });
    let mut out = BufWriter::new(io::stdout().lock());
    for Query { start, goal, .. } in queries {
        let [from, to] = [start, goal].map(|cell| cell.as_vec2() + 0.5);
        let grid = if map.terrain(start) == MapCell::Water { &*water } else { &*land };
        let began = Instant::now();
        let path = grid.find_path(from, to);
        // A clear line needs no search, but its grid length does, and that is timed too.
        let grid_length =
            path.grid_length.or_else(|| grid.grid_length(start, goal)).unwrap_or_default();
        let micros = began.elapsed().as_secs_f64() * 1e6;
        if as_json {
            let answer = json!({ "reached": path.reached, "grid_length": grid_length, "points": path.points, "micros": micros });
            writeln!(out, "{answer}")?;
        } else {
            let outcome = if path.reached { "reached" } else { "not reached" };
            let length = path.length(from);
            writeln!(
                out,
                "{start} to {goal}: {outcome}, {length:.2} long ({grid_length:.2} on the grid), {micros:.1} µs"
            )?;
        }
    }
    out.flush()?;
    Ok(Conclusion::Success)
}
