//! However RON is spelt, whatever loads can be renamed and edited, and its comments stay.

use crate::{
    Folder,
    every_kind::{FILES, folder, name_of, plainly},
};
use glam::Vec2;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use rushlight_authoring::{
    blockout::claim_scene,
    rename::plan,
    session::{Edit, EditSession, adding, world},
};
use rushlight_content::{Changes, Document, Kind, Name, Place, WorldFile};
use std::path::Path;

/// In every comment that the speller adds.
const NOTE: &str = "note";

struct Speller(ChaCha8Rng);

impl Speller {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices.choose(&mut self.0).expect("a choice")
    }

    fn gap(&mut self) -> &'static str {
        if self.0.random_bool(0.7) {
            return "";
        }
        self.pick(&[
            " ",
            "\n",
            "\n\t\t",
            "\u{2028}",
            "/* note, ) */",
            "/* \" /* [ */ note */",
            " // note \"],\n",
        ])
    }

    fn string(&mut self, typed: &str) -> String {
        let text = Document::unquote(typed).expect("a string");
        match self.0.random_range(0..5) {
            0 => format!("r##\"{text}\"##"),
            1 if !text.contains('"') => format!("r\"{text}\""),
            2 => format!("\"{}\"", text.escape_unicode()),
            _ => typed.to_owned(),
        }
    }

    fn float(&mut self, typed: &str) -> String {
        match typed {
            "0.5" => self.pick(&[".5", "0.50", "5e-1", "+.5", "0.5f32"]).to_owned(),
            whole => format!(
                "{}{whole}{}",
                self.pick(&["", "+"]),
                self.pick(&["", ".", ".0", "e0", "_"])
            ),
        }
    }

    fn file(&mut self, marked: &str) -> Vec<u8> {
        let mut text = String::from(self.pick(&[
            "",
            "#![enable(implicit_some)]\n",
            "#![enable(unwrap_newtypes, explicit_struct_names)] // note\n",
        ]));
        let mut rest = marked.trim_start();
        let mut wrappers = Vec::new();
        let mut last = "";
        while !rest.is_empty() {
            let (token, after) = rest.split_at(token_length(rest));
            rest = after.trim_start();
            let spelt = match token {
                "«" if *wrappers.push_mut(self.0.random_bool(0.5)) => {
                    format!("Some{}(", self.gap())
                }
                "»" if wrappers.pop() == Some(true) => ")".to_owned(),
                "«" | "»" => String::new(),
                ")" | "]" | "}" if !["(", "[", "{"].contains(&last) && self.0.random_bool(0.4) => {
                    format!(",{}{token}", self.gap())
                }
                _ if token.starts_with('"') => self.string(token),
                _ if let Some(number) = token.strip_prefix('¤') => self.float(number),
                _ if rest.starts_with(':') && self.0.random_bool(0.1) => format!("r#{token}"),
                _ => token.to_owned(),
            };
            text += &spelt;
            text += self.gap();
            last = token;
        }
        match self.0.random_range(0..4) {
            0 => text.replace('\n', "\r\n").into_bytes(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into_bytes(),
        }
    }
}

fn token_length(text: &str) -> usize {
    const MARKS: &str = "()[]{},:«»";
    if let Some(body) = text.strip_prefix('"') {
        return 2 + body.replace("\\\\", "..").replace("\\\"", "..").find('"').expect("an end");
    }
    let end = text.find(|c: char| MARKS.contains(c) || c.is_whitespace()).unwrap_or(text.len());
    end.max(text.ceil_char_boundary(1))
}

fn respelt(seed: u64) -> Folder {
    let mut speller = Speller(ChaCha8Rng::seed_from_u64(seed));
    folder(str::to_owned, |text| speller.file(text))
}

fn count_notes(folder: &Folder, rename: impl Fn(&str) -> String) -> usize {
    let open = |(file, _)| Document::open(folder.root(), Path::new(&rename(file))).expect("a file");
    FILES.map(open).iter().map(|document| document.text().matches(NOTE).count()).sum()
}

/// Adds, changes and removes something in each shape of container.
fn edit(folder: &Folder) {
    let (_, listing) = claim_scene(folder.root(), &"far".into()).expect("a listed scene");
    listing.commit(folder.root()).expect("a writable folder");
    rushlight_content::write_atomically(&folder.root().join("assets/scenes/far.rgs"), "")
        .expect("a scene");
    let mut session = EditSession::open(folder.root());
    let region = Place::top("regions").item(0);
    let way = Place::top("connections").item(0);
    let edits = [
        Edit::Remove(region.field("biome")),
        Edit::Remove(way.field("width")),
        Edit::Set(way.field("radius"), "50".to_owned()),
        Edit::Set(Place::top("regions").item(2).field("biome"), "None".to_owned()),
        Edit::Set(region.field("objectives").field("Pay"), "Gold(5)".to_owned()),
        Edit::Push(region.field("spawns"), "(creature: \"creature_x\")".to_owned()),
        Edit::Remove(region.field("resources").item(0)),
    ];
    session.edit(Path::new(WorldFile::PATH), &edits).expect("edits");
    let added = world::add_region(&mut session, Vec2::ONE).expect("a region");
    world::connect(&mut session, &added, &"far".into()).expect("a connection");
    world::move_region(&mut session, &"far".into(), Vec2::ZERO).expect("a move");
    world::delete(&mut session, &Name::new(Kind::Connection, "j")).expect("a removal");
    for kind in [Kind::Item, Kind::Object, Kind::Creature, Kind::Ability, Kind::Class, Kind::Ending]
    {
        adding::add(&mut session, &Name::new(kind, "added")).expect("a record");
    }
    session.save(Changes::default()).expect("a writable folder");
}

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn a_rename_gives_the_same_campaign_and_keeps_every_comment(seed: u64, kind in 0..Kind::RENAMABLE.len()) {
        let spelt = respelt(seed);
        let old = name_of(Kind::RENAMABLE[kind]);
        let replace = |text: &str| text.replace(&old.id, "renamed");
        let notes = count_notes(&spelt, str::to_owned);
        plan(spelt.root(), &old, "renamed").unwrap().commit(spelt.root()).unwrap();
        prop_assert_eq!(spelt.take_renames().len(), 1);
        prop_assert_eq!(spelt.campaign(), folder(replace, plainly).campaign());
        prop_assert_eq!(count_notes(&spelt, replace), notes);
    }

    #[test]
    fn edits_give_the_same_campaign(seed: u64) {
        let [spelt, plain] = [respelt(seed), folder(str::to_owned, plainly)];
        edit(&spelt);
        edit(&plain);
        prop_assert_eq!(spelt.campaign(), plain.campaign());
    }
}
