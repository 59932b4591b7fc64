//! The list of its own files that an export carries, by which the next knows what it may replace.

use crate::{ExportError, error::about};
use rushlight_content::pack;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

const MAX_BYTES: u64 = 64 << 20;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    /// The checksum of each file, by its path with forward slashes.
    pub(crate) files: BTreeMap<String, u32>,
}

impl Manifest {
    pub(crate) const FILE: &str = "rushlight-export.json";

    /// The files that are in `folder` now.
    pub(crate) fn of_folder(folder: &Path) -> Result<Self, ExportError> {
        let mut files = BTreeMap::new();
        for file in pack::files_under(folder) {
            let file = file.map_err(about(folder))?;
            files.insert(name_within(folder, &file), checksum(&file).map_err(about(&file))?);
        }
        Ok(Self { files })
    }

    /// The manifest in `source`, if it is one.
    pub(crate) fn read(source: impl Read) -> Option<Self> {
        serde_json::from_reader(io::BufReader::new(source.take(MAX_BYTES))).ok()
    }

    pub(crate) fn write_in(&self, folder: &Path) -> io::Result<()> {
        fs::write(folder.join(Self::FILE), serde_json::to_vec_pretty(self)?)
    }
}

/// The path of `file` from `folder`, with forward slashes on every system.
pub(crate) fn name_within(folder: &Path, file: &Path) -> String {
    let steps = file.strip_prefix(folder).unwrap_or(file).iter();
    Vec::from_iter(steps.map(|step| step.to_string_lossy())).join("/")
}

pub(crate) fn checksum(file: &Path) -> io::Result<u32> {
    let mut reader = flate2::CrcReader::new(File::open(file)?);
    io::copy(&mut reader, &mut io::sink())?;
    Ok(reader.crc().sum())
}
