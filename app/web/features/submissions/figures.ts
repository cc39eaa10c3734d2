import { unitLabel } from 'tessera-esg/registry';

/** Decimal text with every digit kept, since it is what a supplier vouches for. */
export function exactly(value: string, unit = ''): string {
  const [whole = '', ...places] = value.split('.');
  const digits = [whole.replace(/\B(?=(\d{3})+$)/g, ','), ...places].join('.');
  return unit === '%' ? `${digits}%` : `${digits} ${unitLabel(unit)}`.trim();
}

export function fileSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
