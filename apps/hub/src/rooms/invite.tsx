import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { t } from '../translate.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { formatCode } from './code.ts';
import type { Visit } from './connection.ts';

interface InviteProps {
  visit: Visit;
  gameId: string;
}

/** The room's link, as text and as a QR code, and its short code. */
export function Invite({ visit: { code, origin, isLoopback }, gameId }: InviteProps): ReactElement {
  const { pathname, search } = new URL(`../${gameId}/?room=${code}`, location.href);
  const link = (origin ?? location.origin) + pathname + search;
  return (
    <section className="hub-panel hub-invite">
      <h2>{t('Invite friends')}</h2>
      <QrCode text={link} />
      <p className="hub-room-code">
        <span>{t('Room code')}</span> <strong translate="no">{formatCode(code)}</strong>
      </p>
      <div className="hub-link">
        <input
          className="gh-field"
          aria-label={t('Link to this room')}
          readOnly
          value={link}
          onFocus={({ target }) => {
            target.select();
          }}
        />
        <CopyButton text={link} shareAs={t('Share')}>
          {t('Copy')}
        </CopyButton>
      </div>
      {isLoopback && (
        <p className="gh-note">
          <span>
            {t('Only this computer can join. To let other devices in, start the server with:')}
          </span>{' '}
          <code translate="no">HOST=0.0.0.0 npm start</code>
        </p>
      )}
    </section>
  );
}

/** It is black on white in any theme, as cameras expect. */
function QrCode({ text }: { text: string }): ReactElement {
  const { size, d } = useMemo(() => {
    const { size, data } = encode(text, { border: 3, ecc: 'M' });
    const dots = data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, d: dots.join('') };
  }, [text]);
  return (
    <svg
      className="hub-qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('QR code of the link')}
    >
      <path d={d} />
    </svg>
  );
}
