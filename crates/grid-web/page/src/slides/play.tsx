import type { Cell, Dir, PlayedSlide, SlideGame, SlideMove } from "grid-puzzles";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ARROW_KEYS, distance } from "../board/geometry";
import type { Gestures } from "../board/surface";
import { changed } from "../state/game";
import { usePageKeys } from "../state/keys";
import { attempt } from "../state/notice";
import type { Store } from "../state/store";
import { capitalized } from "../text";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icon";
import { look, robotAt } from "./names";
import { Robot, Swatch } from "./pieces";

export interface Play {
  /** The robot that the next move is for, unless there is no choice. */
  selected: number | undefined;
  select(robot: number): void;
  isOn: boolean;
  move(dir: Dir): void;
  gestures: Gestures;
}

/** The user's own moves, by swipe and, while `isOn`, by the arrow keys and the robots' numbers. */
export function usePlay(store: Store<SlideGame>, isOn: boolean): Play {
  const { board } = store.game;
  const { target, rules } = board.record;
  const [chosen, select] = useState<number>();
  const robot =
    chosen !== undefined && chosen < board.robots.length ? chosen : target === "any" ? 0 : target;
  const move = (dir: Dir, mover = robot): void => {
    select(mover);
    attempt(() => store.play(changed(store.game, (game) => game.play({ robot: mover, dir }))));
  };

  /** A finger need only come close. The robot that is picked comes first. */
  const near = (cell: Cell): number | undefined =>
    [robot, ...board.robots.keys()].find((it) => distance(board.robots[it] ?? cell, cell) <= 1);

  usePageKeys(({ key, ctrlKey, metaKey, altKey }) => {
    const [dir, number] = [ARROW_KEYS[key], Number(key)];
    const isRobot = number >= 1 && number <= board.robots.length;
    if (!isOn || ctrlKey || metaKey || altKey || !(dir || isRobot)) return false;
    if (dir) move(dir);
    else select(number - 1);
    return true;
  });

  return {
    selected: board.robots.length > 1 && !rules.tilt ? robot : undefined,
    select,
    isOn,
    move,
    gestures: {
      onTap: (cell: Cell) => select(robotAt(board, cell) ?? robot),
      onSwipe: (from, dir) => move(dir, robotAt(board, from) ?? near(from)),
      canDrag: (cell) => near(cell) !== undefined,
    },
  };
}

export function PlayPad({ store, play }: { store: Store<SlideGame>; play: Play }): JSX.Element {
  const { game } = store;
  return (
    <>
      {play.selected !== undefined && (
        <RobotButtons game={game} selected={play.selected} onClick={play.select} />
      )}
      <div class="row even">
        {(["left", "up", "down", "right"] as const).map((dir) => (
          <Button
            key={dir}
            icon={dir}
            label={`Move ${dir}`}
            disabled={!play.isOn}
            onClick={() => play.move(dir)}
          />
        ))}
        <Button
          icon="restart"
          label="Start again"
          disabled={!store.isPlayed}
          onClick={() => store.play(store.puzzle)}
        />
      </div>
      <MoveList game={game} moves={game.moves} />
    </>
  );
}

export function RobotButtons(props: {
  game: SlideGame;
  selected: number | undefined;
  onClick(robot: number): void;
}): JSX.Element {
  const { board } = props.game;
  return (
    <fieldset class="row even" aria-label="Robots">
      {board.robots.map((_, robot) => (
        <Button
          key={robot}
          label={capitalized(look(board, robot).name)}
          pressed={robot === props.selected}
          onClick={() => props.onClick(robot)}
        >
          <Swatch>
            <Robot look={look(board, robot)} />
          </Swatch>
        </Button>
      ))}
    </fieldset>
  );
}

/** It keeps its one line, so that nothing under it moves. */
export function MoveList({ game, moves }: { game: SlideGame; moves: SlideMove[] }): JSX.Element {
  const hasChoice = game.board.robots.length > 1 && !game.board.record.rules.tilt;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo({ left: list.current.scrollWidth }), [moves.length]);
  return (
    <ol class="moves" ref={list}>
      {moves.map(({ robot = 0, dir }, index) => {
        const { name, letter, colour } = look(game.board, robot);
        return (
          <li key={index} class={colour}>
            <span class="unseen">{hasChoice ? `${name} ${dir}` : dir}</span>
            {hasChoice && <span aria-hidden="true">{letter}</span>}
            <Icon name={dir} />
          </li>
        );
      })}
    </ol>
  );
}

/** The paths of `moves` from where the game is. */
export function pathsOf(game: SlideGame, moves: SlideMove[]): PlayedSlide[] {
  return after(game, moves).moves.slice(game.moves.length);
}

export function after(game: SlideGame, moves: SlideMove[]): SlideGame {
  return changed(game, (copy) => moves.map((move) => copy.play(move)));
}
