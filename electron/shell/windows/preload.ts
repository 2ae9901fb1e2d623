import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge, Channel, Events, Payload, IpcReply } from '../../../shared/app/ipc.ts';

// Both windows get the same bridge. Which of them may use a channel is for the main process to decide.
const bridge: Bridge = {
  invoke: <C extends Channel>(channel: C, payload: Payload<C>) =>
    ipcRenderer.invoke(channel, payload) as Promise<IpcReply<C>>,

  on: <E extends keyof Events>(event: E, listener: (value: Events[E]) => void) => {
    // The event object stays here: through its sender a page could reach all of ipcRenderer.
    const forward = (_event: IpcRendererEvent, value: Events[E]): void => {
      listener(value);
    };
    ipcRenderer.on(event, forward);
    return () => void ipcRenderer.off(event, forward);
  },
};

contextBridge.exposeInMainWorld('finpilot', bridge);
