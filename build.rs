//! Gathers the words, and works out whether the build has sound.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// What the game holds of one language: the text of a `Folder` of `src/common/language.rs`.
fn language(folder: &Path) -> io::Result<String> {
    let (mut messages, mut lists) = (String::new(), Vec::new());
    for file in sorted(folder)? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        // The page has its own words before the game arrives.
        if name.ends_with(".ftl") && name != "page.ftl" {
            messages += &without_comments(&file)?;
        } else if name.ends_with(".txt") {
            lists.push((name.into_owned(), without_comments(&file)?));
        }
    }
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    // Settings lists every name, and should not have to parse every language for it.
    let name = messages.lines().find_map(|line| line.strip_prefix("language-name = "));
    let name = name.unwrap_or(&tag);
    Ok(format!(
        "Folder {{ tag: {tag:?}, name: {name:?}, messages: {messages:?}, lists: &{lists:?} }}"
    ))
}

fn without_comments(file: &Path) -> io::Result<String> {
    let text = fs::read_to_string(file)?;
    let kept = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(kept.flat_map(|line| [line, "\n"]).collect())
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn gather_words(into: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words");
    let mut folders = sorted(Path::new("assets/words"))?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let languages =
        folders.iter().map(|folder| language(folder)).collect::<io::Result<Vec<_>>>()?;
    fs::write(into.join("languages.rs"), format!("[{}]", languages.join(",\n")))
}

fn main() -> io::Result<()> {
    gather_words(Path::new(&std::env::var_os("OUT_DIR").unwrap_or_default()))?;
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name: &str, value: &str| std::env::var(name).is_ok_and(|found| found == value);
    let is_web = is("CARGO_CFG_TARGET_ARCH", "wasm32");
    println!("cargo::rustc-check-cfg=cfg(has_sound)");
    let is_os = |name| is("CARGO_CFG_TARGET_OS", name);
    let has_speakers =
        is_web || is_os("macos") || is_os("windows") || is("CARGO_FEATURE_SOUND", "1");
    if has_speakers && is("CARGO_FEATURE_WINDOW", "1") {
        println!("cargo::rustc-cfg=has_sound");
    }
    Ok(())
}
