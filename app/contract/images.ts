import { number, object, string } from 'yup';
import { download, endpoint, idOf, nothing } from './endpoint';
import { READS_FIGURES } from './permissions';

export const imageMessages = {
  wrongType: 'Only jpg, jpeg, png will be accepted',
  tooLarge: (megabytes: number): string =>
    `Only jpg, jpeg, png of maximum file size ${megabytes} MiB will be accepted`,
  notFound: 'Image not found',
};

export const imagesApi = {
  upload: endpoint({
    method: 'POST',
    path: '/api/images',
    summary: 'Store a JPEG or PNG image, to show on a dashboard.',
    access: ['insights_reports_create', 'corporate_dashboard_write'],
    upload: true,
    request: nothing,
    response: object({ id: number().required(), url: string().required() }),
  }),
  get: endpoint({
    method: 'GET',
    path: '/api/images/:id',
    summary: 'A stored image.',
    access: READS_FIGURES,
    request: object({ params: object({ id: idOf('image') }) }),
    response: download,
  }),
};
