export { bot } from './bot.ts';
export { searchRoute, type Route } from './route.ts';
