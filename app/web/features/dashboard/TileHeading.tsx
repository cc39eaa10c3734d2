import { Button } from '@blueprintjs/core';
import { InfoSign } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { readableColor, type FrameOptions } from 'tessera-esg/registry';
import { useAppearance } from '../../ui/appearance';
import { Dropdown } from '../../ui/Dropdown';
import { messages } from './messages';

interface TileHeadingProps {
  id: string;
  title: string;
  frame: FrameOptions;
  /** The widget draws its own title. */
  bare?: boolean;
}

export function TileHeading({ id, title, frame, bare }: TileHeadingProps): ReactNode {
  const { theme } = useAppearance();
  const hidden = bare || frame.hideTitle;
  const note = !bare && frame.description && (
    <Dropdown
      className="tile-about"
      placement="bottom"
      content={
        <p className="tile-about-text" dir="auto">
          {frame.description}
        </p>
      }
    >
      <Button
        variant="minimal"
        size="small"
        icon={<InfoSign size={13} />}
        aria-label={messages.about(title)}
      />
    </Dropdown>
  );
  return (
    <div
      className="tile-heading"
      data-hidden={hidden}
      style={{ textAlign: frame.titleAlignment, justifyContent: frame.titleAlignment }}
    >
      <h2
        id={id}
        className={hidden ? 'visually-hidden' : 'tile-title'}
        style={{ color: readableColor(frame.titleColor, theme) }}
        aria-hidden={bare}
      >
        <bdi>{title}</bdi>
      </h2>
      {note}
      {!hidden && frame.shortDescription && (
        <p className="one-line muted" title={frame.shortDescription}>
          <bdi>{frame.shortDescription}</bdi>
        </p>
      )}
    </div>
  );
}
