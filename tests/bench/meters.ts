import type { DrivenApp } from '../../build/driver/app.ts';

/** Starts timers in the main process and in the window. A stall is the longest that one of them could not run. */
export async function startMeters(app: DrivenApp) {
  await app.inMain(({ app, BrowserWindow }) => {
    const windows = BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getOSProcessId());
    const meter = (globalThis.benchMeter = { stall: 0, busy: 0, peak: 0, memory });
    function memory() {
      const ours = ({ pid, name }) => pid === process.pid || windows.includes(pid) || name === 'Statement reader';
      return app.getAppMetrics().reduce((sum, each) => sum + (ours(each) ? each.memory.workingSetSize / 1024 : 0), 0);
    }
    const cpu = () => Object.values(process.threadCpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);
    let last = { at: performance.now(), cpu: cpu() };
    setInterval(() => {
      const now = { at: performance.now(), cpu: cpu() };
      meter.stall = Math.max(meter.stall, now.at - last.at);
      meter.busy = Math.max(meter.busy, now.cpu - last.cpu);
      last = now;
    }, 2).unref();
    setInterval(() => (meter.peak = Math.max(meter.peak, memory())), 25).unref();
  });
  await app.main.evaluate(() => {
    let last = performance.now();
    window.benchStall = 0;
    setInterval(() => {
      window.benchStall = Math.max(window.benchStall, performance.now() - last);
      last = performance.now();
    }, 4);
  });

  /** What was seen since the last reading. */
  async function read() {
    const main = await app.inMain(() => {
      const meter = globalThis.benchMeter;
      const now = meter.memory();
      const seen = { mainMs: meter.stall, mainCpuMs: meter.busy, peakMb: Math.max(meter.peak, now), nowMb: now };
      Object.assign(meter, { stall: 0, busy: 0, peak: 0 });
      return seen;
    });
    const windowMs = await app.main.evaluate(() => {
      const seen = window.benchStall;
      window.benchStall = 0;
      return seen;
    });
    return { ...main, windowMs };
  }

  return async function measure(work: () => Promise<unknown>) {
    const { nowMb: beforeMb } = await read();
    const start = performance.now();
    await work();
    const ms = performance.now() - start;
    return { ms, beforeMb, ...(await read()) };
  };
}
