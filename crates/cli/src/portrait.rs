//! `rushlight portrait`.

use crate::{Conclusion, printable};
use image::ImageFormat;
use rushlight_content::{Campaign, find_campaign, write_atomically};
use rushlight_miniatures::{LeftOut, ModelCache};
use std::{error::Error, io::Cursor, path::Path};

pub(crate) fn run(
    campaign: &Path,
    model: &Path,
    out: &Path,
    hide: Vec<String>,
) -> Result<Conclusion, Box<dyn Error>> {
    let in_campaign = campaign.join(model);
    let model = if model.exists() || !in_campaign.exists() { model } else { &in_campaign };
    // Inside a campaign, a model looks as it does in the game.
    let style = find_campaign(campaign).ok().and_then(|root| {
        let campaign = Campaign::load(&root).campaign?;
        let file = model.canonicalize().ok()?;
        let mut styles = campaign.miniatures().models.iter();
        let is_this = |path| root.join(path).canonicalize().is_ok_and(|path| path == file);
        styles.find(|(path, _)| is_this(*path)).map(|(_, style)| style.clone())
    });
    let mut style = style.unwrap_or_default();
    style.hide.extend(hide);

    let mut png = Cursor::new(Vec::new());
    let figure = ModelCache::new(Path::new("")).display(model, &style)?;
    figure.picture().write_to(&mut png, ImageFormat::Png)?;
    for left_out in figure.pieces().iter().flat_map(|piece| &piece.model.left_out) {
        let (LeftOut::Visible(name) | LeftOut::Shine(name)) = left_out;
        eprintln!("note: the model is drawn without {}", printable(name));
    }
    write_atomically(out, png.get_ref())
        .map_err(|error| format!("cannot write {}: {error}", out.display()))?;
    Ok(Conclusion::Success)
}
