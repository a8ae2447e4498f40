const makers = new Set<() => boolean>();

/**
 * Has `makeRoom` called when a game finds storage full. It frees some and gives true, or gives false
 * if it has nothing left to free. That holds until the function that this gives is called.
 */
export function onStorageFull(makeRoom: () => boolean): () => void {
  makers.add(makeRoom);
  return () => makers.delete(makeRoom);
}

/** Throws if there is no room, and none can be made. */
export function store(key: string, text: string): void {
  for (;;) {
    try {
      localStorage.setItem(key, text);
      return;
    } catch (error) {
      if (![...makers].some((makeRoom) => makeRoom())) throw error;
    }
  }
}
