//! Gathers the words, works out whether the build has sound, and slims the web page's module.

use std::path::Path;
use std::{fs, io};

/// Joins each language's files into one, for `src/common/words.rs` to include.
fn gather_words(into: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words");
    for language in fs::read_dir("assets/words")? {
        let language = language?;
        let files = fs::read_dir(language.path())?.map(|file| Ok(file?.path()));
        let mut files = files.collect::<io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        files.sort();
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(into.join(language.file_name()).with_extension("ftl"), texts.join("\n"))?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    gather_words(Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()))?;
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    let is_web = is("CARGO_CFG_TARGET_ARCH", "wasm32");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    let is_os = |name| is("CARGO_CFG_TARGET_OS", name);
    if is_web || is_os("macos") || is_os("windows") || is("CARGO_FEATURE_SOUND", "1") {
        println!("cargo::rustc-cfg=has_sound");
    }
    if is_web && is("PROFILE", "release") {
        // Function names are a quarter of the download.
        // Cargo's `strip = true` would also drop this section, which wasm-bindgen needs.
        println!("cargo::rustc-link-arg-bins=--strip-all");
        println!("cargo::rustc-link-arg-bins=--keep-section=target_features");
    }
    Ok(())
}
