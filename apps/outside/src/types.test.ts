import { expect, test } from 'vitest';
import { compile } from './compile.fixture.ts';

const IMPORTS = `
  import * as g2048 from '@games/2048';
  import * as jam from '@games/bubble-jam';
  import { verify, type GameEvent } from '@games/core';
  import type { GameActor } from '@games/core/kit';
  import * as dig from '@games/dig';
  import * as emojinos from '@games/emojinos';
  import { useGame, type Game } from '@games/react';
  import { Board2048, Game2048 } from '@games/react/2048';
  import { Emojinos } from '@games/react/emojinos';
  import { Inspector } from '@games/react/inspector';
  import { createActor } from 'xstate';
  declare const [anything, text, event]: [unknown, string, GameEvent<g2048.Move>];
`;

/** Each compiles with the first of its `«right|wrong»`, and not with the second. */
const EXACT = [
  'createActor(g2048.exactMachine, { input: { config: { «size|sise»: 5 } } })',
  'createActor(g2048.exactMachine, { input: { «seed|sead»: "a" } })',
  'createActor(dig.exactMachine, { input: { config: { difficulty: "«hard|hrad»" } } })',
  'createActor(jam.exactMachine).send({ type: "restart", config: { «level|levle»: 2 } })',
  'createActor(jam.exactMachine).send({ type: "load", config: { «pace|pase»: "relaxed" } })',
  'createActor(emojinos.exactMachine).send({ type: "edit", config: { «rules|rule»: "" } })',
  'createActor(«dig|g2048».exactMachine).send({ type: "tick" })',
  'createActor(«jam|emojinos».exactMachine).send({ type: "tick" })',
  'createActor(«emojinos|g2048».exactMachine).send({ type: "pause" })',
  'createActor(«g2048|dig».exactMachine).send({ type: "redo" })',
  'createActor(g2048.exactMachine).send({ type: "move", move: "«left|lfet»" })',
  'createActor(g2048.exactMachine).on("«effects|efects»", () => {})',
  'createActor(«dig|g2048».exactMachine).getSnapshot().matches("paused")',
  'createActor(g2048.exactMachine).getSnapshot().matches({ animating: "«sliding|slide»" })',
  'useGame(g2048).exactActor.getSnapshot().matches("«game-over|gameover»")',
  'useGame(g2048).exactActor.send({ type: "«undo|tick»" })',
  'useGame(g2048, { config: { «size|sise»: 5 } })',
  'useGame(g2048, { config: { goal: 64, «size|sise»: 5 } })',
  '<Game2048 config={{ «goal|gaol»: 64 }} />',
  '<Emojinos config={{ mode: "duel", «target|level»: 5 }} />',
  '<Game2048 onActor={(actor) => (actor as g2048.ExactActor).send({ type: "«undo|tick»" })} />',
  'verify(g2048.rules, anything, { config: { size: 4, «goal|gaol»: 64 } })',
  'const verdict = verify(g2048.rules, anything); if («|!»verdict.ok) verdict.state.cells',
];

/** What the first release's types took, and where an exact actor must fit. */
const LOOSE = [
  'createActor(g2048.machine, { input: { config: anything } })',
  'createActor(g2048.machine, { input: {} }).send({ type: "restart", config: anything })',
  'createActor(g2048.machine, { input: {} }).send(event)',
  'useGame(g2048).actor.send({ type: "tick" })',
  'useGame(g2048).actor.getSnapshot().matches(text)',
  'useGame({ rules: g2048.rules, machine: g2048.machine })',
  'useGame<g2048.State, g2048.Move, g2048.Config, g2048.Effect>(g2048)',
  'const game: Game<g2048.State, g2048.Move, g2048.Effect> = useGame(g2048)',
  '<Board2048 game={useGame(g2048)} labels={{ [text]: text }} />',
  '<Game2048 onActor={(actor: GameActor) => actor.send({ type: "pause" })} />',
  '<Inspector actor={useGame(g2048).exactActor} />',
];

const [right, wrong] = ['$1', '$2'].map((pick) =>
  EXACT.map((line) => line.replace(/«(.*)\|(.*)»/, pick)),
);
const lines = [...right, ...wrong, ...LOOSE];
const errors = compile(
  Object.fromEntries(lines.map((line, index) => [`line-${index}`, IMPORTS + line])),
);
const errorsIn = (line) => errors[`line-${lines.indexOf(line)}`];

test.each([...right, ...LOOSE])('%s compiles', (line) => {
  expect(errorsIn(line)).toBe('');
});

test.each(wrong)('%s does not compile', (line) => {
  expect(errorsIn(line)).toMatch(/error TS2\d{3}/);
});
