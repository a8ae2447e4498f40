import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A slow and unreliable network before some servers on this machine. */
export interface Proxy {
  /** Ends in a slash. */
  url: string;
  /** New connections go to the first. With none, they are dropped. */
  targets: string[];
  /** Ends every connection, with whatever is on its way. */
  drop(): void;
  close(): Promise<void>;
}

/** @param delay In milliseconds, each way. It applies to WebSockets, and files come at once. */
export async function startProxy(targets: string[], delay = 0): Promise<Proxy> {
  const sockets = new Set<Socket>();

  function join(client: Socket, target: string): void {
    const server = connect(Number(new URL(target).port), '127.0.0.1');
    let isDelayed = false;
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      sockets.add(from);
      from.on('data', (data) => {
        isDelayed ||= /^upgrade: websocket/im.test(data.toString('latin1', 0, 2000));
        if (isDelayed) setTimeout(() => to.write(data), delay);
        else to.write(data);
      });
      from.on('error', () => undefined);
      from.on('close', () => {
        sockets.delete(from);
        to.end();
      });
    }
  }

  const listener = createServer((client) => {
    const [target] = proxy.targets;
    if (target) join(client, target);
    else client.destroy();
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');

  const proxy: Proxy = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`,
    targets,
    drop() {
      for (const socket of sockets) socket.destroy();
    },
    async close() {
      listener.close();
      proxy.drop();
      await once(listener, 'close');
    },
  };
  return proxy;
}
