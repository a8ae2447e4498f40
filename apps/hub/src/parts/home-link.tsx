import type { ReactElement } from 'react';
import { Glyph, GLYPHS } from './glyph.tsx';

interface HomeLinkProps {
  href?: string;
  name?: string;
}

export function HomeLink({ href = '../', name = 'All games' }: HomeLinkProps): ReactElement {
  return (
    <a className="hub-tool hub-back" href={href}>
      <Glyph path={GLYPHS.back} />
      <span>{name}</span>
    </a>
  );
}
