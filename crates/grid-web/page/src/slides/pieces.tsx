// The things on a slide board, each drawn round the origin.

import type { JSX } from "preact";
import type { Look, Shape } from "./names";

const STAR = "M0-16 4.7-6.5 15.2-5 7.6 2.5 9.4 13 0 8-9.4 13-7.6 2.5-15.2-5-4.7-6.5z";

export function Robot({ look, isMarble }: { look: Look; isMarble?: boolean }): JSX.Element {
  return (
    <g class={`robot ${look.colour}`}>
      <circle class="shadow" cy={2.5} r={16} />
      <circle class="body" r={15.5} />
      <path class="shine" d={isMarble ? "M-11-4A12 12 0 0 1-4-11" : "M-9-9A12.7 12.7 0 0 1 9-9"} />
      {look.letter ? <text y={1}>{look.letter}</text> : <path class="eyes" d="M-5-2v4M5-2v4" />}
    </g>
  );
}

const OUTLINES: Record<Shape, string> = {
  circle: "M0-13a13 13 0 0 0 0 26 13 13 0 0 0 0-26z",
  triangle: "M0-17 16 11H-16z",
  square: "M-12-12h24v24h-24z",
  hexagon: "M-7.5-13h15L15 0 7.5 13h-15L-15 0z",
  vortex: "M0 1a3 3 0 0 1 0-6 6 6 0 0 1 0 12 9.5 9.5 0 0 1 0-19 13 13 0 0 1 13 13",
};

/** A goal that is printed on a classic board. A ring makes the present one stand out, and show under a robot. */
export function Chip({
  look,
  isGoal,
}: {
  look: Look & { shape: Shape };
  isGoal?: boolean;
}): JSX.Element {
  return (
    <g class={`chip ${look.colour} ${look.shape} ${isGoal ? "wanted" : ""}`}>
      {isGoal && <circle r={29} />}
      <path d={OUTLINES[look.shape]} />
      <text y={look.shape === "triangle" ? 2 : 0}>{look.letter}</text>
    </g>
  );
}

export function Goal({ look }: { look: Look }): JSX.Element {
  return (
    <g class={`goal ${look.colour}`}>
      <circle r={19} />
      <path d={STAR} transform="translate(0 1)scale(1.15)" />
      <text y={1.5}>{look.letter}</text>
    </g>
  );
}

export function Gem(): JSX.Element {
  return <path class="gem" d="M-7-9H7l5 7L0 11-12-2zM-12-2h24" />;
}

/** Both ends have one letter. One that is only a way out, or has no partner yet, is a broken ring. */
export function Portal({ number, isWayIn }: { number: number; isWayIn?: boolean }): JSX.Element {
  return (
    <g class={`portal piece-${5 + (number % 3)} ${isWayIn ? "" : "broken"}`}>
      <circle r={14} />
      <text>{String.fromCharCode("a".charCodeAt(0) + (number % 26))}</text>
    </g>
  );
}

export function Hole(): JSX.Element {
  return <circle class="hole" r={16} />;
}

/** `.` ice, `_` ground, `X` a pit or `#` an obstacle. */
export function Terrain({ symbol }: { symbol: string }): JSX.Element | null {
  if (symbol === "#") {
    return (
      <g class="obstacle">
        <rect x={-18} y={-16} width={36} height={34} rx={8} />
        <rect class="top" x={-18} y={-18} width={36} height={30} rx={8} />
      </g>
    );
  }
  if (symbol === "_") {
    return (
      <g class="ground">
        <rect x={-20} y={-20} width={40} height={40} />
        <path d="M-12-10h.1M9-13h.1M13 7h.1M-2 13h.1M-13 6h.1M1-2h.1" />
      </g>
    );
  }
  return symbol === "X" ? (
    <g class="pit">
      <rect x={-17} y={-17} width={34} height={34} rx={10} />
      <path d="M-7-7 7 7M7-7-7 7" />
    </g>
  ) : null;
}

export function Mirror({ slant, passes }: { slant: string; passes?: Look }): JSX.Element {
  return (
    <g class={`mirror ${passes?.colour ?? ""}`}>
      <path d={slant === "/" ? "M-14 14 14-14" : "M-14-14 14 14"} />
      {passes && (
        <text x={slant === "/" ? 10 : -10} y={11}>
          {passes.letter}
        </text>
      )}
    </g>
  );
}

/** One cell's picture, for a button. */
export function Swatch({ children }: { children: JSX.Element | null }): JSX.Element {
  return (
    <svg class="swatch" viewBox="-20 -20 40 40" aria-hidden="true">
      {children}
    </svg>
  );
}
