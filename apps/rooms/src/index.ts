export {
  CONTESTS,
  recordOf,
  standingsOf,
  winnersOf,
  type Contest,
  type Play,
  type Player,
  type Round,
} from './round.ts';
export { canTakeSeat, isPresent, isUnderWay, roomMachine, awaitedIn } from './machine.ts';
export type { Member, Phase, Room, RoomEvent } from './machine.ts';
export * from './protocol.ts';
