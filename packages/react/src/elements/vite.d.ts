// Only Vite builds this folder: it imports style sheets as text, and locales by a pattern.
/// <reference types="vite/client" />
