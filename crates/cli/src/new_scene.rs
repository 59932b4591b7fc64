//! `rushlight scene new`.

use crate::{Conclusion, scenes};
use rushlight_authoring::blockout::{self, Blockout, claim_scene};
use rushlight_content::{Changes, Document, Problem, RegionKind, WorldFile};
use std::{
    error::Error,
    io::{self, Write},
    path::Path,
};

pub(crate) fn run(
    root: &Path,
    region: &str,
    from: Option<&Path>,
) -> Result<Conclusion, Box<dyn Error>> {
    let blockout = match from {
        Some(file) => blockout::read(root, file)?,
        None => Blockout::of_kind(kind_of(root, region)?),
    };
    let (scene, mut changes) = claim_scene(root, &region.into())?;
    add_missing_props(root, &blockout)?;
    scenes::build(root, [(scene.as_str().into(), blockout)], |files| {
        changes.extend(files);
        Ok(())
    })?;
    changes.commit(root)?;
    writeln!(io::stdout(), "Wrote {scene}")?;
    Ok(Conclusion::Success)
}

/// A region that is not listed yet is open country.
fn kind_of(root: &Path, region: &str) -> Result<RegionKind, Problem> {
    let world: WorldFile = Document::open(root, Path::new(WorldFile::PATH))?.read()?;
    let listed = world.regions.iter().find(|listed| listed.id.as_str() == region);
    Ok(listed.map(|listed| listed.kind).unwrap_or_default())
}

/// Copies in the kit's props that the blockout needs and the campaign lacks.
fn add_missing_props(root: &Path, blockout: &Blockout) -> Result<(), Problem> {
    let mut changes = Changes::default();
    for prop in blockout.props.iter().filter(|prop| !root.join(&prop.prefab).exists()) {
        let name = prop.prefab.file_stem().unwrap_or_default().to_string_lossy();
        for (path, content) in
            rushlight_kit::prop(&name).filter(|(path, _)| !root.join(path).exists())
        {
            changes.write(path, content);
        }
    }
    changes.commit(root)
}
