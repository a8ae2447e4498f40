import { useEffect, useRef, type ReactElement } from 'react';
import { standingsOf, winnersOf, type Player, type Round } from 'rooms';
import { formatNumber } from '../format.ts';
import { t } from '../translate.ts';
import { Icon } from '../ui/toolbar.tsx';
import { CONTEST_TEXTS, formatResult } from './text.ts';

const PLAY_ICON = 'M9 6v12l9.5-6z';
const CUP_ICON =
  'M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4c0 3 1.2 4.6 3.7 5M16.5 6.5H20c0 3-1.2 4.6-3.7 5M12 14.5v5m-3.5 0h7';

interface ResultsProps {
  round: Round;
  you: string;
  onReplay: (player: Player) => void;
}

function titleOf(round: Round, you: string): string {
  const ids = winnersOf(round);
  const names = round.players.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  const [name] = names;
  if (name === undefined) return t('Nobody scored');
  if (names.length > 1) return t('A tie');
  return ids.includes(you) ? t('You win!') : t('{name} wins!', { name });
}

export function Results({ round, you, onReplay }: ResultsProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // A screen reader then says who has won, and a key that is still held presses no button.
  useEffect(() => heading.current?.focus(), []);
  const winners = winnersOf(round);
  const about = [
    t(CONTEST_TEXTS[round.contest].title),
    t('Round {number}', { number: round.number }),
    round.duel?.isForfeit && t('By forfeit'),
  ];

  return (
    <section className="hub-panel hub-results" data-won={winners.includes(you) || undefined}>
      <header>
        <Icon path={CUP_ICON} />
        <h2 ref={heading} tabIndex={-1}>
          {titleOf(round, you)}
        </h2>
        <p className="gh-note">{about.filter(Boolean).join(' · ')}</p>
      </header>
      <ol aria-label={t('Results')}>
        {standingsOf(round).map((player) => (
          <li key={player.id} aria-current={player.id === you || undefined}>
            <i data-winner={winners.includes(player.id) || undefined}>
              {formatNumber(player.place)}
            </i>
            <bdi translate="no">{player.name}</bdi>
            <b>{formatResult(round, player)}</b>
            <button
              type="button"
              className="hub-tool"
              aria-label={t('Replay of {name}', { name: player.name })}
              onClick={onReplay.bind(null, player)}
            >
              <Icon path={PLAY_ICON} />
              <span>{t('Replay')}</span>
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
