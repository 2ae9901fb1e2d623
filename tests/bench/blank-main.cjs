// An Electron app that does nothing: an empty window, with one view on the page that BENCH_VIEW names, if it names one.
const process = require('node:process');
const { app, BrowserWindow, WebContentsView } = require('electron');

app.setPath('userData', process.env.FINPILOT_HOME);
app.whenReady().then(async () => {
  const window = new BrowserWindow({ width: 1360, height: 860 });
  await window.loadURL('about:blank');
  if (!process.env.BENCH_VIEW) return;
  const view = new WebContentsView({ webPreferences: { sandbox: true, backgroundThrottling: false } });
  window.contentView.addChildView(view);
  view.setBounds({ x: 520, y: 100, width: 820, height: 620 });
  await view.webContents.loadURL(process.env.BENCH_VIEW);
});
