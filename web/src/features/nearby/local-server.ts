// The socket to the `dama` that serves this page, if it runs on this very machine.
import { checkHost, isLoopback, serverUrl } from '../../core/platform';
import type { Command, Report } from '../../core/protocol/generated/nearby';

export interface LocalServer {
  send: (command: Command) => void;
  /** Closes the socket. No callback is called afterwards. */
  close: () => void;
}

/** None if there is no such `dama`, or it has Bluetooth switched off. `onLost` is called only for one that was there. */
export async function openLocalServer(onReport: (report: Report) => void, onLost: () => void): Promise<LocalServer | undefined> {
  const server = serverUrl();
  const onLoopback = server.protocol === 'http:' && isLoopback(server);
  if (!onLoopback || (await checkHost()) !== 'server') return undefined;
  const socket = new WebSocket(`ws://${server.host}/nearby`);
  return new Promise((resolve) => {
    socket.onclose = () => resolve(undefined);
    socket.onmessage = ({ data }: MessageEvent<string>) => onReport(JSON.parse(data) as Report);
    socket.onopen = () => {
      socket.onclose = onLost;
      resolve({
        send: (command) => socket.send(JSON.stringify(command)),
        close: () => {
          socket.onclose = socket.onmessage = null;
          socket.close();
        },
      });
    };
  });
}
