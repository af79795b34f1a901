import type { App } from '../app/app.ts';

export async function openEditor(_app: App): Promise<void> {}
