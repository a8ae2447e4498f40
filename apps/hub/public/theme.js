/* global document, localStorage, navigator */
// Runs before the first paint, so that a page never flashes in another theme or language.
// src/settings/settings.ts owns this key.
{
  const html = document.documentElement;
  const preferred = navigator.languages.find((tag) => /^(en|de|es|ja)\b/.test(tag)) ?? 'en';
  html.lang = preferred.replace(/^en.*/, 'en');
  try {
    const settings = JSON.parse(localStorage.getItem('game-hub:settings'));
    const { format, theme, contrast, language } = settings;
    if (format === 1) Object.assign(html.dataset, { theme, contrast });
    if (format === 1 && /^(en|de|es|ja)$/.test(language)) html.lang = language;
  } catch {
    // With no readable setting, the page follows the system.
  }
}
