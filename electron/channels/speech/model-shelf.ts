import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, open, rename, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { t } from '../../../shared/language.ts';
import {
  formatMegabytes,
  speechModelSchema,
  type Installation,
  type OfferedModel,
  type SpeechModel,
} from '../../../shared/voice.ts';
import { downloadBytes, type PublishedModel } from './catalogue.ts';
import { downloadModel } from './download.ts';
import { Engine, type EngineProcess } from './engine.ts';
import { findModel } from './model-folder.ts';

export interface ShelfOptions {
  folder: string;
  hub: string;
  catalogue: Record<OfferedModel, PublishedModel>;
  spawn: () => EngineProcess;
  onChange: () => void;
}

/** The download, and the converted copy beside it. */
const ROOM_NEEDED = 1.3;

/** The speech models on this computer. One is put together aside, and gets its name only when it is whole and loads. */
export class ModelShelf implements AsyncDisposable {
  readonly #options: ShelfOptions;
  readonly #workbench: string;
  readonly #swept: Promise<void>;
  #installed: SpeechModel[];
  #work: { progress: Installation; controller: AbortController; over: Promise<void> } | undefined;

  constructor(options: ShelfOptions) {
    this.#options = options;
    this.#workbench = join(options.folder, 'unfinished');
    // A crash or a power cut may have left one.
    this.#swept = this.#sweep().catch(() => undefined);
    this.#installed = this.#onDisk();
  }

  get installed(): SpeechModel[] {
    return this.#installed;
  }

  get installing(): Installation | null {
    return this.#work?.progress ?? null;
  }

  /** Undefined unless it is installed. It looks again, since the user may have tidied the folder. */
  fileOf(model: SpeechModel): string | undefined {
    this.#installed = this.#onDisk();
    return this.#installed.includes(model) ? this.#path(model) : undefined;
  }

  /** False if it was cancelled. */
  download(model: OfferedModel): Promise<boolean> {
    const { hub, catalogue, onChange } = this.#options;
    const progress: Installation = { model, received: 0 };
    const report = (received: number | null): void => {
      progress.received = received;
      onChange();
    };
    return this.#install(progress, async (signal) => {
      const folder = this.#workbench;
      const needed = downloadBytes(catalogue[model]) * ROOM_NEEDED;
      const { bavail, bsize } = await statfs(folder);
      if (bavail * bsize < needed) throw new Error(t`This model needs ${formatMegabytes(needed)} of free disk space.`);
      await downloadModel(catalogue[model], { hub, folder, signal, onBytes: report });
      report(null);
      return folder;
    });
  }

  /** Takes a copy, so that the folder may be on a drive that is then removed. False if it was cancelled. */
  takeFrom(folder: string): Promise<boolean> {
    return this.#install({ model: 'own', received: null }, () => Promise.resolve(folder));
  }

  /** Returns once nothing of the installation is left. */
  async cancel(): Promise<void> {
    this.#work?.controller.abort();
    await this.#work?.over;
  }

  async remove(model: SpeechModel): Promise<void> {
    await rm(this.#path(model), { force: true });
    this.#installed = this.#onDisk();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.cancel();
  }

  async #install(progress: Installation, obtain: (signal: AbortSignal) => Promise<string>): Promise<boolean> {
    if (this.#work) throw new Error(t`Another speech model is being set up. Wait for it, or cancel it.`);
    const controller = new AbortController();
    const over = Promise.withResolvers<undefined>();
    this.#work = { progress, controller, over: over.promise };
    this.#options.onChange();
    try {
      await this.#swept;
      await mkdir(this.#workbench, { recursive: true, mode: 0o700 });
      const file = await this.#prepare(await obtain(controller.signal), controller.signal);
      await rename(file, this.#path(progress.model));
      return true;
    } catch (error) {
      if (controller.signal.aborted) return false;
      if (String(error).includes('ENOSPC')) throw new Error(t`The disk is too full for this model.`, { cause: error });
      throw error;
    } finally {
      await this.#sweep().catch(() => undefined);
      this.#installed = this.#onDisk();
      this.#work = undefined;
      over.resolve(undefined);
      this.#options.onChange();
    }
  }

  /** Leaves a file on the workbench that the engine has loaded, and returns its path. */
  async #prepare(folder: string, signal: AbortSignal): Promise<string> {
    const found = await findModel(folder);
    const file = join(this.#workbench, 'model');
    if (found.kind === 'ready') {
      if (folder === this.#workbench) await rename(found.file, file);
      else await pipeline(createReadStream(found.file), createWriteStream(file, { mode: 0o600 }), { signal });
    }
    await using engine = new Engine(this.#options.spawn);
    try {
      if (found.kind === 'checkpoint') await engine.run({ kind: 'convert', folder, target: file }, signal);
      await engine.run({ kind: 'load', file }, signal);
    } catch (error) {
      throw new Error(t`The speech engine cannot use that model. ${(error as Error).message}`, { cause: error });
    }
    await using written = await open(file, 'r+');
    await written.sync();
    return file;
  }

  #sweep(): Promise<void> {
    return rm(this.#workbench, { recursive: true, force: true, maxRetries: 3 });
  }

  #onDisk(): SpeechModel[] {
    return speechModelSchema.options.filter((model) => existsSync(this.#path(model)));
  }

  #path(model: SpeechModel): string {
    return join(this.#options.folder, `${model}.bin`);
  }
}
