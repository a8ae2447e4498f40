// All that a game loads at once for its looks. The art, the picker and the offer are fetched later.
import {
  createContext,
  lazy,
  Suspense,
  useContext,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useLayoutEffect } from '../../hooks.ts';
import { phrase } from '../../i18n/translate.ts';
import type { StoredKind } from '../../storage/keys.ts';
import { useGameUi } from '../../ui/context.ts';
import { useStored } from '../../ui/use-stored.ts';
import type { Choice, LookProps, Looks, LookSource } from './define-looks.ts';

/** A look that is not known, such as a later release's, shows as the standard one. */
export const LOOK: StoredKind<Choice> = {
  id: 'look',
  name: phrase('choice of look'),
  initial: {},
  parse: (data) => data as Choice,
};

/** The game's looks, once they are wanted and have arrived, or `null` if they cannot be fetched. */
export function useLooks({ load }: LookSource, isWanted: boolean): Looks | null | undefined {
  const [looks, setLooks] = useState<Looks | null>();
  useEffect(() => {
    if (isWanted)
      void load()
        .then(
          (module) => module.default,
          () => null,
        )
        .then(setLooks);
  }, [load, isWanted]);
  return looks;
}

const ArtContext = createContext<object>({});

/** The `art` of each look that the player has chosen, by its group's id. The standard look has none. */
export const useLook = <Art extends object>(): Partial<Art> => useContext(ArtContext);

export function LookProvider({
  source,
  props,
  children,
}: LookProps & { children: ReactNode }): ReactElement {
  const { root } = useGameUi();
  const [choice] = useStored(LOOK);
  const looks = useLooks(source, choice !== LOOK.initial);
  const [art, setArt] = useState({});
  const { contrast } = props;
  const replaced = source.replacedBy?.(props);
  useLayoutEffect(
    () => looks?.show({ root, choice, contrast, replaced, setArt }),
    [looks, root, choice, contrast, replaced],
  );
  return <ArtContext.Provider value={art}>{children}</ArtContext.Provider>;
}

// What it would have offered is offered at the next end, so a failed load shows no error.
const Offer = /* @__PURE__ */ lazy(() =>
  import('./offer.tsx').catch(() => ({ default: () => null })),
);

/** On the end screen: a look that has just been earned. */
export const LookOffer = (props: LookProps): ReactElement => (
  <Suspense>
    <Offer {...props} />
  </Suspense>
);
