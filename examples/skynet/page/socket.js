// The connection to the server, which comes back by itself.

import { byId } from "./dom.js";
import { language } from "./words.js";

/** @import { Message } from "./messages.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
// A browser can take minutes to notice that the network has gone. These count from the last message.
const PING_MS = 3000;
const WARNING_MS = 4500;
const GIVE_UP_MS = 10_000;

/** @type {WebSocket | undefined} */
let socket;
/** @type {(message: Message) => void} */
let receive;
/** @type {number[]} */
let timers = [];
let retryMs = FIRST_RETRY_MS;

/** @param {{ type: string } & Record<string, unknown>} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function warn() {
  byId("offline").hidden = false;
}

function disconnect() {
  timers.forEach(clearTimeout);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function retry() {
  disconnect();
  warn();
  timers = [setTimeout(reconnect, retryMs)];
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

function awaitMessage() {
  timers.forEach(clearTimeout);
  timers = [
    setTimeout(send, PING_MS, { type: "ping" }),
    setTimeout(warn, WARNING_MS),
    setTimeout(retry, GIVE_UP_MS),
  ];
}

/** Every connection begins with a `hello` message. */
export function reconnect() {
  disconnect();
  const address = new URL(`ws?language=${language}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onclose = retry;
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    if (message.type === "pong") retryMs = FIRST_RETRY_MS;
    byId("offline").hidden = true;
    awaitMessage();
    receive(message);
  };
  awaitMessage();
}

/** @param {(message: Message) => void} onMessage */
export function connect(onMessage) {
  receive = onMessage;
  addEventListener("offline", retry);
  addEventListener("online", reconnect);
  reconnect();
}
