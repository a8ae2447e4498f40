// Tabs share one game in play, until they start different ones. Each then needs to know its own.
// Where storage is blocked, `Slot` tells the player.

export function recallSeed(key: string): string | undefined {
  try {
    return sessionStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberSeed(key: string, seed: string): void {
  try {
    sessionStorage.setItem(key, seed);
  } catch {
    // A reload then opens the game that was last played in any tab.
  }
}
