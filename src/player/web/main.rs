//! The program of the web page. `scripts/web` builds it for wasm32, and the page is in `web/`.

#[cfg(target_family = "wasm")]
mod program;

// The player's modules refer to each other by paths from the crate root, so they must be visible
// there.
#[cfg(target_family = "wasm")]
use self::program::*;

#[cfg(not(target_family = "wasm"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this program runs only in a browser: build and serve it with scripts/web")
}
