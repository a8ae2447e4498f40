import { InputError } from '@games/core';
import { useId, useMemo, useRef, useState, type ReactElement } from 'react';
import type { AnyEventObject } from 'xstate';
import { Button } from '../../ui/button.tsx';
import { brief } from '../log/brief.ts';
import { formatNumber } from '../numbers.ts';
import { useNews, useWorkbench } from '../workbench.ts';
import { sendByHand } from './by-hand.ts';
import { offersOf } from './offers.ts';
import { readEvent } from './read-event.ts';

const MOST_MOVES = 12;

export function Send(): ReactElement {
  const { subject, journal } = useWorkbench();
  const snapshot = useNews((news) => news.snapshot);
  const { plain, drafts, moves } = useMemo(() => offersOf(subject, snapshot), [subject, snapshot]);
  const [text, setText] = useState('');
  const [answer, setAnswer] = useState<{ text: string; isFault: boolean }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();

  function send(read: () => AnyEventObject): void {
    try {
      const event = read();
      sendByHand(subject, event);
      setAnswer({ text: `Sent ${event.type}.`, isFault: false });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setAnswer({ text: error.message, isFault: true });
    }
    journal.report();
  }

  const button = (name: string, event: AnyEventObject): ReactElement => (
    <Button
      key={name}
      onClick={({ currentTarget }) => {
        send(() => event);
        // The button leaves if the machine no longer accepts its event, and the focus must not.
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
        setAnswer(undefined);
        field.current?.focus();
      }}
    >
      {`${name}…`}
    </Button>
  );
  const spacing = Math.ceil(moves.length / MOST_MOVES);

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
            button(`move ${typeof move === 'string' ? move : brief(move)}`, { type: 'move', move }),
          )}
        {spacing > 1 &&
          draft(`any of ${formatNumber(moves.length)} moves`, { type: 'move', move: moves[0] })}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          send(() => readEvent(subject, text));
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
          aria-invalid={answer?.isFault}
          aria-describedby={`${id}-answer`}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
          }}
        />
        <p id={`${id}-answer`} role="status" data-fault={answer?.isFault ? '' : undefined}>
          {answer?.text}
        </p>
        <Button primary type="submit">
          Send event
        </Button>
      </form>
    </div>
  );
}
