import { sizes, type Config } from '@games/2048';
import { defineModes, switchGame } from '../../kit/index.ts';

const modeOf = ({ size }: Config): string => `${size}x${size}`;
const CONFIGS = Object.fromEntries(sizes.map((config) => [modeOf(config), config]));

export const modes = defineModes<string, Config>('4x4', CONFIGS, {
  modeOf,
  open({ actor, mode }) {
    switchGame(actor, { size: CONFIGS[mode]?.size }, CONFIGS[mode]);
  },
});
