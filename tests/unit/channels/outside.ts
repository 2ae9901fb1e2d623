import { mkdtempSync, rmSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';
import { Household } from '../tasks/household.ts';
import { readAccess } from '../../../electron/channels/api/access-file.ts';
import { Channels } from '../../../electron/channels/channels.ts';
import { freePort } from '../../fixtures/whatsapp.ts';

interface Call {
  body?: unknown;
  headers?: Record<string, string>;
}

/** The household with its channels, which speak real HTTP on loopback while its clock is fake. */
export class Outside implements AsyncDisposable {
  readonly home = new Household();
  readonly folder = mkdtempSync(join(tmpdir(), 'finpilot-channels-'));
  bankOpen = true;
  channels: Channels;
  readonly #graphUrl: string | undefined;

  constructor(graphUrl?: string) {
    this.#graphUrl = graphUrl;
    this.channels = this.#open();
  }

  static async withApi() {
    const outside = new Outside();
    await outside.channels.configure('api', { on: true, port: await freePort() });
    return outside;
  }

  get access() {
    const access = readAccess(this.folder);
    if (!access) throw new Error('The API is off.');
    return access;
  }

  /** As after a lock or a restart: only what is in the store is left. */
  async reopen() {
    await this.channels[Symbol.asyncDispose]();
    this.channels = this.#open();
    await this.channels.start();
  }

  open(route: string, { body, headers }: Call = {}) {
    const [method, path = ''] = route.split(' ');
    const { url, token } = this.access;
    const all = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json', ...headers };
    return new Promise<IncomingMessage>((resolve, reject) => {
      request(url + path, { method, headers: all, agent: false }, resolve)
        .on('error', reject)
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    });
  }

  async call(route: string, call?: Call) {
    const response = await this.open(route, call);
    return { status: response.statusCode, headers: response.headers, body: JSON.parse(await text(response)) };
  }

  async command(words: string) {
    const { body } = await this.call('POST /command', { body: { text: words } });
    await this.home.pass(1000);
    return body;
  }

  /** Lets both the fake clock and real sockets run until `check` stops throwing. */
  until<T>(check: () => T) {
    return vi.waitFor(
      async () => {
        await this.home.pass(100);
        return check();
      },
      { interval: 2, timeout: 15_000 },
    );
  }

  async settled<T>(work: Promise<T>) {
    let done = false;
    void Promise.allSettled([work]).then(() => (done = true));
    await this.until(() => {
      if (!done) throw new Error('It has not ended.');
    });
    return work;
  }

  async [Symbol.asyncDispose]() {
    await this.channels[Symbol.asyncDispose]();
    this.home[Symbol.dispose]();
    rmSync(this.folder, { recursive: true });
    if (this.home.errors.length > 0) throw this.home.errors[0];
  }

  #open() {
    return new Channels({
      store: this.home.store,
      folder: this.folder,
      graphUrl: this.#graphUrl,
      remote: () => (this.bankOpen ? this.home.assistant.remote : undefined),
      mode: () => 'practice',
      onChange: () => undefined,
      onError: (error) => this.home.errors.push(error),
    });
  }
}
