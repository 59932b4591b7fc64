//! Hot reloading: applies changed files to the running game.

use crate::{game::Game, render::Shader, sound_files};
use fyrox::plugin::PluginContext;
use rushlight_authoring::audit;
use rushlight_content::{Audience, Kind};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

pub(crate) fn start(game: &mut Game, context: &mut PluginContext) {
    reload_shaders(game, |_| true);
    audit_assets(game);
    game.show(context);
    apply_data(game);
}

pub(crate) fn apply_changes(game: &mut Game, context: &mut PluginContext) {
    let fresh = game.live.poll();
    if game.live.changed().is_empty() {
        return;
    }
    if let Some(session) = &mut game.session
        && let Some(campaign) = fresh
    {
        let events = session.world.swap_content(campaign);
        session.handle_events(events);
    }
    if game.live.changed().iter().any(|path| path.starts_with("assets")) {
        reload_shaders(game, |path| game.live.has_changed(path));
        game.sounds.reload(|path| game.live.has_changed(path));
        let is_sound = |path: &PathBuf| {
            // A path with no extension may be a whole folder.
            path.extension().is_none_or(|kind| {
                sound_files::EXTENSIONS.iter().any(|sound| kind.eq_ignore_ascii_case(sound))
            })
        };
        let lost_sounds = game.live.changed().iter().any(is_sound)
            && game.engine_scene.remove_sounds(context.scenes);
        reload_assets(game, lost_sounds);
        audit_assets(game);
    }
    apply_data(game);
}

fn apply_data(game: &mut Game) {
    let Some(campaign) = game.live.campaign().cloned() else { return };
    game.locale.reload(&game.live);
    game.skin.reload(&game.live);
    let customs = game
        .live
        .latest()
        .uses()
        .filter(|(name, _)| name.kind == Kind::Custom && !game.options.customs.has(&name.id));
    let missing = customs.map(|(name, found)| {
        found.problem(format!("no Rust is registered as `{}`", name.id)).as_warning()
    });
    game.assets.data_problems = missing.collect();
    match &game.session {
        Some(session) => game.engine_scene.check(session.world.shown()),
        None => game.engine_scene.problems = Vec::from_iter(game.begin_as_launched(campaign).err()),
    }
}

fn reload_shaders(game: &Game, has_changed: impl Fn(&Path) -> bool) {
    let stale = Shader::ALL.into_iter().filter(|shader| has_changed(&shader.path()));
    game.pass
        .borrow_mut()
        .stale_shaders
        .extend(stale.map(|shader| (game.live.root().to_owned(), shader)));
}

fn audit_assets(game: &mut Game) {
    if game.audience == Audience::Authors && game.platform.browser.is_none() {
        let scenes: HashSet<&Path> =
            game.live.latest().assets_of_kind("rgs").map(AsRef::as_ref).collect();
        game.assets.audited = audit::assets(game.live.root(), |path| scenes.contains(path));
    }
}

fn reload_assets(game: &mut Game, lost_sounds: bool) {
    let has_changed = |path: &Path| game.live.has_changed(path);
    game.assets.broken.retain(|path, _| !has_changed(path));
    let refreshed = game.scenes.refresh(has_changed);
    let is_scene_stale = lost_sounds || refreshed.iter().any(|(_, fault)| fault.is_none());
    game.assets
        .broken
        .extend(refreshed.into_iter().filter_map(|(path, fault)| Some((path, fault?))));
    let Some(session) = &mut game.session else { return };
    session.models.forget(has_changed);
    let region = session.world.campaign().region(session.world.scene().region());
    let scene = region.and_then(|region| game.library.path(region)).map(Path::to_owned);
    // A scene with problems may be mended by any asset that comes back.
    if let Some(scene) = scene
        && (is_scene_stale || has_changed(&scene) || !game.engine_scene.problems.is_empty())
    {
        game.assets.broken.remove(&scene);
        match session.world.reload_scene() {
            Ok(events) => session.handle_events(events),
            Err(problem) => drop(game.assets.broken.insert(scene, problem)),
        }
    }
}
