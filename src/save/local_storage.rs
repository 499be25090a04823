//! Saves in the browser's localStorage. It has no lock, but a change is one unbroken step.

use std::io;

use wasm_bindgen::prelude::*;

use super::room::BROWSER_QUOTA;
use super::store::{Store, Stored};
use crate::common::words::t;

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
}

#[wasm_bindgen(js_namespace = hunchStorage)]
extern "C" {
    #[wasm_bindgen(js_name = askToLast)]
    fn ask_to_last();
    #[wasm_bindgen(catch)]
    fn sizes() -> Result<String, JsValue>;
}

pub struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::Error::other(t!("store-refused"))
}

impl Store for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get_item(&format!("hunch/{name}")).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        set_item(&format!("hunch/{name}"), &String::from_utf8_lossy(bytes)).map_err(refused)?;
        // Ask for persistent storage only after a write, as Firefox puts the question to the
        // player.
        ask_to_last();
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        remove_item(&format!("hunch/{name}")).map_err(refused)
    }

    fn list(&self) -> io::Result<Vec<Stored>> {
        let sizes: Vec<(String, usize)> = serde_json::from_str(&sizes().map_err(refused)?)?;
        Ok(sizes.into_iter().map(|(name, size)| Stored { name, size }).collect())
    }

    fn quota(&self) -> Option<usize> {
        Some(BROWSER_QUOTA)
    }
}
