//! Reads each model once, and puts figures together from them.

use crate::{
    Figure, FigurePart, LeftOut, Model, ModelError, Motion,
    glb::{self, MAX_BYTES, Variation},
    model::from_own_right,
    motion::yaw_of,
    recolour, standee,
    studio::{FRAME_SIDE, PITCH, SPRITE_SIZE, to_linear},
};
use glam::{EulerRot, Mat4, Vec2, Vec3};
use rushlight_content::{
    Appearance, AssetPath, Campaign, Colour, Equipment, Gear, Kind, Loaded, ModelStyle,
    NOT_EXPORTED_HELP, Place, Problem, Socket, is_exported, pack, read_asset,
};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

/// A figure's own hat or hair, which is left out under a helm.
const HEADWEAR: &str = "headwear";

/// What a model is fitted for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    Figure { has_helm: bool, colours: Vec<(String, Colour)> },
    Worn(Socket),
    Missile,
}

impl Purpose {
    /// A figure as its file has it.
    const PLAIN: Self = Self::Figure { has_helm: false, colours: Vec::new() };
}

/// What a character looks like without their gear.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body<'a> {
    /// Their model or their flat picture. With none they are a plain pawn.
    pub model: Option<&'a AssetPath>,
    /// Their own size and colours.
    pub appearance: Option<&'a Appearance>,
}

impl<'a> From<Option<&'a AssetPath>> for Body<'a> {
    fn from(model: Option<&'a AssetPath>) -> Self {
        Self { model, appearance: None }
    }
}

impl Body<'_> {
    fn purpose(self, has_helm: bool) -> Purpose {
        let colours = self.appearance.into_iter().flat_map(|own| own.colours.clone());
        Purpose::Figure { has_helm, colours: colours.collect() }
    }
}

struct CachedModel {
    style: Option<ModelStyle>,
    model: Result<Arc<Model>, Problem>,
}

/// The models of one campaign.
pub struct ModelCache {
    root: PathBuf,
    pedestal: Arc<Model>,
    pawn: Arc<Model>,
    /// Whether figures are read with their own animations.
    is_animated: bool,
    models: BTreeMap<(AssetPath, Purpose), CachedModel>,
}

impl ModelCache {
    /// An empty cache for the campaign in the folder `root`.
    pub fn new(root: &Path) -> Self {
        let built_in = |bytes| {
            Arc::new(
                glb::parse(bytes, root, &ModelStyle::default(), Variation::default())
                    .expect("built-in models are sound"),
            )
        };
        Self {
            root: root.to_owned(),
            pedestal: built_in(include_bytes!("../../../assets/models/pedestal.glb")),
            pawn: built_in(include_bytes!("../../../assets/models/pawn.glb")),
            is_animated: false,
            models: BTreeMap::new(),
        }
    }

    /// Has figures play their own animations, which take a moment to pose as each model is read.
    pub fn animated(self) -> Self {
        Self { is_animated: true, ..self }
    }

    /// The model at `path`, which may be anywhere, on a pedestal and turned a little to show its side.
    pub fn display(&self, path: &Path, style: &ModelStyle) -> Result<Figure, Problem> {
        let model = self.load(path, style, &Purpose::PLAIN)?;
        let turn = Mat4::from_rotation_y(0.45);
        let pieces =
            vec![FigurePart::new(self.pedestal.clone(), turn), FigurePart::new(model, turn)];
        Ok(Figure::new(pieces))
    }

