import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { CONTRACT_VERSION, type WidgetDefinition } from 'tessera-esg/registry';
import { checkedDefinition } from '../../../contract/plugin-definition';
import {
  manifestSchema,
  pluginMessages as messages,
  type Manifest,
} from '../../../contract/plugins';
import { messageOf, Refusal } from '../../platform/errors';
import { evaluateDefinition } from './evaluate';

export const MANIFEST = 'manifest.json';

export interface Plugin {
  folder: string;
  manifest: Manifest;
  widget: WidgetDefinition;
  /** What the page may ask for, as it was at start, so that page and server stay in step. */
  files: Map<string, Buffer>;
}

export const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && ['ENOENT', 'ENOTDIR'].includes(String(error.code));

function contentOf(folder: string, file: string, whenMissing: string): Promise<Buffer> {
  return readFile(path.join(folder, file)).catch((error: unknown) => {
    throw new Refusal(isMissing(error) ? whenMissing : messages.failed(file, messageOf(error)));
  });
}

async function readManifest(folder: string): Promise<Manifest> {
  const text = String(await contentOf(folder, MANIFEST, messages.noManifest));
  try {
    const written = JSON.parse(text);
    // This comes first, since another contract's manifest may have another shape.
    if (Number.isInteger(written?.contract) && written.contract !== CONTRACT_VERSION) {
      throw new Refusal(messages.otherContract(written.contract, CONTRACT_VERSION));
    }
    return manifestSchema.validateSync(written);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(messages.badManifest(messageOf(error)));
  }
}

/** Reads and checks one plugin, given those before it. Throws the reason for refusing it. */
export async function readPlugin(
  folder: string,
  builtIn: readonly WidgetDefinition[],
  earlier: readonly Plugin[] = [],
): Promise<Plugin> {
  const manifest = await readManifest(folder);
  const { type, server, definition, styles } = manifest;
  if (builtIn.some((widget) => widget.type === type)) throw new Refusal(messages.builtInType(type));
  const twin = earlier.find(({ widget }) => widget.type === type);
  if (twin) throw new Refusal(messages.takenType(type, twin.folder));

  const listed = (file: string): Promise<Buffer> =>
    contentOf(folder, file, messages.missingFile(file));
  const files = new Map<string, Buffer>();
  for (const file of [definition, ...styles, ...manifest.files])
    files.set(file, await listed(file));
  const exported = await evaluateDefinition(String(await listed(server)), server);
  const widget = checkedDefinition(exported, manifest);
  return { folder: path.basename(folder), manifest, widget, files };
}
