//! What a web page does in its own way. `system.rs` has the same for a desktop.

mod loader;
mod page;
mod storage;

use std::panic;
use std::sync::{Arc, Once, mpsc};

use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;
pub(super) use web_time::Instant;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowAttributes};

use self::loader::BrowserLoader;
use self::page::PageInput;
pub use self::page::download;
pub(super) use self::page::is_macos;
pub use self::storage::BrowserStorage;
use super::attributes::WindowOptions;
use super::error::WindowError;
use super::presenter::Presenter;
use crate::app::{App, FileEvent, Input, Runner, Waker};
use crate::grid::{Rect, Screen, Size};
use crate::render::RenderError;
use crate::shell::{MemoryFiles, Options, Platform};
use crate::tileset::Look;

const NO_GPU: &str = "This game needs WebGPU or WebGL2, and this browser offers neither. \
                      Turn on hardware acceleration in its settings, or try another browser.";

pub(super) fn platform(options: &Options, waker: Waker) -> Platform {
    show_panics();
    let storage = options.storage.clone();
    let storage = storage.unwrap_or_else(|| Arc::new(BrowserStorage::new(&options.id)));
    let is_remembered = options.remembers_settings || options.config.is_some();
    Platform {
        waker,
        settings: is_remembered.then(|| storage.clone()),
        loader: Arc::new(BrowserLoader::new(&options.id, storage.clone())),
        storage,
        is_interactive: true,
    }
}

/// Runs the event loop. In a browser, winit itself reports every ending that can be caught.
pub(super) fn guard<T>(_on_termination: &dyn Fn(), event_loop: impl FnOnce() -> T) -> T {
    event_loop()
}

/// Tells the player how the run has ended, in place of the canvas.
pub(super) fn show_ending(error: Option<&WindowError>) {
    page::show_message(&match error {
        None => "The game has ended.".to_owned(),
        Some(WindowError::Render(RenderError::NoAdapter)) => NO_GPU.to_owned(),
        Some(error) => format!("The game has stopped: {error}"),
    });
}

/// A panic would otherwise leave a frozen canvas, and no word of why.
fn show_panics() {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            page::show_message(&format!("The game has stopped because of a bug: {panic}"));
            earlier(panic);
        }));
    });
}

/// Sends what the page's listeners have seen to the event loop. An error is a failure of the device.
#[derive(Clone)]
struct Sender {
    events: mpsc::Sender<Result<Input, RenderError>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Sender {
    fn send(&self, event: Result<Input, RenderError>) {
        if self.events.send(event).is_ok() {
            (self.wake)();
        }
    }

    /// A JavaScript function that turns its string into input.
    fn text_listener(&self, input: fn(String) -> Input) -> JsValue {
        let sender = self.clone();
        Closure::<dyn Fn(String)>::new(move |text| sender.send(Ok(input(text)))).into_js_value()
    }

    fn file_listener(&self) -> JsValue {
        let sender = self.clone();
        let listener = move |name: String, bytes: Vec<u8>| {
            MemoryFiles::insert(&name, bytes);
            sender.send(Ok(Input::File(FileEvent::Dropped(name.into()))));
        };
        Closure::<dyn Fn(String, Vec<u8>)>::new(listener).into_js_value()
    }

    /// A JavaScript function with no arguments.
    fn listener(&self, action: fn(&Self)) -> JsValue {
        let sender = self.clone();
        Closure::<dyn Fn()>::new(move || action(&sender)).into_js_value()
    }
}

pub(super) struct System {
    canvas: HtmlCanvasElement,
    input: PageInput,
    sender: Sender,
    events: mpsc::Receiver<Result<Input, RenderError>>,
}

impl System {
    pub fn new(_options: &WindowOptions, wake: impl Fn() + Send + Sync + 'static) -> Self {
        show_panics();
        let (sender, events) = mpsc::channel();
        let sender = Sender { events: sender, wake: Arc::new(wake) };
        let canvas = page::create_canvas();
        let input = PageInput::new(&canvas);
        input.on("text", sender.text_listener(Input::Text));
        input.on("preedit", sender.text_listener(Input::Preedit));
        input.on("paste", sender.text_listener(Input::Paste));
        input.on("error", sender.text_listener(Input::Error));
        input.on("file", sender.file_listener());
        let on_loss = sender.listener(|it| it.send(Err(RenderError::device("context lost"))));
        page::on_context_lost(&canvas, on_loss);
        Self { canvas, input, sender, events }
    }

    /// Makes a window of the canvas, whose size is the page's to decide.
    pub fn create_window(
        &self,
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
        _size: Size,
    ) -> Result<Window, WindowError> {
        // `input.js` decides which events keep their default effect.
        let attributes = attributes.with_canvas(Some(self.canvas.clone()));
        let window = event_loop.create_window(attributes.with_prevent_default(false));
        window.map_err(WindowError::no_display)
    }

    /// Resolves when a device can be opened for the window.
    pub fn ready(&self) -> impl Future<Output = ()> + use<> {
        async { _ = JsFuture::from(page::context_restored()).await }
    }

    /// Gives the runner the input that winit does not report. An error is a failure of the device.
    pub fn poll<A: App>(&mut self, runner: &mut Runner<A>) -> Result<(), RenderError> {
        for event in self.events.try_iter() {
            runner.input(event?);
        }
        Ok(())
    }

    /// When to poll again. The page's listeners wake the loop themselves.
    pub fn deadline(&self) -> Option<Instant> {
        None
    }

    pub fn set_title(&self, _window: &Window, title: &str) {
        page::set_title(&self.canvas, title);
    }

    pub fn is_full_screen(&self, _window: &Window) -> bool {
        page::is_full_screen()
    }

    pub fn set_full_screen(&self, _window: &Window, is_full_screen: bool) {
        let on_refusal = self.sender.listener(|sender| {
            sender.send(Ok(Input::FullScreen(page::is_full_screen())));
            sender.send(Ok(Input::Error("The browser has refused full screen".to_owned())));
        });
        page::set_full_screen(is_full_screen, on_refusal);
    }

    pub fn set_ime_allowed(&self, _window: &Window, is_allowed: bool) {
        self.input.set_takes_text(is_allowed);
    }

    pub fn set_caret(&self, _window: &Window, caret: Rect) {
        self.input.set_caret(caret.x, caret.y, caret.height);
    }

    pub fn screenshot(
        &self,
        presenter: &mut Presenter,
        screen: &Screen,
        look: &Look,
        id: &str,
    ) -> Input {
        let name = format!("{id}.png");
        if let Err(error) = presenter.present_again(screen, look) {
            return Input::Error(format!("{name}: {error}"));
        }
        page::download_canvas(&name, &self.canvas);
        Input::Notice(format!("Downloading {name}"))
    }

    /// The browser answers later, so a failure comes as an event.
    pub fn copy(&mut self, text: String) -> Option<Input> {
        self.input.copy(&text);
        None
    }

    /// The browser answers later, so the text comes as an event.
    pub fn paste(&mut self) -> Option<Input> {
        self.input.paste();
        None
    }
}
