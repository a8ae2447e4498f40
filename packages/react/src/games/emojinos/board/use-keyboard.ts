import { openCells, type Cell } from '@games/emojinos';
import {
  directionKey,
  isOnControl,
  isPlain,
  letterOf,
  phrase,
  useGameUi,
  useKeys,
  VECTORS,
  type Direction,
} from '../../../kit/index.ts';
import { sceneNow, useEmojinos, type Game } from '../desk/game.ts';
import { choicesOf, choose, heldIndex } from '../desk/holding.ts';
import { aim, place } from '../desk/placing.ts';
import { readAim, readBoard } from '../words.ts';
import { reveal } from './camera.ts';
import { isOnBoard } from './locate.ts';
import { changeView, type ViewChange } from './view.ts';

const VIEWS: Partial<Record<string, ViewChange>> = { '+': 'in', '=': 'in', '-': 'out', 0: 'fit' };
const TIMELINE: Partial<Record<string, 'step' | 'skip' | 'replay'>> = {
  n: 'step',
  x: 'skip',
  r: 'replay',
};

/** The open cell nearest to the middle of the view. */
function firstCursor(game: Game): Cell {
  const { x, y } = game.desk.getState().camera;
  const away = (cell: Cell): number => Math.hypot(cell.x - x, cell.y - y);
  const [nearest] = openCells(sceneNow(game).position).sort((a, b) => away(a) - away(b));
  return nearest ?? { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

function moveCursor(game: Game, direction?: Direction): void {
  const { cursor, camera } = game.desk.getState();
  const [dx, dy] = direction ? VECTORS[direction] : [0, 0];
  const next = cursor ? { x: cursor.x + dx, y: cursor.y + dy } : firstCursor(game);
  if (!isOnBoard(game, next)) {
    game.desk.setState({ refusal: { text: phrase('The fence is there.'), cell: cursor } });
    return;
  }
  aim(game, next);
  if (!sceneNow(game).position.fence) game.desk.setState({ camera: reveal(camera, [next]) });
}

/** Takes up the next tile on one side, going round at the ends. */
function chooseBeside(game: Game, side: 1 | -1): void {
  const [scene, desk] = [sceneNow(game), game.desk.getState()];
  const held = choicesOf(scene, desk).flatMap((tile, index) => (tile === null ? [] : index));
  choose(game, held.at((held.indexOf(heldIndex(scene, desk)) + side) % held.length) ?? 0);
}

export function useKeyboard(): void {
  const game = useEmojinos();
  const { say, t, focusPlay } = useGameUi();
  const { actor, desk } = game;

  /** Does something to the aim, and says what it is then. */
  const aiming = (change: () => void) => (): void => {
    const { refusal } = desk.getState();
    focusPlay();
    change();
    const now = desk.getState();
    if (!now.refusal || now.refusal === refusal) say(readAim(t, sceneNow(game), now));
  };

  function handKey(event: KeyboardEvent): (() => void) | undefined {
    const direction = directionKey(event);
    // Digits and the two beside W go by position, as WASD does.
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    const side = { KeyQ: -1 as const, KeyE: 1 as const }[event.code];
    if (!direction && !digit && !side) return undefined;
    return aiming(() => {
      if (direction) moveCursor(game, direction);
      else if (side) chooseBeside(game, side);
      else choose(game, Number(digit) - 1);
    });
  }

  function placeKey({ key, repeat }: KeyboardEvent): (() => void) | undefined {
    const { cursor } = desk.getState();
    if (key !== 'Enter' && key !== ' ') return undefined;
    if (!cursor) return aiming(moveCursor.bind(null, game, undefined));
    return () => {
      if (!repeat) place(game, cursor);
    };
  }

  function letterKey(letter = ''): (() => void) | undefined {
    const isPaused = actor.getSnapshot().matches('paused');
    const type = TIMELINE[letter];
    const view = VIEWS[letter];
    if (!type && !view && letter !== 'b' && letter !== 'p') return undefined;
    return () => {
      if (type) actor.send({ type });
      else if (letter === 'p') game.setPaused(!isPaused);
      else if (view) changeView(game, view);
      else say(readBoard(t, sceneNow(game), desk.getState()));
    };
  }

  useKeys((event) => {
    const isOnList = event.target instanceof Element && event.target.matches('[data-scrolls]');
    // A list that scrolls needs the arrows.
    if (!isPlain(event) || isOnList) return undefined;
    const isSandbox = sceneNow(game).config.mode === 'sandbox';
    if (actor.getSnapshot().matches('game-over') && !isSandbox) return letterKey(letterOf(event));
    return (
      handKey(event) ??
      (isOnControl(event) ? undefined : placeKey(event)) ??
      letterKey(letterOf(event))
    );
  });
}
