// Downloads the program while showing progress, starts it, and connects the page's buttons.

import start from "./runegrid-web.js";
// A server that compresses the program does not say how long it really is. scripts/web writes this.
import { programBytes } from "./size.js";

const loading = document.getElementById("loading");

function showProgress(response) {
  const progress = loading.querySelector("progress");
  Object.assign(progress, { max: programBytes, value: 0 });
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

async function run() {
  const response = await fetch("runegrid-web_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  await start({ module_or_path: showProgress(response) });
}

function press(key) {
  const canvas = document.querySelector("canvas");
  canvas?.focus();
  for (const type of ["keydown", "keyup"]) {
    canvas?.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  }
}

const [game] = (new URLSearchParams(location.search).get("play") ?? "menu").split(" ");
for (const link of document.querySelectorAll("nav a")) {
  if (link.search === `?play=${game}`) link.setAttribute("aria-current", "page");
}
for (const button of document.querySelectorAll("header button, footer button")) {
  // The game keeps the focus, and so does not pause.
  button.onmousedown = (event) => event.preventDefault();
  if (button.dataset.key) button.onclick = () => press(button.dataset.key);
}
document.getElementById("pick").onclick = () => document.getElementById("runegrid-file").click();
// A file that misses the game must not take the place of the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

// winit leaves `main` by throwing, after the canvas has taken the place of the progress bar. So only
// a real failure is seen.
run().catch((error) => {
  loading.textContent = `The game could not start: ${error.message}`;
});
