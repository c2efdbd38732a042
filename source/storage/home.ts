/** The folder that holds the player's data, and what to do when it cannot be read or written. */
import fs from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { causeOf, UserError } from '../errors.ts';

/** The data folder. It collects notices for the front end to show. */
export class Home {
  readonly folder: string;
  /** Whether a failed write is only a notice, as in a game, or an error, as in a command whose job is to save. */
  playsOn = false;
  /** Whether the latest write, or the check for one, failed. */
  isNotSaving = false;
  readonly #told = new Set<string>();
  #notices: string[] = [];

  constructor(folder = process.env.HANGMAN_HOME || envPaths('hangman-tui', { suffix: '' }).config) {
    this.folder = path.resolve(folder);
  }

  /** The path of something in the folder. */
  pathOf(...parts: readonly string[]): string {
    return path.join(this.folder, ...parts);
  }

  /** Notes something that the player should know. The same notice is given only once. */
  tell(notice: string): void {
    if (this.#told.size < this.#told.add(notice).size) this.#notices.push(notice);
  }

  /** The notices not yet shown. */
  takeNotices(): string[] {
    const notices = this.#notices;
    this.#notices = [];
    return notices;
  }

  /** Says at once if nothing can be saved, without creating anything, and from now on plays on regardless. */
  prepareToPlay(): void {
    this.playsOn = true;
    let nearest = this.folder;
    while (!fs.existsSync(nearest) && nearest !== path.dirname(nearest)) nearest = path.dirname(nearest);
    try {
      fs.accessSync(`${nearest}${path.sep}.`, fs.constants.W_OK);
    } catch (error) {
      this.#failed(error);
    }
  }

  /** Runs a write, and says whether it worked. */
  write(action: () => void): boolean {
    try {
      fs.mkdirSync(this.folder, { recursive: true });
      action();
      this.isNotSaving = false;
    } catch (error) {
      if (error instanceof UserError) throw error;
      this.#failed(error);
    }
    return !this.isNotSaving;
  }

  /** Keeps an unreadable file under another name. */
  setAside(file: string): void {
    const kept = `${file}.damaged-${Date.now()}`;
    fs.renameSync(file, kept);
    this.tell(`${path.basename(file)} could not be read, so it is kept as ${kept}.`);
  }

  #failed(error: unknown): void {
    const sentence = `${causeOf(error)} (${this.folder}); fix that, or set HANGMAN_HOME to another folder.`;
    if (!this.playsOn) throw new UserError(`Nothing was saved, because ${sentence}`);
    this.isNotSaving = true;
    this.tell(`The game is not saving, because ${sentence}`);
  }
}
