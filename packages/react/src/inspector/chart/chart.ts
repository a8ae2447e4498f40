import {
  and,
  not,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
} from 'xstate';
import { actionNames, pathOf } from '../macrostep.ts';

export interface Transition {
  /** The machine's own object, which an actor reports when it takes the transition. */
  definition: AnyTransitionDefinition;
  /** An event's type, `always`, a delay, or the outcome of an invoked actor. */
  trigger: string;
  guard: string | undefined;
  actions: string[];
  /** A state's path. With none, the machine stays where it is. */
  target: string | undefined;
}

export interface ChartState {
  /** Such as `animating.sliding`. The root's is empty. */
  path: string;
  name: string;
  description: string | undefined;
  entry: string[];
  /** The names of the actors that run while it is active. */
  invoked: string[];
  tags: string[];
  isFinal: boolean;
  /** The path of the child that is entered with it. */
  initial: string | undefined;
  transitions: Transition[];
  children: ChartState[];
}

/** Milliseconds, by the name of the delay. */
export type Delays = Partial<Record<string, number>>;

/** A delay may depend on the context, as those of a game with a choice of pace do. */
export function delaysOf(machine: AnyStateMachine, context: unknown): Delays {
  const delays = machine.implementations.delays as Record<
    string,
    number | ((args: object) => number)
  >;
  return Object.fromEntries(
    Object.entries(delays).map(([name, delay]) => [
      name,
      Math.round(typeof delay === 'number' ? delay : delay({ context })),
    ]),
  );
}

/** Reads a state and all within it from the machine's own definition. */
export function chartOf(node: AnyStateNode, delays: Delays): ChartState {
  const definitions = [...node.transitions.values(), node.always ?? []].flat();
  const [initial] = node.type === 'compound' ? node.initial.target : [];
  return {
    path: pathOf(node),
    name: node.key,
    description: node.description,
    entry: actionNames(node.entry),
    invoked: node.invoke.map(invokedName),
    tags: node.tags,
    isFinal: node.type === 'final',
    initial: initial && pathOf(initial),
    transitions: definitions.map((definition) => ({
      definition,
      trigger: triggerOf(definition, delays),
      guard: definition.guard === undefined ? undefined : guardText(definition.guard),
      actions: actionNames(definition.actions),
      target: definition.target?.map(pathOf)[0],
    })),
    children: Object.values(node.states).map((child) => chartOf(child, delays)),
  };
}

/** The states within one, each before its own children. */
export const statesIn = ({ children }: ChartState): ChartState[] =>
  children.flatMap((child) => [child, ...statesIn(child)]);

const invokedName = ({ src, id }: AnyStateNode['invoke'][number]): string =>
  typeof src === 'string' && !src.startsWith('xstate.') ? src : id;

function triggerOf(definition: AnyTransitionDefinition, delays: Delays): string {
  if ('delay' in definition) {
    const name = String(definition.delay);
    return name in delays ? `after ${name}, ${String(delays[name])} ms` : `after ${name} ms`;
  }
  const type = String(definition.eventType);
  const [, outcome, id] = /^xstate\.(done|error)\.actor\.(.+)/.exec(type) ?? [];
  const invoked = definition.source.invoke.find((each) => each.id === id);
  return invoked ? `${invokedName(invoked)} ${String(outcome)}` : type || 'always';
}

/** `not`, `and` and `or` keep their operands in `guards`. A minifier takes their names away. */
function guardText(guard: unknown, isOperand = false): string {
  if (typeof guard === 'string') return guard;
  const { guards, type = 'unnamed' } = guard as { guards?: unknown[]; type?: string };
  if (!guards) return type;
  const operands = guards.map((operand) => guardText(operand, true));
  if (isMadeBy(not(''), guard)) return `not ${operands.join('')}`;
  const text = operands.join(isMadeBy(and([]), guard) ? ' and ' : ' or ');
  return isOperand ? `(${text})` : text;
}

const isMadeBy = (sample: object, guard: unknown): boolean =>
  Reflect.get(sample, 'check') === Reflect.get(guard as object, 'check');

/** Where a transition leads, or else what it does. */
export const resultOf = ({ target, actions }: Transition): string =>
  target ? `→ ${target}` : actions.length > 0 ? `/ ${actions.join(', ')}` : '';

/** What a state does by itself, as pairs of a keyword and a list of names. */
export const detailsOf = ({ entry, invoked, tags }: ChartState): [string, string][] =>
  Object.entries({ entry, invoke: invoked, tags })
    .filter(([, names]) => names.length > 0)
    .map(([keyword, names]) => [keyword, names.join(', ')]);

/** The transitions that stay in a state or enter it again. They are listed, and have no arrow. */
export const selfTransitionsOf = ({ path, transitions }: ChartState): Transition[] =>
  transitions.filter(({ target = path }) => target === path);

/** All the transitions from one state to another, drawn as one line. */
export interface Arrow {
  id: string;
  source: string;
  target: string;
  /** The target is entered whenever the source is. */
  isInitial: boolean;
  transitions: Transition[];
}

/** The root's transitions have none, since they would start from everywhere. */
export function arrowsOf(root: ChartState): Arrow[] {
  return statesIn(root).flatMap(({ path, initial, transitions }) => {
    const targets = new Set([initial, ...transitions.map(({ target }) => target)]);
    return [...targets]
      .filter((target): target is string => target !== undefined && target !== path)
      .map((target) => ({
        id: `${path} ${target}`,
        source: path,
        target,
        isInitial: target === initial,
        transitions: transitions.filter((transition) => transition.target === target),
      }));
  });
}
