import { mismatch, quote } from '@games/core/kit';

const CHOICES = {
  theme: ['light', 'dark'],
  motion: ['full', 'reduced'],
  contrast: ['normal', 'high'],
};
const TYPES = {
  string: ['storageKey', 'saveAs', 'className'],
  boolean: ['paused', 'readOnly', 'muted', 'autoFocus', 'pageKeys'],
  function: ['onMove', 'onGameOver', 'onSeedChange', 'onActor', 'linkTo', 'renderTile'],
  object: ['labels', 'style'],
};

/** Apps often hold a missing value as `null`. */
export const withoutNulls = <Props extends object>(props: Props): Props =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== null)) as Props;

/** What is wrong with the props, if anything. The seed, config and record are left to the rules. */
export function faultIn(props: { labels?: object; inspect?: unknown }): string | undefined {
  const { labels = {}, inspect = {} } = props;
  if (Object(inspect) !== inspect) return mismatch('inspect', 'an observer', inspect).message;
  for (const [name, choices] of Object.entries(CHOICES)) {
    const value: unknown = Reflect.get(props, name) ?? 'system';
    if (value !== 'system' && !choices.includes(value as string)) {
      return mismatch(name, `${choices.join(', ')} or system`, value).message;
    }
  }
  for (const [type, names] of Object.entries(TYPES)) {
    for (const name of names) {
      const value: unknown = Reflect.get(props, name);
      const isWrong = typeof value !== type || Array.isArray(value);
      if (value !== undefined && isWrong) return mismatch(name, `of type ${type}`, value).message;
    }
  }
  const bad = Object.entries(labels).find(
    ([, label]) => !/string|function|undefined/.test(typeof label),
  );
  return bad && mismatch(`labels[${quote(bad[0])}]`, 'text or a function', bad[1]).message;
}
