import type { GameProps } from '@games/react';
import { Inspector, type InspectorProps } from '@games/react/inspector';
import { useEffect, useState, type ReactElement } from 'react';
import { useSettings } from '../settings/settings.ts';

interface StatelyProps {
  /** Connects without waiting for the button. */
  wantsStately: boolean;
  /** Called with the value for the game's `inspect` prop. */
  onObserver: (observer: GameProps['inspect']) => void;
}

type InspectionProps = Pick<InspectorProps, 'actor'> & StatelyProps;

/** The built-in inspector, with a button that opens Stately's. */
export default function Inspection({ actor, ...stately }: InspectionProps): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  return (
    <Inspector actor={actor} theme={theme}>
      <StatelyButton {...stately} />
    </Inspector>
  );
}

const MESSAGES = {
  open: 'Stately’s inspector is in another window. It needs the internet.',
  blocked: 'The browser blocked the pop-up. Allow pop-ups for this page, and press the button.',
  failed: 'The link to Stately did not load. Check your connection, and reload the page.',
};

function StatelyButton({ wantsStately, onObserver }: StatelyProps): ReactElement {
  const [attempt, setAttempt] = useState(wantsStately ? 1 : 0);
  const [outcome, setOutcome] = useState<keyof typeof MESSAGES>();

  useEffect(() => {
    if (attempt === 0) return undefined;
    const connection = new AbortController();
    import('./stately.ts').then(
      ({ openStately }) => {
        if (connection.signal.aborted) return;
        const observer = openStately(connection.signal);
        onObserver(observer);
        setOutcome(observer ? 'open' : 'blocked');
      },
      () => {
        setOutcome('failed');
      },
    );
    return () => {
      connection.abort();
      onObserver(undefined);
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
