import { RemoteLine, type LineParts } from '../../assistant/remote-line.ts';
import { listenOnLoopback } from '../listening.ts';
import { publishAccess, withdrawAccess } from './access-file.ts';
import { EventStreams } from './event-streams.ts';
import { apiRoutes } from './routes.ts';

/** Listens, and says where in the data folder, until disposed. */
export async function startApi(
  parts: LineParts & { folder: string },
  { port, token }: { port: number; token: string },
): Promise<AsyncDisposable> {
  const line = new RemoteLine(parts, { via: 'api', id: 'api' });
  const streams = new EventStreams();
  await using running = new AsyncDisposableStack();
  running.use(await listenOnLoopback(port, apiRoutes({ ...parts, port, token, line, streams }).fetch));
  running.use(streams);
  running.use(line.watch((event) => streams.send(event)));
  running.defer(() => withdrawAccess(parts.folder));
  await publishAccess(parts.folder, { url: `http://127.0.0.1:${port}`, token });
  return running.move();
}
