/**
 * Runs in the page, and translates it for as long as it is used, as Chrome does: each text node is
 * swapped for two <font> elements. The words stay, so that a test can still find them. It throws if
 * the page changes a text that is no longer shown.
 */
function translate() {
  const swapped = new MutationObserver(([{ target, oldValue }]) => {
    throw new Error(`The translated page still shows "${oldValue}", and not "${target.data}".`);
  });

  function swapAll() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      const skipped = 'font, script, style, noscript, textarea, svg, [translate=no]';
      if (text.parentElement.closest(skipped)) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).append(text.data);
      text.replaceWith(font);
      swapped.observe(text, { characterDataOldValue: true });
    }
  }

  addEventListener('DOMContentLoaded', () => {
    if (!document.body) return;
    new MutationObserver(swapAll).observe(document.body, { childList: true, subtree: true });
    swapAll();
  });

  // React reports what an error boundary has caught only here.
  const { error } = console;
  console.error = (...args) => {
    for (const thrown of args) if (thrown instanceof Error) reportError(thrown);
    error(...args);
  };
}

export const keepTranslated = (page) => page.addInitScript(translate);
