import {
  Component,
  lazy,
  useEffect,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { create } from 'zustand';
import { phrase, t } from '../translate.ts';
import { CLOSE_ICON, ToolbarButton } from './toolbar.tsx';

const useToast = create<{ text?: string }>(() => ({}));
const shown = new Set<string>();

/** Shows a message until it is dismissed. The same text is shown only once. */
export function showToast(text: string): void {
  if (!shown.has(text)) useToast.setState({ text });
  shown.add(text);
}

export function Toast(): ReactElement | null {
  const { text } = useToast();
  if (!text) return null;
  return (
    <div className="hub-toast gh-notice" role="alert">
      <p>{text}</p>
      <ToolbarButton
        icon={CLOSE_ICON}
        aria-label={t('Dismiss')}
        onClick={() => {
          useToast.setState({ text: undefined });
        }}
      />
    </div>
  );
}

/** Shows `fallback` once its children have thrown. React would otherwise empty the page. */
export class ErrorBoundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): object {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}

function Failed({ text }: { text: string }): null {
  useEffect(() => {
    showToast(t(text));
  }, [text]);
  return null;
}

export function showLoadFailure(): void {
  showToast(t('A part of this page did not load. Check your connection, then reload.'));
}

function LoadFailed(): null {
  useEffect(showLoadFailure, []);
  return null;
}

/** Like React's `lazy`, but a part that cannot be fetched, or that throws, leaves only a toast. */
export function lazyOrToast<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Part = lazy<ComponentType<Props>>(() =>
    load().catch(() => ({ default: LoadFailed })),
  ) as ComponentType<Props>;
  const failed = (
    <Failed
      text={phrase('A part of this page broke. Your games are kept. Reload to get it back.')}
    />
  );
  return function GuardedPart(props) {
    return (
      <ErrorBoundary fallback={failed}>
        <Part {...props} />
      </ErrorBoundary>
    );
  };
}

interface ErrorMessageProps {
  title: string;
  children: ReactNode;
  /** The label of the link below the message. */
  action: string;
  /** Where the link leads. If left out, it reloads the page. */
  href?: string;
}

// Following a link to the page's own address does nothing if that address has a fragment.
function reload(): void {
  location.reload();
}

export function ErrorMessage({ title, children, action, href }: ErrorMessageProps): ReactElement {
  return (
    <div className="hub-message" role="alert">
      <h1>{title}</h1>
      <p>{children}</p>
      <a className="hub-button" href={href ?? location.href} onClick={href ? undefined : reload}>
        {action}
      </a>
    </div>
  );
}
