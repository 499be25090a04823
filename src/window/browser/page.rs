//! The page's functions. Each namespace is a file in `assets/web`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = hunchLoading)]
extern "C" {
    pub fn stop(cause: &str);
}

#[wasm_bindgen(js_namespace = hunchPage)]
extern "C" {
    pub fn start(wake: JsValue);
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = canBeTouched)]
    pub fn can_be_touched() -> bool;
    #[wasm_bindgen(js_name = wakeIn)]
    pub fn wake_in(milliseconds: f64);
    #[wasm_bindgen(js_name = localDate)]
    pub fn local_date() -> String;
    #[wasm_bindgen(js_name = secondsLeftToday)]
    pub fn seconds_left_today() -> i32;
}

#[wasm_bindgen(js_namespace = hunchAddress)]
extern "C" {
    pub fn link() -> String;
    #[wasm_bindgen(js_name = takeNew)]
    pub fn take_new_address() -> Option<String>;
    #[wasm_bindgen(js_name = show)]
    pub fn show_address(address: &str);
    #[wasm_bindgen(js_name = coverHub)]
    pub fn cover_hub(is_covered: bool);
}

#[wasm_bindgen(js_namespace = hunchCamera)]
extern "C" {
    #[wasm_bindgen(js_name = want)]
    pub fn want_camera(is_wanted: bool);
    /// Each is a left, a top, a width and a height, in CSS pixels.
    #[wasm_bindgen(js_name = place)]
    pub fn place_camera(whole: &[f32], in_view: &[f32]);
    #[wasm_bindgen(js_name = useNext)]
    pub fn switch_camera();
    #[wasm_bindgen(js_name = takeStatus)]
    pub fn take_camera_status() -> Option<String>;
    #[wasm_bindgen(js_name = takeText)]
    pub fn take_scanned_text() -> Option<String>;
}

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type QrWorker;
    /// `None` in the page itself.
    #[wasm_bindgen(thread_local_v2, js_name = hunchQrWorker)]
    pub static QR_WORKER: Option<QrWorker>;
    #[wasm_bindgen(method)]
    pub fn serve(this: &QrWorker, read: JsValue);
}

#[wasm_bindgen(js_namespace = hunchComfort)]
extern "C" {
    #[wasm_bindgen(js_name = prefersLessMotion)]
    pub fn prefers_less_motion() -> bool;
    pub fn play(samples: &[f32], rate: u32);
    #[wasm_bindgen(js_name = hasFullScreen)]
    pub fn has_full_screen() -> bool;
    #[wasm_bindgen(js_name = wantFullScreen)]
    pub fn want_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = takeFullScreenExit)]
    pub fn take_full_screen_exit() -> bool;
}

#[wasm_bindgen(js_namespace = hunchFields)]
extern "C" {
    #[wasm_bindgen(js_name = useFont)]
    pub fn use_font(bytes: &[u8]);
    #[wasm_bindgen(js_name = show)]
    pub fn show_fields(json: &str);
    #[wasm_bindgen(js_name = focus)]
    pub fn focus_field(id: &str);
    #[wasm_bindgen(js_name = takeReport)]
    pub fn take_field_report() -> Option<String>;
}

#[wasm_bindgen(js_namespace = hunchFiles)]
extern "C" {
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = choose)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = takeChosen)]
    pub fn take_chosen_file() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = chosenName)]
    pub fn chosen_file_name() -> String;
}

#[wasm_bindgen(js_namespace = hunchInbox)]
extern "C" {
    #[wasm_bindgen(js_name = takeLinks)]
    pub fn take_waiting_links() -> Option<String>;
    #[wasm_bindgen(js_name = answer)]
    pub fn answer_waiting_links(are_saved: bool);
}

#[wasm_bindgen(js_namespace = hunchLanguage)]
extern "C" {
    #[wasm_bindgen(js_name = asked)]
    pub fn asked_language() -> Option<String>;
    /// The browser's preferred languages, separated by commas.
    #[wasm_bindgen(js_name = ofBrowser)]
    pub fn browser_languages() -> String;
    #[wasm_bindgen(js_name = show)]
    pub fn show_language(tag: &str);
    pub fn site() -> String;
}

#[wasm_bindgen(js_namespace = hunchMirror)]
extern "C" {
    pub fn announce(text: &str);
    pub fn remark(text: &str);
    #[wasm_bindgen(js_name = showControls)]
    pub fn show_controls(json: &str);
    #[wasm_bindgen(js_name = takePressed)]
    pub fn take_pressed_control() -> Option<String>;
}

#[wasm_bindgen(js_namespace = hunchPrinting)]
extern "C" {
    pub fn print(html: &str);
}

#[wasm_bindgen(js_namespace = hunchSharing)]
extern "C" {
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = takeCopied)]
    pub fn take_copied() -> Option<String>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(text: &str);
    #[wasm_bindgen(js_name = setWords)]
    pub fn set_sharing_words(advice: &str, close: &str);
}

#[wasm_bindgen(js_namespace = hunchStorage)]
extern "C" {
    #[wasm_bindgen(js_name = takeChange)]
    pub fn take_storage_change() -> bool;
}
