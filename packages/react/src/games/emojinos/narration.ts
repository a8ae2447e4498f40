import { rules, type Effect } from '@games/emojinos';
import {
  combineCleanups,
  listenTo,
  REPLACED_PHRASES,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import type { Desk } from './desk/desk.ts';
import type { Game } from './desk/game.ts';
import { sceneOf, type Scene, type Snapshot } from './desk/scene.ts';
import { verdictOf } from './modes/verdict.ts';
import { nameOf } from './names.ts';
import * as words from './words.ts';

/** Has a screen reader say each step as it is shown, and then how the move came out. */
export function narrate({ controller }: { controller: Game }, { say, t }: Speech): () => void {
  const { actor, desk } = controller;
  /** What replaced the board, until the desk has followed and the board can be read. */
  let opening: keyof typeof REPLACED_PHRASES | undefined;
  const stopWatching = listenTo(actor, {
    replaced: ({ cause }) => (opening = cause),
    snapshot(snapshot, before) {
      const text = opening
        ? readOpening(t, opening, sceneOf(snapshot), desk.getState())
        : tell(t, before, snapshot);
      opening = undefined;
      if (text) say(text);
    },
  });
  const stopDesk = desk.subscribe((now, before) => {
    if (now.refusal && now.refusal !== before.refusal) say(t(now.refusal.text));
  });
  return combineCleanups(stopDesk, stopWatching);
}

function readOpening(
  t: Translate,
  cause: keyof typeof REPLACED_PHRASES,
  scene: Scene,
  desk: Desk,
): string | undefined {
  // Each keystroke in the editor starts a game.
  if (cause === 'start' && desk.isEditing) return undefined;
  return `${t(REPLACED_PHRASES[cause])} ${words.titleOf(t, scene.config)}. ${words.readBoard(t, scene, desk)}`;
}

function tell(t: Translate, last: Snapshot, snapshot: Snapshot): string | undefined {
  const [before, scene] = [sceneOf(last), sceneOf(snapshot)];
  const { effects } = snapshot.context;
  const { step, phase } = scene;
  if (step && phase === 'replaced' && (step !== before.step || before.phase !== phase)) {
    return t('Step {number}. {story} {count} [point|points].', {
      number: scene.combo,
      story: words.tellStep(t, step),
      count: step.points,
    });
  }
  return phase === 'rest' && before.phase !== 'rest' ? sumUp(t, scene, effects) : undefined;
}

function sumUp(t: Translate, scene: Scene, effects: Effect[]): string {
  const { config, position, placement, viewer } = scene;
  const steps = effects.filter(({ type }) => type === 'rewrite').length;
  const told = effects.map((effect) => {
    switch (effect.type) {
      case 'place': {
        const values = {
          player: words.playerName(t, config, effect.player),
          tile: nameOf(t, effect.tile),
          place: words.whereIs(t, effect),
        };
        const placed =
          config.mode === 'duel'
            ? t('{player} placed {tile} at {place}.', values)
            : t('Placed {tile} at {place}.', values);
        return `${placed} ${steps > 0 ? t('{count} [step|steps].', { count: steps }) : t('No rule fired.')}`;
      }
      case 'halt':
        return words.tellHalt(t, effect);
      case 'earn':
        return t('Earned {count} [tile|tiles].', { count: effect.draws });
      case 'draw':
        return placement?.player === viewer
          ? t('Drew {tile}.', { tile: nameOf(t, effect.tile) })
          : '';
      case 'rewrite':
        return '';
    }
  });
  const isOver = rules.status(position) !== 'playing';
  const next =
    config.mode === 'duel'
      ? t('Next: {player}.', { player: words.playerName(t, config, position.turn) })
      : '';
  const close = isOver ? verdictOf(t, config, position) : next;
  return [...told, words.readScores(t, scene), close].filter(Boolean).join(' ');
}
