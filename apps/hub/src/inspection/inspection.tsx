import { Inspector, type InspectorProps } from '@games/react/inspector';
import type { ReactElement } from 'react';
import { StatelyButton, type StatelyProps } from './stately-button.tsx';

type InspectionProps = Pick<InspectorProps, 'actor' | 'theme'> & StatelyProps;

/** The built-in inspector, with the way to Stately's. */
export default function Inspection({ actor, theme, ...stately }: InspectionProps): ReactElement {
  return (
    <Inspector actor={actor} theme={theme}>
      <StatelyButton {...stately} />
    </Inspector>
  );
}
