// Stands in for Stately's hosted page, with the library's own end of the protocol.
import { createBrowserReceiver } from '@statelyai/inspect';

globalThis.received = [];
createBrowserReceiver().subscribe((event) => globalThis.received.push(event));
