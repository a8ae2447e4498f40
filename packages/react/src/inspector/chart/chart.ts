import {
  and,
  not,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
} from 'xstate';
import { namesOf, pathOf } from '../names.ts';

export interface Transition {
  /** The machine's own object, which an actor reports when it takes the transition. */
  definition: AnyTransitionDefinition;
  /** An event's type, `always`, or a delay. */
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
    entry: namesOf(node.entry),
    initial: initial && pathOf(initial),
    transitions: definitions.map((definition) => ({
      definition,
      trigger: triggerOf(definition, delays),
      guard: definition.guard === undefined ? undefined : guardText(definition.guard),
      actions: namesOf(definition.actions),
      target: definition.target?.map(pathOf)[0],
    })),
    children: Object.values(node.states).map((child) => chartOf(child, delays)),
  };
}

/** The states within one, each before its own children. */
export const statesIn = ({ children }: ChartState): ChartState[] =>
  children.flatMap((child) => [child, ...statesIn(child)]);

function triggerOf(definition: AnyTransitionDefinition, delays: Delays): string {
  if (!('delay' in definition))
    return definition.eventType === '' ? 'always' : String(definition.eventType);
  const name = String(definition.delay);
  return name in delays ? `after ${name}, ${String(delays[name])} ms` : `after ${name} ms`;
}

/** `not`, `and` and `or` keep their operands in `guards`. A minifier takes their names away. */
function guardText(guard: unknown, isOperand = false): string {
  if (typeof guard === 'string') return guard;
  const { guards } = guard as { guards?: unknown[] };
  if (!guards) return 'unnamed';
  const operands = guards.map((operand) => guardText(operand, true));
  if (isMadeBy(not(''), guard)) return `not ${operands.join('')}`;
  const text = operands.join(isMadeBy(and([]), guard) ? ' and ' : ' or ');
  return isOperand ? `(${text})` : text;
}

const isMadeBy = (sample: object, guard: unknown): boolean =>
  Reflect.get(sample, 'check') === Reflect.get(guard as object, 'check');

/** Where a transition leads, or else what it does. */
export const resultOf = ({ target, actions }: Transition): string =>
  target ? `→ ${target}` : `/ ${actions.join(', ')}`;
