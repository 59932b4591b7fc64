//! Regions and connections.

use super::{
    Extra, Fields, Importer,
    topology::{
        JsonBounds, JsonConnection, JsonConnectionKind, JsonLock, JsonPoint, JsonRegion, JsonRow,
        JsonWorld, Named, Resources,
    },
};
use rushlight_content::{AssetPath, Colour, Document, Effect, Kind, Name, Text};
use serde::de::IgnoredAny;
use serde_json::Value;
use std::collections::HashMap;

impl Importer<'_> {
    pub(super) fn world(&mut self, world: &JsonWorld, text: &Text) {
        self.drop_fields(Kind::Region, &world.extra);
        for (key, region) in &world.regions {
            let id = region.id.as_ref().unwrap_or(key);
            if self.claim(Kind::Region, id, text) {
                let fields =
                    [self.place(id, region), self.contents(region), self.atmosphere(id, region)]
                        .concat();
                self.regions.insert(id.clone(), fields);
            }
        }
        let mut uses = HashMap::new();
        for way in &world.connections {
            let id = way.id.clone().unwrap_or_else(|| {
                match uses.entry((&way.from, &way.to)).and_modify(|count| *count += 1).or_insert(1)
                {
                    1 => format!("{}-{}", way.from, way.to),
                    count => format!("{}-{}-{count}", way.from, way.to),
                }
            });
            if self.claim(Kind::Connection, &id, text) {
                let fields =
                    [self.course(&id, way), self.crossing(&id, way), self.look(way)].concat();
                self.connections.insert(id, fields);
            }
        }
        if let Some(start) = &world.start_region {
            self.wanted.insert(Name::new(Kind::Region, start));
            self.start = Some(start.clone());
        }
    }

    fn place(&mut self, id: &str, region: &JsonRegion) -> Fields {
        self.drop_fields(Kind::Region, &region.extra);
        let cuboid = |size: &JsonPoint| format!("Box{size}");
        let bounds = region.bounds.as_ref().map(|bounds| match bounds {
            JsonBounds::Sphere { radius } => format!("Sphere({radius})"),
            JsonBounds::Box { size } => cuboid(size),
            JsonBounds::Cylinder { radius, height } => format!("Cylinder({radius}, {height})"),
            JsonBounds::Polygon { vertices, height } => {
                let corners = vertices.iter().map(|corner| format!("({}, {})", corner.x, corner.y));
                format!("Polygon({}, {height})", list(corners).unwrap_or("[]".to_owned()))
            }
        });
        let bounds = bounds
            .or(region.size.as_ref().map(cuboid))
            .or(region.radius.map(|radius| format!("Sphere({radius})")));
        if region.visit_count > 0 {
            self.first_effects.push(Effect::Visit(id.into()));
        }
        present([
            ("name", Some(Document::quote(region.name.as_deref().unwrap_or(id)))),
            ("kind", region.kind.as_ref().map(|kind| format!("{kind:?}"))),
            ("centre", region.center.as_ref().map(JsonPoint::to_string)),
            ("bounds", bounds),
            ("biome", region.biome.as_ref().map(Document::quote)),
            ("difficulty", region.difficulty.map(|difficulty| difficulty.to_string())),
            ("level", region.level.map(|level| level.to_string())),
            ("known", region.discovered.then(|| true.to_string())),
        ])
    }

    fn contents(&mut self, region: &JsonRegion) -> Fields {
        let own = match &region.resources {
            Some(Resources::List(resources) | Resources::Table { resources }) => &resources[..],
            None => &[],
        };
        let objectives = region.completed_objectives.iter();
        let done =
            Vec::from_iter(objectives.map(|words| format!("{}: All([])", Document::quote(words))));
        let tables = &region.spawn_table;
        let spawns = list(tables.creatures.iter().map(|row| self.row(Kind::Creature, row)));
        let resources =
            list(tables.resources.iter().chain(own).map(|row| self.row(Kind::Item, row)));
        let npcs = list(region.npcs.iter().map(|npc| {
            let id = self.name_in(npc);
            self.refer_to(Kind::Npc, id)
        }));
        present([
            ("spawns", spawns),
            ("resources", resources),
            ("npcs", npcs),
            ("objectives", (!done.is_empty()).then(|| format!("{{{}}}", done.join(", ")))),
        ])
    }

    fn row(&mut self, kind: Kind, row: &JsonRow) -> String {
        self.drop_fields(kind, &row.extra);
        let weight = row.weight.map(|weight| format!(", weight: {weight}")).unwrap_or_default();
        let pack = match row.pack_size {
            Some(pack) if kind == Kind::Creature => format!(", pack: {pack:?}"),
            _ => String::new(),
        };
        format!("({kind}: {}{weight}{pack})", self.refer_to(kind, &row.id))
    }

    fn atmosphere(&mut self, id: &str, region: &JsonRegion) -> Fields {
        let weather = region.weather.as_ref().map(|named| self.name_in(named));
        let lighting = region.lighting.as_ref().map(|named| self.name_in(named));
        let root = self.root;
        let sound = |name: &str| {
            let paths = [
                name.to_owned(),
                format!("assets/sounds/{name}"),
                format!("assets/sounds/{name}.ogg"),
            ];
            paths
                .into_iter()
                .filter_map(|path| AssetPath::try_from(path).ok())
                .find(|path| root.join(path).is_file())
                .map(|path| Document::quote(&path))
        };
        let mut translate = |field,
                             name: Option<&str>,
                             meaning: &dyn Fn(&str) -> Option<String>| {
            let name = name?;
            let found = meaning(name);
            if found.is_none() {
                self.import.notes.push(format!("left out the {field} `{name}` of `{id}`, since the campaign has nothing of that name"));
            }
            found
        };
        present([
            ("ambience", translate("ambient audio", region.ambient_audio.as_deref(), &sound)),
            ("music", translate("music", region.music.as_deref(), &sound)),
            ("weather", translate("weather", weather, &weather_by_keyword)),
            ("light", translate("lighting", lighting, &light_by_keyword)),
        ])
    }

    fn course(&mut self, id: &str, way: &JsonConnection) -> Fields {
        self.drop_fields(Kind::Connection, &way.extra);
        if way.bidirectional.is_none() {
            self.import.notes.push(format!(
                "the connection `{id}` has no `bidirectional`, and is taken as two-way"
            ));
        }
        present([
            ("from", Some(self.refer_to(Kind::Region, &way.from))),
            ("to", Some(self.refer_to(Kind::Region, &way.to))),
            ("from_position", way.from_position.as_ref().map(JsonPoint::to_string)),
            ("to_position", way.to_position.as_ref().map(JsonPoint::to_string)),
            ("path", list(way.path.iter().map(JsonPoint::to_string))),
            ("one_way", (way.bidirectional == Some(false)).then(|| true.to_string())),
        ])
    }

    fn crossing(&mut self, id: &str, way: &JsonConnection) -> Fields {
        let kind = way.kind.as_ref().map(|kind| match kind {
            JsonConnectionKind::Custom => format!("Custom({})", Document::quote(id)),
            kind => format!("{kind:?}"),
        });
        let lock = way.unlock_condition.as_ref().and_then(|lock| self.lock(id, lock));
        match (way.unlocked, &lock) {
            (Some(true), Some(_)) => self.first_effects.push(Effect::Unlock(id.into())),
            (Some(false), None) => self.first_effects.push(Effect::Lock(id.into())),
            _ => {}
        }
        let mode = match &way.unlock_condition {
            Some(JsonLock::FirstTraverse { mode }) => way.traversal_mode.as_ref().or(mode.as_ref()),
            _ => way.traversal_mode.as_ref(),
        };
        let (numbers, rest): (Vec<_>, Vec<_>) =
            way.traversal_config.iter().partition(|(_, value)| value.is_number());
        self.drop_settings("traversalConfig", rest.into_iter().map(|(name, _)| name));
        let settings = Vec::from_iter(
            numbers.iter().map(|(name, value)| format!("{}: {value}", Document::quote(name))),
        );
        present([
            ("kind", kind),
            (
                "mode",
                mode.map(|mode| Document::quote(if mode == "racing" { "race" } else { mode })),
            ),
            ("settings", (!settings.is_empty()).then(|| format!("{{{}}}", settings.join(", ")))),
            ("lock", lock),
        ])
    }

    fn lock(&mut self, id: &str, lock: &JsonLock) -> Option<String> {
        Some(match lock {
            JsonLock::Default => return None,
            JsonLock::FirstTraverse { .. } => "FirstTraversal".to_owned(),
            JsonLock::Key { item_id, consumable } => format!(
                "{}Key({})",
                if *consumable { "Consumable" } else { "" },
                self.refer_to(Kind::Item, item_id)
            ),
            JsonLock::Quest { quest_id } => {
                format!("Quest({})", self.refer_to(Kind::Quest, quest_id))
            }
            JsonLock::Level { min_level } => format!("Level({min_level})"),
            JsonLock::Reputation { faction, min_rep } => {
                format!("Reputation({}, {min_rep})", Document::quote(faction))
            }
            JsonLock::Ability { ability_id } => format!("Ability({})", Document::quote(ability_id)),
            JsonLock::Time { time_range: (from, until) } => format!("Time({from}, {until})"),
            JsonLock::Custom { check } => {
                format!("Custom({})", Document::quote(check.as_deref().unwrap_or(id)))
            }
        })
    }

    fn look(&mut self, way: &JsonConnection) -> Fields {
        let config = &way.visual_config;
        let colour = config
            .get("color")
            .and_then(Value::as_str)
            .filter(|colour| Colour::try_from(colour.to_string()).is_ok());
        let width = config.get("width").filter(|width| width.is_number());
        let is_kept =
            |name: &str| name == "color" && colour.is_some() || name == "width" && width.is_some();
        self.drop_settings("visualConfig", config.keys().filter(|name| !is_kept(name)));
        present([
            ("look", way.visual_type.as_ref().map(|look| format!("{look:?}"))),
            ("colour", colour.map(Document::quote)),
            ("width", width.map(Value::to_string)),
        ])
    }

    fn drop_settings<'a>(&mut self, field: &str, names: impl Iterator<Item = &'a String>) {
        self.drop_fields(
            Kind::Connection,
            &Extra::from_iter(names.map(|name| (format!("{field}.{name}"), IgnoredAny))),
        );
    }

    fn name_in<'a>(&mut self, named: &'a Named) -> &'a str {
        match named {
            Named::Bare(name) => name,
            Named::Object { id, extra } => {
                self.drop_fields(Kind::Region, extra);
                id
            }
        }
    }

    /// Returns `id` as RON, and notes that it needs a placeholder if nothing defines it.
    fn refer_to(&mut self, kind: Kind, id: &str) -> String {
        self.wanted.insert(Name::new(kind, id));
        Document::quote(id)
    }
}

