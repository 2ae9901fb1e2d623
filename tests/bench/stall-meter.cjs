// Loaded into the main process before the app. From the window's first paint, it notes each time that a timer was held up.
const { appendFileSync } = require('node:fs');
const { performance } = require('node:perf_hooks');
const process = require('node:process');
const { setInterval } = require('node:timers');

const NOTED_MS = 20;
const cpuMs = () => Object.values(process.threadCpuUsage()).reduce((sum, micros) => sum + micros / 1000, 0);

function start() {
  let last = { at: performance.now(), cpu: cpuMs() };
  setInterval(() => {
    const now = { at: performance.now(), cpu: cpuMs() };
    const stall = { ms: now.at - last.at, cpuMs: now.cpu - last.cpu };
    if (stall.ms >= NOTED_MS) appendFileSync(process.env.BENCH_STALLS, `${JSON.stringify(stall)}\n`);
    last = now;
  }, 2).unref();
}

require('electron').app.once('browser-window-created', (_event, window) => window.once('ready-to-show', start));
