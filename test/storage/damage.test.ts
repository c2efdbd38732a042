/** Damages each stored file of each release in turn. The game must still open the folder. */
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewOf } from '../../source/engine/view.ts';
import { userLists } from '../../source/game/lists/catalog.ts';
import { addEntries } from '../../source/game/lists/editing.ts';
import { listTopics } from '../../source/game/lists/topics.ts';
import { nextStep } from '../../source/game/modes/driver.ts';
import { loadHomeworkGames } from '../../source/game/modes/homework.ts';
import { loadLastMatch } from '../../source/game/modes/match.ts';
import { newGame } from '../../source/game/modes/mode.ts';
import { practice } from '../../source/game/modes/practice.ts';
import { loadWaitingQuest } from '../../source/game/modes/quest-start.ts';
import { loadWaitingSprint } from '../../source/game/modes/sprint.ts';
import { playerRows } from '../../source/game/players/players.ts';
import { buildReport } from '../../source/game/players/report.ts';
import { listRatedRounds } from '../../source/game/players/skill.ts';
import { waitingRounds } from '../../source/game/rounds/waiting.ts';
import { english } from '../../source/messages/catalogues.ts';
import { headlineRows, mostPlayed, recordTables, scoreTable, totalsTable } from '../../source/messages/tables.ts';
import { readModeChoices } from '../../source/storage/mode-choices.ts';
import { createEntry } from '../../source/words/entry.ts';
import { CONTROL, mutated } from '../drivers/mutate.ts';
import { noticesOf } from '../drivers/problems.ts';
import { fixture } from '../drivers/program.ts';
import { filesIn, newMemoryStore } from '../drivers/store.ts';

const everyFile = fs.readdirSync(fixture('stored')).flatMap((release) => {
  const files = filesIn(fixture('stored', release));
  return Object.keys(files).map((name) => [name, release, files]);
});

/** Returns the version that a stored file states, or `undefined` if it is no JSON. */
function readVersion(content) {
  try {
    return JSON.parse(String(content)).version;
  } catch {
    return undefined;
  }
}

test.each(everyFile)('with a damaged %s of %s, all can still be shown and saved', (name, _, files) => {
  fc.assert(
    fc.property(mutated(Buffer.from(files[name])), (bytes) => {
      const store = newMemoryStore({ ...files, [name]: bytes });
      store.home.prepareToPlay();
      const settings = store.settings.get();
      const report = buildReport(store);
      const games = [
        ...waitingRounds(store, store.players.current().id),
        practice.next(store, newGame(store, practice, {})).deal?.(),
      ].filter(Boolean);
      const shown = [
        Object.values(settings),
        userLists(store, 'en').map((list) => [list.name, list.language, list.entries().map(Object.values)]),
        games.map(({ origin, round }) => [origin.title, viewOf(round).pattern, viewOf(round).clue]),
        playerRows(store).map((player) => player.name),
        headlineRows(english, report),
        scoreTable(english, '', report.topTen),
        totalsTable(english, '', mostPlayed(report.byCategory)),
        listTopics(store).map(({ list }) => list.title),
        loadHomeworkGames(store).map(({ setup }) => setup.assignment.title),
        loadLastMatch(store)?.setup.teams,
        recordTables(english, report),
        [loadWaitingQuest(store), loadWaitingSprint(store)].map(
          (game) => game && JSON.stringify(nextStep(store, game)),
        ),
        store.classes.all().map(({ name, pupils, links }) => [name, pupils, links.map(({ pupil }) => pupil)]),
        Object.values(readModeChoices(store.players)).map(({ difficulty }) => difficulty),
        listRatedRounds(store).map(({ skill }) => skill),
        noticesOf(store),
      ];
      expect(shown.join()).not.toMatch(CONTROL);
      const addWord = () => addEntries(store, 'custom', 'en', [createEntry('fig')]);
      if (name === path.join('lists', 'custom.json') && readVersion(bytes) > readVersion(files[name])) {
        // The damage has made it a list of a newer release, which is left alone. The word is refused, or kept in memory.
        try {
          addWord();
        } catch (error) {
          expect(error.problem).toMatchObject({ code: 'unchangeableList', cause: { code: 'newer' } });
        }
        expect(fs.readFileSync(store.home.pathOf(name))).toEqual(bytes);
      } else expect(addWord()).toHaveLength(1);
      fs.rmSync(store.home.folder, { recursive: true });
    }),
  );
});
