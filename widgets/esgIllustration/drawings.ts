import type { Subject } from './subjects';

/** A place in the palette, or a colour of the theme. */
export type Ink = 0 | 1 | 2 | 3 | 4 | 6 | 'paper' | 'line' | 'grey';

/** A path on a sheet of 240 by 160 with the ground at 140. It is filled, unless it has a width. */
export type Stroke = [ink: Ink, path: string, width?: number];

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

function box(x: number, y: number, w: number, h: number, r = 2): string {
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const [across, down] = [w - 2 * r, h - 2 * r];
  return `M${x + r} ${y}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

function windows(x: number, y: number, columns: number, rows: number): string {
  const one = (_: unknown, at: number): string =>
    box(x + (at % columns) * 13, y + Math.floor(at / columns) * 15, 7, 8, 1);
  return Array.from({ length: columns * rows }, one).join('');
}

/** From its stalk at x, y to its tip, dx and dy away. */
const leaf = (x: number, y: number, dx: number, dy: number): string =>
  `M${x} ${y}q0 ${dy} ${dx} ${dy}q0 ${-dy} ${-dx} ${-dy}z`;

const cloud = (x: number, y: number, r: number): string =>
  `M${x} ${y}a${r} ${r} 0 0 1 0 ${-2 * r}a${r * 1.5} ${r * 1.5} 0 0 1 ${r * 2.9} ${r * 0.3}a${r * 0.85} ${r * 0.85} 0 0 1 0 ${r * 1.7}z`;

const drop = (x: number, y: number, r: number): string =>
  `M${x} ${y - 2 * r}c${r * 0.4} ${r * 0.7} ${r} ${r * 1.25} ${r} ${2 * r}a${r} ${r} 0 0 1 ${-2 * r} 0c0 ${-r * 0.75} ${r * 0.6} ${-r * 1.3} ${r} ${-2 * r}z`;

function tree(x: number, r: number, ink: Ink): Stroke[] {
  const y = 140 - r * 1.9;
  return [
    [ink, disc(x, y, r)],
    ['line', `M${x} 139V${y}m0 ${r * 0.55}l${r * 0.4} ${-r * 0.4}`, 2],
  ];
}

function turbine(x: number, y: number, reach: number, turn: number): Stroke[] {
  const blades = [0, 120, 240].map((degrees) => {
    const point = (angle: number, length: number): string => {
      const radians = ((degrees + turn + angle) * Math.PI) / 180;
      return `${(x + Math.sin(radians) * length).toFixed(1)} ${(y - Math.cos(radians) * length).toFixed(1)}`;
    };
    return `M${x} ${y}Q${point(38, reach * 0.42)} ${point(0, reach)}Q${point(-10, reach * 0.4)} ${x} ${y}z`;
  });
  return [
    ['grey', `M${x - 1.5} ${y}h3L${x + 3.5} 140h-7z`],
    [0, blades.join('')],
    ['line', disc(x, y, 3.5)],
  ];
}

function person(x: number, height: number, ink: Ink): Stroke[] {
  const [top, r] = [140 - height, height * 0.15];
  return [
    [ink, `M${x - r * 1.7} 140V${top + r * 4.1}a${r * 1.7} ${r * 1.7} 0 0 1 ${r * 3.4} 0V140z`],
    [ink, disc(x, top + r, r)],
    ['paper', `M${x - r * 0.5} ${top + r * 2.9}l${r * 0.5} ${r * 0.6}l${r * 0.5} ${-r * 0.6}`, 2],
  ];
}

function bin(x: number, ink: Ink, sign: string): Stroke[] {
  return [
    [
      ink,
      `M${x} 88h42l-4 49q0 3-3 3h-28q-3 0-3-3z${box(x - 3, 78, 48, 7)}${box(x + 14, 73, 14, 6)}`,
    ],
    ['paper', `M${x + 21} 102${sign}`, 2],
  ];
}

const wheel = (x: number): Stroke[] => [
  ['line', disc(x, 130, 10)],
  ['paper', disc(x, 130, 4)],
];

export const DRAWINGS: Record<Subject, Stroke[]> = {
  energy: [
    [1, disc(180, 44, 17)],
    ...turbine(48, 86, 30, 40),
    ...turbine(98, 58, 46, 8),
    ['grey', 'M156 124v15M190 124v15', 3],
    [2, 'M148 94h64l-12 32h-64z'],
    ['paper', 'M142 110h64M164 94l-12 32M180 94l-12 32M196 94l-12 32', 1.2],
  ],
  water: [
    [2, drop(120, 84, 33)],
    ['paper', 'M100 86a20 20 0 0 0 14 18', 3.5],
    [4, drop(64, 80, 11) + drop(178, 60, 9)],
    [0, drop(182, 100, 6)],
    [4, 'M30 140v-14q15-12 30 0t30 0 30 0 30 0 30 0 30 0v14z'],
    ['paper', 'M62 133h18M150 134h26', 2],
  ],
  waste: [
    ...bin(44, 2, 'm-3 0h6v6l4 4v13h-14v-13l4-4z'),
    ...bin(99, 0, 'm-9 22q0-20 18-20q0 20-18 20l10-11'),
    ...bin(154, 1, 'm-8 1h11l5 5v16h-16zm4 10h8m-8 5h8'),
    [0, 'M101 38a20 20 0 0 1 37-4m-9 0h10v-10M139 46a20 20 0 0 1-37 4m9 0h-10v10', 4],
  ],
  emissions: [
    [4, cloud(70, 50, 11) + cloud(116, 34, 6)],
    [3, 'M54 60h14l2 80h-18z'],
    ['paper', 'M53 71h16', 3],
    [2, 'M42 140V100h30l26-17v17l26-17v17l26-17v57z'],
    ['paper', windows(54, 113, 7, 1)],
    [0, 'M186 44v44m-14-14 14 14 14-14', 6],
    [0, leaf(186, 132, 18, -22)],
    [6, leaf(186, 136, -16, -17)],
    ['line', 'M186 139v-12', 2],
  ],
  transport: [
    [1, disc(70, 44, 14)],
    [4, cloud(138, 48, 8)],
    [0, box(34, 70, 92, 58, 5)],
    [2, 'M129 88h20q4 0 6 4l11 17v19h-37z'],
    ['paper', 'M136 95h13l8 14h-21zM84 80l-15 22h10l-3 16 16-23h-11z'],
    ...wheel(58),
    ...wheel(146),
    ['line', 'M166 118q20 14 24-6', 2],
    [1, box(189, 92, 20, 48, 4)],
    ['paper', box(193, 98, 12, 10)],
  ],
  buildings: [
    [1, disc(178, 40, 13)],
    [2, box(50, 66, 43, 74)],
    [0, box(96, 26, 47, 114)],
    [3, 'M146 140V98l22-18 22 18v42z'],
    ['paper', windows(55, 74, 3, 4) + windows(103, 36, 3, 6) + windows(158, 104, 2, 2)],
    ['paper', box(114, 126, 11, 14, 1)],
    ...tree(34, 10, 6),
    ...tree(206, 12, 6),
  ],
  nature: [
    [1, disc(158, 48, 18)],
    [4, 'M34 140l62-92 62 92z'],
    ['paper', 'M96 48l17 25-10-4-7 8-7-8-10 4z'],
    [2, 'M104 140l46-62 46 62z'],
    ...tree(52, 19, 0),
    ...tree(84, 12, 6),
    ...tree(192, 16, 0),
    ['line', 'M44 46q6-5 10 1q4-6 10-1M62 30q5-4 8 1q3-5 8-1', 1.8],
  ],
  people: [
    ...person(46, 58, 1),
    ...person(81, 76, 2),
    ...person(122, 68, 3),
    ...person(162, 80, 0),
    ...person(198, 54, 4),
    [3, 'M122 54c-22-14-14-30-5-28q3 1 5 5q2-4 5-5c9-2 17 14-5 28z'],
  ],
  governance: [
    [
      2,
      'M48 62l60-36 60 36z' +
        box(52, 65, 112, 7, 1) +
        box(50, 124, 116, 7, 1) +
        box(42, 133, 132, 7, 1),
    ],
    [1, disc(108, 49, 6)],
    [4, [60, 88, 116, 144].map((x) => box(x, 75, 12, 46, 1)).join('')],
    ['paper', 'M178 76q14 9 29 9c0 28-8 46-29 57-21-11-29-29-29-57q15 0 29-9z'],
    [0, 'M178 80q12 8 25 8c0 25-7 40-25 50-18-10-25-25-25-50q13 0 25-8z'],
    ['paper', 'M167 108l8 8 14-17', 4],
  ],
  supplyChain: [
    ['grey', 'M52 58q34-36 68-14t68-4', 2],
    [3, disc(52, 58, 7)],
    [1, disc(120, 44, 7)],
    [0, disc(188, 40, 7)],
    [4, box(146, 84, 22, 29)],
    [1, box(66, 99, 38, 14) + box(106, 83, 38, 14)],
    [3, box(106, 99, 38, 14)],
    [0, box(66, 83, 38, 14) + box(86, 67, 38, 14)],
    ['paper', box(150, 90, 14, 5, 1)],
    [2, 'M44 115h152l-14 25H64z'],
    ['paper', disc(84, 126, 2.5) + disc(98, 126, 2.5) + disc(112, 126, 2.5)],
  ],
};
