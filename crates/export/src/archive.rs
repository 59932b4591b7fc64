//! Writes a folder as a zip file.

use crate::{ExportError, error::about, manifest::name_within};
use rushlight_content::pack;
use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Zips the files in `folder`, with no folder round them, as itch.io needs. The one called `program`
/// is marked as one that can be run, whatever system writes the zip.
pub(crate) fn write(folder: &Path, program: Option<&str>, out: &Path) -> Result<(), ExportError> {
    let mut zip = ZipWriter::new(BufWriter::new(File::create(out).map_err(about(out))?));
    for file in pack::files_under(folder) {
        let file = file.map_err(about(folder))?;
        let name = name_within(folder, &file);
        let mode = if program == Some(&name) { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::DEFAULT.system(zip::System::Unix).unix_permissions(mode);
        zip.start_file(name, options).map_err(about(&file))?;
        io::copy(&mut File::open(&file).map_err(about(&file))?, &mut zip).map_err(about(&file))?;
    }
    zip.finish().map_err(about(out))?.flush().map_err(about(out))
}
