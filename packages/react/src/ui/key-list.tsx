import type { ReactElement } from 'react';
import { windowOf } from '../dom.ts';
import { phrase, useTranslate } from '../i18n/translate.ts';
import { useHasGamepad } from '../input/connected-gamepads.ts';
import { useMountedGame } from './context.ts';
import { useControls } from './controls.ts';

/** What each control does, and the ways to work it, as phrases. */
type Controls = [does: string, ...presses: string[]][];

/** The controls that all games share are added to both lists. */
interface KeyListProps {
  keys: Controls;
  /** Shown while a gamepad is connected. */
  gamepad: Controls;
  /** Leaves out undo and redo. */
  hasNoUndo?: boolean;
}

const UNDO_KEYS: Controls = [
  [phrase('Undo'), 'U', phrase('Ctrl Z')],
  [phrase('Redo'), phrase('Shift U'), phrase('Ctrl Y')],
];
const CLOCK_KEYS: Controls = [[phrase('Pause'), 'P', phrase('Esc')]];

const HINT_KEYS: Controls = [[phrase('Hint'), 'H']];
const SHARED_KEYS: Controls = [
  [phrase('Menu'), 'M'],
  [phrase('Help'), '?'],
];

const UNDO_BUTTONS: Controls = [[phrase('Undo'), 'B']];
const CLOCK_BUTTONS: Controls = [[phrase('Pause'), phrase('Start button')]];
const HINT_BUTTONS: Controls = [[phrase('Hint'), 'Y']];
const SHARED_BUTTONS: Controls = [
  [phrase('Menu'), phrase('View button')],
  [phrase('Press the marked button'), 'A'],
  [phrase('Close a sheet'), 'B'],
];

export function KeyList({ keys, gamepad, hasNoUndo }: KeyListProps): ReactElement {
  const t = useTranslate();
  const { session, root } = useMountedGame();
  const hasGamepad = useHasGamepad(windowOf(root));
  const isClocked = session.rules.tick !== undefined;
  const active = useControls();
  const offered = (clock: Controls, undo: Controls, hint: Controls): Controls => [
    ...(isClocked ? clock : active.undo && !hasNoUndo ? undo : []),
    ...(active.hint ? hint : []),
  ];

  return (
    <>
      <List
        className="gh-keys gh-for-keys"
        controls={[...keys, ...offered(CLOCK_KEYS, UNDO_KEYS, HINT_KEYS), ...SHARED_KEYS]}
      />
      {hasGamepad && (
        <>
          <h3>{t('Gamepad')}</h3>
          <List
            className="gh-keys"
            controls={[
              ...gamepad,
              ...offered(CLOCK_BUTTONS, UNDO_BUTTONS, HINT_BUTTONS),
              ...SHARED_BUTTONS,
            ]}
          />
        </>
      )}
    </>
  );
}

function List({ className, controls }: { className: string; controls: Controls }): ReactElement {
  const t = useTranslate();
  return (
    <dl className={className}>
      {controls.map(([does, ...presses]) => (
        <div key={does}>
          <dt>{t(does)}</dt>
          <dd>
            {presses.map((press) => (
              <kbd key={press}>{t(press)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
