// The input that winit does not report in a browser: input methods, the clipboard and files.

const MAX_FILE_MIB = 64;

export function isMacOs() {
  return /^(Mac|iP)/.test(navigator.platform);
}

// Reloading, the address bar, tabs, the developer tools and all of Cmd's chords stay the browser's.
function isBrowserKey({ key, ctrlKey, shiftKey, altKey, metaKey }) {
  if (metaKey) return key !== "Meta";
  return ctrlKey && !altKey && (/^(r|l|tab|f5)$/i.test(key) || (shiftKey && /^[ij]$/i.test(key)));
}

function isPaste({ code, key, ctrlKey, shiftKey, altKey }) {
  const isV = /^[a-z]$/i.test(key) ? key.toLowerCase() === "v" : code === "KeyV";
  return (ctrlKey && !altKey && isV) || (shiftKey && key === "Insert");
}

export class PageInput {
  #canvas;
  // An input method works only in an editable element. This invisible one has the focus while the
  // game takes text.
  #field = document.createElement("textarea");
  #takesText = false;
  #listeners = {};

  constructor(canvas) {
    this.#canvas = canvas;
    this.#field.style.cssText = `position: absolute; left: 0; top: 0; width: 1px; height: 1px; padding: 0;
      border: 0; opacity: 0; font-size: 16px; resize: none; overflow: hidden; pointer-events: none`;
    Object.assign(this.#field, { tabIndex: -1, autocapitalize: "off", autocomplete: "off", spellcheck: false });
    canvas.after(this.#field);
    this.#listenToKeys();
    this.#listenToFocus();
    this.#listenToText();
    this.#listenToFiles();
    for (const type of ["mousedown", "contextmenu", "wheel"]) {
      canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
    }
  }

  // "text", "preedit", "paste" and "error" give a string, and "file" a name and its bytes.
  on(event, listener) {
    this.#listeners[event] = listener;
  }

  setTakesText(takesText) {
    this.#takesText = takesText;
    if ([this.#canvas, this.#field].includes(document.activeElement)) this.#focus();
  }

  // The input method shows its candidates here. The lengths are in the canvas's pixels.
  setCaret(x, y, height) {
    const css = (pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(this.#field.style, { left: css(x), top: css(y), height: css(height) });
  }

  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      this.#listeners.error("Nothing was copied: the browser does not allow it");
    }
  }

  async paste() {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) this.#listeners.error("Nothing was pasted: the browser does not allow it");
    else this.#listeners.paste(text);
  }

  #focus() {
    (this.#takesText ? this.#field : this.#canvas).focus({ preventScroll: true });
  }

  // winit listens on the canvas, so the field's keys are repeated there.
  #listenToKeys() {
    const route = (event) => {
      const isInField = event.target === this.#field;
      // 229 is the code of a key that an input method has taken.
      const isComposing = event.isComposing || event.keyCode === 229 || event.key === "Dead";
      if (event.type === "keydown" && (isBrowserKey(event) || (isInField && (isComposing || isPaste(event))))) {
        return event.stopPropagation();
      }
      event.preventDefault();
      if (isInField) this.#canvas.dispatchEvent(new KeyboardEvent(event.type, event));
    };
    for (const type of ["keydown", "keyup"]) {
      this.#canvas.addEventListener(type, route, { capture: true });
      this.#field.addEventListener(type, route);
    }
  }

  // To winit, the canvas has the focus while the field does.
  #listenToFocus() {
    const [canvas, field] = [this.#canvas, this.#field];
    const hideMoveToField = (event) => event.relatedTarget === field && event.stopPropagation();
    canvas.addEventListener("blur", hideMoveToField, { capture: true });
    for (const type of ["focus", "blur"]) {
      field.addEventListener(type, (event) => {
        if (event.relatedTarget !== canvas) canvas.dispatchEvent(new FocusEvent(type));
      });
    }
    canvas.addEventListener("focus", () => this.#focus());
    canvas.addEventListener("pointerdown", () => this.#focus());
  }

  #listenToText() {
    const field = this.#field;
    const commit = () => {
      const text = field.value;
      field.value = "";
      this.#listeners.preedit("");
      if (text) this.#listeners.text(text);
    };
    field.addEventListener("input", (event) => (event.isComposing ? this.#listeners.preedit(field.value) : commit()));
    field.addEventListener("compositionend", commit);
    field.addEventListener("paste", (event) => {
      event.preventDefault();
      this.#listeners.paste(event.clipboardData.getData("text/plain"));
    });
  }

  #listenToFiles() {
    const element = this.#canvas.parentElement;
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      this.#read([...event.dataTransfer.files]);
    });
    document.getElementById("runegrid-file")?.addEventListener("change", ({ target }) => {
      this.#read([...target.files]);
      // Otherwise, picking the same file again would be no change.
      target.value = "";
    });
  }

  async #read(files) {
    this.#focus();
    for (const file of files) {
      if (file.size > MAX_FILE_MIB * 2 ** 20) {
        this.#listeners.error(`${file.name}: the file is larger than the limit of ${MAX_FILE_MIB} MiB`);
        continue;
      }
      const buffer = await file.arrayBuffer().catch(() => undefined);
      if (buffer) this.#listeners.file(file.name, new Uint8Array(buffer));
      else this.#listeners.error(`${file.name}: cannot be read; a page takes single files, and no folder`);
    }
  }
}
