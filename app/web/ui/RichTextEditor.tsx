import { Button, InputGroup } from '@blueprintjs/core';
import {
  Bold,
  Header,
  Italic,
  Link,
  NumberedList,
  Properties,
  Underline,
} from '@blueprintjs/icons';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import ReactQuill from 'react-quill';
import { messages } from './messages';

const words = messages.richText;

const TOOLS = [
  { label: words.bold, icon: <Bold />, format: 'bold', value: true },
  { label: words.italic, icon: <Italic />, format: 'italic', value: true },
  { label: words.underline, icon: <Underline />, format: 'underline', value: true },
  { label: words.heading, icon: <Header />, format: 'header', value: 2 },
  {
    label: words.bullets,
    icon: <Properties className="mirrored" />,
    format: 'list',
    value: 'bullet',
  },
  { label: words.numbers, icon: <NumberedList />, format: 'list', value: 'ordered' },
];
/** What the server keeps. Anything else is dropped as it is pasted. */
const FORMATS = [
  'bold',
  'italic',
  'underline',
  'strike',
  'script',
  'header',
  'blockquote',
  'list',
  'link',
];
const MODULES = { toolbar: false, history: { userOnly: true } };

/** Quill would take Tab to indent, and leave no way out by keyboard. */
function letTabLeave(event: KeyboardEvent): void {
  if (event.key === 'Tab') event.stopPropagation();
}

function toAddress(typed: string): string {
  if (/^(https?:|mailto:|\/)/i.test(typed)) return typed;
  return /^[^/]+@/.test(typed) ? `mailto:${typed}` : `https://${typed}`;
}

interface RichTextEditorProps {
  labelId: string;
  initial: string;
  onChange: (html: string | null) => void;
  /** Buttons that put this text at the caret. */
  snippets?: { label: string; text: string }[];
}

/** Quill under a toolbar of our own, which has the page's theme and names for screen readers. */
export default function RichTextEditor({
  labelId,
  initial,
  onChange,
  snippets,
}: RichTextEditorProps): ReactNode {
  const quill = useRef<ReactQuill>(null);
  const [formats, setFormats] = useState<Record<string, unknown>>({});
  const [address, setAddress] = useState<string>();

  useEffect(() => {
    const attributes = { role: 'textbox', 'aria-multiline': 'true', 'aria-labelledby': labelId };
    const root = quill.current?.getEditor().root;
    for (const [name, value] of Object.entries(attributes)) root?.setAttribute(name, value);
  }, [labelId]);

  function readFormats(): void {
    const editor = quill.current?.getEditor();
    const selection = editor?.getSelection();
    if (editor && selection) setFormats(editor.getFormat(selection));
  }

  function apply(format: string, value: unknown): void {
    quill.current?.getEditor().format(format, value, 'user');
    readFormats();
  }

  /** With no words selected, the address itself is the link's text. */
  function addLink(typed: string): void {
    const editor = quill.current?.getEditor();
    const selection = editor?.getSelection(true);
    setAddress(undefined);
    if (!editor || !selection || !typed) return;
    if (selection.length > 0) return apply('link', toAddress(typed));
    editor.insertText(selection.index, typed, 'link', toAddress(typed), 'user');
    editor.setSelection(selection.index + typed.length, 0);
  }

  /** The whole of the link that the caret is in. */
  function removeLink(): void {
    const editor = quill.current?.getEditor();
    const selection = editor?.getSelection(true);
    const [leaf] = (selection && editor?.getLeaf(selection.index)) ?? [];
    if (editor && leaf && selection?.length === 0) {
      editor.formatText(editor.getIndex(leaf), leaf.length(), 'link', false, 'user');
    }
    apply('link', false);
  }

  function insert(text: string): void {
    const editor = quill.current?.getEditor();
    const selection = editor?.getSelection(true);
    if (!editor || !selection) return;
    editor.deleteText(selection.index, selection.length, 'user');
    editor.insertText(selection.index, text, 'user');
    editor.setSelection(selection.index + text.length, 0);
  }

  function onAddressKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    // Neither key may reach the form or the dialog around it.
    event.preventDefault();
    event.stopPropagation();
    addLink(event.key === 'Enter' ? (address ?? '').trim() : '');
  }

  const tool = (label: string, icon: ReactElement, on: boolean, onClick: () => void): ReactNode => (
    <Button
      key={label}
      variant="minimal"
      size="small"
      icon={icon}
      title={label}
      aria-label={label}
      aria-pressed={on}
      active={on}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    />
  );

  return (
    <>
      <div className="rich-tools" role="group" aria-label={words.formatting}>
        {TOOLS.map(({ label, icon, format, value }) =>
          tool(label, icon, formats[format] === value, () =>
            apply(format, formats[format] !== value && value),
          ),
        )}
        {tool(words.link, <Link />, Boolean(formats.link), () =>
          formats.link ? removeLink() : setAddress(''),
        )}
        {address !== undefined && (
          <>
            <InputGroup
              autoFocus
              size="small"
              dir="ltr"
              aria-label={words.address}
              placeholder={words.address}
              value={address}
              onValueChange={setAddress}
              onKeyDown={onAddressKey}
            />
            <Button size="small" text={words.addLink} onClick={() => addLink(address.trim())} />
          </>
        )}
        {snippets && (
          <div className="rich-snippets" role="group" aria-label={words.insert}>
            <span className="muted" aria-hidden>
              {words.insert}
            </span>
            {snippets.map(({ label, text }) => (
              <Button
                key={text}
                variant="minimal"
                intent="primary"
                size="small"
                text={label}
                onMouseDown={(event) => event.preventDefault()}
                onClick={() => insert(text)}
              />
            ))}
          </div>
        )}
      </div>
      <div className="rich-text" onKeyDownCapture={letTabLeave}>
        <ReactQuill
          ref={quill}
          theme=""
          defaultValue={initial}
          formats={FORMATS}
          modules={MODULES}
          onChangeSelection={readFormats}
          onChange={(html, _delta, source, editor) => {
            // It also reports the text that it was given, rewritten its own way.
            if (source !== 'user') return;
            onChange(editor.getText().trim() ? html.replaceAll('&nbsp;', ' ') : null);
            readFormats();
          }}
        />
      </div>
    </>
  );
}
