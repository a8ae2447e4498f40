export { bot } from './bot.ts';
export { evaluate } from './evaluate.ts';
export { searchRoute, type Route } from './route.ts';
