import { useState, type ReactElement } from 'react';
import { getGame, type GameEntry } from '../game-list.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { getLocale, t } from '../translate.ts';
import { CopyButton } from '../ui/copy-button.tsx';
import { Options } from '../ui/options.tsx';
import { BackLink } from '../ui/toolbar.tsx';
import { htmlCode, isBuiltIn, reactCode } from './code.ts';
import { Form } from './form.tsx';
import { DEFAULT_OPTIONS, propsOf, type EmbedOptions } from './options.ts';
import { Preview } from './preview.tsx';

export default function EmbedPage(): ReactElement {
  const [options, setOptions] = useState({
    ...DEFAULT_OPTIONS,
    language: getLocale().lang.slice(0, 2),
  });
  const game = getGame(options.game);

  return (
    <div className="hub-embed">
      <header className="hub-bar">
        <BackLink />
        <SettingsButton />
      </header>
      <main>
        <h1>{t('Put a game on your site')}</h1>
        <Form
          game={game}
          options={options}
          error={propsOf(options).error}
          onChange={(change) => {
            setOptions({ ...options, ...change });
          }}
        />
        <Preview key={game.id} options={options} />
        <Snippet game={game} options={options} />
      </main>
    </div>
  );
}

function Snippet({ game, options }: { game: GameEntry; options: EmbedOptions }): ReactElement {
  const [kind, setKind] = useState<'react' | 'html'>('react');
  const isHtml = kind === 'html' && isBuiltIn(game);
  const code = (isHtml ? htmlCode : reactCode)(game, options);
  return (
    <div className="hub-embed-code">
      {isBuiltIn(game) && (
        <Options
          name={t('Your site is made with')}
          options={[
            ['react', 'React'],
            ['html', t('Plain HTML')],
          ]}
          value={kind}
          onChange={setKind}
        />
      )}
      <pre role="group" aria-label={t('Code')} translate="no" tabIndex={0}>
        {code}
      </pre>
      <CopyButton isPrimary text={code}>
        {t('Copy the code')}
      </CopyButton>
      <p className="gh-note">
        <span>
          {isHtml
            ? t('Serve the folder {folder} as {path}.', {
                folder: '@games/react/dist/browser',
                path: '/games/',
              })
            : t('It needs React 18.2 or later.')}
        </span>{' '}
        <span>
          {t(
            'The packages are not published: the README says how to install them from the repository.',
          )}
        </span>
      </p>
    </div>
  );
}
