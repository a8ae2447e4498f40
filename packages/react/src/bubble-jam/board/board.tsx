import { useSelector } from '@xstate/react';
import { useId, useMemo, useRef, type ReactElement } from 'react';
import { Canvas } from '../../shared/canvas/canvas.tsx';
import { useTable } from '../../shared/frame/table.ts';
import { hasBegun } from '../../shared/game/ticker.ts';
import { useArcade } from '../../shared/use-arcade.ts';
import { useLayoutEffect } from '../../shared/use-layout-effect.ts';
import { useWords } from '../../shared/words/use-words.ts';
import type { Gunner } from '../controls/gunner.ts';
import { followPointer } from '../controls/pointer.ts';
import { isInDanger } from '../danger.ts';
import { narrate } from '../narration.ts';
import type { JamProps } from '../session.ts';
import { Banner } from './banner.tsx';
import { FieldScene } from './scene.ts';
import { StartPanel } from './start-panel.tsx';

const loadArcade = () => import('../arcade.ts');

export function Board({ session, gunner }: JamProps & { gunner: Gunner }): ReactElement {
  const t = useWords();
  const { root, speech } = useTable();
  useLayoutEffect(() => narrate(session, speech.getState()), [session, speech]);
  useArcade(loadArcade, gunner);
  const scene = useMemo(() => new FieldScene(session, gunner), [session, gunner]);
  const isWaiting = useSelector(
    session.actor,
    (snapshot) => snapshot.matches('idle') && !hasBegun(snapshot),
  );
  const isUrgent = useSelector(session.actor, ({ context }) => isInDanger(context.state));
  const field = useRef<HTMLDivElement>(null);
  const instructions = useId();
  useLayoutEffect(
    () => (root && field.current ? followPointer(root, field.current, gunner) : undefined),
    [root, gunner],
  );

  return (
    <>
      <div
        ref={field}
        className="gh-on-canvas gh-jam-field"
        role="img"
        aria-label={t('Field, with the cannon in the middle')}
        aria-describedby={instructions}
        tabIndex={0}
        data-urgent={isUrgent || undefined}
      >
        <Canvas scene={scene} />
      </div>
      <Banner session={session} />
      {isWaiting && <StartPanel session={session} />}
      <p id={instructions} hidden>
        {t('Left and right aim, Space fires and down swaps. B reads the chain, and P pauses.')}
      </p>
    </>
  );
}
