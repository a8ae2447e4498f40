import { Inspector } from '@games/react/inspector';
import { useMemo, type ReactElement } from 'react';
import { useSettings } from '../settings/settings.ts';
import type { Visit } from './connection.ts';
import type { RoundActors } from './round.tsx';

/** It only looks: a game that was stopped or rewound would not be a fair one. */
export default function RoomInspection(props: { visit: Visit } & RoundActors): ReactElement {
  const { visit, game, sending } = props;
  const { room, connection } = visit;
  const theme = useSettings((settings) => settings.theme);
  const actors = useMemo(
    () => [game, connection, sending].filter((actor) => actor !== undefined),
    [game, connection, sending],
  );
  return <Inspector actor={room} actors={actors} theme={theme} readOnly />;
}
