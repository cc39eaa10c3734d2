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
  typical: Pick<StoryObj, 'name'>;
  examples: Pick<StoryObj, 'name'>[];
}

export function DocsPage({ widget, typical, examples }: Props): ReactNode {
  return (
    <>
      <Title />
      <Markdown>{overviewOf(widget)}</Markdown>
      <Canvas of={typical} sourceState="none" />
      {Object.keys(widget.slots).length > 0 && <Heading>{messages.slots}</Heading>}
      <Markdown>{slotsOf(widget)}</Markdown>
      <Heading>{messages.options}</Heading>
      {!widget.frameless && <p>{messages.cardOptions}</p>}
      <Controls of={typical} />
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
