import { InputError } from '@games/core';
import { useId, useMemo, useRef, useState, type ReactElement } from 'react';
import type { AnyEventObject } from 'xstate';
import { Button } from '../../ui/button.tsx';
import { useInspector, useLogState } from '../context.ts';
import { formatNumber, preview } from '../format.ts';
import { acceptedEvents, parseEvent, sendEvent } from './events.ts';

const MAX_MOVE_BUTTONS = 12;

export function Send(): ReactElement {
  const { game, log } = useInspector();
  const snapshot = useLogState((state) => state.snapshot);
  const { plain, drafts, moves } = useMemo(() => acceptedEvents(game, snapshot), [game, snapshot]);
  const [text, setText] = useState('');
  const [result, setResult] = useState<{ text: string; isError: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();

  function send(read: () => AnyEventObject): void {
    try {
      const event = read();
      sendEvent(game, event);
      setResult({ text: `Sent ${event.type}.`, isError: false });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setResult({ text: error.message, isError: true });
    }
    log.flush();
  }

  const button = (name: string, event: AnyEventObject): ReactElement => (
    <Button
      key={name}
      onClick={({ currentTarget }) => {
        send(() => event);
        // The button is removed if the machine no longer accepts its event, and would lose the focus.
        queueMicrotask(() => {
          if (!currentTarget.isConnected) heading.current?.focus({ preventScroll: true });
        });
      }}
    >
      {name}
    </Button>
  );
  const draft = (name: string, event: AnyEventObject): ReactElement => (
    <Button
      key={name}
      title="Writes it below, to be changed and sent"
      onClick={() => {
        setText(JSON.stringify(event));
        setResult(undefined);
        field.current?.focus();
      }}
    >
      {`${name}…`}
    </Button>
  );
  const spacing = Math.ceil(moves.length / MAX_MOVE_BUTTONS);

  return (
    <div className="gh-send">
      <h3 ref={heading} tabIndex={-1}>
        Accepted now
      </h3>
      <div className="gh-send-events">
        {plain.map((event) => button(event.type, event))}
        {drafts.map((event) => draft(event.type, event))}
      </div>
      <div className="gh-send-events">
        {moves
          .filter((_, index) => index % spacing === 0)
          .map((move) =>
            button(`move ${typeof move === 'string' ? move : preview(move)}`, {
              type: 'move',
              move,
            }),
          )}
        {spacing > 1 &&
          draft(`any of ${formatNumber(moves.length)} moves`, { type: 'move', move: moves[0] })}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send(() => parseEvent(game, text));
        }}
      >
        <label htmlFor={id}>Event as JSON</label>
        <textarea
          ref={field}
          id={id}
          className="gh-field"
          rows={3}
          placeholder='{"type": "undo"}'
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={result?.isError}
          aria-describedby={`${id}-result`}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
          }}
        />
        <p id={`${id}-result`} role="status" data-fault={result?.isError ? '' : undefined}>
          {result?.text}
        </p>
        <Button primary type="submit">
          Send event
        </Button>
      </form>
    </div>
  );
}
