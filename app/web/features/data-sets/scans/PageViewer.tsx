import { Button } from '@blueprintjs/core';
import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Mark } from '../../../../contract/raw-documents';
import type { RawFile } from '../../../../contract/raw-uploads';
import { insetOf } from './crop';
import { scanMessages as messages } from './messages';
import { pictureUrl } from './use-raw-upload';

interface Props {
  file: RawFile;
  /** The document's own pages. */
  pages: number[];
  /** Where the focused cell was read. */
  place: Mark['place'];
}

export function PageViewer({ file, pages, place }: Props): ReactNode {
  const [turned, setTurned] = useState<{ to: number; from: Props['place'] }>();
  const [zoomed, setZoomed] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  // Whichever came last decides: turning the page, or moving to a cell.
  const number =
    (turned?.from === place ? turned?.to : place?.page) ?? place?.page ?? pages[0] ?? 1;
  const at = pages.indexOf(number);
  const { width, height } = file.pages[number - 1] ?? {};
  useEffect(() => {
    const box = frame.current;
    if (!box || !place) return;
    box.scrollTo({
      left: ((place.left + 1 - place.right) / 2) * box.scrollWidth - box.clientWidth / 2,
      top: ((place.top + 1 - place.bottom) / 2) * box.scrollHeight - box.clientHeight / 2,
    });
  }, [place, zoomed]);

  const turn = (step: number, label: string, icon: JSX.Element): ReactNode => (
    <Button
      variant="minimal"
      size="small"
      icon={icon}
      aria-label={label}
      disabled={pages[at + step] === undefined}
      onClick={() => setTurned({ to: pages[at + step] ?? number, from: place })}
    />
  );
  const label = messages.pageOf(file.fileName, number);
  return (
    <div className="card scan-viewer">
      <div className="scan-viewer-tools">
        <span className="muted">{messages.page(number)}</span>
        {pages.length > 1 && turn(-1, messages.previousPage, <ChevronLeft className="mirrored" />)}
        {pages.length > 1 && turn(1, messages.nextPage, <ChevronRight className="mirrored" />)}
        <Button
          variant="minimal"
          size="small"
          icon={zoomed ? <ZoomOut /> : <ZoomIn />}
          aria-label={zoomed ? messages.zoomOut : messages.zoomIn}
          onClick={() => setZoomed(!zoomed)}
        />
      </div>
      <div
        ref={frame}
        className="scan-frame"
        dir="ltr"
        role="region"
        aria-label={label}
        tabIndex={0}
      >
        <div className="scan-picture" data-zoomed={zoomed}>
          <img src={pictureUrl(file.id, number)} alt={label} width={width} height={height} />
          {place?.page === number && <span className="scan-place" style={insetOf(place)} />}
        </div>
      </div>
    </div>
  );
}
