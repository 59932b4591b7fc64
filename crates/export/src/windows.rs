//! Makes the player for Windows into the game's own program.

use editpe::{
    Image, VersionInfo, VersionStringTable,
    constants::{IMAGE_SUBSYSTEM_WINDOWS_GUI, VS_FILE_DESCRIPTION, VS_PRODUCT_NAME},
    types::VersionU16,
};
use image::DynamicImage;
use std::error::Error;

/// Windows looks for a program's strings by a language and a code page. These are English and UTF-16,
/// which it falls back on everywhere.
const LANGUAGE: VersionU16 = VersionU16 { major: 0x0409, minor: 0x04b0 };
/// A longer title is cut to this many characters, since the block of strings has a limit.
const LONGEST_TITLE: usize = 200;

/// `program` with the game's title and icon, and with no console window.
pub(crate) fn dress(
    program: Vec<u8>,
    title: &str,
    icon: &DynamicImage,
) -> Result<Vec<u8>, Box<dyn Error>> {
    let title =
        String::from_iter(title.chars().filter(|&letter| letter != '\0').take(LONGEST_TITLE));
    let names = [VS_FILE_DESCRIPTION, VS_PRODUCT_NAME];
    let strings = VersionStringTable {
        key: "040904b0".to_owned(),
        strings: names.into_iter().map(|name| (name.to_owned(), title.clone())).collect(),
    };
    let version =
        VersionInfo { strings: vec![strings], vars: vec![LANGUAGE], ..VersionInfo::default() };

    let mut image = Image::parse(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon)?;
    resources.set_version_info(&version)?;
    image.set_resource_directory(resources)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    Ok(image.data().to_vec())
}
