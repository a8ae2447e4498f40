// The lessons of the first puzzles, each with one new idea, and that of the Garden.
import { rules, type Effect, type machine, type Move, type State } from '@games/emojinos';
import {
  phrase,
  type ActiveControls,
  type Lesson,
  type RunningGame,
  type Translate,
} from '../../kit/index.ts';
import { currentView, heldTile, type EmojinosController } from './controller.ts';
import { chainOf, openCellsOf, setupOf } from './view-state.ts';

type Step = Lesson<State, Move, Effect>['steps'][number] & {
  /** The line while a chain plays. By default, the last one stays. */
  duringChain?: string;
};
type StepProgress = Parameters<Step['isDone']>[0];

/** What the steps read besides the game. */
interface Hand {
  held: () => string;
  /** Whether the held tile would fire a rule on the cell that is aimed at. */
  isAimedAtSpark: () => boolean;
  /** Whether the player has ever chosen a tile. */
  hasPicked: () => boolean;
  /** The position before the latest move. */
  before: () => State;
}

export default function lesson(
  { controller }: RunningGame<typeof machine, EmojinosController>,
  t: Translate,
  { newGame }: ActiveControls,
): Lesson<State, Move, Effect> {
  const { actor, store } = controller;
  const view = () => currentView(controller);
  const held = (): string => heldTile(view(), store.getState()) ?? '';
  const hand: Hand = {
    held,
    isAimedAtSpark() {
      const { cursor } = store.getState();
      return !!cursor && view().canPlace && fires(view().position, { tile: held(), ...cursor });
    },
    hasPicked: () => store.getState().paletteTile !== undefined,
    before: () => actor.getSnapshot().context.before,
  };

  /** The game's state is at a chain's end from its start, so a step waits until that is shown. */
  const atRest = (step: Step): Step => ({
    ...step,
    isDone: (progress) => view().phase === 'rest' && step.isDone(progress),
    line(state, device) {
      const { refusal } = store.getState();
      const isChain = actor.getSnapshot().context.effects[1]?.type === 'rewrite';
      if (view().phase !== 'rest') return isChain ? step.duringChain : undefined;
      if (rules.status(state) === 'lost')
        return newGame ? t('Not this time. Try again.') : t('The game is over.');
      return refusal ? t(refusal.text) : step.line(state, device);
    },
  });

  const { config } = view();
  const steps =
    config.mode === 'puzzle' ? puzzleSteps(config.level, hand, t) : gardenSteps(hand, t);
  return { steps: steps.map(atRest), subscribe: (onChange) => store.subscribe(onChange) };
}

const fires = (state: State, move: Move): boolean => chainOf(state, move, 1).length > 0;

const hasSpark = (state: State, tile: string): boolean =>
  openCellsOf(state).some((cell) => fires(state, { tile, ...cell }));

const stepsFired = ({ effects }: StepProgress): number =>
  effects.filter(({ type }) => type === 'rewrite').length;

const isSolved = ({ state }: StepProgress): boolean => rules.status(state) === 'won';

const AIM = {
  touch: phrase('A spark marks where your {tile} fires a rule. Tap one.'),
  keys: phrase('A spark marks where your {tile} fires a rule. Point at one.'),
  gamepad: phrase('A spark marks where your {tile} fires a rule. Move to one.'),
};
const PLACE = {
  touch: phrase('This rule will fire. Tap again to place your {tile}.'),
  keys: phrase('This rule will fire. Click or press Enter to place your {tile}.'),
  gamepad: phrase('This rule will fire. Press A to place your {tile}.'),
};
const PICK = {
  touch: phrase('Tap the {tile} in your hand to pick it.'),
  keys: phrase('Click the {tile} in your hand, or pick it with Q and E.'),
  gamepad: phrase('Pick the {tile} in your hand with LB and RB.'),
};

/** Leads from the hand to a spark, and from there to the placement. */
const firing = (
  { held, isAimedAtSpark }: Hand,
  t: Translate,
): Pick<Step, 'line' | 'duringChain'> => ({
  line(state, device) {
    if (hasSpark(state, held()))
      return t((isAimedAtSpark() ? PLACE : AIM)[device], { tile: held() });
    const tile = state.players[0]?.hand.find((other) => other && hasSpark(state, other));
    return tile ? t(PICK[device], { tile }) : t('No rule can fire yet. Lay a tile beside another.');
  },
  duringChain: t('The tiles match the rule, so they change.'),
});

