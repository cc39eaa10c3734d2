import { CONTRACT_VERSION } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import * as kit from '.';

const PROMISED = {
  1: `buildResult Canvas categoriesOf categoryColors centreOf colorAt distanceTo inkOn labelBlock
    lineHeight markOf measureColor months Notice paintOf rootStyle scrolledSize selectEvent shorten
    textWidth titleWithUnit widest wrap`,
};

test('the kit exports what this contract version promised to plugins', () => {
  expect(Object.keys(kit).sort()).toEqual(PROMISED[CONTRACT_VERSION].split(/\s+/).sort());
});
