// A game may be in a shadow root, or in a frame or a pop-up that another window's script renders.
// So it finds its window and the focus from its own elements, as the linter enforces.

export type View = Window & typeof globalThis;

/** The window that shows `node`. With none, the one that runs the script. */
export const windowOf = (node?: Node | null): View =>
  node?.ownerDocument?.defaultView ?? (globalThis as View);

/** The focused element of the page that `node` is in, inside shadow roots too. */
export function focusedElement(node: Node | null): Element | undefined {
  const tree = node?.getRootNode() as Partial<DocumentOrShadowRoot> | undefined;
  let focused = tree?.activeElement ?? node?.ownerDocument?.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused ?? undefined;
}

/** `node`, then all that is around it on the screen, through slots and shadow roots. */
function pathOf(node: unknown): Partial<Element>[] {
  const at = node as Partial<Element & ShadowRoot> | null | undefined;
  return at ? [at, ...pathOf(at.assignedSlot ?? at.parentNode ?? at.host)] : [];
}

/** Like `contains`, through slots and shadow roots. */
export const isWithin = (node: unknown, outer: Element | null): boolean =>
  outer !== null && pathOf(node).includes(outer);

/** Like `closest`, through slots and shadow roots. */
export const closest = (node: unknown, selector: string): Element | undefined =>
  pathOf(node).find((each) => each.matches?.(selector)) as Element | undefined;

/** Outside a shadow root, an event's `target` is that root's host. */
export const targetOf = (event: Event): Partial<Element> | undefined => event.composedPath()[0];

export const hasPointerLock = (element: Element | null): boolean =>
  element !== null &&
  (element.getRootNode() as Partial<DocumentOrShadowRoot>).pointerLockElement === element;
