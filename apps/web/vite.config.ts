import { mergeConfig } from 'vite';
import { appConfig } from '../../tooling/vite-app.ts';
import { serviceWorker } from './service-worker/plugin.ts';

export default mergeConfig(appConfig(), { plugins: [serviceWorker()] });
