import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from 'tessera-esg/registry';
import type { ContentItem, ContentLink } from '../../../contract/content';
import { playableKindOf } from '../../../contract/content-fields';
import { languageName } from '../../../contract/languages';
import { paths } from '../../ui/paths';
import { RichText } from '../../ui/RichText';
import { Player } from '../media';
import { readAddress } from './addresses';
import { messages } from './messages';

export type Readable = Pick<
  ContentItem,
  | 'kind'
  | 'type'
  | 'title'
  | 'shortDescription'
  | 'description'
  | 'date'
  | 'imageUrl'
  | 'mediaUrl'
  | 'link'
  | 'tags'
  | 'languages'
  | 'isSample'
>;

/** What it is and when it appeared, in one line. */
export function bylineOf({ kind, type, date, isSample }: Readable): string {
  const what = kind === 'container' ? [messages.collection] : [messages.types[type]];
  const when = kind === 'container' ? [] : [formatDate(date)];
  const isPlainNews = kind === 'news' && type === 'TEXT';
  return [...(isPlainNews ? [] : what), ...when, ...(isSample ? [messages.sample] : [])].join(
    ' · ',
  );
}

function addressOf({ type, value }: ContentLink): string {
  if (type === 'container') return readAddress({ kind: type, id: value });
  return `${paths.hubGroups}/${value}`;
}

/** All of an item below its title, for the hub and for the preview alike. */
export function Reader({ item }: { item: Readable }): ReactNode {
  const { title, shortDescription, description, imageUrl, mediaUrl, link, tags, languages } = item;
  const playable = playableKindOf(item.type);
  const hasVideo = playable === 'video' && mediaUrl;
  const lang = languages.length === 1 ? languages[0] : undefined;
  return (
    <article className="card content-reader" data-kind={item.kind}>
      {hasVideo && <Player kind="video" src={mediaUrl} title={title} poster={imageUrl} />}
      {!hasVideo && imageUrl && <img src={imageUrl} alt="" />}
      <div className="stack">
        <p className="muted content-byline">
          {[bylineOf(item), ...languages.map(languageName)].join(' · ')}
        </p>
        {shortDescription && (
          <p className="content-lead" lang={lang} dir="auto">
            {shortDescription}
          </p>
        )}
        {playable === 'podcast' && mediaUrl && (
          <Player kind="podcast" src={mediaUrl} title={title} />
        )}
        {description && (
          <div lang={lang}>
            <RichText html={description} />
          </div>
        )}
        {tags.length > 0 && (
          <nav className="row content-tags" aria-label={messages.tags}>
            {tags.map((tag) => (
              <Link key={tag} to={`${paths.hubLibrary}?${new URLSearchParams({ tag })}`}>
                <bdi>{tag}</bdi>
              </Link>
            ))}
          </nav>
        )}
        {link.map((each) => (
          <p key={addressOf(each)} className="content-link">
            {messages.moreIn[each.type]}{' '}
            <Link to={addressOf(each)}>
              <bdi>{each.title}</bdi>
            </Link>
          </p>
        ))}
      </div>
    </article>
  );
}