    /// A dressed and posed figure. A plain pawn stands in for a model that is not given or cannot be read.
    pub fn figure<'a>(
        &mut self,
        campaign: &Campaign,
        body: impl Into<Body<'a>>,
        equipment: &Equipment,
        motion: &Motion,
    ) -> Figure {
        let looks = equipment.drawn().map(|(slot, gear)| (slot, campaign.look_of(slot, gear)));
        let looks: BTreeMap<_, _> = looks.collect();
        let has_helm = looks.get(&Socket::Helm).is_some_and(|look| look.model.is_some());
        let body = body.into();
        let model = body.model.and_then(|path| self.model(campaign, path, body.purpose(has_helm)));
        let drops_gear = model.as_ref().is_some_and(|model| motion.plays_fall_of(model));
        let at_rest = model.unwrap_or_else(|| self.pawn.clone());
        let (model, motion) = motion.animate(&at_rest);
        let pose = if model.is_flat { motion.unturned() } else { motion }.pose();
        let tint = looks.values().find_map(|look| look.tint);
        let tint = tint
            .map_or(Vec3::ONE, |(colour, strength)| Vec3::ONE.lerp(linear(Some(colour)), strength));
        let mut pieces = vec![
            FigurePart::new(self.pedestal.clone(), pose.pedestal),
            FigurePart { tint, ..FigurePart::new(model.clone(), pose.body) },
        ];
        for (slot, look) in looks {
            if drops_gear && !model.sockets.contains_key(&slot) {
                continue;
            }
            let swing = if slot == Socket::Weapon { pose.weapon } else { Mat4::IDENTITY };
            let placement = pose.body * model.grip(slot, &at_rest) * swing;
            let worn = look.model.and_then(|path| self.model(campaign, path, Purpose::Worn(slot)));
            if let Some(worn) = worn {
                pieces.push(FigurePart {
                    tint: linear(look.colour),
                    ..FigurePart::new(worn, placement)
                });
            }
        }
        Figure { pieces, hop: pose.hop }
    }

    /// A flat picture by itself, filling the frame.
    pub fn picture(&mut self, campaign: &Campaign, path: &AssetPath) -> Option<Figure> {
        let model = self.model(campaign, path, Purpose::PLAIN)?;
        let (min, max) = model.bounds();
        let change = Mat4::from_rotation_x(-PITCH) * Mat4::from_scale(Vec3::splat(FRAME_SIDE));
        let pieces = vec![FigurePart::new(model, Mat4::IDENTITY)];
        Some(Figure::new(pieces).centred_on(min.midpoint(max), change))
    }

    /// One piece of equipment by itself, filling the picture.
    pub fn gear(&mut self, campaign: &Campaign, slot: Socket, gear: &Gear) -> Option<Figure> {
        let look = campaign.look_of(slot, gear);
        let model = self.model(campaign, look.model?, Purpose::Worn(slot))?;
        let (min, max) = model.bounds();
        let lean = Mat4::from_rotation_z(if slot == Socket::Weapon { -0.7 } else { 0.0 });
        let change = lean * Mat4::from_scale(Vec3::splat(1.55 / (max - min).length()));
        let pieces = vec![FigurePart {
            tint: linear(look.colour),
            ..FigurePart::new(model, Mat4::IDENTITY)
        }];
        Some(Figure::new(pieces).centred_on(min.midpoint(max), change))
    }

    /// A missile in flight, rolled by `spin` radians, in the middle of the picture.
    pub fn missile(
        &mut self,
        campaign: &Campaign,
        name: &str,
        heading: Vec2,
        spin: f32,
    ) -> Option<Figure> {
        let look = campaign.miniatures().missiles.get(name)?;
        let turn = Mat4::from_rotation_y(yaw_of(heading)) * Mat4::from_rotation_z(spin);
        self.effect(campaign, &look.model, look.burst.is_some(), turn)
    }

    /// A missile's burst, `progress` of the way from 0 to 1, in the middle of the picture.
    pub fn burst(&mut self, campaign: &Campaign, name: &str, progress: f32) -> Option<Figure> {
        let model = campaign.miniatures().missiles.get(name)?.burst.as_ref()?;
        let size = 0.3 + 1.1 * (1.0 - (1.0 - progress).powi(3));
        let change = Mat4::from_rotation_y(progress * 1.5) * Mat4::from_scale(Vec3::splat(size));
        self.effect(campaign, model, true, change)
    }

    /// The side of the sprite of a figure with this body, in map pixels.
    pub fn sprite_size<'a>(campaign: &Campaign, body: impl Into<Body<'a>>) -> f32 {
        let Body { model, appearance } = body.into();
        let tables = campaign.miniatures();
        let own = model.and_then(|path| tables.models.get(path)).map_or(1.0, |style| style.scale);
        SPRITE_SIZE as f32 * tables.scale * own * appearance.map_or(1.0, |own| own.size)
    }

    /// Drops each cached model for which `has_changed` holds for any of its files.
    pub fn forget(&mut self, has_changed: impl Fn(&Path) -> bool) {
        self.models.retain(|(path, _), cached| {
            // A model that failed to load is always dropped, since any file may be the one it
            // lacked.
            cached.model.as_ref().is_ok_and(|model| {
                !has_changed(path.as_ref())
                    && !linked_files(path, model).any(|file| has_changed(&file))
            })
        });
    }

    /// What is wrong with each model and picture that the data names.
    pub fn check(&self, data: &Loaded) -> Vec<Problem> {
        let kinds = ["glb", "gltf", "png", "jpg", "jpeg"];
        let mut problems = Vec::new();
        for path in kinds.into_iter().flat_map(|kind| data.assets_of_kind(kind)) {
            let style =
                data.campaign.as_ref().and_then(|campaign| campaign.miniatures().models.get(path));
            match self.load(path.as_ref(), style.unwrap_or(&ModelStyle::default()), &Purpose::PLAIN)
            {
                Ok(model) => problems.extend(shortcomings(path, &model)),
                Err(problem) => problems.push(problem),
            }
        }
        for (name, found) in data.uses().filter(|(_, found)| found.is_definition) {
            let Some(campaign) = &data.campaign else { break };
            let body = match name.kind {
                Kind::Npc => campaign
                    .npc(&name.id.as_str().into())
                    .map(|npc| (npc.figure(), &npc.appearance)),
                Kind::Creature => campaign
                    .creature(&name.id.as_str().into())
                    .map(|one| (one.miniature.as_ref(), &one.appearance)),
                _ => None,
            };
            let Some((Some(path), appearance)) = body.filter(|(_, own)| !own.colours.is_empty())
            else {
                continue;
            };
            let style = campaign.miniatures().models.get(path).cloned().unwrap_or_default();
            let purpose = Body { model: None, appearance: Some(appearance) }.purpose(false);
            if let Err(problem) = self.load(path.as_ref(), &style, &purpose)
                && !problems.contains(&problem)
            {
                let record =
                    if name.kind == Kind::Npc { Place::default() } else { Place::top(&name.id) };
                let place = record.field("appearance").field("colours");
                problems.push(found.problem_at(&place, format!("{path}: {}", problem.message)));
            }
        }
        problems
    }

    /// The textures and buffers that the models which the data names have in other files.
    pub fn linked_files(&self, data: &Loaded) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for path in AssetPath::MODELS.iter().flat_map(|kind| data.assets_of_kind(kind)) {
            // A style may hide a part and so its texture, or be what lets the model load at all.
            let own =
                data.campaign.as_ref().and_then(|campaign| campaign.miniatures().models.get(path));
            for style in [&ModelStyle::default()].into_iter().chain(own) {
                if let Ok(model) = self.load(path.as_ref(), style, &Purpose::PLAIN) {
                    files.extend(linked_files(path, &model));
                }
            }
        }
        files
    }

    /// What is wrong with the models that have been asked for.
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems: Vec<_> =
            self.models.values().filter_map(|cached| cached.model.clone().err()).collect();
        // One file may be cached for several purposes.
        problems.sort_by(|a, b| a.file.cmp(&b.file));
        problems.dedup();
        problems
    }

    fn effect(
        &mut self,
        campaign: &Campaign,
        path: &AssetPath,
        glows: bool,
        change: Mat4,
    ) -> Option<Figure> {
        let piece = FigurePart {
            glows,
            ..FigurePart::new(self.model(campaign, path, Purpose::Missile)?, Mat4::IDENTITY)
        };
        Some(Figure::new(vec![piece]).centred_on(Vec3::ZERO, change))
    }

    fn model(
        &mut self,
        campaign: &Campaign,
        path: &AssetPath,
        purpose: Purpose,
    ) -> Option<Arc<Model>> {
        let key = (path.clone(), purpose);
        let style = campaign.miniatures().models.get(path);
        if self.models.get(&key).is_none_or(|cached| cached.style.as_ref() != style) {
            let model = self.load(path.as_ref(), style.unwrap_or(&ModelStyle::default()), &key.1);
            self.models.insert(key.clone(), CachedModel { style: style.cloned(), model });
        }
        self.models[&key].model.as_ref().ok().cloned()
    }

    fn load(
        &self,
        path: &Path,
        style: &ModelStyle,
        purpose: &Purpose,
    ) -> Result<Arc<Model>, Problem> {
        let file = self.root.join(path);
        let fitted = || -> Result<_, ModelError> {
            let bytes = read_asset(&file, MAX_BYTES)?;
            let folder = file.parent().unwrap_or(&self.root);
            if image::ImageFormat::from_path(path).is_ok() {
                return standee::parse(&bytes).map(Arc::new);
            }
            let Vec3 { x, y, z } = style.turn.map(f32::to_radians);
            let (has_helm, colours) = match purpose {
                Purpose::Figure { has_helm, colours } => (*has_helm, &colours[..]),
                Purpose::Worn(_) | Purpose::Missile => (false, &[][..]),
            };
            let (shades, parts) = recolour::sort_out(colours);
            let is_animated = self.is_animated && matches!(purpose, Purpose::Figure { .. });
            let turned = |also_hidden, is_animated| {
                let variation = Variation { also_hidden, colours: &parts, is_animated };
                let mut model = glb::parse(&bytes, folder, style, variation)?;
                model.transform(Mat4::from_euler(EulerRot::ZYX, z, y, x));
                Ok::<_, ModelError>(model)
            };
            let mut model = turned(None, is_animated && !has_helm)?;
            // A figure's own scale is its sprite's, so that a large one stays in the frame.
            let scale = Mat4::from_scale(Vec3::splat(style.scale));
            let fit = match purpose {
                Purpose::Figure { .. } => model.onto_pedestal(),
                Purpose::Worn(Socket::Weapon) | Purpose::Missile => {
                    scale * model.scale_within(0.25..=1.0)
                }
                Purpose::Worn(_) => scale * model.scale_within(0.25..=0.65),
            };
            // The fit was measured with the headwear on, so that a helm does not resize the figure.
            recolour::repaint_all(&mut model, &shades)?;
            if has_helm {
                model = turned(Some(HEADWEAR), is_animated)?;
                // A colour that only the headwear has is not missed.
                _ = recolour::repaint_all(&mut model, &shades);
            }
            model.transform(fit);
            for (&slot, &point) in &style.sockets {
                let fixed = Mat4::from_translation(from_own_right(point));
                model.place_socket(slot, fixed);
                model.each_pose(|pose| pose.place_socket(slot, fixed));
            }
            Ok(Arc::new(model))
        };
        fitted().map_err(|error| Problem::in_file(path, error.to_string()))
    }
}

/// The problems of a model that loads: linked files that an export would omit, and features that
/// are not drawn.
fn shortcomings(path: &AssetPath, model: &Model) -> Vec<Problem> {
    let mut problems = Vec::new();
    for file in linked_files(path, model).filter(|file| !is_exported(file)) {
        let message = format!(
            "the model needs `{}`, which would be left out of an exported game",
            file.display()
        );
        problems.push(Problem::in_file(path, message).with_help(NOT_EXPORTED_HELP.to_owned()));
    }
    for left_out in &model.left_out {
        if let LeftOut::Visible(name) = left_out {
            problems.push(
                Problem::in_file(path, format!("the model is drawn without {name}")).as_warning(),
            );
        }
    }
    problems
}

/// The other files of the model at `path`, from the campaign's folder.
fn linked_files<'a>(path: &'a AssetPath, model: &'a Model) -> impl Iterator<Item = PathBuf> + 'a {
    let folder = Path::new(path.as_str()).with_file_name("");
    model.linked_files.iter().map(move |linked| pack::without_dots(&folder.join(linked)))
}

fn linear(colour: Option<Colour>) -> Vec3 {
    colour.map_or(Vec3::ONE, |colour| to_linear(colour.0))
}
