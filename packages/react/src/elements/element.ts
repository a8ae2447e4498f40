import type { ComponentType } from 'react';
import { closest, windowOf } from '../dom.ts';
import { gameError } from '../game-error.ts';
import type { Locale } from '../i18n/translate.ts';
import type { GameHandle } from '../runtime/use-game.ts';
import {
  ATTRIBUTES,
  languageOf,
  PROP_NAMES,
  readGiven,
  type Given,
  type Language,
  type PropName,
} from './attributes.ts';
import type { ViewProps } from './view.tsx';

export interface GameSource {
  id: string;
  loadGame: () => Promise<ComponentType<never>>;
  loadStyles: () => Promise<{ default: string }>;
  /** By the path of each language's module. English has none. */
  locales: Record<string, () => Promise<Locale>>;
}

const ENGLISH: Locale = { lang: 'en', labels: {} };

/** Until the game has come, an empty box of its shape keeps the page from jumping. */
const HOST_STYLES = `
  :host { display: block }
  :host([hidden]) { display: none }
  .gh-coming { width: 100%; height: 100%; max-height: 100dvh; aspect-ratio: 2 / 3; margin: 0 }`;

/** Makes a game's class. It takes a browser, so no module may call it as it loads on a server. */
export function elementFor({ id, ...source }: GameSource): CustomElementConstructor {
  return class GameElement extends windowOf().HTMLElement implements GameHandle {
    static observedAttributes = ['lang', ...ATTRIBUTES.keys()];

    static {
      for (const name of PROP_NAMES) {
        Object.defineProperty(this.prototype, name, {
          get(this: GameElement) {
            return this.#given.get(name)?.value;
          },
          set(this: GameElement, value: unknown) {
            this.#set(name, value);
          },
        });
      }
    }

    readonly #shadow = this.attachShadow({ mode: 'open' });
    readonly #placeholder = this.ownerDocument.createElement('p');
    readonly #given = new Map<PropName, Given>();
    /** What has been fetched. */
    #loaded?: Pick<ViewProps, 'Game' | 'locale'> & { show: (props: ViewProps) => void };
    #styles = '';
    #updated = Promise.resolve();
    #handle: GameHandle | null = null;
    readonly #waiting: (() => void)[] = [];

    constructor() {
      super();
      this.#placeholder.className = 'gh-coming';
      this.#shadow.append(this.#placeholder);
      this.#adoptStyles();
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides its accessor.
      for (const name of PROP_NAMES.filter((each) => Object.hasOwn(this, each))) {
        this.#given.set(name, readGiven(name, Reflect.get(this, name)));
        Reflect.deleteProperty(this, name);
      }
      this.#render();
      this.#schedule();
    }

    disconnectedCallback(): void {
      // A dialog that leaves the page stays open, but is no longer over it.
      for (const dialog of this.#shadow.querySelectorAll('dialog')) dialog.close();
      this.#render();
    }

    adoptedCallback(): void {
      this.#adoptStyles();
    }

    attributeChangedCallback(attribute: string, _before: unknown, value: string | null): void {
      const name = ATTRIBUTES.get(attribute);
      if (name) this.#set(name, value);
      else this.#schedule();
    }

    get ready(): Promise<void> {
      return this.#updated.then(async () => {
        if (!this.#handle) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      });
    }

    play(move: unknown): boolean {
      return this.#running().play(move);
    }

    undo(): void {
      this.#running().undo();
    }

    restart(options?: Parameters<GameHandle['restart']>[0]): void {
      this.#running().restart(options);
    }

    getRecord(): ReturnType<GameHandle['getRecord']> {
      return this.#running().getRecord();
    }

    #running(): GameHandle {
      if (this.#handle) return this.#handle;
      throw new Error(`<game-${id}> is not running. Put it in the page, and await its "ready".`);
    }

    #set(name: PropName, value: unknown): void {
      this.#given.set(name, readGiven(name, value));
      this.#schedule();
    }

    /** The locale that the page gave, or the language to fetch. One that the games lack is English. */
    #language(): Locale | Language {
      const tag =
        this.#given.get('locale')?.value ?? closest(this, '[lang]')?.getAttribute('lang') ?? '';
      return typeof tag === 'string' ? (languageOf(tag) ?? 'en') : (tag as Locale);
    }

    /** Only the latest update counts, so changes that are made together show together. */
    #schedule(): void {
      const isLatest = (): boolean => update === this.#updated;
      const update: Promise<void> = Promise.resolve().then(async () => {
        if (isLatest() && this.isConnected) await this.#update(isLatest);
        if (!isLatest()) await this.#updated;
      });
      this.#updated = update;
    }

    /** Fetches what the element needs, and renders. */
    async #update(isLatest: () => boolean): Promise<void> {
      const loading = Promise.all([
        import('./view.tsx'),
        source.loadGame(),
        source.loadStyles(),
        this.#loadLocale(this.#language()),
      ]);
      const parts = await loading.catch((cause: unknown) => {
        this.#placeholder.role = 'alert';
        this.#placeholder.textContent = this.#report(`<game-${id}> did not load.`, cause);
      });
      if (!parts || !isLatest()) return;

      const [{ createView }, Game, { default: styles }, locale] = parts;
      this.#loaded = { Game, locale, show: this.#loaded?.show ?? createView(this.#shadow) };
      if (this.#styles !== styles) {
        this.#styles = styles;
        this.#adoptStyles();
      }
      this.#placeholder.remove();
      this.#render();
    }

    async #loadLocale(language: Locale | Language): Promise<Locale> {
      if (typeof language !== 'string') return language;
      const load = source.locales[`../i18n/locales/${language}.ts`];
      if (!load) return ENGLISH;
      return load().catch((cause: unknown) => {
        this.#report(`The language "${language}" did not load, so the game is in English.`, cause);
        return ENGLISH;
      });
    }

    #report(message: string, cause: unknown): string {
      this.#emit('game-error', Object.assign(gameError('game', cause), { message }));
      return message;
    }

    /** A sheet that is made by script needs no request, and no `unsafe-inline`. */
    #adoptStyles(): void {
      const sheet = new (windowOf(this).CSSStyleSheet)();
      sheet.replaceSync(HOST_STYLES + this.#styles);
      // A template's document has no window, and can adopt no sheet.
      if (this.ownerDocument.defaultView) this.#shadow.adoptedStyleSheets = [sheet];
    }

    #render(): void {
      const given = [...this.#given];
      this.#loaded?.show({
        ...this.#loaded,
        id,
        props: Object.fromEntries(given.map(([name, { value }]) => [name, value])),
        error: given.find(([, { error }]) => error)?.[1].error,
        onHandle: this.#setHandle,
        emit: this.#emit,
      });
    }

    readonly #setHandle = (handle: GameHandle | null): void => {
      this.#handle = handle;
      if (handle) for (const resolve of this.#waiting.splice(0)) resolve();
    };

    readonly #emit: ViewProps['emit'] = (type, detail) => {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    };
  };
}
