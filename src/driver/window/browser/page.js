// The game's place on the page: its canvas, its messages, full screen and downloads.

let container;
let restored = Promise.resolve();

// The element with the id "runegrid", or else a new one that fills the page.
function gameElement() {
  if (!container) {
    container = document.getElementById("runegrid");
    if (!container) {
      container = document.body.appendChild(document.createElement("div"));
      container.style.cssText = "position: fixed; inset: 0";
    } else if (getComputedStyle(container).position === "static") {
      container.style.position = "relative";
    }
  }
  return container;
}

// The canvas takes the place of whatever the element showed while the game was loading.
export function createCanvas() {
  const canvas = document.createElement("canvas");
  canvas.style.cssText = `position: absolute; inset: 0; width: 100%; height: 100%; outline: none;
    background: black; touch-action: none; -webkit-tap-highlight-color: transparent`;
  canvas.setAttribute("role", "application");
  gameElement().replaceChildren(canvas);
  return canvas;
}

// wgpu reports a lost WebGPU device, but not a lost WebGL context.
export function onContextLost(canvas, listener) {
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this, the browser would never restore it.
    event.preventDefault();
    restored = new Promise((resolve) => {
      canvas.addEventListener("webglcontextrestored", resolve, { once: true });
    });
    listener();
  });
}

export function contextRestored() {
  return restored;
}

// Shows text in place of the game, with a button that loads the page again.
export function showMessage(text) {
  const box = document.createElement("div");
  box.setAttribute("role", "alert");
  box.style.cssText = `position: absolute; inset: 0; display: grid; place-content: center; gap: 1em;
    justify-items: center; padding: 1em; background: black; color: #ddd; font: 1.1rem/1.5 system-ui, sans-serif`;
  const paragraph = box.appendChild(document.createElement("p"));
  paragraph.style.cssText = "margin: 0; max-width: 36em; text-align: center; overflow-wrap: anywhere";
  paragraph.textContent = text;
  const button = box.appendChild(document.createElement("button"));
  button.style.cssText = "font: inherit; padding: 0.3em 1em";
  button.textContent = "Reload";
  button.onclick = () => location.reload();
  // Removing the canvas fires events at winit, which must first return from the present one.
  queueMicrotask(() => {
    gameElement().replaceChildren(box);
    button.focus({ preventScroll: true });
  });
}

export function setTitle(canvas, title) {
  document.title = title;
  canvas.setAttribute("aria-label", title);
}

export function isFullScreen() {
  return document.fullscreenElement === gameElement();
}

// winit would show the canvas alone, and the text field beside it could then not have the focus.
export async function setFullScreen(isWanted, onRefusal) {
  if (isWanted === isFullScreen()) return;
  try {
    await (isWanted ? gameElement().requestFullscreen() : document.exitFullscreen());
  } catch {
    onRefusal();
  }
}

export function download(name, bytes) {
  downloadBlob(name, new Blob([bytes]));
}

// A canvas can be read only in the task that drew on it.
export function downloadCanvas(name, canvas) {
  canvas.toBlob((blob) => downloadBlob(name, blob));
}

function downloadBlob(name, blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
