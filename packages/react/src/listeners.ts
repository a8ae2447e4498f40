type EventMap = HTMLElementEventMap & DocumentEventMap & WindowEventMap;
type Handlers = { [Type in keyof EventMap]?: (event: EventMap[Type]) => void };

/** Adds DOM listeners, which may call `preventDefault`. Returns a function that removes them. */
export function listen(
  target: EventTarget | null,
  handlers: Handlers,
  capture = false,
): () => void {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries)
    target?.addEventListener(type, handler, { capture, passive: false });
  return () => {
    for (const [type, handler] of entries) target?.removeEventListener(type, handler, capture);
  };
}

/** Joins cleanup functions into the one that an effect returns. */
export function combineCleanups(...cleanups: ((() => void) | undefined)[]): () => void {
  return () => {
    for (const cleanup of cleanups) cleanup?.();
  };
}
