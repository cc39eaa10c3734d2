import {
  AlignmentType,
  ExternalHyperlink,
  Paragraph,
  TextRun,
  type IParagraphOptions,
  type IRunOptions,
  type ParagraphChild,
} from 'docx';
import { textOf, type Run } from '../model';
import { byDirection, isRightToLeft, printable } from '../scripts';

/** Word measures in twentieths of a point, and type in halves. */
export const twips = (points: number): number => Math.round(points * 20);
export const halves = (points: number): number => Math.round(points * 2);

export function runsOf(run: Run, inRtl: boolean, look: IRunOptions = {}): ParagraphChild[] {
  const marks: IRunOptions = {
    ...look,
    ...(run.bold && { bold: true }),
    ...(run.italic && { italics: true }),
    ...(run.underline && { underline: {} }),
    ...(run.strike && { strike: true }),
    ...(run.shift && { [`${run.shift}Script`]: true }),
    ...(run.link && { style: 'Hyperlink' }),
  };
  // Word orders a line by what each run says of its direction, and not by its letters.
  const children = printable(run.text)
    .split('\n')
    .flatMap((line, at) => [
      ...(at > 0 ? [new TextRun({ break: 1 })] : []),
      ...byDirection(line, inRtl).map(
        ({ text, isRtl }) => new TextRun({ ...marks, text, ...(isRtl && { rightToLeft: true }) }),
      ),
    ]);
  return run.link ? [new ExternalHyperlink({ link: run.link, children })] : children;
}

/** Any text of the report's. It runs in the direction of its first letter. */
export function paragraphOf(
  content: string | Run[],
  { side, look, ...options }: IParagraphOptions & { side?: 'left' | 'right'; look?: IRunOptions },
): Paragraph {
  const runs = typeof content === 'string' ? [{ text: content }] : content;
  const isRtl = isRightToLeft(textOf(runs));
  return new Paragraph({
    ...options,
    ...(isRtl && { bidirectional: true }),
    // In a right-to-left paragraph, Word's "right" is the end of the line.
    ...(side && (side === 'right') !== isRtl && { alignment: AlignmentType.RIGHT }),
    children: runs.flatMap((run) => runsOf(run, isRtl, look)),
  });
}
