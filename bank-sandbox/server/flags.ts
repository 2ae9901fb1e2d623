import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SKINS, type SiteOptions } from './listen.ts';

function isSkin(name: string): name is SiteOptions['skin'] {
  return Object.hasOwn(SKINS, name);
}

export function readFlags(args: string[]): SiteOptions & { data?: string } {
  const { port, skin, data, assets, mutate, hindi } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: '3001' },
      skin: { type: 'string', default: 'modern' },
      data: { type: 'string' },
      assets: { type: 'string' },
      mutate: { type: 'string' },
      hindi: { type: 'boolean' },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (!isSkin(skin)) throw new Error(`--skin must be one of ${Object.keys(SKINS).join(', ')}, not "${skin}".`);
  if (data === '') throw new Error('--data needs the name of a file.');
  if (mutate !== undefined && !/^\d{1,15}$/.test(mutate)) {
    throw new Error(`--mutate must be a whole number, not "${mutate}".`);
  }
  return {
    port: Number(port),
    skin,
    data,
    hindi,
    mutate: mutate === undefined ? undefined : Number(mutate),
    assets: resolve(assets ?? `${import.meta.dirname}/../../out/bank`),
  };
}
