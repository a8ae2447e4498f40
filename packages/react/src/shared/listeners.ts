type EventMap = HTMLElementEventMap & DocumentEventMap & WindowEventMap;
type Handlers = { [Type in keyof EventMap]?: (event: EventMap[Type]) => void };

/** Adds listeners that may call `preventDefault`, and gives the function that removes them. */
export function listen(target: EventTarget | null, handlers: Handlers): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries)
    target?.addEventListener(type, handler, { passive: false });
  return () => {
    for (const [type, handler] of entries) target?.removeEventListener(type, handler);
  };
}

/** Joins clean-ups into the one that an effect returns. */
export function together(...cleanUps: (() => void)[]): () => void {
  return () => {
    for (const cleanUp of cleanUps) cleanUp();
  };
}
