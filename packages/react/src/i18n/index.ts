// For an app's own text around a game. It needs no React.
export { translateMessage } from './messages.ts';
export { translator, type Locale, type Translate } from './translator.ts';
