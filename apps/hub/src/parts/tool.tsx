import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Glyph } from './glyph.tsx';

interface ToolProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  glyph: string;
}

/** A button in the bar. A click on it leaves the focus in the game. */
export function Tool({ glyph, children, ...rest }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      className="hub-tool"
      onMouseDown={(event) => {
        event.preventDefault();
      }}
      {...rest}
    >
      <Glyph path={glyph} />
      {children && <span>{children}</span>}
    </button>
  );
}
