/* global document, localStorage */
// Runs before the first paint, so that a page never flashes in the other theme.
// src/settings/settings.ts owns this key.
try {
  const { format, theme, contrast } = JSON.parse(localStorage.getItem('game-hub:settings'));
  if (format === 1) Object.assign(document.documentElement.dataset, { theme, contrast });
} catch {
  // With no readable setting, the page follows the system.
}
