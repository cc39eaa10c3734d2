import { Button, Checkbox, InputGroup } from '@blueprintjs/core';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { WHOLE_PAGE, type Margins } from '../../../../contract/raw-documents';
import type { RawPage } from '../../../../contract/raw-uploads';
import { Modal } from '../../../ui/Modal';
import { cropBetween, insetOf, marginAt, SIDES, withMargin, type Point, type Side } from './crop';
import { scanMessages as messages } from './messages';

interface Props {
  title: string;
  picture: string;
  page: RawPage;
  hasOthers: boolean;
  onApply: (crop: Margins, everyPage: boolean) => void;
  onClose: () => void;
}

/** The arrow keys that move each edge inwards, and outwards. */
const KEYS: Record<Side, [string, string]> = {
  left: ['ArrowRight', 'ArrowLeft'],
  right: ['ArrowLeft', 'ArrowRight'],
  top: ['ArrowDown', 'ArrowUp'],
  bottom: ['ArrowUp', 'ArrowDown'],
};
/** A shorter drag is a click. */
const LEAST_DRAG = 0.02;

export function CropDialog(props: Props): ReactNode {
  const { title, picture, page, hasOthers, onApply, onClose } = props;
  const [crop, setCrop] = useState(page.crop);
  const [everyPage, setEveryPage] = useState(false);
  const dragging = useRef<Side | Point>();

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }
  function drag(event: PointerEvent): void {
    const [held, point] = [dragging.current, pointOf(event)];
    if (typeof held === 'string') setCrop(withMargin(crop, held, marginAt(held, point)));
    else if (held && Math.hypot(held[0] - point[0], held[1] - point[1]) > LEAST_DRAG) {
      setCrop(cropBetween(held, point));
    }
  }
  function nudge(event: KeyboardEvent, side: Side): void {
    const direction = [1, -1][KEYS[side].indexOf(event.key)];
    if (!direction) return;
    event.preventDefault();
    setCrop(withMargin(crop, side, crop[side] + direction * (event.shiftKey ? 0.1 : 0.01)));
  }
  const percent = (side: Side): number => Math.round(crop[side] * 100);

  return (
    <Modal title={<bdi>{title}</bdi>} width={620} onClose={onClose}>
      <p className="muted">
        <bdi>{messages.cropHelp}</bdi>
      </p>
      <div className="scan-cropper" dir="ltr">
        <div
          className="scan-picture"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            dragging.current ??= pointOf(event);
          }}
          onPointerMove={drag}
          onLostPointerCapture={() => (dragging.current = undefined)}
        >
          <img src={picture} alt="" draggable={false} />
          <div className="scan-kept" style={insetOf(crop)}>
            {SIDES.map((side) => (
              <span
                key={side}
                role="slider"
                tabIndex={0}
                data-side={side}
                aria-label={messages.edge(messages.sides[side])}
                aria-orientation={side === 'top' || side === 'bottom' ? 'vertical' : 'horizontal'}
                aria-valuenow={percent(side)}
                onPointerDown={() => (dragging.current = side)}
                onKeyDown={(event) => nudge(event, side)}
              />
            ))}
          </div>
        </div>
      </div>
      <div className="scan-margins">
        {SIDES.map((side) => (
          <label key={side} className="scan-field">
            <bdi>{messages.margin(messages.sides[side])}</bdi>
            <InputGroup
              type="number"
              min={0}
              max={95}
              value={String(percent(side))}
              onValueChange={(typed) => setCrop(withMargin(crop, side, Number(typed) / 100))}
            />
          </label>
        ))}
      </div>
      {hasOthers && (
        <Checkbox
          label={messages.cropAll}
          checked={everyPage}
          onChange={() => setEveryPage(!everyPage)}
        />
      )}
      <div className="row actions">
        <Button variant="minimal" text={messages.wholePage} onClick={() => setCrop(WHOLE_PAGE)} />
        <Button text={messages.cancel} onClick={onClose} />
        <Button
          intent="primary"
          text={messages.apply}
          onClick={() => {
            onApply(crop, everyPage);
            onClose();
          }}
        />
      </div>
    </Modal>
  );
}
