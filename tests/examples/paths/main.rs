//! Times the game's search against its peers, on a folder of Moving AI maps, and times crowds.
//!
//! `./dev bench paths FOLDER`

mod crowds;
mod mesh;
mod peers;

use rushlight_authoring::moving_ai::{Map, Query};
use rushlight_nav::{Cell, Grid, Vec2};
use std::{env, error::Error, fs, hint::black_box, time::Instant};

/// How many of a map's queries are timed, spread evenly from the shortest to the longest.
const TIMED: usize = 200;
const DOORS: usize = 20;

const HEADINGS: [&str; 8] =
    ["µs/query", "x A*", "x JPS", "x Polyanya", "% long", "prepare ms", "mesh ms", "door ms"];
/// The column that holds the excess length.
const LONG: usize = 4;

type Row = [f64; HEADINGS.len()];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args().nth(1).ok_or("name a folder of .map files")?;
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "map"));
    files.sort();

    println!("{:<18}{}", "map", HEADINGS.map(|heading| format!("{heading:>11}")).concat());
    let mut rows = Vec::new();
    for file in files {
        let map = Map::read(&file)?;
        let row = measure(&map, &map.read_queries(&file.with_added_extension("scen"))?);
        print_row(&file.file_stem().unwrap_or_default().to_string_lossy(), row);
        rows.push(row);
    }
    let mean = |column: usize| match column {
        LONG => rows.iter().map(|row| row[column]).sum::<f64>() / rows.len() as f64,
        _ => (rows.iter().map(|row| row[column].ln()).sum::<f64>() / rows.len() as f64).exp(),
    };
    print_row("mean", std::array::from_fn(mean));
    println!("Means are geometric, except of length. The mesh is Polyanya's preparation.");
    println!(
        "2,000 agents cost {:.1}x what 200 do.",
        crowds::tick_seconds(2000) / crowds::tick_seconds(200)
    );
    Ok(())
}

fn print_row(name: &str, row: Row) {
    println!("{name:<18}{}", row.map(|figure| format!("{figure:>11.2}")).concat());
}

fn measure(map: &Map, queries: &[Query]) -> Row {
    let prepared = || {
        let grid = map.grid(rushlight_authoring::moving_ai::MapCell::Land);
        grid.prepare();
        grid
    };
    let prepare = seconds(|| drop(black_box(prepared())));
    let mut grid = prepared();
    let queries: Vec<_> = queries
        .iter()
        .filter(|query| grid.grid_length(query.start, query.goal) > Some(0.0))
        .collect();
    let spread = |count: usize| queries.iter().step_by(queries.len().div_ceil(count).max(1));
    let mean_seconds = |solve: &dyn Fn(&Query) -> bool| {
        seconds(|| spread(TIMED).for_each(|query| assert!(black_box(solve(query)))))
            / spread(TIMED).count() as f64
    };
    let ours =
        mean_seconds(&|query| grid.find_path(centre(query.start), centre(query.goal)).reached);
    let plain = mean_seconds(&|query| peers::plain_astar(map, query));
    let jumps = [false, true].map(|prunes| mean_seconds(&peers::jump_point_search(map, prunes)));
    let meshing = seconds(|| drop(black_box(mesh::mesh(map))));
    let mesh = mesh::mesh(map);
    let shortest =
        |query: &Query| mesh::shortest_length(&mesh, centre(query.start), centre(query.goal));
    let exact = mean_seconds(&|query| shortest(query).is_some());

    let own_length = |query: &&Query| {
        let from = centre(query.start);
        grid.find_path(from, centre(query.goal)).length(from)
    };
    let own_total: f32 = spread(TIMED).map(own_length).sum();
    let shortest_total: f32 = spread(TIMED).filter_map(|query| shortest(query)).sum();
    let long = f64::from(own_total / shortest_total - 1.0) * 100.0;
    let doors: Vec<_> = spread(DOORS).map(|query| query.goal).collect();
    let door = seconds(|| doors.iter().for_each(|&cell| shut_and_open(&mut grid, cell)))
        / (2 * doors.len()) as f64;
    let jumps = jumps[0].min(jumps[1]);
    [
        ours * 1e6,
        plain / ours,
        jumps / ours,
        exact / ours,
        long,
        prepare * 1e3,
        meshing * 1e3,
        door * 1e3,
    ]
}

fn shut_and_open(grid: &mut Grid, cell: Cell) {
    for is_shut in [true, false] {
        grid.set_blocked([cell], is_shut);
        grid.prepare();
    }
}

fn centre(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// The best of three runs.
fn seconds(mut work: impl FnMut()) -> f64 {
    let run = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64()
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}
