import type { GameProps } from '@games/react';
import { Inspector, inspectSession, type InspectorProps } from '@games/react/inspector';
import { useEffect, useState, type ReactElement } from 'react';
import { getOutbox } from '../scores/outbox.ts';
import { useSettings } from '../settings/settings.ts';

interface InspectionProps extends Pick<InspectorProps, 'actor'> {
  /** Connects without waiting for the button. */
  wantsStately: boolean;
  /** Called with the value for the game's `inspect` prop. */
  onObserver: (observer: GameProps['inspect']) => void;
}

const HUB_ACTORS = [getOutbox()];

/** The built-in inspector, with a button that opens Stately's. */
export default function Inspection(props: InspectionProps): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  return (
    <Inspector actor={props.actor} actors={HUB_ACTORS} theme={theme}>
      <StatelyButton {...props} />
    </Inspector>
  );
}

const MESSAGES = {
  open: 'Stately’s inspector is in another window. It needs the internet.',
  blocked: 'The browser blocked the pop-up. Allow pop-ups for this page, and press the button.',
  failed: 'The link to Stately did not load. Check your connection, and reload the page.',
};

function StatelyButton({ actor, wantsStately, onObserver }: InspectionProps): ReactElement {
  const [attempt, setAttempt] = useState(wantsStately ? 1 : 0);
  const [outcome, setOutcome] = useState<keyof typeof MESSAGES>();
  const [stately, setStately] = useState<{ observer: GameProps['inspect'] }>();

  useEffect(
    () => actor && stately?.observer && inspectSession(actor, stately.observer, HUB_ACTORS),
    [actor, stately],
  );

  useEffect(() => {
    if (attempt === 0) return undefined;
    const connection = new AbortController();
    import('./stately.ts').then(
      ({ openStately }) => {
        if (connection.signal.aborted) return;
        const observer = openStately(connection.signal);
        onObserver(observer);
        setStately({ observer });
        setOutcome(observer ? 'open' : 'blocked');
      },
      () => {
        setOutcome('failed');
      },
    );
    return () => {
      connection.abort();
      onObserver(undefined);
      setStately(undefined);
    };
  }, [attempt, onObserver]);

  return (
    <>
      <button
        type="button"
        className="gh-button"
        onClick={() => {
          setAttempt(attempt + 1);
        }}
      >
        Open in Stately
      </button>
      <p role="status">{outcome && MESSAGES[outcome]}</p>
    </>
  );
}
