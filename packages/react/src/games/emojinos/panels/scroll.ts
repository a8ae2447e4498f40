/** Scrolls a list, and nothing around it, as little as shows one of its items. */
export function scrollWithin(list: HTMLElement | null, selector: string): void {
  const item = list?.querySelector<HTMLElement>(selector);
  if (!list || !item) return;
  const within = (now: number, start: number, size: number, room: number): number =>
    Math.min(Math.max(now, start + size - room), start);
  const left = within(list.scrollLeft, item.offsetLeft, item.offsetWidth, list.clientWidth);
  const top = within(list.scrollTop, item.offsetTop, item.offsetHeight, list.clientHeight);
  if (left !== list.scrollLeft || top !== list.scrollTop) list.scrollTo({ left, top });
}
