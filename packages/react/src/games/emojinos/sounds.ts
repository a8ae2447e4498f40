// The sounds imitate tiles on a table, leaves, a thumb piano and a bird.
import { rules, type machine } from '@games/emojinos';
import {
  combineCleanups,
  delayed,
  listenTo,
  LOSS_VIBRATION,
  rise,
  tune,
  WIN_VIBRATION,
  type Note,
  type PlaySound,
  type RunningGame,
  type Sound,
} from '../../kit/index.ts';
import type { EmojinosController } from './controller.ts';
import { onRefusal } from './ui-store.ts';
import { isAgainstBot, viewOf, type Snapshot, type ViewState } from './view-state.ts';

const F3 = 174.61;
const MAX_COMBO_PITCH = 12;
/** From this step of a chain on, the bird joins in. */
const BIRD_FROM = 3;

function pluck(step: number, length = 420, gain = 0.19): Note[] {
  const pitch = rise(F3, step);
  return [
    { wave: 'triangle', pitch, length, gain },
    { wave: 'sine', pitch: pitch * 2, length: length / 2, gain: gain / 3 },
  ];
}

const chirps = (pitch: number): Note[] =>
  tune([1, 1.12], 85, (lift) => [
    {
      wave: 'sine',
      pitch: pitch * lift,
      to: pitch * lift * 1.5,
      attack: 18,
      length: 75,
      gain: 0.05,
    },
  ]);

const knock = (pitch: number, gain: number): Note[] => [
  { wave: 'sine', pitch, to: pitch * 0.65, length: 85, gain },
  { wave: 'noise', pitch: pitch * 5, length: 28, gain: gain / 2.5 },
];

export const PLACE: Sound = {
  name: 'place',
  notes: [...knock(380, 0.22), ...delayed(55, knock(460, 0.08))],
  vibration: 10,
};

export const RUSTLE: Sound = {
  name: 'rustle',
  notes: [{ wave: 'noise', pitch: 3000, to: 5200, attack: 70, length: 240, gain: 0.04 }],
};

export const REFUSAL: Sound = {
  name: 'refusal',
  notes: tune([230, 185], 90, (pitch) => knock(pitch, 0.17)),
  vibration: 15,
};

/** @param combo The step's place in its chain, from 1. */
export function bloom(combo: number): Sound {
  const height = Math.min(combo, MAX_COMBO_PITCH);
  const bird = combo < BIRD_FROM ? [] : delayed(110, chirps(1900 + 90 * height));
  const notes = [...pluck(height + 4), ...delayed(60, pluck(height + 7, 340, 0.1)), ...bird];
  return { name: 'bloom', notes, vibration: 6 + height };
}

export const HARVEST: Sound = {
  name: 'harvest',
  notes: tune([13, 15, 17], 50, (step) => pluck(step, 240, 0.1)),
};

export const HALT: Sound = {
  name: 'halt',
  notes: [{ wave: 'triangle', pitch: 392, to: 185, length: 420, gain: 0.18 }],
  vibration: 30,
};

export const WIN: Sound = {
  name: 'win',
  notes: [
    ...tune([5, 7, 8, 10, 9, 12, 15], 105, (step) => pluck(step, step === 15 ? 900 : 420)),
    ...tune([2500, 2900], 260, (pitch) => delayed(780, chirps(pitch))),
  ],
  vibration: WIN_VIBRATION,
};

export const LOSS: Sound = {
  name: 'loss',
  notes: [
    ...tune([9, 7, 6, 4], 200, (step) => pluck(step, step === 4 ? 800 : 450)),
    { wave: 'noise', pitch: 2400, to: 700, at: 300, attack: 300, length: 1000, gain: 0.03 },
  ],
  vibration: LOSS_VIBRATION,
};

const CUES = { edit: PLACE, proven: HARVEST, unproven: HALT };

function endSound({ config, position }: ViewState): Sound {
  // Between two people, one of them has won.
  const isWon = config.mode === 'duel' && !isAgainstBot(config);
  return isWon || rules.status(position) === 'won' ? WIN : LOSS;
}

/** The sound of the phase that has just begun. Skipped steps make none. */
function soundOf(snapshot: Snapshot, last: Snapshot): Sound | undefined {
  const [view, before] = [viewOf(snapshot), viewOf(last)];
  const { phase, step, placement } = view;
  // Not `endShown`, since the end also sounds after the last chain is replayed. A game that is
  // opened at its end has no effects.
  if (snapshot.matches('game-over') && snapshot.context.effects.length > 0) {
    return last.matches('game-over') ? undefined : endSound(view);
  }
  if (phase === before.phase && step === before.step && placement === before.placement) {
    return undefined;
  }
  if (phase === 'placing') return PLACE;
  if (phase === 'matched') return RUSTLE;
  if (phase === 'replaced') return bloom(view.combo);
  if (view.halt) return HALT;
  return snapshot.context.effects.some(({ type }) => type === 'earn') ? HARVEST : undefined;
}

export function playSounds(
  { session: { actor }, controller: { store } }: RunningGame<typeof machine, EmojinosController>,
  play: PlaySound,
): () => void {
  return combineCleanups(
    listenTo(actor, {
      snapshot(snapshot, before) {
        const sound = soundOf(snapshot, before);
        if (sound) play(sound);
      },
    }),
    onRefusal(store, () => {
      play(REFUSAL);
    }),
    store.subscribe(({ cue }, before) => {
      if (cue && cue !== before.cue) play(CUES[cue.name]);
    }),
  );
}
