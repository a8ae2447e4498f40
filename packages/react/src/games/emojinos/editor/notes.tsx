import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button, listenTo, useGameUi, useTranslate } from '../../../kit/index.ts';
import { useEmojinos, useUiStore } from '../controller.ts';
import { OWN_SANDBOX } from '../modes/modes.ts';
import { sandboxOf } from '../sandbox.tsx';
import { useDraft, type Replaced } from './use-draft.ts';
import { boardOrFirst, useWork, type SandboxProps } from './work.ts';

/** Says what the board does not show: that typed rules are not in play, or that this is a copy. */
export default function SandboxNotes({ config, saveAs }: SandboxProps): ReactElement | undefined {
  const t = useTranslate();
  const { actor, store } = useEmojinos();
  const { focusPlay } = useGameUi();
  const isEditing = useUiStore((ui) => ui.isEditing);
  const { text, errors, original, replace } = useDraft(config);
  const [note, setNote] = useState<'copy' | Replaced | undefined>(() => {
    const { record } = actor.getSnapshot().context;
    const isOwn = config === OWN_SANDBOX || saveAs !== undefined;
    const isAsGiven = text === original.text && sandboxOf(record.config).board === original.board;
    return isOwn || (isAsGiven && record.moves.length === 0) ? undefined : 'copy';
  });
  useSetAsideWhenLeft(config);

  const dismiss = (): void => {
    setNote(undefined);
  };
  // Whoever plays on has chosen, and needs the board.
  useEffect(() => listenTo(actor, { moved: dismiss, replaced: dismiss }), [actor]);

  function swap(): void {
    if (note === 'copy') {
      setNote(replace(original));
    } else {
      note?.takeBack();
      setNote('copy');
    }
    focusPlay();
  }

  if (isEditing) return undefined;
  return (
    <div className="gh-emo-notes">
      {note && (
        <div className="gh-notice" role="note">
          <p>
            {note === 'copy'
              ? t('This is your changed copy.')
              : note.isStored
                ? t('This is the original. Your copy is under Earlier work.')
                : t('This is the original. Your copy could not be stored.')}
          </p>
          <Button onClick={swap}>
            {note === 'copy' ? t('Open the original') : t('Back to my copy')}
          </Button>
          <Button
            quiet
            icon="close"
            aria-label={t('Dismiss')}
            onClick={() => {
              dismiss();
              focusPlay();
            }}
          />
        </div>
      )}
      {errors.length > 0 && (
        <div className="gh-notice" role="note">
          <p>
            {t('Your rules have {count} [error|errors], so the last good ones are in play.', {
              count: errors.length,
            })}
          </p>
          <Button
            onClick={() => {
              store.setState({ isEditing: true });
            }}
          >
            {t('Mend')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** `New game`, undo and redo replace work too, and the way back ends at the next move or a reload. */
function useSetAsideWhenLeft(config: SandboxProps['config']): void {
  const { actor } = useEmojinos();
  const { textOf, setAside } = useWork(config);
  /** The text that the last undo or redo brought. */
  const arrived = useRef<string>(undefined);

  useEffect(() =>
    listenTo(actor, {
      snapshot({ context: now }, { context: before }) {
        const isNewGame = now.record.seed !== before.record.seed;
        const isUndoOrRedo =
          now.cause === 'load' && now.edits !== before.edits && now.state !== before.state;
        if (!isNewGame && !isUndoOrRedo) return;

        const [text, next] = [textOf(before.record.config), textOf(now.record.config)];
        // Of a run of undos only the first counts: it leaves the most complete text.
        const isTextLeft = text !== next && text !== arrived.current;
        if (text !== next) arrived.current = next;
        if (isNewGame && before.record.moves.length > 0) {
          setAside({ text, board: boardOrFirst(before.state, before.record.config) });
        } else if (isTextLeft) {
          setAside({ text });
        }
      },
    }),
  );
}
