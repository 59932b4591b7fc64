//! Makes records for the people and creatures that a designer puts straight into a scene.

use super::{Edit, EditSession, Page, Subject};
use rushlight_content::{Document, Kind, ModelStyle, Name, Place, Problem, RegionId};

/// A model, and how the designer has posed and turned it.
pub type Look<'a> = (&'a str, &'a ModelStyle);

impl EditSession {
    /// Adds an NPC or a creature that is called `title`, as one undo step. An NPC lives in `region`.
    pub fn add_figure(
        &mut self,
        kind: Kind,
        title: &str,
        region: Option<&RegionId>,
        look: Option<Look>,
    ) -> Result<Name, Problem> {
        let name = self.free_name(kind, title);
        self.as_one_step(|session| {
            session.add(&name)?;
            let record = session.record(&name);
            let record = record.ok_or_else(|| Problem::in_file("data", "mend the errors first"))?;
            let set = |field, value| Edit::Set(record.place.field(field), Document::quote(value));
            let mut edits = vec![set("name", title)];
            if let (Kind::Npc, Some(region)) = (kind, region) {
                edits.push(set("region", region.as_str()));
            }
            if let Some(look @ (model, _)) = look {
                edits.push(set("miniature", model));
                session.keep_style(look)?;
            }
            session.edit(&record.file, &edits)
        })?;
        Ok(name)
    }

    /// Gives the hero another model, as one undo step.
    pub fn set_hero_look(&mut self, look @ (model, _): Look) -> Result<(), Problem> {
        self.as_one_step(|session| {
            session.keep_style(look)?;
            let file = Page::Hero.file();
            let model = Document::quote(model);
            let hero = Page::Hero.place();
            let edit = if session.document(file).is_some_and(|document| document.has(&hero)) {
                Edit::Set(hero.field("miniature"), model)
            } else {
                Edit::Set(hero, format!("(miniature: {model})"))
            };
            session.edit(file, &[edit])
        })
    }

    /// Lists a model's pose and turn in `miniatures.ron`, unless they are what it has anyway.
    fn keep_style(&mut self, (model, style): Look) -> Result<(), Problem> {
        let file = Page::Miniatures.file();
        let models = Place::top("models");
        let entry = models.field(model);
        let document = self.document(file);
        let has = |place| document.as_ref().is_some_and(|document| document.has(place));
        if *style == ModelStyle::default() && !has(&entry) {
            return Ok(());
        }
        let mut edits = Vec::new();
        if !has(&models) {
            edits.push(Edit::Set(models.clone(), format!("{{{}: ()}}", Document::quote(model))));
        } else if !has(&entry) {
            edits.push(Edit::Set(entry.clone(), "()".to_owned()));
        }
        let [x, y, z] = style.turn.to_array();
        edits.push(Edit::Set(entry.field("turn"), format!("({x}, {y}, {z})")));
        edits.push(match &style.pose {
            Some(pose) => Edit::Set(entry.field("pose"), Document::quote(pose)),
            None => Edit::Remove(entry.field("pose")),
        });
        self.edit(file, &edits)
    }

    fn as_one_step(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let depth = self.undo_depth(Subject::Records);
        let outcome = change(self);
        self.histories.entry(Subject::Records).or_default().merge_after(depth);
        outcome
    }
}
