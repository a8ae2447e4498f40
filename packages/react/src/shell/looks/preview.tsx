import type { ReactElement } from 'react';
import type { Look, LookGroup, LookProps } from './define-looks.ts';

interface PreviewProps extends Pick<LookProps, 'props'> {
  group: LookGroup;
  look: Look;
  isChosen: boolean;
}

/** A look's picture, in its own styles and none of those of the look that the game has on. */
export function Preview({ group, look, isChosen, props }: PreviewProps): ReactElement {
  const names = group.looks.flatMap(({ style = {} }) => Object.keys(style));
  const style = { ...Object.fromEntries(names.map((name) => [name, 'initial'])), ...look.style };
  const mark = { [`data-look-${group.id}`]: look.id };
  return (
    <div className="gh-look-preview" style={style} aria-hidden="true" {...mark}>
      <group.Preview art={look.art as never} isChosen={isChosen} props={props as never} />
    </div>
  );
}
