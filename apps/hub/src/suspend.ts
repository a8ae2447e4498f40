/** Returns a function that gives a promise's value, and suspends a render until then. */
export function suspendOn<Value>(promise: Promise<Value>): () => Value {
  let read = (): Value => {
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- React 18 has no `use`
    throw settled;
  };
  const settled = promise.then(
    (value) => (read = () => value),
    (error: unknown) =>
      (read = () => {
        throw error;
      }),
  );
  return () => read();
}
