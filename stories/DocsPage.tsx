import {
  Canvas,
  Controls,
  Heading,
  Markdown,
  Subheading,
  Title,
} from '@storybook/addon-docs/blocks';
import type { StoryObj } from '@storybook/react-vite';
import { Fragment, type ReactNode } from 'react';
import type { WidgetDefinition } from 'tessera-esg/registry';
import { messages } from './messages';
import { overviewOf, slotsOf } from './reference';

interface Props {
  widget: WidgetDefinition;
  examples: Pick<StoryObj, 'name'>[];
}

export function DocsPage({ widget, examples }: Props): ReactNode {
  return (
    <>
      <Title />
      <Markdown>{overviewOf(widget)}</Markdown>
      <Canvas sourceState="none" />
      <Markdown>{slotsOf(widget)}</Markdown>
      <Heading>{messages.options}</Heading>
      {!widget.frameless && <p>{messages.cardOptions}</p>}
      <Controls />
      {examples.length > 0 && <Heading>{messages.examples}</Heading>}
      {examples.map((story) => (
        <Fragment key={story.name}>
          <Subheading>{story.name}</Subheading>
          <Canvas of={story} sourceState="none" />
        </Fragment>
      ))}
    </>
  );
}
