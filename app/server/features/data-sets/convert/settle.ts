import type { Mapping, Question } from '../../../../contract/data-set-mapping';
import type { CellReader, Conventions } from './cell-reader';

/** Answers the questions that earlier files have answered, unless this one speaks against them. */
export function settleQuestions(
  mapping: Mapping,
  asked: Question[],
  { orders, marks, fiscalYear }: CellReader,
  usual: Conventions,
): { mapping: Mapping; questions: Question[] } {
  const open = (key: Question['key']): boolean => asked.some((question) => question.key === key);
  const settled: Mapping = { ...mapping };
  if (open('dateOrder') && !orders.contradicted && usual.dateOrder === orders.assumed) {
    settled.dateOrder = usual.dateOrder;
  }
  if (open('decimalMark') && !marks.contradicted && usual.decimalMark === marks.assumed) {
    settled.decimalMark = usual.decimalMark;
  }
  if (open('mtCO2e')) settled.mtCO2e = usual.mtCO2e;
  if (fiscalYear) settled.yearStart ??= usual.yearStart;
  return { mapping: settled, questions: asked.filter(({ key }) => !settled[key]) };
}
