import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** Each layer, and the layers that it may import. */
const LAYERS = {
  registry: [],
  machines: [],
  widgets: ['registry'],
  fixtures: ['registry'],
  'app/contract': ['registry', 'machines'],
  'app/server': ['registry', 'machines', 'widgets', 'fixtures', 'app/contract'],
  'app/web': ['registry', 'machines', 'widgets', 'app/contract'],
  stories: ['registry', 'widgets'],
};
const REGISTRY = 'tessera-esg/registry';
const DRAWING_LIBRARY = /^(react|d3|@visx\/|plotly|tessera-esg\/kit)/;

const layerOf = (file) => Object.keys(LAYERS).find((layer) => `${file}/`.startsWith(`${layer}/`));
const featureOf = (file) => /^app\/\w+\/features\/[^/]+/.exec(file)?.[0];
const widgetOf = (file) => /^widgets\/(?!(?:kit|conformance)(?:\/|$)|index)[^/]+/.exec(file)?.[0];
const resolve = (file, source) => path.posix.join(path.posix.dirname(file), source);

/** The other features that a feature's source imports, read from disk. */
export function featureImports(feature) {
  return readdirSync(feature, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .flatMap((name) => {
      const file = `${feature}/${name.replaceAll(path.sep, '/')}`;
      const sources = readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.\.[^']*)'/g);
      return [...sources].map(([, source]) => featureOf(resolve(file, source)));
    })
    .filter((other) => other && other !== feature);
}

function reaches(from, to, importsOf, seen = new Set()) {
  if (from === to) return true;
  if (seen.has(from)) return false;
  seen.add(from);
  return importsOf(from).some((next) => reaches(next, to, importsOf, seen));
}

/** Why `file` may not import `source`, or undefined when it may. */
export function importProblem(file, source, importsOf = featureImports) {
  const layer = layerOf(file);
  if (!layer) return undefined;
  if (file.endsWith('/definition.ts') && DRAWING_LIBRARY.test(source)) {
    return 'The server loads definitions, so they import no React and no chart library.';
  }
  if (source !== REGISTRY && !source.startsWith('.')) return undefined;

  const target = source === REGISTRY ? 'registry' : resolve(file, source);
  const targetLayer = layerOf(target);
  if (targetLayer !== layer && !LAYERS[layer].includes(targetLayer)) {
    return `${layer} may not import ${targetLayer ?? target}.`;
  }
  if (targetLayer === 'registry' && layer !== 'registry' && source !== REGISTRY) {
    return `Import the registry as '${REGISTRY}'.`;
  }
  if (widgetOf(target) && widgetOf(target) !== widgetOf(file)) {
    return 'Only the registry reaches into a widget. Shared code belongs in widgets/kit.';
  }

  const [feature, targetFeature] = [featureOf(file), featureOf(target)];
  if (!targetFeature || targetFeature === feature) return undefined;
  if (/^app\/(server\/platform|web\/ui)\//.test(file)) return 'Shared code imports no feature.';
  if (target !== targetFeature) return `Reach ${targetFeature} through its index.ts.`;
  if (feature && reaches(targetFeature, feature, importsOf)) {
    return `${feature} and ${targetFeature} depend on each other.`;
  }
  return undefined;
}

export const importRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = path.relative(context.cwd, context.filename).replaceAll(path.sep, '/');
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && importProblem(file, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
