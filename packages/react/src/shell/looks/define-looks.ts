// What a game's looks are, and how the chosen ones are put on the game.
import type { ComponentType } from 'react';
import { windowOf } from '../../dom.ts';
import { combineCleanups, listen } from '../../listeners.ts';
import type { ScoreEntry } from '../../storage/scores.ts';
import type { BoardProps } from '../props.ts';

/** The id of a look, by its group's id. */
export type Choice = Partial<Record<string, string>>;

export interface Look {
  id: string;
  /** A phrase. */
  name: string;
  /** Its place on the ladder of costs that all games share, from 1 to 7. Without it, it is free. */
  tier?: number;
  /** What `useLook` gives the game, to draw. */
  art?: unknown;
  /** CSS custom properties for the game's root, which also gets `data-look-GROUP="ID"`. */
  style?: Record<`--look-${string}`, string>;
}

/** Looks of which the player has one at a time, such as the characters. */
export interface LookGroup {
  id: string;
  /** A phrase. */
  name: string;
  /** The first is the standard one, whose `art` and `style` are only for its preview. */
  looks: [Look, ...Look[]];
  /** It is shown inside an element that has the look's `style`. */
  Preview: ComponentType<{ art: never; isChosen: boolean; props: never }>;
}

interface Showing {
  root: HTMLElement | null;
  choice: Choice;
  contrast: BoardProps['contrast'];
  replaced: string | undefined;
  setArt: (art: object) => void;
}

export interface Looks {
  groups: LookGroup[];
  /** Puts the chosen looks on a game. Returns a function that takes their styles off. */
  show: (showing: Showing) => () => void;
}

/** The `looks` of a game's definition. */
export interface LookSource<Props = BoardProps> {
  /** Fetches a module whose default export is from `defineLooks`. */
  load: () => Promise<{ default: Looks }>;
  /** Whether `Look` is in the menu. By default, if the game has a `storageKey`. */
  isOffered?: (props: Props) => boolean;
  /** The id of the group that the app's own art takes the place of, if any. */
  replacedBy?: (props: Props) => string | undefined;
  /** Fetches the code that finds the medals which the game's score lists show. */
  findMedals?: () => Promise<{ default: FindMedals }>;
}

/**
 * Calls `onMedal` for each listed game that won one. Returns a function that stops looking.
 *
 * @param uncounted Lists a board's unassisted wins that have no medal yet.
 */
export type FindMedals = (
  uncounted: (board: string) => ScoreEntry[],
  onMedal: (seed: string) => void,
) => () => void;

export interface LookProps {
  source: LookSource;
  props: BoardProps;
}

export const chosenIn = ({ id, looks }: LookGroup, choice: Choice): Look =>
  looks.find((look) => look.id === choice[id]) ?? looks[0];

export function defineLooks(...groups: LookGroup[]): Looks {
  function show({ root, choice, contrast = 'system', replaced, setArt }: Showing): () => void {
    const chosen = groups
      .map((group) => [group, chosenIn(group, choice)] as const)
      .filter(([group, look]) => group.id !== replaced && look !== group.looks[0]);
    setArt(Object.fromEntries(chosen.map(([{ id }, { art }]) => [id, art])));

    function setStyles(isOn: boolean): void {
      for (const [group, { id, style = {} }] of chosen) {
        if (isOn) root?.setAttribute(`data-look-${group.id}`, id);
        else root?.removeAttribute(`data-look-${group.id}`);
        for (const [name, value] of Object.entries<string>(style)) {
          root?.style.setProperty(name, isOn ? value : null);
        }
      }
    }

    // High contrast has colours of its own. A simulated DOM has no `matchMedia`.
    const system = (windowOf(root) as Partial<Window>).matchMedia?.('(prefers-contrast: more)');
    function change(): void {
      setStyles(contrast === 'system' ? !system?.matches : contrast !== 'high');
    }
    change();
    return combineCleanups(listen(system ?? null, { change }), () => {
      setStyles(false);
    });
  }
  return { groups, show };
}
