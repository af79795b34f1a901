import { expect, test } from 'vitest';
import released from '../../fixtures/version-1/export.json';
import { LocalStore } from './local-store.ts';
import { SettingsStore } from './settings.ts';
import { memoryStorage } from './testing.ts';

test('settings without the optional fields open whole, and take them on a change', () => {
  const storage = memoryStorage();
  const open = () => new SettingsStore(new LocalStore(() => storage));
  storage.setItem('ring-and-fountain:settings', released.items.settings);
  const stored = { sound: false, pad: 'left', keys: { n: 'KeyI' } };
  expect(open().now).toMatchObject({ ...stored, arrowPairs: true, rulers: 'classics' });
  open().change({ arrowPairs: false, rulers: 'always' });
  expect(open().now).toMatchObject({ ...stored, arrowPairs: false, rulers: 'always' });
});
