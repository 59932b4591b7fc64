//! What the editor's Records and Dialogue tabs do, without a window.

use crate::{
    Folder,
    every_kind::{folder, name_of, plainly},
};
use rushlight_authoring::session::{
    Edit, EditSession, FormControl, Page, Subject, Utterance, adding, figures, form, renaming, talk,
};
use rushlight_content::{
    Kind, ModelStyle, Name, Place,
    schema::{SCHEMA, Shape},
};
use std::path::Path;

const SCRIPT: &str = "data/dialogue/ann.yarn";
const TALK: &str = "// Hers.\r\ntitle: Start\r\n---\r\nAnn: Rain again. #line:rain\r\n-> It is. <<if true>>\r\n    Ann: Hm.\r\n===\r\n";

#[test]
fn any_kind_of_id_is_listed_and_can_be_renamed_and_the_rename_undone() {
    let folder = folder(str::to_owned, plainly);
    let mut session = EditSession::open(folder.root());
    for kind in Kind::RENAMABLE {
        let old = name_of(kind);
        assert!(session.records().names(kind).contains(&old), "{old:?} is not listed");
        let uses = session.records().uses(&old).len();
        renaming::rename(&mut session, &old, "fresh", Subject::Records).unwrap();
        let new = Name { id: "fresh".to_owned(), ..old.clone() };
        assert!(
            session.records().names(kind).contains(&new)
                && !session.records().names(kind).contains(&old)
        );
        assert!(uses > 0 && session.records().uses(&new).len() >= uses, "{old:?}");
        session.undo(Subject::Records).unwrap();
        assert_eq!(session.unsaved().count(), 0, "{old:?}");
    }
}

#[test]
fn every_page_has_a_form_whose_controls_make_edits_that_can_be_read() {
    let folder = Folder::with(&[]);
    let mut session = EditSession::open(folder.root());
    for page in Page::ALL {
        let rows = form::of_page(&session, page);
        assert!(rows.len() > 3, "{page:?}");
        for control in rows.into_iter().flat_map(|row| row.controls) {
            let edit = match control {
                FormControl::Switch(_, edit) | FormControl::Button(_, edit) => edit,
                FormControl::Pick { mut options, .. } => options.pop().unwrap().edit,
                FormControl::Entry { .. } => continue,
            };
            let edits = std::slice::from_ref(&edit);
            session
                .edit(page.file(), edits)
                .unwrap_or_else(|problem| panic!("{edit:?}: {problem}"));
        }
    }
}

#[test]
fn every_number_switch_and_choice_that_can_be_left_out_says_what_it_then_is() {
    let mut silent = Vec::new();
    for record in SCHEMA.0.keys() {
        for field in SCHEMA.fields(record) {
            let is_plain = matches!(
                SCHEMA.resolve(&field.shape),
                Shape::Numbers | Shape::Switch | Shape::Choice(_)
            );
            if is_plain && !field.is_required && !field.is_nullable && field.default.is_none() {
                silent.push(format!("{record}.{}", field.name));
            }
        }
    }
    assert_eq!(silent, [""; 0]);
}

#[test]
fn a_switch_that_is_on_by_default_shows_so_and_can_be_turned_off() {
    let folder = Folder::with(&[]);
    let mut session = EditSession::open(folder.root());
    let name = Name::new(Kind::Dialogue, "talk");
    adding::add(&mut session, &name).unwrap();
    let rows = form::of_record(&session, &session.records().record(&name).unwrap());
    let row = rows.into_iter().find(|row| row.label == "can leave").unwrap();
    let turn_off = Edit::Set(Place::top("can_leave"), "false".to_owned());
    assert_eq!(row.controls, [FormControl::Switch(true, turn_off)]);
}

#[test]
fn the_words_of_a_script_are_found_and_rewritten_and_stay_words() {
    let folder = Folder::with(&[(SCRIPT, TALK)]);
    let mut session = EditSession::open(folder.root());
    let find = |session: &EditSession, words: &str| -> Utterance {
        talk::search(session, words).next().unwrap().0
    };
    let line = find(&session, "RAIN");
    assert_eq!(talk::words_of(&session, &line).unwrap(), "Ann: Rain again.");
    talk::reword(&mut session, &line, "Ann: Sun at last.").unwrap();
    let text =
        |session: &EditSession| session.document(Path::new(SCRIPT)).unwrap().text().to_owned();
    assert_eq!(text(&session), TALK.replace("Rain again", "Sun at last"));

    for awkward in ["No. #1 <<stop>> // or not", "-> That way", "=== The end", "Two\nlines"] {
        for utterance in [&line, &Utterance { reply: Some(0), ..line.clone() }] {
            talk::reword(&mut session, utterance, awkward).unwrap();
            let shown = awkward.replace('\n', " ");
            assert!(
                talk::search(&session, &shown).any(|(found, _)| found == *utterance),
                "{}",
                text(&session)
            );
            session.undo(Subject::Dialogue).unwrap();
        }
    }
    let before = text(&session);
    assert!(
        talk::reword(&mut session, &line, "Ann: {unclosed").is_err()
            && talk::reword(&mut session, &line, " ").is_err()
    );
    assert_eq!((text(&session), session.problems().len()), (before, 0));
}

#[test]
fn a_figure_is_made_with_its_pose_in_one_undo_step() {
    let folder = Folder::with(&[("assets/ogre.glb", "a model")]);
    let mut session = EditSession::open(folder.root());
    let style = ModelStyle { pose: Some("Roar".to_owned()), ..ModelStyle::default() };
    let look = ("assets/ogre.glb", &style);
    let region = session.world().regions[0].id.clone();
    for kind in [Kind::Npc, Kind::Creature] {
        let name =
            figures::add_figure(&mut session, kind, "Big Ogre", Some(&region), Some(look)).unwrap();
        assert_eq!((name.id.as_str(), session.problems()), ("big-ogre", &[][..]));
        let styles = &session.campaign().unwrap().miniatures().models;
        assert_eq!(styles.values().next(), Some(&style));
        session.undo(Subject::Records).unwrap();
        assert_eq!(session.unsaved().count(), 0);
    }
    figures::set_hero_look(&mut session, look).unwrap();
    let sockets =
        form::of_page(&session, Page::Miniatures).into_iter().find(|row| row.label == "sockets");
    let FormControl::Button(_, add) = sockets.unwrap().controls.remove(0) else { panic!() };
    session.edit(Page::Miniatures.file(), &[add]).unwrap();
    assert!(form::of_page(&session, Page::Miniatures).iter().any(|row| row.label == "helm"));
    let hero = &session.campaign().unwrap().settings().hero;
    assert_eq!(hero.miniature.as_ref().map(|model| model.as_str()), Some(look.0));
}

#[test]
fn a_small_card_shows_what_is_said_first() {
    let folder = Folder::with(&[(SCRIPT, TALK)]);
    let session = EditSession::open(folder.root());
    let cards = rushlight_authoring::graph::cards(session.dialogue("ann").unwrap());
    let first = cards.iter().find(|card| card.lines.iter().any(|line| line.words.contains("Rain")));
    let gist = Vec::from_iter(first.unwrap().gist(10, 1).into_iter().map(|line| line.words));
    assert_eq!(gist, ["Ann: Rain…"]);
}
