/** What the player has asked of the bot, if anything. Each request is a new object. */
export interface Errand {
  task?: 'hint' | 'watch';
}

export interface ErrandProps {
  errand: Errand;
  onDone: () => void;
}
