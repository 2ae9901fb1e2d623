import { existsSync } from 'node:fs';
import { mkdir, rename, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { spokenLanguage, t } from '../../../shared/language.ts';
import {
  formatMegabytes,
  speechModelSchema,
  type Installation,
  type OfferedModel,
  type SpeechModel,
} from '../../../shared/app/voice.ts';
import { downloadBytes, type PublishedFile } from './catalogue.ts';
import { downloadModel } from './download.ts';
import { Engine, type EngineProcess } from './engine.ts';
import { checkModelFolder } from './model-folder.ts';

export interface ShelfOptions {
  folder: string;
  hub: string;
  catalogue: Record<OfferedModel, PublishedFile[]>;
  spawn: () => EngineProcess;
  onChange: () => void;
}

/** The download, and the converted copy beside it. */
const ROOM_NEEDED = 1.6;

function discard(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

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
    this.#swept = discard(this.#workbench).catch(() => undefined);
    this.#installed = this.#onDisk();
  }

  get installed(): SpeechModel[] {
    return this.#installed;
  }

  get installing(): Installation | null {
    return this.#work?.progress ?? null;
  }

  /** Undefined unless it is installed. It looks again, since the user may have tidied the folder. */
  folderOf(model: SpeechModel): string | undefined {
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
    await discard(this.#path(model));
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
      const prepared = await this.#prepare(await obtain(controller.signal), controller.signal);
      await discard(this.#path(progress.model));
      await rename(prepared, this.#path(progress.model));
      return true;
    } catch (error) {
      if (controller.signal.aborted) return false;
      if (String(error).includes('ENOSPC')) throw new Error(t`The disk is too full for this model.`, { cause: error });
      throw error;
    } finally {
      await discard(this.#workbench).catch(() => undefined);
      this.#installed = this.#onDisk();
      this.#work = undefined;
      over.resolve(undefined);
      this.#options.onChange();
    }
  }

  /** Leaves a model on the workbench that the engine has loaded, and returns its folder. */
  async #prepare(folder: string, signal: AbortSignal): Promise<string> {
    await checkModelFolder(folder);
    const target = join(this.#workbench, 'model');
    await using engine = new Engine(this.#options.spawn);
    try {
      await engine.run({ kind: 'convert', folder, target, language: spokenLanguage() }, signal);
      await engine.run({ kind: 'load', folder: target }, signal);
      return target;
    } catch (error) {
      throw new Error(t`The speech engine cannot use that model. ${(error as Error).message}`, { cause: error });
    }
  }

  #onDisk(): SpeechModel[] {
    return speechModelSchema.options.filter((model) => existsSync(this.#path(model)));
  }

  #path(model: SpeechModel): string {
    return join(this.#options.folder, model);
  }
}
