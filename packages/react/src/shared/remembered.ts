/**
 * Gives the same object again for the same arguments. Past `most` of them it drops the oldest, so
 * arguments that keep changing take no more memory.
 */
export function remembered<Keys extends (string | number | boolean)[], Value extends object>(
  make: (...keys: Keys) => Value,
  most = 256,
): (...keys: Keys) => Value {
  const known = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join();
    let value = known.get(key);
    if (!value) {
      value = make(...keys);
      known.set(key, value);
      const [oldest = key] = known.keys();
      if (known.size > most) known.delete(oldest);
    }
    return value;
  };
}
