import { useId, useState, type ReactElement } from 'react';
import { t } from '../translate.ts';
import { codeIn } from './code.ts';

/** The home page's way into a room. Any game's page leads on to the room's own. */
export function JoinForm(): ReactElement {
  const [text, setText] = useState('');
  const [isInvalid, setInvalid] = useState(false);
  const id = useId();
  return (
    <form
      className="hub-join hub-link"
      onSubmit={(event) => {
        event.preventDefault();
        const code = codeIn(text);
        if (code) location.assign(`2048/?room=${code}`);
        setInvalid(!code);
      }}
    >
      <label htmlFor={id}>{t('Room code')}</label>
      <input
        id={id}
        className="gh-field"
        autoComplete="off"
        autoCapitalize="characters"
        enterKeyHint="go"
        spellCheck={false}
        aria-invalid={isInvalid}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setInvalid(false);
        }}
      />
      <button type="submit" className="gh-button">
        {t('Join')}
      </button>
      {isInvalid && (
        <p className="hub-report" role="alert" data-fault="">
          {t('A room’s code has six letters and digits. Check it, or ask for the link again.')}
        </p>
      )}
    </form>
  );
}
