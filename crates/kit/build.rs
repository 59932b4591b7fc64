//! Lists the files to embed.

use std::{collections::BTreeSet, env, error::Error, fs, path::Path};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(&env::var("CARGO_MANIFEST_DIR")?).to_owned();
    let demo = here.join("../..");
    let lists = [
        (
            "ART",
            &demo,
            &[
                "assets/models",
                "assets/prefabs",
                "assets/sounds",
                "assets/sprites",
                "data/miniatures.ron",
            ][..],
        ),
        ("RULES", &demo, &["assets/icons", "data/rules"]),
        ("DEMO", &demo, &["assets/pictures", "assets/scenes", "data"]),
        ("STARTER", &here.join("starter"), &["assets", "data"]),
    ];
    let mut source = String::new();
    // The demo's folders hold files of the earlier lists, which are embedded once.
    let mut listed = BTreeSet::new();
    for (name, root, folders) in lists {
        source += &format!("static {name}: &[File] = &[\n");
        for folder in folders {
            println!("cargo::rerun-if-changed={}", root.join(folder).display());
            let is_shown = |entry: &walkdir::DirEntry| {
                !entry.file_name().to_string_lossy().starts_with(['.', '#'])
            };
            for entry in WalkDir::new(root.join(folder))
                .sort_by_file_name()
                .into_iter()
                .filter_entry(is_shown)
            {
                let path = entry?.into_path();
                if path.is_file() && listed.insert(path.clone()) {
                    let within = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
                    source += &format!("({within:?}, include_bytes!({path:?})),\n");
                }
            }
        }
        source += "];\n";
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), source)?)
}
