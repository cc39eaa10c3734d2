import { marketplaceApi } from '../../../../app/contract/marketplace';

export async function furnishMarketplace({ owner, name, figure, ids }) {
  const body = { name, provider: name, category: 'water', cost: Number(figure) };
  const add = async () =>
    (await owner(marketplaceApi.create, { body: { ...body, imageId: ids.image[0] } })).id;
  const [id, spare] = [await add(), await add()];
  await owner(marketplaceApi.enrol, { body: { initiativeId: id } });
  return { initiative: [id, spare] };
}
