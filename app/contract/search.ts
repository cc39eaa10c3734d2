import { array, number, object, string, type InferType } from 'yup';
import { endpoint } from './endpoint';

const found = object({
  views: array(
    object({ id: number().required(), title: string().required(), link: string().required() }),
  ).required(),
  indicators: array(
    object({
      id: number().required(),
      name: string().required(),
      unit: string().nullable().defined(),
    }),
  ).required(),
});
export type Found = InferType<typeof found>;

export const searchApi = {
  search: endpoint({
    method: 'GET',
    path: '/api/search',
    summary:
      'The first few views and indicators that the user may open, whose names hold the text.',
    access: 'admin-portal-access',
    request: object({ query: object({ text: string().trim().max(200) }) }),
    response: found,
  }),
};
