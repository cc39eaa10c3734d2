import { contentApi } from '../../../../app/contract/content';
import { IMAGE, publish } from '../content';

export async function furnishContent({ owner, name }) {
  const container = await publish(owner, { title: name, coverImage: IMAGE }, 'container');
  const body = { title: name, image: IMAGE, tags: [name], link: [{ value: container }] };
  const resource = await publish(owner, body);
  await owner(contentApi.viewed, { params: { id: resource } });
  const news = await publish(owner, { title: name, type: 'VIDEO' }, 'news');
  return { resource: [resource], container: [container], news: [news], content: [resource, news] };
}
