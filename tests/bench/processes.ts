import { readdirSync, readFileSync } from 'node:fs';

/** The unit of the times in /proc is fixed, whatever the kernel's own clock is. */
const MS_A_TICK = 10;

/** Empty for a process that has just ended. */
function read(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return '';
    throw error;
  }
}

/** The memory (proportional set size) and the CPU time so far of a process and all its descendants. Linux only. */
export function usageOf(root: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => {
      // The fields after the program's name, which may itself hold spaces.
      const fields = read(Number(name), 'stat').split(') ').at(-1).split(' ').map(Number);
      return { pid: Number(name), parent: fields[1], ticks: fields[11] + fields[12] };
    });
  const family = all.filter(({ pid }) => pid === root);
  for (const { pid } of family) family.push(...all.filter(({ parent }) => parent === pid));
  const kilobytes = (pid: number) => Number(/^Pss:\s+(\d+)/m.exec(read(pid, 'smaps_rollup'))?.[1] ?? 0);
  return {
    mb: family.reduce((sum, { pid }) => sum + kilobytes(pid) / 1024, 0),
    cpuMs: family.reduce((sum, { ticks }) => sum + ticks * MS_A_TICK, 0),
  };
}
