// Another app, which shows whatever a test asks for.
import * as game2048 from '@games/2048';
import * as bubbleJam from '@games/bubble-jam';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import { useGame } from '@games/react';
import { Board2048, Game2048 } from '@games/react/2048';
import { BubbleJam, BubbleJamBoard } from '@games/react/bubble-jam';
import { Dig, DigBoard } from '@games/react/dig';
import { Emojinos, EmojinosBoard } from '@games/react/emojinos';
import '@games/react/styles.css';
import { StrictMode, useEffect, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const GAMES = {
  2048: [Game2048, Board2048, game2048],
  dig: [Dig, DigBoard, dig],
  'bubble-jam': [BubbleJam, BubbleJamBoard, bubbleJam],
  emojinos: [Emojinos, EmojinosBoard, emojinos],
};

const onMove = ({ move }) => globalThis.moves.push(move);

function Bare({ id, seed, config, ...props }) {
  const [, Board, module] = GAMES[id];
  return <Board game={useGame(module, { seed, config, onMove })} {...props} />;
}

function Dialog({ children }) {
  const dialog = useRef(null);
  const [isOpen, setOpen] = useState(true);
  useEffect(() => dialog.current.showModal(), []);
  return (
    isOpen && (
      <dialog ref={dialog} aria-label="Host" onClose={() => setOpen(false)}>
        {children}
      </dialog>
    )
  );
}

const app = document.getElementById('app');
const styles = () => document.querySelector('link[rel=stylesheet]');

/** Gives `tree` the games' styles and a box, and returns the box once they have loaded. */
async function furnish(tree) {
  const link = Object.assign(styles().cloneNode(), { href: styles().href });
  const box = document.createElement('div');
  tree.append(link, box);
  await new Promise((resolve) => link.addEventListener('load', resolve));
  return box;
}

const shadowRoot = (mode) =>
  app.parentNode.appendChild(document.createElement('div')).attachShadow({ mode });

/** Places other than the app's own document. */
const PLACES = {
  'a shadow root': () => furnish(shadowRoot('open')),
  'a closed shadow root': () => furnish(shadowRoot('closed')),
  'a slot in a dialog'() {
    const tree = shadowRoot('open');
    tree.innerHTML = '<dialog><slot></slot></dialog>';
    tree.firstChild.showModal();
    return tree.host;
  },
  'a frame'() {
    const frame = Object.assign(document.createElement('iframe'), { width: 600, height: 700 });
    return furnish(app.parentNode.appendChild(frame).contentDocument.body);
  },
  'a pop-up': () => furnish(open('', '', 'width=600,height=700').document.body),
};

/** Has a portal show the games elsewhere from now on. */
globalThis.showIn = async (place) => {
  globalThis.portal = await PLACES[place]();
};

const TAGS = ['h2', 'h3', 'p', 'ul', 'strong', 'b', 'em', 'i', 'small', 'span', 'a', 'button'];
const content = (slot) => TAGS.map((Tag) => <Tag key={Tag} className="utility" data-slot={slot} />);

/** The app's own elements, in every place that takes them. */
const CONTENT = {
  atEnd: content('atEnd'),
  renderEnd: () => content('renderEnd'),
  End: ({ children }) => (
    <>
      {content('End')}
      {children}
    </>
  ),
  inMenu: [content('inMenu'), <button key="plain">Plain</button>],
  besideBoard: content('besideBoard'),
  beforeTitle: content('beforeTitle'),
  renderTile: () => content('renderTile'),
};

function Embed({ id, isBare, isInDialog, hasContent, parent, ...own }) {
  const [Game] = GAMES[id];
  const props = hasContent ? { ...CONTENT, ...own } : own;
  const game = (
    <div style={parent}>
      {hasContent && content('page')}
      {isBare ? <Bare id={id} {...props} /> : <Game onMove={onMove} {...props} />}
    </div>
  );
  return isInDialog ? <Dialog>{game}</Dialog> : game;
}

const root = createRoot(app);
globalThis.show = (...embeds) => {
  globalThis.moves = [];
  const all = embeds.map((embed, index) => <Embed key={`${index} ${embed.id}`} {...embed} />);
  const placed = globalThis.portal ? createPortal(all, globalThis.portal) : all;
  flushSync(() => root.render(<StrictMode>{placed}</StrictMode>));
};
