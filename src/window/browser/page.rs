//! The page's functions. They are written in `assets/web`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = hunchLoading, js_name = canPlay)]
    pub fn can_play() -> bool;
}

#[wasm_bindgen(js_namespace = hunchPage)]
extern "C" {
    pub fn start(wake: JsValue);
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    pub fn link() -> String;
    #[wasm_bindgen(js_name = takeNewAddress)]
    pub fn take_new_address() -> Option<String>;
    #[wasm_bindgen(js_name = showAddress)]
    pub fn show_address(address: &str);
    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date() -> String;
    #[wasm_bindgen(js_name = secondsLeftToday)]
    pub fn seconds_left_today() -> i32;
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = takeChosenFile)]
    pub fn take_chosen_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = chosenFileName)]
    pub fn chosen_file_name() -> String;
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str);
    #[wasm_bindgen(js_name = takePressedControl)]
    pub fn take_pressed_control() -> Option<String>;
}

#[wasm_bindgen(js_namespace = hunchComfort)]
extern "C" {
    #[wasm_bindgen(js_name = prefersLessMotion)]
    pub fn prefers_less_motion() -> bool;
    pub fn play(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = wantFullScreen)]
    pub fn want_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = takeFullScreenExit)]
    pub fn take_full_screen_exit() -> bool;
}
