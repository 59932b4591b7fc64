//! Looks at a designer's own picture or model, and copies it into the campaign.

use crate::{
    paths::{has_extension, stem},
    thumbnails::fitted,
};
use glam::{UVec2, Vec2};
use image::{ImageReader, Rgba, RgbaImage};
use rushlight_content::{
    AssetPath, Changes, MAX_SCENE_BYTES, ModelStyle, Problem, Socket, is_exported, read_asset,
    why_not_portable,
};
use rushlight_game::scene::SceneBuilder;
use rushlight_miniatures::ModelCache;
use std::{
    io::Cursor,
    path::{Component, Path, PathBuf},
};

pub(crate) const PREVIEW_SIDE: u32 = 256;
/// The longest side of a picture that graphics cards can be relied on to hold, in pixels.
const LONGEST_SIDE: u32 = 8192;
/// Each socket's dot in a preview, and the name of its colour.
pub(crate) const SOCKET_DOTS: [(Socket, [u8; 4], &str); 4] = [
    (Socket::Weapon, [255, 70, 60, 255], "red"),
    (Socket::Shield, [70, 150, 255, 255], "blue"),
    (Socket::Helm, [255, 220, 40, 255], "yellow"),
    (Socket::Armour, [80, 230, 90, 255], "green"),
];

/// A file that can be used, with a preview.
pub(crate) struct Inspection {
    pub(crate) preview: RgbaImage,
    pub(crate) kind: ArtKind,
}

pub(crate) enum ArtKind {
    /// A picture of this size.
    Picture(UVec2),
    /// A model, with the names of its animations and the other files that it reads.
    Model { poses: Vec<String>, linked_files: Vec<PathBuf> },
}

/// What the designer has chosen to make of a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ArtRole {
    Background,
    Ground,
    Prop,
    Person,
    Creature,
    Hero,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ArtOrder {
    pub(crate) file: PathBuf,
    pub(crate) linked_files: Vec<PathBuf>,
    pub(crate) style: ModelStyle,
    pub(crate) role: ArtRole,
    /// Where on the map it goes.
    pub(crate) at: Vec2,
}

/// Reads `file`, which is absolute or from `root`. The error says why it cannot be used.
pub(crate) fn inspect(root: &Path, file: &Path, style: &ModelStyle) -> Result<Inspection, String> {
    if has_extension(file, AssetPath::MODELS) {
        return inspect_model(root, file, style).map_err(|problem| problem.message);
    }
    if !has_extension(file, AssetPath::PICTURES) {
        return Err(
            "a scene takes pictures (.png, .jpg), models (.glb, .gltf) and prefabs".to_owned()
        );
    }
    let bytes = read_asset(&root.join(file), MAX_SCENE_BYTES).map_err(|error| error.to_string())?;
    let reader = || {
        ImageReader::new(Cursor::new(&bytes)).with_guessed_format().map_err(image::ImageError::from)
    };
    let size =
        reader().and_then(ImageReader::into_dimensions).map_err(|error| error.to_string())?;
    let size = UVec2::from(size);
    if size.max_element() > LONGEST_SIDE {
        return Err(format!(
            "it is {} by {} pixels, and no side can be over {LONGEST_SIDE}",
            size.x, size.y
        ));
    }
    let picture = reader().and_then(ImageReader::decode).map_err(|error| error.to_string())?;
    Ok(Inspection {
        preview: fitted(picture.into_rgba8(), PREVIEW_SIDE),
        kind: ArtKind::Picture(size),
    })
}

fn inspect_model(root: &Path, file: &Path, style: &ModelStyle) -> Result<Inspection, Problem> {
    let figure = ModelCache::new(root).display(file, style)?;
    let mut preview = fitted(figure.picture(), PREVIEW_SIDE);
    for (socket, colour, _) in SOCKET_DOTS {
        let Some(centre) = figure.socket_in_picture(socket) else { continue };
        for (x, y, pixel) in preview.enumerate_pixels_mut() {
            match UVec2::new(x, y).as_vec2().distance(centre * PREVIEW_SIDE as f32) {
                ..4.0 => *pixel = Rgba(colour),
                ..5.5 => *pixel = Rgba([0, 0, 0, 255]),
                _ => {}
            }
        }
    }
    let body =
        figure.body().map(|body| (body.model.animations.clone(), body.model.linked_files.clone()));
    let (poses, linked_files) = body.unwrap_or_default();
    Ok(Inspection { preview, kind: ArtKind::Model { poses, linked_files } })
}

