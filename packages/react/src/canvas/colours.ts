import { windowOf } from '../dom.ts';

export interface ColourWatcher {
  /** Returns a colour with its `var()`s worked out, and watches it from then on. */
  resolve: (colour: string) => string;
  /** Looks for a change now. One that came while the element had no box was not reported. */
  check: () => void;
  close: () => void;
}

/**
 * Works out CSS colours as they are inside `parent`, for a canvas, which knows no custom property.
 * No event says that a property has changed, but a transition does. So each colour is given to an
 * empty element that has one, and nothing is read from frame to frame.
 */
export function watchColours(parent: HTMLElement, onChange: () => void): ColourWatcher {
  const view = windowOf(parent);
  const probes = new Map<string, { element: HTMLElement; value: string }>();
  const read = (element: Element): string => view.getComputedStyle(element).color;

  function check(): void {
    const changed = [...probes.values()].filter(({ element, value }) => read(element) !== value);
    for (const probe of changed) probe.value = read(probe.element);
    if (changed.length > 0) onChange();
  }

  function add(colour: string): string {
    const element = parent.appendChild(view.document.createElement('span'));
    // An app may switch every transition off, for reduced motion.
    element.style.cssText = 'forced-color-adjust:none;transition:color 1ms!important';
    element.style.color = colour;
    element.ontransitionend = (event) => {
      event.stopPropagation();
      if (read(element) !== probes.get(colour)?.value) check();
    };
    const value = read(element);
    probes.set(colour, { element, value });
    return value;
  }

  return {
    resolve: (colour) =>
      colour.includes('var(') ? (probes.get(colour)?.value ?? add(colour)) : colour,
    check,
    close() {
      for (const { element } of probes.values()) element.remove();
    },
  };
}
