/* global document, localStorage */
// Runs before the first paint, so that a page never flashes in the other theme.
// src/settings.ts owns this key.
try {
  const { theme } = JSON.parse(localStorage.getItem('game-hub:settings')).state;
  if (theme === 'light' || theme === 'dark') document.documentElement.dataset.theme = theme;
} catch {
  // With no readable setting, the page follows the system.
}