/// Copies the order's file into the campaign, unless it is an asset already, and returns its path there.
pub(crate) fn bring_in(root: &Path, order: &ArtOrder) -> Result<PathBuf, Problem> {
    let source = root.join(&order.file);
    if let Ok(within) = source.strip_prefix(root)
        && within.starts_with("assets")
        && is_exported(within)
    {
        return Ok(within.components().collect());
    }
    let read = |file: &Path| {
        read_asset(file, MAX_SCENE_BYTES).map_err(|error| Problem::in_file(file, error.to_string()))
    };
    let content = read(&source)?;
    let path = free_path(root, order, &content);
    let mut changes = Changes::default();
    for linked in &order.linked_files {
        if !linked.components().all(|step| matches!(step, Component::Normal(_) | Component::CurDir))
        {
            let cause = format!(
                "it reads `{}`, which is outside its folder; export it as one .glb",
                linked.display()
            );
            return Err(Problem::in_file(&order.file, cause));
        }
        changes.write(
            path.with_file_name("").join(linked),
            read(&source.with_file_name("").join(linked))?,
        );
    }
    changes.write(&path, content);
    SceneBuilder::add_meta(root, &path, &mut changes);
    changes.commit(root)?;
    Ok(path)
}

/// A path for the copy, at which there is nothing, or else the same file from an earlier time.
fn free_path(root: &Path, order: &ArtOrder, content: &[u8]) -> PathBuf {
    let folder = Path::new(match order.role {
        ArtRole::Background => "assets/sprites/backgrounds",
        ArtRole::Ground => "assets/sprites/ground",
        ArtRole::Prop => "assets/sprites/props",
        ArtRole::Person | ArtRole::Creature | ArtRole::Hero => "assets/models",
    });
    let stem = stem(&order.file).trim_start_matches(['.', '#']).to_owned();
    let extension = order.file.extension().unwrap_or_default().to_ascii_lowercase();
    let stems = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
    let mut paths = stems.map(|stem| {
        // A model that reads other files gets a folder, so that theirs replace nobody's.
        let folder =
            if order.linked_files.is_empty() { folder.to_owned() } else { folder.join(&stem) };
        folder.join(stem).with_added_extension(&extension)
    });
    let is_free = |path: &PathBuf| {
        let copy = root.join(path);
        if !copy.exists() {
            return why_not_portable(root, path).is_none();
        }
        order.linked_files.is_empty() && std::fs::read(copy).is_ok_and(|old| old == content)
    };
    paths.find(is_free).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rushlight_content::ScratchFolder;
    use std::{env, fs};

    #[test]
    fn a_picture_is_copied_in_beside_another_of_its_name_and_a_refusal_says_why() {
        let scratch = ScratchFolder::create(&env::temp_dir(), "rushlight-").unwrap();
        let (root, file) = (scratch.path().join("game"), scratch.path().join("Moss.PNG"));
        fs::create_dir(&root).unwrap();
        let style = ModelStyle::default();
        let order = ArtOrder {
            file: file.clone(),
            linked_files: Vec::new(),
            style: style.clone(),
            role: ArtRole::Ground,
            at: Vec2::ZERO,
        };
        let copies = [4, 4, 6].map(|width| {
            RgbaImage::new(width, 4).save(&file).unwrap();
            assert!(matches!(inspect(&root, &file, &style).unwrap().kind, ArtKind::Picture(size) if size.x == width));
            stem(&bring_in(&root, &order).unwrap())
        });
        assert_eq!(copies, ["Moss", "Moss", "Moss-2"]);
        assert!(root.join("assets/sprites/ground/Moss.png.meta").exists());

        RgbaImage::new(LONGEST_SIDE + 1, 1).save(scratch.path().join("wide.png")).unwrap();
        for name in ["notes.txt", "empty.png", "empty.glb"] {
            fs::write(scratch.path().join(name), "").unwrap();
        }
        for (name, cause) in [
            ("wide.png", "8193 by 1"),
            ("notes.txt", "takes pictures"),
            ("empty.png", "empty"),
            ("empty.glb", "empty"),
        ] {
            let refusal = inspect(&root, &scratch.path().join(name), &style).err().unwrap();
            assert!(refusal.contains(cause), "{name}: {refusal}");
        }
        scratch.remove().unwrap();
    }
}
