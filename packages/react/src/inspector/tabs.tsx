import { useId, useState, type ReactElement, type ReactNode } from 'react';

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows one of `pages`, by name. The others are not rendered. */
export function Tabs({ pages }: { pages: Record<string, ReactNode> }): ReactElement {
  const names = Object.keys(pages);
  const [chosen, choose] = useState(0);
  const id = useId();

  return (
    <div className="gh-tabs">
      <div
        role="tablist"
        onKeyDown={(event) => {
          const step = ARROW_STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          const next = (chosen + step + names.length) % names.length;
          choose(next);
          event.currentTarget.querySelectorAll('button')[next]?.focus();
        }}
      >
        {names.map((name, index) => (
          <button
            key={name}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            aria-controls={id}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => {
              choose(index);
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {Object.values(pages)[chosen]}
      </div>
    </div>
  );
}
