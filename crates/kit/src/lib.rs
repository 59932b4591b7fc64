//! The files of a new campaign. They are a crate of their own so that editing one rebuilds little else.

/// A path from the campaign's folder, and its content.
pub type File = (&'static str, &'static [u8]);

include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Models, prefabs, sprites and sounds, and the table of keywords that names them.
pub fn art() -> impl Iterator<Item = File> {
    ART.iter().copied()
}

/// The prefab of this name and its pictures, for a campaign that was made before the kit had them.
pub fn prop(name: &str) -> impl Iterator<Item = File> {
    art().filter(move |(path, _)| {
        let file = path.rsplit('/').next().unwrap_or_default();
        let stem = file.split('.').next().unwrap_or_default();
        let is_prop =
            path.starts_with("assets/prefabs/") || path.starts_with("assets/sprites/props/");
        is_prop && stem.trim_end_matches("-shadow").trim_end_matches("-open") == name
    })
}

/// One region with someone to talk to, the ruleset and all the art.
pub fn starter() -> impl Iterator<Item = File> {
    ART.iter().chain(RULES).chain(STARTER).copied()
}

/// "The Cold Lamp".
pub fn demo() -> impl Iterator<Item = File> {
    ART.iter().chain(RULES).chain(DEMO).copied()
}
