//! The program of the web page. `scripts/web` builds it for wasm32, and the page is in `web/`.

#[cfg(target_family = "wasm")]
mod program;

// The player names its modules from the root of its crate.
#[cfg(target_family = "wasm")]
use self::program::*;

#[cfg(not(target_family = "wasm"))]
fn main() -> anyhow::Result<()> {
    anyhow::bail!("this program runs only in a browser: build and serve it with scripts/web")
}
