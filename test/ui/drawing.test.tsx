/** Drawing a screen changes nothing. What it finds damaged or old is repaired afterwards. */
import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { match } from '../../source/game/modes/match.ts';
import { sprint } from '../../source/game/modes/sprint.ts';
import { StoredData } from '../../source/ui/state/stored-data.ts';
import { openApp } from '../drivers/app.tsx';
import { intercepted, WRITES } from '../drivers/disk.ts';
import { fixture } from '../drivers/program.ts';
import { filesIn, newStore } from '../drivers/store.ts';

const SCREENS = 'menu topics players moreGames reverse words statistics settings languages questStart';
const CLASSROOM_SCREENS = 'classroom setHomework doHomework homeworkResults';
const ROUTES = [
  ...`${SCREENS} ${CLASSROOM_SCREENS}`.split(' ').map((name) => ({ name })),
  ...[match, sprint].map((mode) => ({ name: 'modeStart', mode })),
];

const stored = (name) => filesIn(fixture('stored', name));
const changed = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
const withBadPacking = (files) => changed(files, (text) => text.replace('"data": "H4sI', '"data": "'));

const FOLDERS = {
  'torn files': changed({ ...stored('version-2'), ...stored('quest') }, (text) => text.slice(0, 20)),
  'games that do not unpack': withBadPacking({ ...stored('classroom'), ...stored('quest') }),
  'the files of release 1.0.0': stored('1.0.0'),
  'an outdated index of lists': stored('1.1.0'),
};

afterEach(() => vi.restoreAllMocks());

/** Draws every screen, and returns the calls that would change the disk. */
function writesOfDrawing(store) {
  const writes = [];
  intercepted(
    (call, file) => WRITES.includes(call) && writes.push(`${call} ${file}`),
    () => {
      for (const route of ROUTES) expect(openApp({ store, route }).frame()).toContain('HANGMAN');
    },
  );
  return writes;
}

describe('drawing the screens writes nothing', () => {
  test.each(Object.entries(FOLDERS))('over %s, and leaves the repair for later', (_, files) => {
    const store = newStore(files);
    expect([writesOfDrawing(store), filesIn(store.home.folder)]).toEqual([[], files]);
    store.home.runRepairs();
    expect(filesIn(store.home.folder)).not.toEqual(files);
  });

  test('where there is no folder', () => {
    const store = newStore();
    fs.rmdirSync(store.home.folder);
    expect([writesOfDrawing(store), fs.existsSync(store.home.folder)]).toEqual([[], false]);
  });
});

test('no reader of stored data looks at the clock', () => {
  const RealDate = Date;
  // oxlint-disable-next-line typescript/unbound-method -- it is called with `apply`
  const { snapshot } = StoredData.prototype;
  const reads = vi.spyOn(StoredData.prototype, 'snapshot').mockImplementation(function (...args) {
    const refuse = () => expect.unreachable(`${args[0].name} looked at the clock`);
    globalThis.Date = new Proxy(RealDate, {
      construct: (_, values) => (values.length > 0 ? new RealDate(...values) : refuse()),
      get: (_, key) => (key === 'now' ? refuse : RealDate[key]),
    });
    try {
      return snapshot.apply(this, args);
    } finally {
      globalThis.Date = RealDate;
    }
  });
  writesOfDrawing(newStore(stored('1.1.0')));
  expect(reads).toHaveBeenCalled();
});

test('damage that the menu reads is named in its first frame', async () => {
  const app = openApp({ store: newStore({ 'lists/custom.json': '{' }) });
  expect(await app.press()).toContain('There is damage in the list "custom"');
});

test('damage that only a later screen reads is named after the key that opens it', async () => {
  const app = openApp({ store: newStore({ 'records.json': '{' }) });
  expect(await app.choose('Statistics')).toContain('There is damage in the file records.json');
  expect(Object.keys(filesIn(app.store.home.folder))).toContainEqual(expect.stringMatching(/^records.json.damaged-/));
});

test('the screen shows the result of a repair without another key', async () => {
  const files = stored('1.1.0');
  const homework = Object.keys(files).filter((name) => name.includes('-homework-'));
  const damaged = JSON.stringify({ version: 1, savedAt: Date.UTC(2100, 0), isOver: false, data: 'AAAA' });
  const app = openApp({
    store: newStore({ ...files, ...Object.fromEntries(homework.map((name) => [name, damaged])) }),
  });
  expect(app.frame()).toContain('Go on with the homework');
  expect(await app.press('enter')).toContain('Go on with the quest');
});
