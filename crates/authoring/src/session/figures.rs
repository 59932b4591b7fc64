//! Makes records for the people and creatures that a designer puts straight into a scene.

use super::{Edit, EditSession, Page, adding};
use rushlight_content::{Document, Kind, ModelStyle, Name, Place, Problem, RegionId};

/// A model, and how the designer has posed and turned it.
pub type Look<'a> = (&'a str, &'a ModelStyle);

/// Adds an NPC or a creature that is called `title`, as one undo step. An NPC lives in `region`.
pub fn add_figure(
    session: &mut EditSession,
    kind: Kind,
    title: &str,
    region: Option<&RegionId>,
    look: Option<Look>,
) -> Result<Name, Problem> {
    let name = adding::free_name(session, kind, title);
    session.as_one_step(|session| {
        adding::add(session, &name)?;
        let record = session.records().record(&name);
        let record = record.ok_or_else(|| Problem::in_file("data", "mend the errors first"))?;
        let set = |field, value| Edit::Set(record.place.field(field), Document::quote(value));
        let mut edits = vec![set("name", title)];
        if let (Kind::Npc, Some(region)) = (kind, region) {
            edits.push(set("region", region.as_str()));
        }
        if let Some(look @ (model, _)) = look {
            edits.push(set("miniature", model));
            keep_style(session, look)?;
        }
        session.edit(&record.file, &edits)
    })?;
    Ok(name)
}

/// Gives the hero another model, as one undo step.
pub fn set_hero_look(session: &mut EditSession, look @ (model, _): Look) -> Result<(), Problem> {
    session.as_one_step(|session| {
        keep_style(session, look)?;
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
fn keep_style(session: &mut EditSession, (model, style): Look) -> Result<(), Problem> {
    let file = Page::Miniatures.file();
    let models = Place::top("models");
    let entry = models.field(model);
    let document = session.document(file);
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
    session.edit(file, &edits)
}
