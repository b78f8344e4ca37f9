//! The bindings to `page.js` and `input.js`, which hold the driver's DOM code.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(module = "/src/driver/window/browser/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = createCanvas)]
    pub(super) fn create_canvas() -> HtmlCanvasElement;

    #[wasm_bindgen(js_name = onContextLost)]
    pub(super) fn on_context_lost(canvas: &HtmlCanvasElement, listener: JsValue);

    #[wasm_bindgen(js_name = contextRestored)]
    pub(super) fn context_restored() -> Promise;

    #[wasm_bindgen(js_name = showMessage)]
    pub(super) fn show_message(text: &str);

    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(canvas: &HtmlCanvasElement, title: &str);

    #[wasm_bindgen(js_name = isFullScreen)]
    pub(super) fn is_full_screen() -> bool;

    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(is_full_screen: bool, on_refusal: JsValue);

    #[wasm_bindgen(js_name = downloadCanvas)]
    pub(super) fn download_canvas(name: &str, canvas: &HtmlCanvasElement);

    /// Has the browser save some bytes among the player's downloads, under a file's name.
    pub fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(module = "/src/driver/window/browser/input.js")]
extern "C" {
    pub(super) type PageInput;

    #[wasm_bindgen(constructor)]
    pub(super) fn new(canvas: &HtmlCanvasElement) -> PageInput;

    #[wasm_bindgen(method)]
    pub(super) fn on(this: &PageInput, event: &str, listener: JsValue);

    #[wasm_bindgen(method, js_name = setTakesText)]
    pub(super) fn set_takes_text(this: &PageInput, takes_text: bool);

    #[wasm_bindgen(method, js_name = setCaret)]
    pub(super) fn set_caret(this: &PageInput, x: i32, y: i32, height: u32);

    #[wasm_bindgen(method)]
    pub(super) fn copy(this: &PageInput, text: &str);

    #[wasm_bindgen(method)]
    pub(super) fn paste(this: &PageInput);

    #[wasm_bindgen(js_name = isMacOs)]
    pub(in super::super) fn is_macos() -> bool;
}
