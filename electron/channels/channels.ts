import { randomBytes } from 'node:crypto';
import type { ChannelsState, Listener, WhatsAppAccount } from '../../shared/app/channels.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import type { Via } from '../../shared/tasks/tasks.ts';
import type { LineParts } from '../assistant/remote-line.ts';
import { SerialRunner } from '../store/serial-runner.ts';
import { accessFileIn } from './api/access-file.ts';
import type { WhatsApp } from './whatsapp/server.ts';

const NAMES: Record<Via, string> = { api: 'The local API', whatsapp: 'WhatsApp' };

export interface ChannelsOptions extends LineParts {
  folder: string;
  /** FINPILOT_WHATSAPP_URL. */
  graphUrl: string | undefined;
  /** That of the open bank, for the audit trail. */
  mode: () => Mode;
  onChange: () => void;
}

/** The local API and WhatsApp, for as long as one store is open. The code of each is loaded only once it is on. */
export class Channels implements AsyncDisposable {
  readonly #options: ChannelsOptions;
  readonly #turns = new SerialRunner();
  readonly #running: { api?: AsyncDisposable; whatsapp?: WhatsApp } = {};
  readonly #problems: Record<Via, string | null> = { api: null, whatsapp: null };
  #disposed = false;

  constructor(options: ChannelsOptions) {
    this.#options = options;
  }

  get state(): ChannelsState {
    const { channels } = this.#options.store;
    const { api, whatsapp } = channels.settings.get();
    const sender = channels.sender.get();
    return {
      api: {
        ...api,
        listening: this.#running.api !== undefined,
        problem: this.#problems.api,
        accessFile: accessFileIn(this.#options.folder),
      },
      whatsapp: {
        ...whatsapp,
        listening: this.#running.whatsapp !== undefined,
        problem: this.#problems.whatsapp ?? this.#running.whatsapp?.problem ?? null,
        phoneNumberId: channels.account.get()?.phoneNumberId ?? null,
        senderEnding: (sender?.phone ?? sender?.userId)?.slice(-4) ?? null,
        pairing: this.#running.whatsapp?.pairing ?? null,
      },
    };
  }

  /** One that cannot listen says why in Settings, and keeps nothing else from starting. */
  async start(): Promise<void> {
    await Promise.all([this.#change('api'), this.#change('whatsapp')]);
  }

  /** Saving what is already saved tries again to listen. */
  configure(via: Via, change: Partial<Listener>): Promise<void> {
    const { settings, account } = this.#options.store.channels;
    return this.#change(via, () => {
      const before = settings.get()[via];
      const { on = before.on, port = before.port } = change;
      if (via === 'whatsapp' && on && !account.get()) throw new Error(t`Save your Meta app’s details first.`);
      if (port === settings.get()[via === 'api' ? 'whatsapp' : 'api'].port)
        throw new Error(t`The local API and WhatsApp need different ports, so that a tunnel exposes only the webhook.`);
      settings.save({ ...settings.get(), [via]: { on, port } });
      if (port !== before.port) this.#record(`${NAMES[via]} now uses port ${port}.`);
      if (on !== before.on) this.#record(`${NAMES[via]} was turned ${on ? 'on' : 'off'}.`);
    });
  }

  /** The old token stops working, and its event streams end. */
  renewToken(): Promise<void> {
    return this.#change('api', () => {
      this.#options.store.channels.apiToken.forget();
      this.#record('The local API was given a new token.');
    });
  }

  saveAccount(account: WhatsAppAccount): Promise<void> {
    const { channels } = this.#options.store;
    return this.#change('whatsapp', () => {
      if (channels.account.get()?.phoneNumberId !== account.phoneNumberId) this.#forgetSender();
      channels.account.save(account);
      this.#record('The details of the WhatsApp account were saved.');
    });
  }

  forgetAccount(): Promise<void> {
    const { account, settings } = this.#options.store.channels;
    return this.#change('whatsapp', () => {
      this.#forgetSender();
      account.forget();
      settings.save({ ...settings.get(), whatsapp: { ...settings.get().whatsapp, on: false } });
      this.#record('The details of the WhatsApp account were removed, and WhatsApp is off.');
    });
  }

  pair(): void {
    if (this.#options.store.channels.sender.get()) throw new Error(t`Unpair the present phone first.`);
    if (!this.#running.whatsapp) throw new Error(t`Turn WhatsApp on first.`);
    this.#running.whatsapp.showCode();
  }

  unpair(): Promise<void> {
    return this.#change('whatsapp', () => this.#forgetSender());
  }

  /** Never rejects. After it, nothing here touches the store. */
  [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    return this.#turns.run(async () => {
      await Promise.all([this.#stop('api'), this.#stop('whatsapp')]);
    });
  }

  /** Saves a change together with its audit record, then makes the listener match what is saved. */
  #change(via: Via, save?: () => void): Promise<void> {
    const { store, onChange } = this.#options;
    return this.#turns
      .run(async () => {
        if (this.#disposed) throw new Error(t`Your data is not open at the moment.`);
        if (save) store.transaction(save);
        await this.#stop(via);
        this.#problems[via] = null;
        await this.#listen(via).catch((error: unknown) => (this.#problems[via] = (error as Error).message));
      })
      .finally(onChange);
  }

  async #listen(via: Via): Promise<void> {
    const { channels } = this.#options.store;
    const { on, port } = channels.settings.get()[via];
    if (!on) return;
    if (via === 'api') {
      const token = channels.apiToken.get() ?? randomBytes(32).toString('base64url');
      channels.apiToken.save(token);
      const { startApi } = await import('./api/server.ts');
      this.#running.api = await startApi(this.#options, { port, token });
      return;
    }
    const account = channels.account.get();
    if (!account) return;
    const parts = { ...this.#options, record: (summary: string) => this.#record(summary) };
    this.#running.whatsapp = await (await import('./whatsapp/server.ts')).WhatsApp.start(parts, { port, account });
  }

  async #stop(via: Via): Promise<void> {
    const running = this.#running[via];
    this.#running[via] = undefined;
    await running?.[Symbol.asyncDispose]().then(undefined, this.#options.onError);
  }

  #forgetSender(): void {
    const { channels } = this.#options.store;
    if (channels.sender.get()) this.#record('The WhatsApp sender was unpaired.');
    channels.sender.forget();
    channels.dropUnsent();
  }

  #record(summary: string): void {
    this.#options.store.audit.append({ mode: this.#options.mode(), kind: 'setting', summary });
  }
}
