import { contextBridge, ipcRenderer } from 'electron';
import { NOTIFY_CHANNEL, REQUEST_CHANNEL, STORE_PORT_CHANNEL, type Bridge } from './bridge.ts';

const bridge: Bridge = {
  request: (name, ...args) => ipcRenderer.invoke(REQUEST_CHANNEL, name, args),
  listen(listener) {
    ipcRenderer.on(NOTIFY_CHANNEL, (_, notification) => listener(notification));
  },
};
contextBridge.exposeInMainWorld('sabot', bridge);

// A port cannot cross the context bridge, but it can be posted to the page.
ipcRenderer.on(STORE_PORT_CHANNEL, ({ ports }) => {
  window.postMessage(STORE_PORT_CHANNEL, location.origin, ports);
});
