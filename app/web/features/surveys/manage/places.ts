import type { OptionProps } from '@blueprintjs/core';
import { audienceApi } from '../../../../contract/audience';
import type { Poll } from '../../../../contract/surveys';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';

export const PLACES = ['department', 'location'] as const;

/** The choices of a list of departments or locations. The first, for all of them, has no value. */
export function usePlaceChoices(): (place: (typeof PLACES)[number]) => OptionProps[] {
  const { data } = useCall(audienceApi.choices, {});
  return (place) => [
    { value: '', label: messages.all[place] },
    ...(data?.[place] ?? []).map(({ id, name }) => ({ value: id, label: name })),
  ];
}

export function audienceOf({ department, location }: Poll): string {
  return [department, location].filter(Boolean).join(', ') || messages.everyone;
}
