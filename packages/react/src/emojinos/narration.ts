import { rules, type Effect } from '@games/emojinos';
import { countOf } from '../shared/frame/numbers.ts';
import { watch } from '../shared/game/watch.ts';
import { together } from '../shared/listeners.ts';
import type { Desk } from './desk/desk.ts';
import { sceneNow, type Game } from './desk/game.ts';
import { sceneOf, type Scene, type Snapshot } from './desk/scene.ts';
import { verdictOf } from './modes/verdict.ts';
import { nameOf } from './names.ts';
import * as words from './words.ts';

const OPENINGS: Partial<Record<string, string>> = {
  start: 'New game.',
  load: 'Game restored.',
  undo: 'Move undone.',
  seek: 'Another moment.',
};

/** Has a screen reader say each step as it is shown, and then how the move came out. */
export function narrate(game: Game, say: (text: string) => void): () => void {
  const { actor, desk } = game;
  const stopWatching = watch(actor, (snapshot, before) => {
    const text = tell(before, snapshot, desk.getState());
    if (text) say(text);
  });
  const stopDesk = desk.subscribe((now, before) => {
    if (now.refusal && now.refusal !== before.refusal) say(now.refusal.text);
    if (now.tip && now.tip !== before.tip) say(`Hint. ${words.readAim(sceneNow(game), now)}`);
  });
  return together(stopDesk, stopWatching);
}

function tell(last: Snapshot, snapshot: Snapshot, desk: Desk): string | undefined {
  const [before, scene] = [sceneOf(last), sceneOf(snapshot)];
  const { cause, state, effects } = snapshot.context;
  const { step, phase } = scene;

  const opening = OPENINGS[cause];
  if (opening) {
    if (state === last.context.state) return undefined;
    // Each keystroke in the editor starts a game.
    if (cause === 'start' && desk.isEditing) return undefined;
    return `${opening} ${words.titleOf(scene.config)}. ${words.readBoard(scene, desk)}`;
  }
  if (step && phase === 'replaced' && (step !== before.step || before.phase !== phase)) {
    return `Step ${scene.combo}. ${words.tellStep(step)} ${countOf(step.points, 'point')}.`;
  }
  return phase === 'rest' && before.phase !== 'rest' ? sumUp(scene, effects) : undefined;
}

function sumUp(scene: Scene, effects: Effect[]): string {
  const { config, position, placement, viewer } = scene;
  const steps = effects.filter(({ type }) => type === 'rewrite').length;
  const told = effects.map((effect) => {
    switch (effect.type) {
      case 'place': {
        const who =
          config.mode === 'duel' ? `${words.playerName(config, effect.player)} placed` : 'Placed';
        const chain = steps > 0 ? countOf(steps, 'step') : 'No rule fired';
        return `${who} ${nameOf(effect.tile)} at ${words.whereIs(effect)}. ${chain}.`;
      }
      case 'halt':
        return words.tellHalt(effect);
      case 'earn':
        return `Earned ${countOf(effect.draws, 'tile')}.`;
      case 'draw':
        return placement?.player === viewer ? `Drew ${nameOf(effect.tile)}.` : '';
      case 'rewrite':
        return '';
    }
  });
  const isOver = rules.status(position) !== 'playing';
  const next = config.mode === 'duel' ? `Next: ${words.playerName(config, position.turn)}.` : '';
  const close = isOver ? verdictOf(config, position) : next;
  return [...told, words.readScores(scene), close].filter(Boolean).join(' ');
}
