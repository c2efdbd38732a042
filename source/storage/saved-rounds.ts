/** Rounds in progress, one file each in `rounds/`, so that copies running at once never touch each other's. */
import fs from 'node:fs';
import os from 'node:os';
import { ACCENT_MODES, shapeOf } from '../engine/letters.ts';
import { ACTIONS, GUESSES, type Move, type Setup } from '../engine/round.ts';
import { DIFFICULTIES, RULE_NAMES } from '../engine/rules.ts';
import { codeOf } from '../errors.ts';
import { faultOf, printable } from '../words/entry.ts';
import { languageOf } from '../words/language.ts';
import type { Home } from './home.ts';

const VERSION = 1;

const MODES = ['list', 'daily', 'practice', 'word', 'secret'] as const;

/** Where a round came from, and how its result is recorded. */
export interface Origin {
  readonly id: string;
  readonly player: string;
  readonly mode: (typeof MODES)[number];
  /** Whether the result goes into the history. */
  readonly counts: boolean;
  /** The category or list that holds the word, and its name on screen. */
  readonly list: string;
  readonly title: string;
  readonly deck?: string;
  /** A daily word's date. */
  readonly date?: string;
}

export interface SavedRound {
  readonly origin: Origin;
  readonly setup: Setup;
  readonly moves: readonly Move[];
}

/** A round as its file holds it, with the process that is playing it, if one is. */
interface Stored extends SavedRound {
  readonly version: number;
  readonly savedAt: number;
  readonly pid: number | null;
}

/** Throws on an object with parts missing, which its caller takes for a no. */
function isSound({ origin, setup, moves }: Stored, file: string): boolean {
  const isSafe = (text: string): boolean => typeof text === 'string' && printable(text) === text;
  const isOneOf = (choices: readonly string[], value: string): boolean => choices.includes(value);
  const shape = shapeOf(setup.words[0] ?? '');
  return (
    file === `${origin.id}.json` &&
    [origin.player, origin.list, origin.title, origin.deck ?? '', origin.date ?? '', setup.clue ?? ''].every(isSafe) &&
    isOneOf(MODES, origin.mode) &&
    isOneOf(RULE_NAMES, setup.rules) &&
    isOneOf(DIFFICULTIES, setup.difficulty) &&
    isOneOf(ACCENT_MODES, setup.accents) &&
    languageOf(setup.language) === setup.language &&
    Number.isInteger(setup.lives) &&
    setup.lives > 0 &&
    shape !== '' &&
    setup.words.every((word) => isSafe(word) && shapeOf(word) === shape && faultOf({ word, clue: null }) === null) &&
    moves.every((move) =>
      'text' in move ? isOneOf(GUESSES, move.kind) && isSafe(move.text) : isOneOf(ACTIONS, move.kind),
    )
  );
}

/** Whether another copy of the game is playing the round now. A process id from before the last boot means nothing. */
function isInUse({ pid, savedAt }: Stored): boolean {
  if (!pid || pid === process.pid || savedAt < Date.now() - 1000 * os.uptime()) return false;
  try {
    // A killed process answers signals until its parent collects it, which in a container may be never.
    if (process.platform === 'linux') return !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Saves and finds unfinished rounds. Where nothing can be written, they last for this run. */
export class SavedRounds {
  readonly #home: Home;
  /** The rounds that this process holds, and whether the disk has their latest state. */
  readonly #held = new Map<string, { readonly round: SavedRound; readonly isSaved: boolean }>();

  constructor(home: Home) {
    this.#home = home;
  }

  /** Saves a round as this process's own. */
  save(round: SavedRound): void {
    this.#held.set(round.origin.id, { round, isSaved: this.#write(round, process.pid) });
  }

  /** Lets go of this process's rounds, so that another copy may continue them. */
  release(): void {
    for (const [id, { round, isSaved }] of this.#held) if (isSaved && this.#write(round, null)) this.#held.delete(id);
  }

  /** Forgets a round. */
  remove(id: string): void {
    this.#held.delete(id);
    const file = this.#home.pathOf('rounds', `${id}.json`);
    if (fs.existsSync(file)) this.#home.write(() => fs.rmSync(file, { force: true }));
  }

  /** The rounds that no other copy is playing, the latest first. */
  waiting(): SavedRound[] {
    let files: string[] = [];
    try {
      files = fs.readdirSync(this.#home.pathOf('rounds')).filter((file) => file.endsWith('.json'));
    } catch {
      // No round has been saved yet.
    }
    const stored = files.flatMap((file) => this.#read(file) ?? []).filter((round) => !isInUse(round));
    const others = stored.filter(({ origin }) => !this.#held.has(origin.id)).sort((a, b) => b.savedAt - a.savedAt);
    return [...[...this.#held.values()].map(({ round }) => round).reverse(), ...others];
  }

  /** Writes beside the file and renames, so that a kill leaves the old state or the new one. */
  #write(round: SavedRound, pid: number | null): boolean {
    const file = this.#home.pathOf('rounds', `${round.origin.id}.json`);
    const stored: Stored = { version: VERSION, savedAt: Date.now(), pid, ...round };
    return this.#home.write(() => {
      fs.mkdirSync(this.#home.pathOf('rounds'), { recursive: true });
      fs.writeFileSync(`${file}.new`, JSON.stringify(stored));
      fs.renameSync(`${file}.new`, file);
    });
  }

  #read(name: string): Stored | undefined {
    const file = this.#home.pathOf('rounds', name);
    try {
      const stored = JSON.parse(fs.readFileSync(file, 'utf8')) as Stored;
      if (stored.version > VERSION) return undefined;
      if (isSound(stored, name)) return stored;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
    }
    this.#home.write(() => this.#home.setAside(file));
    return undefined;
  }
}
