import license from 'rollup-plugin-license';

const noticeOf = ({ name, version, license: kind, licenseText, noticeText }) =>
  [`${name} ${version} (${kind})`, licenseText, noticeText].filter(Boolean).join('\n\n');

/** Lists the bundled libraries with their licences, since minifying drops their own notices. */
export function licences() {
  let bundled = [];
  const finder = license({ sourcemap: false, thirdParty: (found) => (bundled = found) });
  const writer = {
    name: 'licences',
    generateBundle() {
      const source = bundled
        .map(noticeOf)
        .sort()
        .join(`\n\n${'-'.repeat(72)}\n\n`);
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return [finder, writer];
}
