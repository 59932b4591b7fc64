//! The four shaders, which a campaign may replace with files of its own.

use fyrox::{
    graphics::{error::FrameworkError, gpu_program::ShaderResourceKind, server::GraphicsServer},
    renderer::cache::shader::RenderPassContainer,
};
use rushlight_content::{MAX_FILE_BYTES, Problem, Text, known_files, pack};
use std::{
    collections::BTreeMap,
    ops::Index,
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shader {
    Sprite,
    Ground,
    Fog,
    Miniature,
}

impl Shader {
    pub(crate) const ALL: [Self; 4] = [Self::Sprite, Self::Ground, Self::Fog, Self::Miniature];

    /// The path at which a campaign may override this shader.
    pub(crate) fn path(self) -> PathBuf {
        PathBuf::from(match self {
            Self::Sprite => known_files::SPRITE_SHADER,
            Self::Ground => known_files::GROUND_SHADER,
            Self::Fog => known_files::FOG_SHADER,
            Self::Miniature => known_files::MINIATURE_SHADER,
        })
    }

    fn built_in(self) -> &'static str {
        match self {
            Self::Sprite => include_str!("../../../assets/shaders/sprite.shader"),
            Self::Ground => include_str!("../../../assets/shaders/ground.shader"),
            Self::Fog => include_str!("../../../assets/shaders/fog.shader"),
            Self::Miniature => include_str!("../../../assets/shaders/miniature.shader"),
        }
    }

    /// Compiles `source` to stand for this shader. It is refused if drawing with it would fail.
    fn compile(
        self,
        server: &dyn GraphicsServer,
        source: &str,
    ) -> Result<RenderPassContainer, FrameworkError> {
        let compiled = RenderPassContainer::from_str(server, source)?;
        compiled.get(&"Ldr".into())?;
        let given = match self {
            Self::Sprite | Self::Ground | Self::Fog => ["picture", "mask"],
            Self::Miniature => ["picture", "glowPicture"],
        };
        for resource in &compiled.resources {
            let is_texture = matches!(resource.kind, ShaderResourceKind::Texture { .. });
            if is_texture && !given.contains(&resource.name.as_str()) {
                return Err(FrameworkError::Custom(format!(
                    "it asks for the texture `{}`, but is given only `{}`",
                    resource.name,
                    given.join("` and `")
                )));
            }
        }
        Ok(compiled)
    }
}

pub(super) struct Shaders {
    compiled: BTreeMap<Shader, RenderPassContainer>,
    pub(super) problems: BTreeMap<Shader, Problem>,
    /// Whether the campaign's fog shader is in use, and differs from the built-in one.
    pub(super) has_own_fog: bool,
    /// Shows the ground that the others have painted, and so is not a campaign's to replace.
    pub(super) backdrop: RenderPassContainer,
}

impl Index<Shader> for Shaders {
    type Output = RenderPassContainer;

    fn index(&self, shader: Shader) -> &RenderPassContainer {
        &self.compiled[&shader]
    }
}

impl Shaders {
    pub(super) fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let compile = |shader: Shader| Ok((shader, shader.compile(server, shader.built_in())?));
        Ok(Self {
            compiled: Shader::ALL
                .into_iter()
                .map(compile)
                .collect::<Result<_, FrameworkError>>()?,
            problems: BTreeMap::new(),
            has_own_fog: false,
            backdrop: RenderPassContainer::from_str(server, include_str!("backdrop.shader"))?,
        })
    }

    /// Compiles the campaign's file, or the built-in shader if there is none. After an error the
    /// last good shader stays in use.
    pub(super) fn reload(&mut self, server: &dyn GraphicsServer, root: &Path, shader: Shader) {
        let path = shader.path();
        let own = if pack::exists(&root.join(&path)) {
            Text::read(root, &path, MAX_FILE_BYTES).map(Some)
        } else {
            Ok(None)
        };
        let compiled = own.and_then(|own| {
            let source = own.as_ref().map_or(shader.built_in(), Text::as_str);
            let compiled = shader.compile(server, source).map_err(|error| {
                Problem::in_file(&path, format!("the shader does not compile: {error}"))
            })?;
            if shader == Shader::Fog {
                self.has_own_fog = source.lines().ne(shader.built_in().lines());
            }
            Ok(compiled)
        });
        match compiled {
            Ok(compiled) => {
                self.compiled.insert(shader, compiled);
                self.problems.remove(&shader);
            }
            Err(problem) => drop(self.problems.insert(shader, problem)),
        }
    }
}
