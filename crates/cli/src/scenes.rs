//! The commands' only use of the engine.

use rushlight_content::{Loaded, Problem};
use std::{error::Error, path::Path};

#[cfg(feature = "scenes")]
pub(crate) fn problems(root: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let scenes = rushlight_game::scene::Scenes::open(root)?;
    let mut problems = Vec::new();
    for path in &loaded.scenes {
        match (scenes.load(path.as_ref()), &loaded.campaign) {
            (Err(problem), _) => problems.push(*problem),
            (Ok(scene), None) => problems.extend(scene.problems(None)),
            (Ok(scene), Some(campaign)) => {
                for region in
                    campaign.regions().filter(|region| region.scene.as_ref() == Some(path))
                {
                    problems.extend(scene.problems(Some((campaign, &region.id))));
                }
            }
        }
    }
    Ok(problems)
}

#[cfg(not(feature = "scenes"))]
pub(crate) fn problems(_: &Path, loaded: &Loaded) -> Result<Vec<Problem>, Box<dyn Error>> {
    let unread = |scene| {
        Problem::in_file(scene, "not checked: this rushlight was built without the engine")
            .as_warning()
    };
    Ok(loaded.scenes.iter().map(unread).collect())
}
