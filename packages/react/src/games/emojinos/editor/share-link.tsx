import { useState, type ReactElement } from 'react';
import { Button, Field, useTranslate, type GameProps } from '../../../kit/index.ts';
import { useEmojinos, useScene } from '../desk/game.ts';
import { sandboxConfig } from '../desk/sandbox.ts';
import type { Report } from './set-list.tsx';

interface ShareLinkProps extends Required<Pick<GameProps, 'linkTo'>> {
  onReport: (report: Report) => void;
}

export function ShareLink({ linkTo, onReport }: ShareLinkProps): ReactElement {
  const t = useTranslate();
  const game = useEmojinos();
  const { position } = useScene();
  const [link, setLink] = useState<{ address: string; of: unknown }>();

  async function share(): Promise<string> {
    const address = await linkTo(sandboxConfig(game));
    setLink({ address, of: position });
    try {
      await navigator.clipboard.writeText(address);
      return t('Copied a link to the rules in play and this board.');
    } catch {
      return t('Copy this link. It holds the rules in play and this board.');
    }
  }

  return (
    <>
      <Button
        primary
        onClick={() => {
          void share()
            .catch((error: unknown) => t((error as Error).message))
            .then((text) => {
              onReport({ text });
            });
        }}
      >
        {t('Share rules')}
      </Button>
      {link?.of === position && (
        <Field
          aria-label={t('Link')}
          readOnly
          value={link.address}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      )}
    </>
  );
}