fn weather_by_keyword(name: &str) -> Option<String> {
    let words = [
        ("clear", "Clear"),
        ("sun", "Clear"),
        ("storm", "Storm"),
        ("rain", "Rain"),
        ("snow", "Snow"),
        ("blizzard", "Snow"),
        ("mist", "Mist"),
        ("fog", "Mist"),
    ];
    words
        .iter()
        .find(|(word, _)| name.to_lowercase().contains(word))
        .map(|(_, weather)| weather.to_string())
}

fn light_by_keyword(name: &str) -> Option<String> {
    let words = [
        ("night", "#6675b3"),
        ("dark", "#666680"),
        ("dim", "#a6a6b3"),
        ("dusk", "#ffbd94"),
        ("sunset", "#ffbd94"),
        ("dawn", "#f2c2b3"),
        ("day", "#ffffff"),
        ("bright", "#ffffff"),
    ];
    let preset = words
        .iter()
        .find(|(word, _)| name.to_lowercase().contains(word))
        .map(|(_, colour)| *colour);
    preset.or(Colour::try_from(name.to_owned()).is_ok().then_some(name)).map(Document::quote)
}

/// Keeps the fields that have a value.
fn present<const N: usize>(fields: [(&'static str, Option<String>); N]) -> Fields {
    fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

/// A RON list of `items`, or `None` if there are none.
fn list(items: impl Iterator<Item = String>) -> Option<String> {
    let items = Vec::from_iter(items);
    if items.is_empty() { None } else { Some(format!("[{}]", items.join(", "))) }
}
