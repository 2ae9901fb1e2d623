import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** From this major on, Electron ships no libGLESv2.so and does not need one. */
const FIRST_WITHOUT_GL_FILE = 44;

/** True only of the fallback runtime: an older Electron for Linux, in `folder`, whose OpenGL library was left out. */
export function lacksOpenGl(platform: NodeJS.Platform, electronVersion: string, folder: string): boolean {
  const needsFile = platform === 'linux' && Number.parseInt(electronVersion, 10) < FIRST_WITHOUT_GL_FILE;
  return needsFile && !existsSync(join(folder, 'libGLESv2.so'));
}
