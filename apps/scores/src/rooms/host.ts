// Runs the rooms whose members are connected to this instance. No instance owns a room: each keeps
// a copy, and a change counts only once the database has taken it as the room's next.
import { randomBytes, randomInt } from 'node:crypto';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  isUnderWay,
  LIMITS,
  TIMES,
  type Contest,
  type Request,
  type Room,
  type RoomEvent,
} from 'rooms';
import { advance, apply, handle, newRoom, RoomError } from 'rooms/referee';
import type { Outcome, Setting } from 'rooms/referee';
import { ApiError } from '../api-error.ts';
import type { Settings } from '../settings.ts';
import type { Store } from '../store/database.ts';
import {
  countActiveSince,
  createWriter,
  latestNumbers,
  readSince,
  removeIdleSince,
  type Batch,
} from '../store/rooms.ts';

/** In milliseconds: how often deadlines, batches that were not announced, and idle rooms are checked. */
const EVERY = { deadlines: 100, batches: 1000, idleRooms: 60_000 };
/** How often a change is tried while other instances write first. */
const MAX_ATTEMPTS = 20;

/** One connection of a member. */
export interface Connection {
  id: string;
  /** Is given the whole room, and from then on must get what is broadcast. */
  join(code: string, sync: RoomEvent): void;
}

type Decide = (room: Room, setting: Setting) => Outcome;

const inOrder =
  (decisions: Decide[]): Decide =>
  (room, setting) =>
    decisions.reduce<Outcome>(
      (before, decide) => {
        const after = decide(before.room, setting);
        return { room: after.room, events: [...before.events, ...after.events] };
      },
      { room, events: [] },
    );

interface NextBatch {
  decisions: Decide[];
  stored: Promise<void>;
}

interface Copy {
  code: string;
  room: Room;
  /** That of its last batch. It is 0 until the room has been read. */
  number: number;
  connections: Set<Connection>;
  /** Changes to a room are made one at a time. */
  inTurn: LimitFunction;
  next?: NextBatch;
}

export interface HostServices {
  store: Store;
  settings: Settings['rooms'];
  log: (line: string) => void;
  /** Sends events to a room's connections on this instance. */
  broadcast: (code: string, events: RoomEvent[]) => void;
  /** Tells the other instances of a batch that this one has stored. */
  announce: (code: string, batch: Batch) => void;
}

const noRoom = (): RoomError =>
  new RoomError('no-room', 'There is no room with that code. It may have expired.');

/** Its methods reject with `RoomError`, or with `ApiError` while the database is away. */
export class RoomHost {
  readonly #services: HostServices;
  readonly #write: ReturnType<typeof createWriter>;
  readonly #copies = new Map<string, Copy>();
  /** Rooms are made one at a time, so that their count holds. */
  readonly #inTurn = pLimit(1);
  readonly #timers: NodeJS.Timeout[];

  constructor(services: HostServices) {
    const { store } = services;
    this.#services = services;
    this.#write = createWriter(store);
    const removeIdle = (): Promise<void> =>
      store.write((db) => removeIdleSince(db, Date.now() - TIMES.idle - EVERY.idleRooms));
    this.#timers = [
      setInterval(this.#checkDeadlines.bind(this), EVERY.deadlines),
      setInterval(
        this.#inBackground.bind(this, () => this.#checkBatches()),
        EVERY.batches,
      ),
      setInterval(this.#inBackground.bind(this, removeIdle), EVERY.idleRooms),
    ];
  }

  /** Resolves to the new room's code. */
  create(contest: Contest): Promise<string> {
    return this.#inTurn(() => this.#create(contest));
  }

  async #create(contest: Contest): Promise<string> {
    const { store, settings } = this.#services;
    const room = newRoom(contest, Date.now());
    const count = await store.read((db) => countActiveSince(db, Date.now() - TIMES.idle));
    if (count >= settings.most) {
      throw new RoomError('too-many-rooms', `This server has its limit of ${settings.most} rooms.`);
    }
    for (;;) {
      const letters = Array.from({ length: CODE_LENGTH }, () => randomInt(CODE_ALPHABET.length));
      const code = letters.map((index) => CODE_ALPHABET[index]).join('');
      if (this.#copies.has(code)) continue;
      if (await this.#write({ code, number: 1, events: [], room, isSnapshot: true })) return code;
    }
  }

  /** Sends the room to a connection, and from then on its events. */
  enter(code: string, connection: Connection): Promise<void> {
    const copy = this.#copyOf(code);
    return copy.inTurn(async () => {
      await this.#catchUp(copy);
      await this.#change(copy, (room, setting) => {
        const outcome = advance(room, {
          ...setting,
          connected: [...setting.connected, connection.id],
        });
        const { value, context } = outcome.room;
        if (value === 'expired') throw noRoom();
        if (context.members.some(({ id }) => id === connection.id)) return outcome;
        throw new RoomError('room-full', `A room holds ${LIMITS.members} people.`);
      });
      copy.connections.add(connection);
      connection.join(code, { type: 'sync', room: copy.room, at: Date.now() });
    });
  }

