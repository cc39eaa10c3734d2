import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { DateRange } from 'tessera-esg/registry';
import { queryApi } from '../../../contract/query';
import { BLANK_DASHBOARD, viewsApi, type Template } from '../../../contract/views';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { useActiveRange } from '../date-range';
import { DetailsForm, shutsOut, useDetailsForm, type Details } from './DetailsForm';
import { messages } from './messages';
import { explained, useRefreshViews } from './use-view-change';

const BLANK: Template = { name: '', title: messages.blank, description: messages.blankHelp };

export default function NewViewDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const navigate = useNavigate();
  const user = useUser();
  const { dates } = useActiveRange();
  const refresh = useRefreshViews();
  const templates = useCall(viewsApi.templates, {});
  const [template, setTemplate] = useState(BLANK);
  const form = useDetailsForm({
    viewTitle: '',
    viewDescription: null,
    isSupplier: false,
    userGroups: [],
  });

  const create = useMutation({
    async mutationFn(details: Details) {
      const datesOf = async (from?: string, to?: string): Promise<DateRange | null> =>
        (await api(queryApi.fields, { query: { from, to } })).dateRange;
      // It opens on the data's own dates when the user's range holds none.
      const dateRange = (await datesOf(dates?.[0], dates?.[1])) ? undefined : await datesOf();
      const start = { dateRange: dateRange ?? undefined, template: template.name || undefined };
      return api(viewsApi.create, { body: { ...BLANK_DASHBOARD, ...details, ...start } });
    },
    onSuccess({ perspective }) {
      notices.success(messages.created);
      void refresh();
      if (shutsOut(user, perspective.userGroups)) onClose();
      else void navigate(paths.view(perspective) + (template === BLANK ? '&edit' : ''));
    },
  });

  /** The title follows the template until the user writes their own. */
  function choose(next: Template): void {
    if (['', template.title].includes(form.getValues('viewTitle'))) {
      form.setValue('viewTitle', next === BLANK ? '' : next.title, {
        shouldValidate: next !== BLANK,
      });
    }
    setTemplate(next);
  }

  return (
    <DetailsForm
      title={messages.newView}
      action={messages.create}
      form={form}
      busy={create.isPending}
      error={explained(create.error, messages.notCreated) ?? templates.error}
      onSubmit={(details) => create.mutate(details)}
      onClose={onClose}
    >
      <fieldset className="view-fieldset">
        <legend>{messages.startFrom}</legend>
        <div className="view-templates">
          {[BLANK, ...(templates.data?.templates ?? [])].map((each) => (
            <label key={each.name}>
              <input
                type="radio"
                name="template"
                className="visually-hidden"
                checked={each.name === template.name}
                onChange={() => choose(each)}
              />
              <strong>{each.title}</strong>
              <span className="muted">{each.description}</span>
            </label>
          ))}
        </div>
      </fieldset>
    </DetailsForm>
  );
}
