/** Runs in the page. Lists what sticks out, is cut off or lies over a control. */
export function faults() {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const found = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`The page is ${scrollWidth} px wide`);
  const board = scope.querySelector('.gh-stage')?.getBoundingClientRect();
  if (board && Math.min(board.width, board.height) < 130)
    found.push(`The board is ${board.width}×${board.height}`);
  if (board?.height > innerHeight && !document.querySelector('.hub-embed, .hub-inspection'))
    found.push('The board is higher than the window');

  const isShown = (element) => {
    for (let at = element; at; at = at.parentElement)
      if (getComputedStyle(at).clipPath !== 'none') return false;
    return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const sticksOut = (inner, outer, axis) => {
    // A line's box is higher than its letters.
    const [from, to, slack] =
      axis === 'X' ? ['left', 'right', 1.5] : ['top', 'bottom', inner.height / 4];
    return inner[from] < outer[from] - slack || inner[to] > outer[to] + slack;
  };
  function isCutOff(box, parent, axis) {
    for (let at = parent; at !== document.body; at = at.parentElement) {
      const style = getComputedStyle(at);
      const overflow = style[`overflow${axis}`];
      const scrolls = /auto|scroll/.test(overflow);
      // A dialog or a game may scroll down, but not sideways.
      if (
        scrolls &&
        (axis === 'Y' || !at.matches('dialog, .gh-sheet-body, .gh-frame, .gh-end, .gh-inspector'))
      )
        return false;
      if (style.textOverflow === 'ellipsis' && axis === 'X') return false;
      const isEdge =
        overflow !== 'visible' ||
        /strict|paint/.test(style.contain) ||
        at.matches('button, .gh-game, .hub-panel, .hub-game-page > .hub-bar');
      if (isEdge && sticksOut(box, at.getBoundingClientRect(), axis)) return true;
      if (at === scope) break;
    }
    return false;
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const boxes = [...scope.querySelectorAll('button, a, input')].map((each) => [
    each,
    each,
    each.parentElement,
  ]);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const range = document.createRange();
    range.selectNodeContents(text);
    if (text.data.trim()) boxes.push([range, text.parentElement, text.parentElement]);
  }
  for (const [shape, element, parent] of boxes) {
    // Emojinos' board is panned, and its tiles are pictures.
    if (!isShown(element) || element.closest('svg, textarea, .gh-emo-view, .gh-emo-tile')) continue;
    const box = shape.getBoundingClientRect();
    if (box.width > 0 && ['X', 'Y'].some((axis) => isCutOff(box, parent, axis)))
      found.push(`Cut off: ${element.textContent.slice(0, 30) || element.ariaLabel}`);
  }
  return found;
}

/** Runs in the page. Lists what a longer phrase does that enlarged text is allowed to. */
export function crowding() {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const rectsOf = (node, from = 0, to = node.length) => {
    const range = document.createRange();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;
  /** What lies over the page on purpose is in another layer. */
  const layerOf = (element) =>
    element.closest('.gh-menu, .gh-stage, .gh-notice, .gh-emo-large, .gh-assisted, dialog');
  const isClipped = (element) =>
    element && (getComputedStyle(element).clipPath !== 'none' || isClipped(element.parentElement));
  const stage = scope.querySelector('.gh-stage');

  const found = [];
  const lines = [];
  for (const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const { currentNode: node } = walker;
    const [element, text] = [node.parentElement, node.data.trim()];
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const isOther = 'svg, textarea, code, pre, .gh-unseen, .gh-emo-tile, .hub-inspection';
    if (!isShown || !/\p{L}/u.test(text) || element.closest(isOther)) continue;
    if (isClipped(element)) continue;
    const [rects, layer] = [rectsOf(node), layerOf(element)];

    const control = element.closest('button, a, label, .gh-score');
    if (
      getComputedStyle(element).textOverflow === 'ellipsis' &&
      element.scrollWidth > element.clientWidth
    ) {
      // A level's name, after its number, is too long for a phone in English too.
      if (control && !text.includes(' · ')) found.push(`Shortened: ${text}`);
      continue;
    }
    if (control && getComputedStyle(control).display !== 'inline') {
      const { left, right } = control.getBoundingClientRect();
      if (rects.some((rect) => rect.left < left - 1 || rect.right > right + 1))
        found.push(`Wider than its control: ${text}`);
    }
    // A soft hyphen, and kana in running text, may end a line.
    const word = /(?<![\u00ad\p{sc=Latin}])\p{sc=Latin}+|[ァ-ー]+/gu;
    for (const { 0: letters, index } of node.data.matchAll(word)) {
      const tops = rectsOf(node, index, index + letters.length).map(({ top }) => top);
      const mayBreak = !control && /[ァ-ー]/.test(letters);
      if (new Set(tops).size > 1 && !mayBreak) found.push(`Broken in two: ${letters}`);
    }

    // A list that scrolls keeps its hidden lines under its neighbours.
    let scroller = element;
    while (scroller && !/auto|scroll/.test(getComputedStyle(scroller).overflow))
      scroller = scroller.parentElement;
    for (const rect of rects) {
      const isBeside = !layer && !scroller && stage?.parentElement.contains(element);
      if (isBeside && overlap(rect, stage.getBoundingClientRect()))
        found.push(`Under the board: ${text}`);
      const other = lines.find(
        (line) => line.layer === layer && line.scroller === scroller && overlap(line.rect, rect),
      );
      if (other && other.text !== text) found.push(`Overlaps “${other.text}”: ${text}`);
      lines.push({ rect, layer, scroller, text });
    }
  }
  return [...new Set(found)];
}
