import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  primary?: boolean;
  /** Drawn with no box, for what is seldom needed. */
  quiet?: boolean;
}

export function Button(props: ButtonProps): ReactElement {
  const { icon, primary, quiet, className, children, ...rest } = props;
  const classes = ['gh-button', primary && 'gh-primary', quiet && 'gh-quiet', className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      onKeyDown={(event) => {
        // A key held since before the button had the focus must not press it.
        if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
      }}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
