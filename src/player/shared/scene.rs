//! What a subcommand opens.

use runegrid::{App, Tileset};

/// An app, and the tileset that it looks best in.
pub struct Scene {
    pub app: Box<dyn App>,
    pub tileset: Tileset,
}
