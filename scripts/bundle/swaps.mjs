/** Whole modules that the bundle takes in another form, to start sooner. None of them changes what a library does. */

/** Conf loads its schema validator, its migrations and its ciphers whether or not they are used. */
const UNUSED_BY_CONF = /^(ajv\/dist\/2020\.js|ajv-formats|semver|node:crypto)$/;

/** A module that throws at any use, so that a feature which needs it cannot seem to work. */
function absentModule(name) {
  return `
    function fail() { throw new Error('${name} is left out of the bundle; see scripts/bundle/swaps.mjs'); }
    const absent = new Proxy(fail, { get: fail });
    export { absent as default, absent as Ajv2020 };`;
}

/** For each swap, which imports it takes, and the module that they get. */
export const SWAPS = {
  "Conf's unused modules": {
    takes: ({ path, importer }) => UNUSED_BY_CONF.test(path) && /node_modules[\\/]conf[\\/]/.test(importer),
    moduleFor: absentModule,
  },
  // The same as `overrides` in package.json, which npm follows in a clone but not in an installed package.
  'One wrap-ansi': {
    takes: ({ path, importer }) => path === 'wrap-ansi' && importer.includes('node_modules'),
    moduleFor: () => "export { default } from 'wrap-ansi';",
  },
};

/** The esbuild plugin that makes some swaps. */
export function swapping(root, swaps) {
  return {
    name: 'swaps',
    setup(build) {
      for (const [at, { takes, moduleFor }] of swaps.entries()) {
        const namespace = `swap${at}`;
        build.onResolve({ filter: /^[a-z]/ }, (request) =>
          request.namespace === 'file' && takes(request)
            ? { path: request.path, namespace, sideEffects: false }
            : undefined,
        );
        build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: moduleFor(path), resolveDir: root }));
      }
    },
  };
}
