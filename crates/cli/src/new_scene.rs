//! `rushlight scene new`.

use crate::{Conclusion, scenes};
use rushlight_authoring::blockout;
use rushlight_authoring::blockout::{Blockout, claim_scene};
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
    let blockout = from.map_or_else(|| Ok(Blockout::field()), |file| blockout::read(root, file))?;
    let (scene, mut changes) = claim_scene(root, &region.into())?;
    scenes::build(root, [(scene.as_str().into(), blockout)], |files| {
        changes.extend(files);
        Ok(())
    })?;
    changes.commit(root)?;
    writeln!(io::stdout(), "Wrote {scene}")?;
    Ok(Conclusion::Success)
}
