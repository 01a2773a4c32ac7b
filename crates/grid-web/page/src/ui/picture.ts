// A board as an SVG file that looks as it does on the page, and opens again.

import { type JSX, render } from "preact";

const SVG = "http://www.w3.org/2000/svg";

/** These become attributes, since most viewers know no style sheet as the page's. */
const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

export function pictureOf(board: JSX.Element): string {
  const stage = document.body.appendChild(document.createElement("div"));
  stage.className = "unseen";
  try {
    render(board, stage);
    const svg = stage.querySelector("svg") as SVGSVGElement;
    const copy = svg.cloneNode(true) as SVGSVGElement;
    const copies = copy.querySelectorAll("*");
    for (const [index, element] of [...svg.querySelectorAll("*")].entries()) {
      inlineStyle(element, copies[index] as Element);
    }
    const { width, height } = svg.viewBox.baseVal;
    copy.removeAttribute("aria-hidden");
    copy.setAttribute("width", String(width));
    copy.setAttribute("height", String(height));
    copy.style.background = getComputedStyle(document.body).backgroundColor;
    return new XMLSerializer().serializeToString(copy);
  } finally {
    render(null, stage);
    stage.remove();
  }
}

function inlineStyle(element: Element, copy: Element): void {
  const style = getComputedStyle(element);
  const { transform } = (element as SVGElement).style;
  if (transform) copy.setAttribute("transform", transform.replaceAll("px", ""));
  copy.removeAttribute("style");
  copy.removeAttribute("class");
  if (style.visibility === "hidden") copy.remove();
  if (element.localName === "g") return;
  const isText = element.localName === "text";
  for (const name of STYLES.filter((it) => isText || !/^(font|text|dominant)/.test(it))) {
    copy.setAttribute(name, style.getPropertyValue(name));
  }
}

/** The picture with its board's record in it. */
export function withRecord(picture: string, record: object): string {
  const svg = parsed(picture);
  const metadata = svg.documentElement.appendChild(svg.createElementNS(SVG, "metadata"));
  metadata.textContent = JSON.stringify(record);
  return new XMLSerializer().serializeToString(svg);
}

/** The record in a picture. Any other text stays as it is. */
export function recordIn(text: string): string {
  if (!/^\s*(<\?xml[^>]*>\s*)?<svg[\s>]/.test(text)) return text;
  const record = parsed(text.trim()).querySelector("metadata")?.textContent;
  if (record?.startsWith("{")) return record;
  throw new Error(
    "this picture cannot be opened; only one that this page has made holds its board",
  );
}

function parsed(picture: string): Document {
  return new DOMParser().parseFromString(picture, "image/svg+xml");
}
