import type { GameEvent } from '@games/core';
import { useContext, type ButtonHTMLAttributes, type ReactElement } from 'react';
import { phrase } from '../i18n/translate.ts';
import { sendWhenPrepared } from '../runtime/preparation.ts';
import { ConfirmHelpContext, useGameUi, useMountedGame } from './context.ts';
import { useControls } from './controls.ts';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  primary?: boolean;
  /** Drawn with no box, for what is seldom needed. */
  quiet?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { icon, primary, quiet, className, children, ...rest } = props;
  const classes = ['gh-button', primary && 'gh-primary', quiet && 'gh-quiet', className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      onKeyDown={(event) => {
        // A key held since before the button had the focus must not press it.
        if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** Gives the focus back to the board after a press, so that Space does not press the button again. */
export function ActionButton({
  onPress,
  ...rest
}: ButtonProps & { onPress: () => void }): ReactElement {
  const { focusPlay } = useGameUi();
  const press = (): void => {
    onPress();
    focusPlay();
  };
  return <Button {...rest} onClick={press} />;
}

/** Returns a function that sends the player's event to the game. Taking a move back is help. */
export function useSend(): (event: GameEvent) => void {
  const { session } = useMountedGame();
  const { rules, actor } = session;
  const confirmHelp = useContext(ConfirmHelpContext);
  return (event) => {
    const { record, abandoned } = actor.getSnapshot().context;
    const send = (): void => {
      if (event.type === 'restart') session.start(event);
      else sendWhenPrepared(actor, event);
    };
    const isHelp = event.type === 'undo' && !rules.tick && !abandoned && record.moves.length > 0;
    if (isHelp) confirmHelp(phrase('Undo'), send);
    else send();
  };
}

/** Sends an event to the game. It is not shown if the app has switched that off. */
export function EventButton(props: ButtonProps & { event: GameEvent }): ReactElement | null {
  const { event, ...rest } = props;
  const send = useSend();
  const { undo, newGame } = useControls();
  const isOn: Partial<Record<GameEvent['type'], boolean>> = { undo, redo: undo, restart: newGame };
  if (isOn[event.type] === false) return null;
  return <ActionButton {...rest} onPress={send.bind(null, event)} />;
}

// Strokes on a 24-unit square.
const PATHS = {
  undo: 'M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5 5 0 0 1 0 10h-3',
  redo: 'M15.5 5 20 9.5 15.5 14M19.5 9.5H10a5 5 0 0 0 0 10h3',
  plus: 'M12 5.5v13M5.5 12h13',
  menu: 'M4.5 7h15m-15 5h15m-15 5h15',
  close: 'm6.5 6.5 11 11m0-11-11 11',
  grid: 'M4.5 4.5h6v6h-6zm9 0h6v6h-6zm-9 9h6v6h-6zm9 0h6v6h-6z',
  cup: 'M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4c0 3 1.2 4.6 3.7 5M16.5 6.5H20c0 3-1.2 4.6-3.7 5M12 14.5v5m-3.5 0h7',
  eye: 'M2.5 12C5 7.5 8.2 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.7 6.5-9.5 6.5s-7-2-9.5-6.5M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  help: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.6 9.8a2.4 2.4 0 1 1 3.7 2c-.8.5-1.3.9-1.3 1.6m0 3.1v.1',
  pause: 'M8.5 5.5v13m7-13v13',
  play: 'M8 5.5v13l10.5-6.5z',
  step: 'M6 6v12l8.5-6zm12 0v12',
  skip: 'm4.5 7 5.5 5-5.5 5M11 7l5.5 5-5.5 5m8.5-10v10',
  again: 'M5 4.5v4.5h4.5M5.3 9A7.5 7.5 0 1 1 4.5 12.5',
  pace: 'M5 18a8.5 8.5 0 1 1 14 0m-7-5 3.5-4',
  list: 'M9.5 6.5h10m-10 5.5h10m-10 5.5h10M4.5 6.5h.1m-.1 5.5h.1m-.1 5.5h.1',
  bulb: 'M9.5 20.5h5M9.5 17c0-3-3.5-3.5-3.5-7.5a6 6 0 0 1 12 0c0 4-3.5 4.5-3.5 7.5z',
  bot: 'M7 8.5h10a2.5 2.5 0 0 1 2.5 2.5v6a2.5 2.5 0 0 1-2.5 2.5H7A2.5 2.5 0 0 1 4.5 17v-6A2.5 2.5 0 0 1 7 8.5m5 0v-4M9.5 13v2m5-2v2',
  pencil: 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5',
  brush: 'M20 4 11.5 13M4 20c2-1 1-3 2.5-4.5a2.8 2.8 0 0 1 4 4C9 21 6.5 20.5 4 20',
  minus: 'M5.5 12h13',
  fit: 'M4.5 9V4.5H9m6 0h4.5V9m0 6v4.5H15m-6 0H4.5V15',
  up: 'm6.5 14.5 5.5-5.5 5.5 5.5',
  down: 'm6.5 9.5 5.5 5.5 5.5-5.5',
  trackpad:
    'M5.5 5h13a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-13a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M8 12h8m-2.5-2.5L16 12l-2.5 2.5',
};

export type IconName = keyof typeof PATHS;

function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="gh-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
