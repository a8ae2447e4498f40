import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { ActorRefFrom, AnyStateMachine, SnapshotFrom } from 'xstate';
import { closest, isWithin, targetOf, windowOf } from '../dom.ts';
import { useLatest, useSelector } from '../hooks.ts';
import { phrase, useTranslate } from '../i18n/translate.ts';
import { isOnControl, isPlain } from '../input/keys.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { createBotClient } from '../runtime/bot-client.ts';
import { botMachine } from '../runtime/bot.ts';
import { percentOf, useExpert } from '../runtime/expert.ts';
import type { Session } from '../runtime/session.ts';
import type { BotAnswer } from '../runtime/simulate-bot.ts';
import { useSessionChild } from '../runtime/use-session-child.ts';
import { gameDigest, isHelped, isWatched } from '../storage/assistance.ts';
import type { BotTask } from '../ui/actions.tsx';
import { Button } from '../ui/button.tsx';
import { useGameUi, useMountedGame, useOverlayFocus, useRootAttribute } from '../ui/context.ts';
import { useControls } from '../ui/controls.ts';
import { NOT_LOADED } from '../ui/errors.tsx';
import { SpeedPicker } from '../ui/fields.tsx';
import type { AnyPartProps, BotDefinition } from './definition.ts';

type AnyBot = BotDefinition<AnyStateMachine, unknown>;
type BotActor = ActorRefFrom<typeof botMachine>;

export interface BotPanelProps {
  game: AnyPartProps;
  /** What the player has just asked for. */
  task: BotTask | undefined;
  onSent: () => void;
}

/** Runs a game's bot, and shows its hint or the bar for watching it. */
export function BotPanel(props: BotPanelProps & { definition: AnyBot }): ReactElement | null {
  const { definition, game, task, onSent } = props;
  const t = useTranslate();
  const { session } = useMountedGame();
  const latest = useLatest(game.props);
  const expert = useExpert(session, game.props.expert);
  const fetched = useSelector(expert, percentOf);
  const input = useMemo(
    () => ({ client: createBotClient(session, definition) }),
    [session, definition],
  );
  const bot = useSessionChild(session, botMachine, input);
  const isHinting = useSelector(bot, (snapshot) => snapshot?.matches('hinting'));
  const isWatching = useSelector(bot, (snapshot) => snapshot?.matches('watching'));
  useRootAttribute('data-bot', isHinting ? 'hinting' : isWatching ? 'watching' : undefined);

  useEffect(() => {
    const subscription = bot?.on('*', (event) => {
      if (event.type === 'helped') rememberHelp(session, event.hasPlayed);
      else session.notices.getState().notify((t) => t(NOT_LOADED));
    });
    return () => subscription?.unsubscribe();
  }, [session, bot]);

  useEffect(() => {
    if (!bot || !task) return;
    if (task === 'resume-and-hint') session.setPaused(false);
    bot.send({ type: task === 'watch' ? 'watch' : 'hint' });
    onSent();
    if (task === 'watch') latest.current.onEvent?.({ type: 'watch' });
  }, [session, bot, task, onSent, latest]);

  // With no network it fails at once, and that should not flash by.
  const progress = fetched ? t('Fetching the expert… {percent}%', { percent: fetched }) : undefined;
  if (bot && isHinting) return <BotHint {...{ bot, definition, game, progress }} />;
  return bot && isWatching ? <WatchBar {...{ bot, progress }} /> : null;
}

const GAMES_REMEMBERED = 500;

/** So that the help stays with the game through a retry or a reload. */
function rememberHelp({ rules, actor, assistance }: Session, hasPlayed: boolean): void {
  const record = { ...actor.getSnapshot().context.record, assisted: true as const };
  const add = (list: string[], digest: string): string[] =>
    [...list, digest].slice(-GAMES_REMEMBERED);
  const startOf = (seed: string): string =>
    JSON.stringify(rules.start(record.config, seed, record.version));

  assistance.getState().update((known) => {
    let next = known;
    if (!isHelped(known, record)) {
      const seed = startOf('a') === startOf('b') ? null : record.seed;
      next = { ...next, helped: add(known.helped, gameDigest(record, seed)) };
    }
    if (hasPlayed && !isWatched(known, record)) {
      next = { ...next, watched: add(known.watched, gameDigest(record)) };
    }
    return next;
  });
}

