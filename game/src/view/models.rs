//! The models that miniatures are made of, each read once.

use rushlight_content::{AssetPath, Model, Problem};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

pub(crate) struct Models {
    root: PathBuf,
    pub(super) pedestal: Arc<Model>,
    pawn: Arc<Model>,
    loaded: BTreeMap<AssetPath, Result<Arc<Model>, Problem>>,
}

impl Models {
    pub(crate) fn new(root: &Path) -> Self {
        let built_in =
            |bytes| Arc::new(Model::parse(bytes, None).expect("built-in models are sound"));
        Self {
            root: root.to_owned(),
            pedestal: built_in(include_bytes!("../../../assets/models/pedestal.glb")),
            pawn: built_in(include_bytes!("../../../assets/models/pawn.glb")),
            loaded: BTreeMap::new(),
        }
    }

    /// A plain pawn stands in for a model that is not given or cannot be read.
    pub(super) fn get(&mut self, path: Option<&AssetPath>) -> Arc<Model> {
        let model = path.map(|path| {
            self.loaded.entry(path.clone()).or_insert_with(|| {
                let model = Model::read(&self.root.join(path));
                model.map(Arc::new).map_err(|error| Problem::in_file(path, error.to_string()))
            })
        });
        model.and_then(|model| model.as_ref().ok()).unwrap_or(&self.pawn).clone()
    }

    pub(crate) fn forget(&mut self) {
        self.loaded.clear();
    }

    pub(crate) fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.loaded.values().filter_map(|model| model.as_ref().err())
    }
}
