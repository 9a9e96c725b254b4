// The connection to the server, which comes back by itself.

import { byId } from "./dom.js";
import { language } from "./words.js";

/** @import { Message } from "./messages.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
const PING_MS = 5000;

/** @type {WebSocket | undefined} */
let socket;
let retryMs = FIRST_RETRY_MS;

/** @param {{ type: string } & Record<string, unknown>} message */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/**
 * Every connection begins with a `hello` message.
 * @param {(message: Message) => void} receive
 */
export function connect(receive) {
  const address = new URL(`ws?language=${language}`, location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const opened = (socket = new WebSocket(address));
  let hasHeard = true;

  function retry() {
    clearInterval(pinging);
    opened.onmessage = opened.onclose = null;
    opened.close();
    byId("offline").hidden = false;
    setTimeout(connect, retryMs, receive);
    retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
  }

  // A browser can take minutes to notice that the network has gone.
  const pinging = setInterval(() => {
    if (!hasHeard) return retry();
    hasHeard = false;
    retryMs = FIRST_RETRY_MS;
    send({ type: "ping" });
  }, PING_MS);

  opened.onclose = retry;
  opened.onmessage = (event) => {
    hasHeard = true;
    byId("offline").hidden = true;
    receive(JSON.parse(event.data));
  };
}
