/** Bundles the script and the style sheet of the pupil's page from `source/page/`. */
import fs from 'node:fs';
import path from 'node:path';
import { loadDependency, PAGE_FOLDER } from '../../package-files.ts';

/** What a page is made of, whatever its homework. */
export interface PageBundle {
  readonly script: string;
  readonly style: string;
  /** The licence of each package that the script holds. */
  readonly licences: readonly string[];
}

/** The oldest browsers that have all that the engine uses, such as `toSorted` and look-behind in patterns. */
const BROWSERS = ['chrome110', 'firefox115', 'safari16.4'];
const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

let bundle: PageBundle | undefined;

/** Returns a package's name and licence, with the licence's text if the package has it. */
function readLicence(folder: string): string {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const files = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const texts = files.map((file) => fs.readFileSync(path.join(folder, file), 'utf8'));
  return [`${name} ${version}, ${license}`, ...texts].join('\n');
}

/**
 * Returns the folders of the dependencies that a bundle's inputs come from. The inputs are relative to the page's
 * folder, so they lack `node_modules` when npm has installed the dependencies beside the game.
 */
export function findPackageFolders(pageFolder: string, inputs: readonly string[]): string[] {
  const folders = inputs.flatMap((input) => PACKAGE_FOLDER.exec(path.resolve(pageFolder, input)) ?? []);
  const ownFolder = PACKAGE_FOLDER.exec(pageFolder)?.[0];
  return [...new Set(folders)].filter((folder) => folder !== ownFolder);
}

async function buildBundle(): Promise<PageBundle> {
  const esbuild = loadDependency('esbuild') as typeof import('esbuild');
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: PAGE_FOLDER,
    entryPoints: ['main.tsx', 'styles/page.css'],
    outdir: 'out',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    target: BROWSERS,
    jsx: 'automatic',
    tsconfigRaw: {},
    legalComments: 'none',
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const findOutput = (extension: string): string =>
    outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
  const licences = findPackageFolders(PAGE_FOLDER, Object.keys(metafile.inputs)).map(readLicence);
  return { script: findOutput('.js'), style: findOutput('.css'), licences };
}

/** Returns the bundle, which is built at the first call. */
export async function loadPageBundle(): Promise<PageBundle> {
  bundle ??= await buildBundle();
  return bundle;
}
