import type { JSX } from "preact";
import logo from "../icon.svg";
import { IceScreen } from "./ice/screen";
import { RobotsScreen } from "./robots/screen";
import { type ScreenName, screen } from "./state/link";
import { TilesScreen } from "./tiles/screen";

const SCREENS: [name: ScreenName, title: string, Screen: () => JSX.Element][] = [
  ["robots", "Ricochet Robots", RobotsScreen],
  ["ice", "Ice and slides", IceScreen],
  ["tiles", "Tiles", TilesScreen],
];

export function App(): JSX.Element {
  return (
    <>
      <header>
        <h1>
          <img src={logo} alt="" width="28" height="28" />
          Grid puzzles
        </h1>
        <nav aria-label="Puzzles">
          {SCREENS.map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={screen.value === name && "page"}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {SCREENS.map(([name, , Screen]) => screen.value === name && <Screen key={name} />)}
      <footer>
        Every answer is exact, and is worked out on your device. Ricochet Robots is a game by Alex
        Randolph. Tile faces are Fluent Emoji, © Microsoft Corporation, under the MIT licence.{" "}
        <a href="./licences.txt">All licences</a>
      </footer>
    </>
  );
}
