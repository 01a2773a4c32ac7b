import init from "grid-puzzles";
import { render } from "preact";
import { App } from "./app";
import { followLinks } from "./state/link";
import "./style/page.css";
import "./style/controls.css";
import "./style/board.css";

const page = document.getElementById("page") ?? document.body;

init().then(
  () => {
    followLinks();
    page.replaceChildren();
    render(<App />, page);
  },
  (error: unknown) => {
    page.textContent = `The solvers did not load. They need a browser with WebAssembly SIMD, and the page must come from a web server. (${error})`;
  },
);
