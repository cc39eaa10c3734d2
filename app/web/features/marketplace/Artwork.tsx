import type { ReactNode } from 'react';
import type { InitiativeCategory } from 'tessera-esg/registry';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** In a square of 64: a shape that is filled and outlined, and lines drawn over it. */
const DRAWINGS: Record<InitiativeCategory, { hue: number; shape: string; lines: string }> = {
  efficiency: {
    hue: 85,
    shape: 'M25 46c0-7-8-9-8-19a15 15 0 0 1 30 0c0 10-8 12-8 19z',
    lines: 'M26 52h12M29 58h6M32 46V33m-5-5 5 5 5-5M32 2v4M10 10l4 3M54 10l-4 3M4 28h5M55 28h5',
  },
  heating: {
    hue: 40,
    shape: `M6 22h52v32H6z${disc(24, 38, 11)}`,
    lines:
      'M24 31v14M17 38h14M42 31h10M42 38h10M42 45h10M13 54v5M51 54v5M20 16c-4-5 4-6 0-11M32 16c-4-5 4-6 0-11M44 16c-4-5 4-6 0-11',
  },
  renewables: {
    hue: 125,
    shape: `M12 26h38l8 24H4z${disc(48, 11, 6)}`,
    lines: 'M8 38h46M25 26l-3 24M37 26l3 24M31 50v9M21 59h20M36 11h-3M60 11h3M39 3l-2-1M57 3l2-1',
  },
  refrigerants: {
    hue: 220,
    shape: 'M32 22l9 5v10l-9 5-9-5V27z',
    lines:
      'M32 4v18M32 42v18M8 18l15 9M41 37l15 9M8 46l15-9M41 27l15-9M26 8l6 6 6-6M26 56l6-6 6 6M8 25l8-2-2-8M56 39l-8 2 2 8M8 39l8 2-2 8M56 25l-8-2 2-8',
  },
  fleet: {
    hue: 170,
    shape: `M10 48H3V16h39l10 14 9 3v15h-7M22 48h20${disc(16, 49, 6)}${disc(48, 49, 6)}`,
    lines: 'M38 16v14h14M22 22l-6 9h9l-6 9',
  },
  travel: {
    hue: 290,
    shape: 'M22 6h20a8 8 0 0 1 8 8v28a8 8 0 0 1-8 8H22a8 8 0 0 1-8-8V14a8 8 0 0 1 8-8z',
    lines: 'M14 17h36M14 32h36M32 17v15M22 41h2M40 41h2M23 50l-7 10M41 50l7 10M19 56h26',
  },
  freight: {
    hue: 255,
    shape: `M5 14h54v28H5z${disc(17, 51, 4)}${disc(47, 51, 4)}`,
    lines: 'M14 21v14M23 21v14M32 21v14M41 21v14M50 21v14M2 47h60M2 58h60',
  },
  waste: {
    hue: 150,
    shape: 'M13 17h38l-4 42H17z',
    lines: 'M8 17h48M25 17V8h14v9M24 46c-2-12 6-17 16-17 1 11-4 18-16 17zM22 50l11-13',
  },
  water: {
    hue: 235,
    shape: 'M32 4c9 13 19 23 19 36a19 19 0 0 1-38 0C13 27 23 17 32 4z',
    lines: 'M21 40a11 11 0 0 0 11 11',
  },
  suppliers: {
    hue: 10,
    shape: 'M4 58V32l14-9v9l14-9v9h10V14h10v18h8v26z',
    lines: 'M12 44h5M24 44h5M36 44h5M48 44h5M47 8c0-4 4-6 10-5',
  },
  other: {
    hue: 140,
    shape: 'M14 48C8 22 28 8 56 8c2 28-14 46-42 40z',
    lines: 'M6 58l36-36M24 40V28M32 32h11',
  },
};

export function Artwork({
  category,
  imageUrl,
}: {
  category: InitiativeCategory;
  imageUrl: string | null;
}): ReactNode {
  if (imageUrl) return <img className="market-art" src={imageUrl} alt="" loading="lazy" />;
  const { hue, shape, lines } = DRAWINGS[category];
  const tint = (share: number): string =>
    `color-mix(in oklab, oklch(68% 0.13 ${hue}) ${share}%, var(--surface))`;
  return (
    <svg
      className="market-art"
      viewBox="0 0 360 130"
      preserveAspectRatio="xMidYMid slice"
      style={{ background: tint(16) }}
      aria-hidden
    >
      <circle cx="180" cy="66" r="52" style={{ fill: tint(26) }} />
      <path d="M0 98q70-34 160 6t200-16v42H0z" style={{ fill: tint(34) }} />
      <path d="M0 122q110-24 210-6t150-4v18H0z" style={{ fill: tint(48) }} />
      <g
        transform="translate(140 26) scale(1.25)"
        fill="none"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
        style={{ stroke: `color-mix(in oklab, oklch(60% 0.14 ${hue}) 55%, var(--text))` }}
      >
        <path d={shape} style={{ fill: 'var(--surface)' }} />
        <path d={lines} />
      </g>
    </svg>
  );
}
