//! What the page does for the game. `web/src/page.js` is the other side.

use wasm_bindgen::{JsValue, prelude::*};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// A file or a paste from the player, or a message from the page itself.
    pub type PageMessage;
    #[wasm_bindgen(method, getter, structural)]
    pub fn kind(this: &PageMessage) -> String;
    #[wasm_bindgen(method, getter, structural)]
    pub fn text(this: &PageMessage) -> String;
    #[wasm_bindgen(method, getter, structural)]
    pub fn bytes(this: &PageMessage) -> Vec<u8>;

    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages() -> Vec<PageMessage>;
    #[wasm_bindgen(js_name = keptThemes)]
    pub fn kept_themes() -> Vec<PageMessage>;
    #[wasm_bindgen(js_name = keepTheme)]
    pub fn keep_theme(name: &str, zip: &[u8]);
    #[wasm_bindgen(js_name = forgetTheme)]
    pub fn forget_theme(name: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    pub fn download(name: &str, text: &str);

    pub fn copy(text: &str);
    pub fn paste();

    /// The page's whole address.
    pub fn site() -> String;
    /// The names and values of the address's query, alternately.
    pub fn address() -> Vec<String>;
    #[wasm_bindgen(js_name = forgetAddress)]
    pub fn forget_address();
    /// Removes a game's code from the end of the address, once the game has received it.
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    /// Whether the game has run at this entry of the tab's history before.
    #[wasm_bindgen(js_name = isRevisit)]
    pub fn is_revisit() -> bool;
    /// Whether the media query holds.
    pub fn prefers(query: &str) -> bool;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    /// Whether the last run in this tab ended in a crash.
    #[wasm_bindgen(js_name = hasCrashed)]
    pub fn has_crashed() -> bool;
    #[wasm_bindgen(js_name = reportCrash)]
    pub fn report_crash();
    /// Width and height, then the insets at the left, top, right and bottom.
    pub fn measure() -> Vec<f32>;
    #[wasm_bindgen(js_name = onWake)]
    pub fn on_wake(wake: &JsValue);
    pub fn reveal();

    /// The browser's locales, with the one that the player prefers first.
    pub fn locales() -> Vec<String>;
    /// `chosen` is the language that the player has chosen in place of the browser's.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, chosen: Option<String>);
    #[wasm_bindgen(js_name = downloadLanguage)]
    pub fn download_language(tag: &str);

    pub fn repeat(work: &JsValue);
    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);

    /// A gamepad at one moment.
    pub type Pad;
    #[wasm_bindgen(method, getter, structural)]
    pub fn index(this: &Pad) -> u32;
    #[wasm_bindgen(method, getter, structural)]
    pub fn id(this: &Pad) -> String;
    #[wasm_bindgen(method, getter, structural, js_name = isStandard)]
    pub fn is_standard(this: &Pad) -> bool;
    #[wasm_bindgen(method, getter, structural)]
    pub fn buttons(this: &Pad) -> Vec<f32>;
    #[wasm_bindgen(method, getter, structural)]
    pub fn axes(this: &Pad) -> Vec<f32>;

    #[wasm_bindgen(js_name = readPads)]
    pub fn read_pads() -> Vec<Pad>;
    #[wasm_bindgen(js_name = watchPads)]
    pub fn watch_pads(hear: &JsValue);
    pub fn rumble(milliseconds: f32, strong: f32, weak: f32);
    #[wasm_bindgen(js_name = allowSound)]
    pub fn allow_sound(is_allowed: bool);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(key: &str, wav: &[u8], volume: f32, speed: f32);

    pub fn announce(words: &str);
    #[wasm_bindgen(js_name = beginMirror)]
    pub fn begin_mirror();
    /// `bounds` is left, top, width and height, as shares of the canvas.
    pub fn mirror(id: &str, role: &str, label: &str, state: &str, bounds: &[f32]);
    #[wasm_bindgen(js_name = endMirror)]
    pub fn end_mirror(focus: Option<String>);

    #[wasm_bindgen(js_name = hasStorage)]
    pub fn has_storage() -> bool;
    #[wasm_bindgen(js_name = readStored, catch)]
    pub fn read_stored(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = writeStored, catch)]
    pub fn write_stored(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeStored, catch)]
    pub fn remove_stored(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = storedKeys, catch)]
    pub fn stored_keys(folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = isFullError)]
    pub fn is_full_error(error: &JsValue) -> bool;
}
