//! `rushlight lsp`.

use crate::{Conclusion, check, scenes};
use rushlight_content::{Campaign, Name, Region};
use rushlight_lsp::Tools;
use rushlight_sim::names_in;
use std::{
    collections::BTreeSet,
    error::Error,
    path::{Path, PathBuf},
};

pub(crate) fn run() -> Result<Conclusion, Box<dyn Error>> {
    rushlight_lsp::serve(Tools {
        check: check::find_problems,
        scenes_naming,
        rename_in_scenes: |root, old, new, changes| {
            scenes::rename(root, old, new, changes).map_err(|error| error.to_string())
        },
    })?;
    Ok(Conclusion::Success)
}

fn scenes_naming(root: &Path, campaign: &Campaign, name: &Name) -> Vec<PathBuf> {
    let layouts = scenes::layouts(root);
    let names_it = |region: &&Region| {
        layouts
            .layout(region)
            .is_ok_and(|layout| names_in(&layout).iter().any(|(named, _)| named == name))
    };
    let scenes = campaign.regions().filter(names_it).filter_map(|region| region.scene.as_ref());
    BTreeSet::from_iter(scenes.map(|scene| PathBuf::from(scene.as_str()))).into_iter().collect()
}
