import { ArrowLeft } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LinkButton } from '../../ui/LinkButton';
import { messages } from './messages';
import { ScanUpload } from './scans/ScanUpload';
import { FigureForm } from './sources/FigureForm';
import { sourceWords as words } from './sources/messages';
import { OtherWays } from './sources/OtherWays';
import { SheetDrop, type Failure } from './sources/SheetDrop';
import { Templates } from './sources/Templates';
import { useDataPaths } from './use-data-paths';

const Hint = ({ types }: { types: string }): ReactNode => (
  <p className="muted upload-template">
    <bdi>{words.only(types)}</bdi>
  </p>
);

/** The way in is in the address, as `mode`. */
export function ChooseStep({ failure }: { failure?: Failure }): ReactNode {
  const { isBeta, upload } = useDataPaths();
  const [search, setSearch] = useSearchParams();
  const [documents, setDocuments] = useState<File[]>();
  const mode = search.get('mode') ?? (isBeta ? 'beta' : 'default');

  if (mode === 'beta') {
    return (
      <SheetDrop title={messages.dropHere} help={messages.dropHelp} failure={failure}>
        <Hint types={words.sheetTypes} />
      </SheetDrop>
    );
  }
  if (['form', 'ocr', 'templates'].includes(mode)) {
    return (
      <>
        <LinkButton
          className="way-back"
          to={upload}
          variant="minimal"
          size="small"
          icon={<ArrowLeft size={14} className="mirrored" />}
          text={words.back}
        />
        {mode === 'form' && <FigureForm />}
        {mode === 'ocr' && <ScanUpload files={documents} />}
        {mode === 'templates' && <Templates />}
      </>
    );
  }
  return (
    <SheetDrop
      title={words.dropHere}
      help={words.dropHelp}
      failure={failure}
      onDocuments={(files) => {
        setDocuments(files);
        setSearch({ mode: 'ocr' });
      }}
    >
      <Hint types={words.allTypes} />
      <OtherWays onFollow={() => setDocuments(undefined)} />
    </SheetDrop>
  );
}
