import type { ReactElement } from 'react';
import { create } from 'zustand';
import { GLYPHS } from './glyph.tsx';
import { Tool } from './tool.tsx';

const useToast = create<{ text?: string }>(() => ({}));
const told = new Set<string>();

/** Tells the player something, once. It stays until it is dismissed. */
export function tell(text: string): void {
  if (!told.has(text)) useToast.setState({ text });
  told.add(text);
}

export function Toast(): ReactElement | null {
  const { text } = useToast();
  if (!text) return null;
  return (
    <div className="hub-toast gh-notice" role="alert">
      <p>{text}</p>
      <Tool
        glyph={GLYPHS.close}
        aria-label="Dismiss"
        onClick={() => {
          useToast.setState({ text: undefined });
        }}
      />
    </div>
  );
}
