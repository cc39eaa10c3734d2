import { array, number, object, string, type InferType } from 'yup';
import { endpoint, nothing } from './endpoint';

export interface Identity {
  type: string;
  version: number;
}

export const pluginMessages = {
  refused: ({ folder, reason }: RefusedPlugin): string =>
    `The plugin in plugins/${folder} was not loaded. ${reason}`,
  loaded: (folder: string, title: string): string =>
    `The plugin in plugins/${folder} adds the widget "${title}".`,
  noManifest: 'It has no manifest.json. Copy the folder that "tessera widget build" wrote.',
  noFolder: 'Each plugin needs a folder of its own inside plugins/.',
  badManifest: (cause: string): string => `manifest.json is not valid: ${cause}`,
  otherContract: (theirs: number, ours: number): string =>
    `It was built for widget contract ${theirs}, and this Tessera has contract ${ours}. ` +
    'Build it again with this Tessera.',
  missingFile: (file: string): string => `${file} is listed in manifest.json, but is missing.`,
  builtInType: (type: string): string => `A built-in widget already has the type "${type}".`,
  takenType: (type: string, folder: string): string =>
    `The plugin in plugins/${folder} already has the type "${type}".`,
  failed: (file: string, cause: string): string => `${file} failed to load: ${cause}`,
  hung: (seconds: number): string => `it had not finished after ${seconds} seconds.`,
  notOnServer: (module: string): string =>
    `it imports "${module}", and a definition gets only yup and tessera-esg/registry. ` +
    'Move that import to the view.',
  notAsListed: (found: Identity, listed: Identity): string =>
    `it is "${found.type}" version ${found.version}, ` +
    `but manifest.json says "${listed.type}" version ${listed.version}.`,
  threw: (type: string, cause: string): string => `The "${type}" plugin threw an error: ${cause}`,
  suitsThrew: (cause: string): string => `suits() threw an error: ${cause}`,
  badDefinition: (cause: string): string => `Its definition is not valid: ${cause}`,
};

/** How long a definition may take to load, in the server and in the page. */
export const LOAD_SECONDS = 5;

const fileName = string()
  .required()
  .matches(/^\w[\w.-]*$/, '${path} must be the name of a file in the folder');

export const manifestSchema = object({
  type: string()
    .required()
    .matches(/^[a-z]\w*$/, 'type must be one word that starts in lower case'),
  version: number().integer().min(1).required(),
  contract: number().integer().required(),
  /** The definition for the server: CommonJS, without the view. It is never served. */
  server: fileName,
  /** The definition for the page: a module that imports the view on demand. */
  definition: fileName,
  styles: array(fileName).required(),
  /** Whatever else the page may ask for: view chunks, images and fonts. */
  files: array(fileName).required(),
})
  .typeError('it must hold an object')
  .required('it must hold an object')
  .strict();
export type Manifest = InferType<typeof manifestSchema>;

/** The id of the data block in which the page's HTML lists the plugins. */
export const PLUGIN_LIST_ID = 'plugin-list';

/** A plugin that the server accepted, with the addresses of its files. */
export interface ListedPlugin extends Pick<Manifest, 'type' | 'version' | 'definition' | 'styles'> {
  folder: string;
}

export interface PluginList {
  plugins: ListedPlugin[];
  /** Anyone can read the page's HTML, so the reasons come from the API. */
  anyRefused: boolean;
}

const refusedPlugin = object({ folder: string().required(), reason: string().required() });
export type RefusedPlugin = InferType<typeof refusedPlugin>;

const loadedPlugin = object({
  folder: string().required(),
  type: string().required(),
  version: number().required(),
});

const report = object({
  loaded: array(loadedPlugin.required()).required(),
  refused: array(refusedPlugin.required()).required(),
});
export type PluginReport = InferType<typeof report>;

export const pluginsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/plugins',
    summary: 'The plugins that the server loaded at start, and why it refused any others.',
    access: 'manage_settings',
    request: nothing,
    response: report,
  }),
};
