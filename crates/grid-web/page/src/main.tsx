import init from "grid-puzzles";
import { render } from "preact";
import { App } from "./app";
import { followLinks } from "./state/link";
import "./style/page.css";
import "./style/controls.css";
import "./style/dialogs.css";
import "./style/board.css";
import "./style/tiles.css";

const NEEDS = "The page needs a browser from 2024 or later, with WebAssembly.";

const page = document.getElementById("page") ?? document.body;

/** In place of what `index.html` says to a browser that never gets this far. */
function say(text: string): void {
  render(<p class="loading">{text}</p>, page);
}

async function start(): Promise<void> {
  const isRecent = "toSpliced" in [] && "Segmenter" in Intl && "HTMLDialogElement" in window;
  page.textContent = "";
  say(isRecent ? "Loading the solvers…" : `This browser is too old. ${NEEDS}`);
  if (!isRecent) return;
  await init();
  followLinks();
  render(<App />, page);
  // Without it the page still works, but only while there is a connection.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("./offline.js").catch(() => {});
}

start().catch((error: unknown) => say(`The solvers did not load. ${NEEDS} (${error})`));
