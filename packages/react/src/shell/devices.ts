// Connects a game to the speaker and to gamepads.
import type { GameActor } from '@games/core/kit';
import { windowOf } from '../dom.ts';
import { connectedGamepads } from '../input/connected-gamepads.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { onDemand } from '../on-demand.ts';
import { openSpeaker, type PlaySound } from '../sound/speaker.ts';
import type { GameUi } from '../ui/context.ts';
import type { AnyBoardDefinition, AnyGame } from './definition.ts';
import { catchUp, type Moment } from './missed-play.ts';

export interface DeviceContext extends GameUi {
  isDisabled: { readonly current: boolean };
  hasMusic: boolean;
  hasEffects: boolean;
  vibrates: boolean;
  /** What has happened in the game since the input that fetched this code. */
  missed: Moment[];
}

export type GamepadLayout = NonNullable<AnyBoardDefinition['gamepad']>;
type PlaySounds = (game: AnyGame, play: PlaySound) => () => void;

/** Returns a function that disconnects them. */
export type ConnectDevices = (game: AnyGame, context: DeviceContext) => () => void;

export const devicesFor =
  ({ gamepad, music }: AnyBoardDefinition, playSounds: PlaySounds | undefined): ConnectDevices =>
  (game, context) =>
    combineCleanups(
      playSounds && connectSounds(game, context, playSounds),
      music && context.hasMusic ? connectMusic(game, context, music) : undefined,
      gamepad && awaitGamepad(game, context, gamepad),
    );

function connectSounds(game: AnyGame, context: DeviceContext, playSounds: PlaySounds): () => void {
  const { root, hasEffects, vibrates, isReadOnly, missed } = context;
  return openSpeaker({ root, isAudible: hasEffects, vibrates: vibrates && !isReadOnly }, (play) =>
    catchUp(game.session.actor as unknown as GameActor, missed, (actor, isStale) =>
      playSounds({ ...game, session: { ...game.session, actor: actor as never } }, (sound) => {
        if (!isStale()) play(sound);
      }),
    ),
  );
}

/** The music has chunks of its own, so that the first sound does not wait for them. */
function connectMusic(
  { session }: AnyGame,
  { root }: DeviceContext,
  load: NonNullable<AnyBoardDefinition['music']>,
): () => void {
  const actor = session.actor as unknown as GameActor;
  let stop: (() => void) | undefined;
  let isWanted = true;
  Promise.all([import('./music.ts'), load()]).then(
    ([{ playMusic }, music]) => {
      if (isWanted) stop = playMusic(music.default, actor, root);
    },
    // The game goes on without it.
    () => undefined,
  );
  return () => {
    isWanted = false;
    stop?.();
  };
}

export const gamepadCode = /* @__PURE__ */ onDemand(() => import('./gamepads.ts'));

/** Few players have one, so the first sound does not wait for its code. */
function awaitGamepad(game: AnyGame, context: DeviceContext, layout: GamepadLayout): () => void {
  const view = windowOf(context.root);
  let stop: (() => void) | undefined;
  let isWanted = true;
  function gamepadconnected(): void {
    gamepadCode.run(({ connectGamepads }) => {
      if (isWanted) stop ??= connectGamepads(game, context, layout);
    });
  }
  if (connectedGamepads(view).length > 0) gamepadconnected();
  return combineCleanups(listen(view, { gamepadconnected }), () => {
    isWanted = false;
    stop?.();
  });
}
