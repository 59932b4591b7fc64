//! Writes the static files of a game for browsers.

use crate::{ExportError, Target, archive, error::about, manifest::checksum};
use flate2::{Compression, write::GzEncoder};
use image::{DynamicImage, ImageFormat};
use rushlight_content::{Campaign, Language, Languages, language::interface, pack};
use serde_json::{Value, json};
use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

pub(crate) const INDEX: &str = "index.html";
const PAGE: &str = include_str!("../../../web/page/index.html");
const SCRIPTS: [(&str, &str); 2] = [
    ("page.js", include_str!("../../../web/page/page.js")),
    ("saves.js", include_str!("../../../web/page/saves.js")),
];
/// The two large files have no extension that a host would unpack, or refuse to serve.
const PLAYER: &str = "player.bin";
const CAMPAIGN: &str = "campaign.bin";

/// What a site is made from.
pub(crate) struct Site<'a> {
    /// The folder of the campaign's files, as they are to be packed.
    pub(crate) game: &'a Path,
    pub(crate) campaign: &'a Campaign,
    /// The folder that holds `player.js` and `player_bg.wasm`.
    pub(crate) player: &'a Path,
    pub(crate) icon: &'a DynamicImage,
    pub(crate) is_playtest: bool,
}

impl Site<'_> {
    pub(crate) fn write(&self, out: &Path) -> Result<(), ExportError> {
        let files = pack::files_under(self.game).into_iter().flatten();
        let bytes = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
        if bytes > pack::MAX_PACK_BYTES {
            return Err(ExportError::TooLarge(bytes));
        }
        fs::create_dir(out).map_err(about(out))?;
        archive::write(self.game, None, &out.join(CAMPAIGN))?;
        let read = |name: &str| {
            let fault = |error| format!("cannot read its {name}: {error}");
            fs::read(self.player.join(name)).map_err(|error| {
                ExportError::BadPlayer(self.player.to_owned(), Target::Web, fault(error))
            })
        };
        self.write_page(out, &read("player.js")?, &read("player_bg.wasm")?).map_err(about(out))
    }

    fn write_page(&self, out: &Path, bindings: &[u8], code: &[u8]) -> io::Result<()> {
        let mut player = GzEncoder::new(File::create(out.join(PLAYER))?, Compression::default());
        player.write_all(code)?;
        player.finish()?;
        fs::write(out.join("player.js"), bindings)?;
        for (name, script) in SCRIPTS {
            fs::write(out.join(name), script)?;
        }
        let icon = self.icon.thumbnail(256, 256);
        icon.save_with_format(out.join("icon.png"), ImageFormat::Png).map_err(io::Error::other)?;

        // The stamp is in each file's address, so that a browser never mixes two versions of the game.
        let mut stamp = String::new();
        let mut bytes = 0;
        for file in [PLAYER, CAMPAIGN].map(|name| out.join(name)) {
            stamp += &format!("{:08x}", checksum(&file)?);
            bytes += file.metadata()?.len();
        }
        let settings = self.campaign.settings();
        let languages = Languages::load(self.game, self.campaign);
        let game = json!({
            "id": settings.identity(),
            "playtest": self.is_playtest,
            "stamp": stamp,
            "bytes": bytes,
            "words": Vec::from_iter(languages.all().iter().map(words_in)),
        });
        let values = [
            ("game", game.to_string()),
            ("language", settings.language.to_string()),
            ("stamp", stamp),
            ("title", settings.title.clone()),
        ];
        fs::write(out.join(INDEX), fill(PAGE, &values))
    }
}

/// What the page says by itself, before the game runs or when it cannot.
fn words_in(language: &Language) -> Value {
    json!({
        "language": language.tag().to_string(),
        "loading": language.text(&interface::page_loading()),
        "needs_webgl": language.text(&interface::page_needs_webgl()),
        "needs_server": language.text(&interface::page_needs_server()),
        "failed": language.text(&interface::page_failed()),
        "keeps_no_saves": language.text(&interface::page_keeps_no_saves()),
    })
}

/// `page` with each `{{name}}` replaced by its value, as text. A value is never searched for more names.
fn fill(page: &str, values: &[(&str, String)]) -> String {
    let mut filled = String::new();
    for piece in page.split("{{") {
        let (name, rest) = piece.split_once("}}").unwrap_or(("", piece));
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            filled += &html_escape::encode_quoted_attribute(value);
        }
        filled += rest;
    }
    filled
}
