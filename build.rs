//! Works out whether the build has sound, and slims the web page's module.

fn main() {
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
}
