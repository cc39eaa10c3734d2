import type { Query, WidgetDefinition } from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import type { Scope } from '../dashboard';

export interface EditorProps {
  widget: WidgetDefinition;
  query: Query;
  fields: Fields;
  scope: Scope;
  /** Changes in a row with the same `run` undo as one. */
  onChange: (query: Query, run?: string) => void;
}
