import { COLUMNS } from 'tessera-esg/registry';
import { TEMPLATES } from '../../../../fixtures/dashboards';
import { viewMessages as messages, type NewView, type Template } from '../../../contract/views';
import { Refusal } from '../../platform/errors';

export function listTemplates(): Template[] {
  return TEMPLATES.map(({ name, viewTitle, description }) => ({
    name,
    title: viewTitle,
    description,
  }));
}

/** The view with its template's charts, if it names one. */
export function fromTemplate({ template, ...view }: NewView & { template?: string }): NewView {
  if (template === undefined) return view;
  const found = TEMPLATES.find(({ name }) => name === template);
  if (!found) throw new Refusal(messages.unknownTemplate(template));
  return { ...view, columns: COLUMNS, viewCharts: found.viewCharts, filterBy: found.filterBy };
}
