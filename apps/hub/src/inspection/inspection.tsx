import { Inspector, type InspectorProps } from '@games/react/inspector';
import type { ReactElement } from 'react';
import { useSettings } from '../settings/settings.ts';
import { StatelyButton, type StatelyProps } from './stately-button.tsx';

type InspectionProps = Pick<InspectorProps, 'actor'> & StatelyProps;

/** The built-in inspector, with the way to Stately's. */
export default function Inspection({ actor, ...stately }: InspectionProps): ReactElement {
  const theme = useSettings((settings) => settings.theme);
  return (
    <Inspector actor={actor} theme={theme}>
      <StatelyButton {...stately} />
    </Inspector>
  );
}