  /** The requests that come while the room is being written share its next batch. */
  async ask(code: string, { id }: Connection, request: Request): Promise<void> {
    const copy = this.#copyOf(code);
    const decide: Decide = (room, setting) => handle(room, id, request, setting);
    const { decisions, stored } = (copy.next ??= this.#nextBatch(copy));
    decisions.push(decide);
    try {
      await stored;
    } catch (error) {
      // The refusal may be another's.
      if (!(error instanceof RoomError) || decisions.length === 1) throw error;
      await copy.inTurn(() => this.#change(copy, decide));
    }
  }

  #nextBatch(copy: Copy): NextBatch {
    const decisions: Decide[] = [];
    const stored = copy.inTurn(() => {
      copy.next = undefined;
      return this.#change(copy, inOrder(decisions));
    });
    return { decisions, stored };
  }

  leave(code: string, connection: Connection): void {
    const copy = this.#copies.get(code);
    const { id } = connection;
    function drop(room: Room, { connected, now }: Setting): Outcome {
      const events: RoomEvent[] = connected.includes(id) ? [] : [{ type: 'dropped', id, at: now }];
      return { room: apply(room, events), events };
    }
    this.#inBackground(async () =>
      copy?.inTurn(async () => {
        if (copy.connections.delete(connection)) await this.#change(copy, drop);
      }),
    );
  }

  /** Takes a batch that another instance has stored. */
  receive(code: string, batch: Batch): void {
    const copy = this.#copies.get(code);
    this.#inBackground(async () =>
      copy?.inTurn(async () => {
        if (copy.number === 0 || batch.number > copy.number + 1) await this.#catchUp(copy);
        else if (batch.number > copy.number) this.#accept(copy, batch);
      }),
    );
  }

  /** Stops, and resolves when the changes under way are stored. Members keep their seats. */
  async close(): Promise<void> {
    for (const timer of this.#timers) clearInterval(timer);
    const copies = [...this.#copies.values()];
    this.#copies.clear();
    await Promise.all(copies.map(({ inTurn }) => inTurn(() => undefined)));
  }

  #copyOf(code: string): Copy {
    const copy = this.#copies.get(code) ?? {
      code,
      room: newRoom('duel', 0),
      number: 0,
      connections: new Set(),
      inTurn: pLimit(1),
    };
    this.#copies.set(code, copy);
    return copy;
  }

  #setting({ connections }: Copy): Setting {
    return {
      now: Date.now(),
      connected: [...connections].map(({ id }) => id),
      raceLength: 1000 * this.#services.settings.raceSeconds,
      newSeed: () => randomBytes(12).toString('base64url'),
    };
  }

  /** Stores what `decide` makes of the room. If the copy was behind, it decides again. */
  async #change(copy: Copy, decide: Decide): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      let outcome: Outcome;
      try {
        outcome = decide(copy.room, this.#setting(copy));
      } catch (error) {
        if (await this.#catchUp(copy)) continue;
        throw error;
      }
      if (outcome.events.length === 0 || (await this.#store(copy, outcome))) return;
      await this.#catchUp(copy);
    }
    throw new RoomError('too-many-requests', 'The room is busy. Try again.', 1);
  }

  async #store(copy: Copy, { room, events }: Outcome): Promise<boolean> {
    const { code, room: before } = copy;
    const batch = { number: copy.number + 1, events };
    const isNews = room.value !== before.value || room.context.activeAt !== before.context.activeAt;
    const isSnapshot = isNews && !isUnderWay(room);
    if (!(await this.#write({ ...batch, code, room, isSnapshot }))) return false;
    this.#accept(copy, batch, room);
    this.#services.announce(code, batch);
    return true;
  }

  #accept(copy: Copy, { number, events }: Batch, room = apply(copy.room, events)): void {
    Object.assign(copy, { number, room });
    this.#services.broadcast(copy.code, events);
  }

  /** Resolves to whether the copy was behind the database. */
  async #catchUp(copy: Copy): Promise<boolean> {
    const batch = await this.#services.store.read((db) => readSince(db, copy.code, copy.number));
    if (!batch) {
      const room: Room = { ...copy.room, value: 'expired' };
      this.#accept(copy, { number: copy.number, events: [{ type: 'sync', room, at: Date.now() }] });
      throw noRoom();
    }
    if (batch.events.length > 0) this.#accept(copy, batch);
    return batch.events.length > 0;
  }

  #checkDeadlines(): void {
    for (const copy of this.#copies.values()) {
      const { code, connections, inTurn } = copy;
      if (inTurn.activeCount + inTurn.pendingCount > 0) continue;
      if (connections.size === 0) this.#copies.delete(code);
      // A room in which a move has just been made has done what was due.
      else if (Date.now() - copy.room.context.activeAt >= EVERY.deadlines)
        this.#inBackground(() => inTurn(() => this.#change(copy, advance)));
    }
  }

  /** An instance may be killed after it has stored a batch, and before it has announced it. */
  async #checkBatches(): Promise<void> {
    const copies = [...this.#copies.values()].filter(({ room }) => room.value !== 'expired');
    const codes = copies.map(({ code }) => code);
    if (codes.length === 0) return;
    const latest = await this.#services.store.read((db) => latestNumbers(db, codes));
    for (const copy of copies) {
      const number = latest.get(copy.code) ?? Infinity;
      this.#inBackground(() =>
        copy.inTurn(async () => number > copy.number && this.#catchUp(copy)),
      );
    }
  }

  /** Nobody waits for this work, which is done again if it fails. The store logs its own failures. */
  #inBackground(work: () => Promise<unknown>): void {
    work().catch((error: unknown) => {
      if (error instanceof ApiError || error instanceof RoomError) return;
      this.#services.log(error instanceof Error ? (error.stack ?? error.message) : String(error));
    });
  }
}
