//! Stand-ins for records that are named but missing.

use super::Importer;
use rushlight_content::{Document, Kind, Name, Place, Problem};
use std::path::Path;

impl Importer<'_> {
    pub(super) fn make_placeholders(&mut self) -> Result<(), Problem> {
        let is_missing =
            |name: &&Name| !self.existing.contains_key(name) && !self.imported.contains(name);
        let mut items = Vec::new();
        let mut creatures = Vec::new();
        for Name { kind, id, .. } in Vec::from_iter(self.wanted.iter().filter(is_missing).cloned())
        {
            self.import.notes.push(format!(
                "made a placeholder for the {kind} `{id}`, which is named but missing"
            ));
            let name = Document::quote(&id);
            match kind {
                Kind::Item => items.push(format!("{name}: (name: {name})")),
                Kind::Creature => creatures.push(format!("{name}: (name: {name})")),
                Kind::Quest => self.put_file(kind, &id, ("quests", "Quest"), &format!("    title: {name},\n    stages: {{\"done\": (text: \"Done.\", ends: true)}},\n")),
                Kind::Npc => {
                    let listed = |(_, fields): &(&String, &super::Fields)| fields.iter().any(|(field, list)| *field == "npcs" && list.contains(&name));
                    let home = self.regions.iter().find(listed).map(|(region, _)| Document::quote(region)).unwrap_or_default();
                    self.put_file(kind, &id, ("npcs", "Npc"), &format!("    name: {name},\n    region: {home},\n"));
                }
                _ => drop(self.regions.insert(id, vec![("name", name)])),
            }
        }
        self.extend_table("data/items.ron", &items)?;
        self.extend_table("data/creatures.ron", &creatures)
    }

    fn extend_table(&mut self, path: &str, entries: &[String]) -> Result<(), Problem> {
        if !entries.is_empty() {
            let mut table = if self.root.join(path).exists() {
                Document::open(self.root, Path::new(path))?
            } else {
                Document::new(Path::new(path), "{\n}\n")
            };
            table.extend(&Place::default(), entries);
            self.import.changes.write(path, table.to_bytes());
        }
        Ok(())
    }
}
