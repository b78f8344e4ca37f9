//! The player is a program, which no other crate can depend on. This makes a copy of its `main.rs`
//! that can be included at the root of ours, and that finds its modules where they are.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../src/player");
    let main = folder.join("main.rs");
    println!("cargo::rerun-if-changed={}", main.display());
    let mut copy = String::new();
    for line in fs::read_to_string(main)?.lines() {
        if let Some(name) = line.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            let file = folder.join(format!("{name}.rs"));
            let file = if file.exists() { file } else { folder.join(name).join("mod.rs") };
            copy += &format!("#[path = {file:?}]\n");
        }
        if line.starts_with("fn main") {
            copy += "#[allow(dead_code)]\n";
        }
        if !line.starts_with("//!") && !line.starts_with("#![") {
            copy += &format!("{line}\n");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("player.rs"), copy)?)
}
