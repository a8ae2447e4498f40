import type { InputHTMLAttributes, ReactElement } from 'react';

/** A line of text. It names a form that is not there, so that Enter submits none of the app's. */
export function Field(props: InputHTMLAttributes<HTMLInputElement>): ReactElement {
  return <input className="gh-field" form="gh-none" {...props} />;
}
