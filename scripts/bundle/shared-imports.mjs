/**
 * For each `import` of a CommonJS module, esbuild copies all of that module's exports into a new object of getters.
 * React and Node's own modules are imported some hundreds of times, so this plugin wraps each in one ES module instead.
 */
import { createRequire, isBuiltin } from 'node:module';

const require = createRequire(import.meta.url);
const NAMESPACE = 'shared-import';
const REACT_MODULES = ['react', 'react/jsx-runtime'];

/** Returns an ES module with the exports of a CommonJS one. The `PURE` marks let esbuild drop those that are unused. */
function createWrapper(name) {
  const namedExports = Object.keys(require(name)).map(
    (key, index) => `const value${index} = /* @__PURE__ */ Reflect.get(wrapped, '${key}');
      export { value${index} as '${key}' };`,
  );
  return [`const wrapped = require('${name}');`, 'export default wrapped;', ...namedExports].join('\n');
}

/** Creates the esbuild plugin. React is resolved from the package at `root`. */
export function createSharedImportsPlugin(root) {
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) => {
        const isShared = kind === 'import-statement' && (isBuiltin(path) || REACT_MODULES.includes(path));
        return isShared ? { path, namespace: NAMESPACE } : undefined;
      });
      build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({
        contents: createWrapper(path),
        resolveDir: root,
      }));
    },
  };
}
