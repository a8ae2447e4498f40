import { act, fireEvent, screen, within } from '@testing-library/react';
import { useState } from 'react';
import { vi } from 'vitest';
import { simulateBot } from '../runtime/simulate-bot.ts';
import { loaded, mountGame } from '../testing/mount.fixture.tsx';
import { Inspector } from './index.ts';
import { stateOf } from './macrostep.ts';

/** Mounts a game with the inspector beside it. */
export function inspect(Game, props = {}) {
  let actor;
  function Both({ isOpen = true, actors, ...rest }) {
    const [running, setRunning] = useState();
    const onActor = (next) => setRunning((actor = next));
    return (
      <>
        <Game {...rest} onActor={onActor} />
        {isOpen && <Inspector actor={running} actors={actors} />}
      </>
    );
  }
  const game = mountGame(Both, props);
  const panel = () => within(screen.getByRole('region', { name: 'Inspector' }));
  const press = (name, role = 'button') => fireEvent.click(panel().getByRole(role, { name }));
  const set = (name, value) =>
    fireEvent.change(panel().getByLabelText(name), { target: { value } });

  async function stepWhile(unit, shouldStep) {
    // A query by role takes far longer than a step.
    const button = panel().getByRole('button', { name: `Step one ${unit}` });
    for (let count = 0; shouldStep(count); count++) await act(async () => fireEvent.click(button));
  }

  return {
    ...game,
    panel,
    actor: () => actor,
    /** Starts Watch at 8×, with a bot whose worker answers at once. */
    async watch(rules, bot) {
      class BotWorker {
        answer = simulateBot(rules, bot);
        postMessage(request) {
          const data = this.answer(structuredClone(request));
          this.timer = setTimeout(() => this.onmessage({ data }));
        }
        terminate() {
          clearTimeout(this.timer);
        }
      }
      vi.stubGlobal('Worker', BotWorker);
      game.click('Watch');
      await loaded();
      for (let count = 0; count < 3; count++) game.click('Faster');
    },
    press,
    set,
    close: () => game.update({ ...props, isOpen: false }),
    open: () => game.update({ ...props, isOpen: true }),
    send: (event) => act(() => actor.send(event)),
    play: (move) => act(() => actor.send({ type: 'move', move })),
    context: () => actor.getSnapshot().context,
    where: () => stateOf(actor.getSnapshot()),
    step: (unit, times = 1) => stepWhile(unit, (count) => count < times),
    stepWhile,
    breakOn: (path) => fireEvent.click(panel().getByLabelText(`${path}: breakpoint`)),
    position: () => panel().getByLabelText('Position').textContent,
    log: () =>
      [...document.querySelectorAll('.gh-log-row > button')].map((row) =>
        row.textContent.replace(/\s+/g, ' ').trim(),
      ),
    sendJson(text) {
      press('Send', 'tab');
      set('Event as JSON', text);
      press('Send event');
      return document.querySelector('.gh-send [role=status]').textContent;
    },
  };
}
