//! Puts a game together, and moves it to its destination.

use crate::{
    Contents, ExportError, SceneFiles, Target, archive,
    destination::Destination,
    error::about,
    manifest::Manifest,
    notices,
    web::{self, Site},
    windows,
};
use image::DynamicImage;
use rushlight_content::{
    Audience, Campaign, FOLDERS, Transaction, file_name, is_device_name, pack, read_asset,
};
use std::{
    fs, io,
    path::{Path, PathBuf},
};

const USUAL_ICON: &[u8] = include_bytes!("../../../game/art/icon.png");
const MAX_ICON_BYTES: u64 = 64 << 20;
const RELEASE_NOTE: &str =
    "This file marks the game as a release, which has none of its authors' tools.\n";

/// What to export, and for what.
pub struct Export<'a> {
    /// The full path of the campaign's folder.
    pub root: &'a Path,
    /// Its content, which has been checked.
    pub campaign: &'a Campaign,
    /// Its files.
    pub contents: &'a Contents,
    /// What its scenes use, if the engine was there to say.
    pub scenes: Option<&'a SceneFiles>,
    /// What the game is to run on.
    pub target: Target,
    /// The program that plays it there or, for the web, the folder of the player.
    pub player: &'a Path,
    /// Whether the game keeps the authors' tools.
    pub is_playtest: bool,
}

/// What an export wrote.
#[derive(Debug)]
pub struct Exported {
    /// The name of the program, or of the page, that a player opens.
    pub start: String,
    /// The size of the folder's files, or of the zip file.
    pub bytes: u64,
    /// The campaign's own licence notices that went with the game.
    pub notices: Vec<PathBuf>,
}

impl Export<'_> {
    /// Fails if `out` is not somewhere that the campaign in `root` may be exported to.
    pub fn check_destination(root: &Path, out: &Path) -> Result<(), ExportError> {
        Destination::new(root, out).map(drop)
    }

    /// Writes `out` whole or not at all: as a zip file if its name ends in `.zip`, and else as a folder.
    pub fn write(&self, out: &Path) -> Result<Exported, ExportError> {
        let destination = Destination::new(self.root, out)?;
        // The campaign notes where the scratch folder is, so that its next command can clear up after
        // a crash. A campaign that cannot be written to is exported all the same.
        let note = Transaction::begin(self.root).ok();
        if let Some(note) = &note {
            note.also_covers(destination.parent()).map_err(about(self.root))?;
        }
        let scratch = Transaction::begin(destination.parent()).map_err(ExportError::Unwritable)?;
        let game = scratch.staging();
        self.copy_campaign(game)?;

        let mut folder = game.to_owned();
        let start = if self.target == Target::Web {
            folder.set_file_name("site");
            self.write_site(game, &folder)?;
            web::INDEX.to_owned()
        } else {
            self.add_program(game)?
        };
        let notices = self.add_notices(&folder)?;
        Manifest::of_folder(&folder)?.write_in(&folder).map_err(about(out))?;

        let mut result = folder.clone();
        if destination.is_zip() {
            result.set_file_name("game.zip");
            let program = if self.target == Target::Web { None } else { Some(start.as_str()) };
            archive::write(&folder, program, &result)?;
        }
        let files = pack::files_under(&result).into_iter().flatten();
        let bytes = files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
        destination.take(&result, &game.with_file_name("replaced"))?;
        Ok(Exported { start, bytes, notices })
    }

    fn copy_campaign(&self, to: &Path) -> Result<(), ExportError> {
        for file in &self.contents.used {
            copy(&self.root.join(file), &to.join(file))?;
        }
        if !self.is_playtest {
            fs::write(to.join(Audience::MARKER), RELEASE_NOTE).map_err(about(to))?;
        }
        if Campaign::load(to).campaign.as_ref() != Some(self.campaign) {
            return Err(ExportError::Changed);
        }
        Ok(())
    }

    fn write_site(&self, game: &Path, site: &Path) -> Result<(), ExportError> {
        let (path, index) = &self.scenes.ok_or(ExportError::NoEngine)?.index;
        rushlight_content::write_atomically(&game.join(path), index).map_err(about(path))?;
        let &Self { campaign, player, is_playtest, .. } = self;
        Site { game, campaign, player, icon: &self.icon()?, is_playtest }.write(site)
    }

    /// Adds the player to `folder`, and returns the name that it has there.
    fn add_program(&self, folder: &Path) -> Result<String, ExportError> {
        let name = self.target.program(&program_stem(self.campaign));
        let to = folder.join(&name);
        copy(self.player, &to)?;
        if self.target == Target::Windows {
            let program = fs::read(&to).map_err(about(self.player))?;
            let program = windows::dress(program, &self.campaign.settings().title, &self.icon()?)
                .map_err(|error| {
                ExportError::BadPlayer(self.player.to_owned(), self.target, error.to_string())
            })?;
            fs::write(&to, program).map_err(about(&to))?;
        }
        // A player that came out of a zip file may have lost its mark.
        #[cfg(unix)]
        fs::set_permissions(&to, std::os::unix::fs::PermissionsExt::from_mode(0o755))
            .map_err(about(&to))?;
        Ok(name)
    }

    /// Adds the kit's notices and the campaign's to `folder`, and returns the campaign's.
    fn add_notices(&self, folder: &Path) -> Result<Vec<PathBuf>, ExportError> {
        fs::write(folder.join(notices::FILE), notices::OF_THE_KIT).map_err(about(folder))?;
        let own = notices::of_campaign(self.root, &self.contents.used)?;
        for file in &own {
            copy(&self.root.join(file), &folder.join("licences").join(file))?;
        }
        Ok(own)
    }

    fn icon(&self) -> Result<DynamicImage, ExportError> {
        let Some(own) = &self.campaign.theme().icon else {
            return Ok(image::load_from_memory(USUAL_ICON).expect("the kit's own picture"));
        };
        let bytes =
            read_asset(&self.root.join(own), MAX_ICON_BYTES).map_err(about(own.as_ref()))?;
        image::load_from_memory(&bytes).map_err(io::Error::other).map_err(about(own.as_ref()))
    }
}

/// Copies a file's content, and not its permissions: a read-only export could not be replaced on Windows.
fn copy(from: &Path, to: &Path) -> Result<(), ExportError> {
    let mut source = fs::File::open(from).map_err(about(from))?;
    if let Some(folder) = to.parent() {
        fs::create_dir_all(folder).map_err(about(from))?;
    }
    let mut target = fs::File::create(to).map_err(about(from))?;
    io::copy(&mut source, &mut target).map(drop).map_err(about(from))
}

fn program_stem(campaign: &Campaign) -> String {
    let settings = campaign.settings();
    // What follows a `#` in an id is only there to make it unlike any other.
    let name = match settings.id.as_ref().and_then(|id| id.rsplit_once('#')) {
        Some((name, _)) => file_name(name),
        None => file_name(settings.identity()),
    };
    let folded = name.to_lowercase();
    let is_taken =
        FOLDERS.contains(&folded.as_str()) || folded == "licences" || is_device_name(&name);
    if is_taken { "play".to_owned() } else { name }
}
