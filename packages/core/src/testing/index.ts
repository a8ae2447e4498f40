import { describe, test } from 'vitest';
import type { AnyStateMachine } from 'xstate';
import type { Rules } from '../rules.ts';
import { inputChecks } from './input-checks.ts';
import { machineChecks } from './machine-checks.ts';
import { notationChecks, rulesChecks } from './rules-checks.ts';

export { rig } from './playout.ts';

/**
 * Registers, with vitest, the tests that every game must pass. Every run is seeded.
 *
 * @param configs The configs to play. The default one alone, if left out.
 * @param options With `notation`, `config.board` must read back what `rules.draw` writes.
 */
export function conformance(
  rules: Rules,
  machine: AnyStateMachine,
  configs: readonly unknown[] = [{}],
  { notation = false }: { notation?: boolean } = {},
): void {
  const checks = {
    ...rulesChecks,
    ...(notation && notationChecks),
    ...inputChecks,
    ...machineChecks,
  };
  for (const input of configs) {
    describe(`${rules.id} conforms with config ${JSON.stringify(input)}`, () => {
      for (const [name, check] of Object.entries(checks)) {
        test(name, () => {
          check({ rules, machine, config: rules.parseConfig(input) });
        });
      }
    });
  }
}