interface TipProps {
  bot: BotActor;
  /** Says how much of the expert has arrived. */
  progress: string | undefined;
}

/** The bot's move, in place of the line under the board. */
function BotHint(props: TipProps & { definition: AnyBot; game: AnyPartProps }): ReactElement {
  const { bot, definition, progress } = props;
  const t = useTranslate();
  const ui = useGameUi();
  const controls = useControls();
  const game = useLatest(props.game);
  const [shown, setShown] = useState<ReturnType<AnyBot['showHint']>>();
  const isPaused = useSelector(useMountedGame().session.actor, (game) => game.matches('paused'));

  useEffect(() => {
    const { showHint, clearHint, explainNoMove } = definition;
    const clear = (): void => clearHint?.(game.current);
    let answer: BotAnswer | null = null;
    let said: string | undefined;

    function show({ context: { hint } }: SnapshotFrom<typeof botMachine>): void {
      if (hint === answer) return;
      answer = hint;
      if (hint?.move === undefined) clear();
      // The player has asked again, and is told again.
      if (!hint) {
        said = undefined;
        return;
      }
      const next: NonNullable<typeof shown> =
        hint.move === undefined
          ? {
              text: ui.t(explainNoMove?.(game.current, controls) ?? phrase('The bot has no move.')),
            }
          : showHint(ui.t, hint.move, game.current);
      // A clocked game's hint is renewed several times a second.
      if (next.text === said) return;
      const { move } = hint;
      if (!said && move !== undefined) game.current.props.onEvent?.({ type: 'hint', move });
      said = next.text;
      ui.say(next.spoken ?? said);
      setShown(next);
    }
    const subscription = bot.subscribe(show);
    show(bot.getSnapshot());
    return () => {
      subscription.unsubscribe();
      clear();
    };
  }, [bot, definition, game, ui, controls]);

  if (isPaused) return <p className="gh-hint gh-tip">{t('Resume to see the hint.')}</p>;
  return (
    <>
      <p className="gh-hint gh-tip">
        {[shown?.text ?? t('Thinking…'), progress].filter(Boolean).join(' ')}
      </p>
      {shown?.arrow && (
        <svg className="gh-tip-arrow" data-way={shown.arrow} viewBox="0 0 24 24" aria-hidden>
          <circle cx={12} cy={12} r={11} />
          <path d="M6.5 12h11M13 7.5l4.5 4.5-4.5 4.5" />
        </svg>
      )}
    </>
  );
}

/** Replaces the title while the bot plays. A key, or a touch outside it, stops the bot. */
function WatchBar({ bot, progress }: TipProps): ReactElement {
  const t = useTranslate();
  const { root, pageKeys } = useMountedGame();
  const speed = useSelector(bot, ({ context }) => context.speed);
  const bar = useOverlayFocus();

  useEffect(() => {
    function takeOver(event: Event): void {
      if (isTakeOver(event, bar.current)) bot.send({ type: 'stop' });
    }
    // Before the game's own listeners, so that the same key plays the player's move.
    const keySource = pageKeys ? windowOf(root).document : root;
    return combineCleanups(
      listen(root, { pointerdown: takeOver }, true),
      listen(keySource, { keydown: takeOver, focusin: takeOver }, true),
    );
  }, [bot, root, pageKeys, bar]);

  return (
    <>
      <p className="gh-hint gh-tip">
        {progress ?? t('The bot is playing. Make a move to take over.')}
      </p>
      <div ref={bar} className="gh-watch">
        <SpeedPicker
          speed={speed}
          onChange={(chosen) => {
            bot.send({ type: 'speed', speed: chosen });
          }}
        />
        <Button
          onClick={() => {
            bot.send({ type: 'stop' });
          }}
        >
          {t('Take over')}
        </Button>
      </div>
    </>
  );
}

function isTakeOver(event: Event, bar: Element | null): boolean {
  const target = targetOf(event);
  if (event.type === 'pointerdown') return !isWithin(target, bar);
  // A dialog has come over the game, and nothing can be watched behind it.
  const dialog = closest(target, 'dialog[open]');
  if (event.type === 'focusin') return dialog !== undefined && !isWithin(bar, dialog);
  const key = event as KeyboardEvent;
  const isPress = (key.key === 'Enter' || key.key === ' ') && isOnControl(key);
  return isPlain(key) && !isPress && !['Tab', 'Shift'].includes(key.key);
}