function puzzleSteps(level: number, hand: Hand, t: Translate): Step[] {
  const solve = (id: string, line: string, praise: string): Step => ({
    id,
    line: () => line,
    isDone: isSolved,
    praise: () => praise,
  });

  switch (level) {
    case 1:
      return [
        {
          id: 'goal',
          line: (_state, device) =>
            device === 'gamepad' ? t('Goal: grow a 🌻. Move to a spark by the 🌱.') : undefined,
          isDone: ({ moves }) => moves.length > 0 || hand.isAimedAtSpark(),
        },
        {
          id: 'place',
          ...firing(hand, t),
          isDone: isSolved,
          praise: () => t('The rule made the goal’s 🌻. That wins the puzzle!'),
        },
      ];
    case 2:
      return [
        solve(
          'twice',
          t('Grow two 🌻 with one 🌧️. Which cell touches both 🌱?'),
          t('A rule fires everywhere that it fits.'),
        ),
      ];
    case 3:
      return [
        solve(
          'chain',
          t('A second rule: 🐝 and 🌻 make 🍯. Grow a 🌻 beside the 🐝.'),
          t('One rule set off the next. That is a chain.'),
        ),
      ];
    case 4:
      return [
        {
          id: 'pick',
          line: (_state, device) => t(PICK[device], { tile: '🌧️' }),
          isDone: ({ moves }) => moves.length > 0 || hand.held() === '🌧️',
          praise: () => t('Sparks are for the tile that you hold.'),
        },
        {
          ...solve('wait', '', t('A tile can lie in wait for a later chain.')),
          line: ({ players }) =>
            players[0]?.hand.includes('🐝')
              ? t('The left 🌱 has no 🐝. Pick yours, and lay it there first.')
              : t('Now make it rain on each 🌱, so that a 🐝 finds its 🌻.'),
        },
      ];
    case 5:
      return [
        solve(
          'clear',
          t('A crossed-out goal must go. Grow a 🥕 beside the 🐇.'),
          t('Not one 🥕 is left.'),
        ),
      ];
    default:
      return [
        solve(
          'blank',
          t('In a rule, ? is any tile, and grass is an empty cell.'),
          t('Now you can read any rule.'),
        ),
      ];
  }
}

const hasRing = (state: State, tile: string): boolean =>
  openCellsOf(state).some((cell) => setupOf(state, { tile, ...cell }));

function gardenSteps(hand: Hand, t: Translate): Step[] {
  const { held } = hand;
  /** The tile for which the latest move set up a chain. */
  function awaitedTile({ moves }: StepProgress): string | undefined {
    const move = moves.at(-1);
    return move && setupOf(hand.before(), move)?.tile;
  }
  const toMedal = (state: State): number =>
    Math.max((state.medals?.[0]?.score ?? 0) - rules.score(state), 0);

  return [
    {
      id: 'pick',
      line: (_state, device) =>
        device === 'gamepad' ? t('Score 100 to win. Pick a tile with LB and RB.') : undefined,
      isDone: ({ moves }) => moves.length > 0 || hand.hasPicked() || hand.isAimedAtSpark(),
    },
    {
      id: 'fire',
      ...firing(hand, t),
      isDone: (progress) => stepsFired(progress) > 0,
      praise: () => t('Each rule that fires scores points.'),
    },
    {
      id: 'medal',
      line: (state) =>
        toMedal(state) > 0
          ? t('{count} more [point|points] will win the medal. Fire another rule.', {
              count: toMedal(state),
            })
          : t('Fire another rule, for the next medal.'),
      isDone: (progress) => stepsFired(progress) > 0,
      praise: () => t('Get there before your bag is empty.'),
      maxMoves: 3,
    },
    {
      id: 'order',
      line({ orders, rules: all }) {
        const order = orders?.[0];
        const rule = order && all.find(({ result }) => result.includes(order.tile));
        if (!order || !rule) return undefined;
        return t('The order refills your bag. Make its {tile} from {pattern}.', {
          tile: order.tile,
          pattern: rule.pattern.join(' '),
        });
      },
      isDone: ({ state: { orders }, moves, effects }) =>
        !orders?.[0] ||
        effects.some(({ type }) => type === 'fill') ||
        (moves.length > 0 && orders[0].made > (hand.before().orders?.[0]?.made ?? 0)),
      praise: () => t('Each full order pays in tiles.'),
      maxMoves: 2,
    },
    {
      id: 'ring',
      line: (state) =>
        hasRing(state, held())
          ? t('Place your {tile} on a ring, to prepare a chain of rules.', { tile: held() })
          : t('A ring prepares a chain of rules. Pick other tiles to look for one.'),
      isDone: (progress) => awaitedTile(progress) !== undefined,
      praise: (progress) =>
        t('The chain is ready for your {tile}.', { tile: awaitedTile(progress) ?? '' }),
      maxMoves: 4,
    },
    {
      id: 'chain',
      line(state) {
        const isLong = (tile: string | null): boolean =>
          tile !== null &&
          openCellsOf(state).some((cell) => chainOf(state, { tile, ...cell }, 2).length > 1);
        const tile = [held(), ...(state.players[0]?.hand ?? [])].find(isLong);
        return tile
          ? t('Set off a chain: place your {tile} where it has the most sparks.', { tile })
          : t('Two sparks or more mark a chain. Play on until you see some.');
      },
      isDone: ({ effects }) =>
        effects.some(({ type }, at) => type === 'rewrite' && effects[at + 1]?.type === type),
      praise: () => t('Chains multiply points, and earn tiles. Go for the medal!'),
      maxMoves: 4,
    },
  ];
}
