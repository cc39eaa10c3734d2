import type { ReportContent } from '../../../contract/report-content';
import type { DocumentFormat } from '../../../contract/report-documents';
import type { Task } from '../../platform/tasks';
import { tryPhotoTask, type Photos } from './photos';
import type { Standing } from './standing';

/** All that the documents are made from. */
export interface Material extends Photos {
  content: ReportContent;
  standing: Standing;
  today: string;
}

export const writeDocumentsTask: Task<Material, Record<DocumentFormat, Uint8Array>> = {
  name: 'writeDocuments',
  async run(material, report) {
    const { compose } = await import('./compose/compose');
    const model = await compose(material, (done) => report(done * 0.4));
    const { writePdf } = await import('./pdf/write');
    report(0.5);
    const { pdf, pages } = await writePdf(model, () => report(0.7));
    report(0.9);
    const { writeDocx } = await import('./docx/write');
    return { pdf, docx: await writeDocx(model, pages) };
  },
};

export const documentTasks = [writeDocumentsTask, tryPhotoTask];
