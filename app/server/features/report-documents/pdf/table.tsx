import { Link, View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import { CELL, COLORS } from '../look';
import { hasHeadings, type Cell, type Pages, type Table } from '../model';
import { areShort, isShort } from './lengths';
import { QUIET_LINK, Words, type Style } from './text';

function ruled(width: number, color: string): Style {
  return { flexDirection: 'row', borderBottom: `${width} solid ${color}` };
}

export function drawnTable(table: Table, pages?: Pages): ReactNode {
  const { columns, rows } = table;
  const isHeaded = hasHeadings(table);

  function cellOf(cell: Cell, at: number, look: Style): ReactNode {
    const { share = 0, figures } = columns[at] ?? {};
    const box: Style = { width: `${share * 100}%`, padding: `${CELL.down} ${CELL.across}` };
    const words = (
      <Words
        size={CELL.size}
        leading={1.4}
        style={{ ...look, textAlign: figures ? 'right' : 'left' }}
      >
        {typeof cell === 'string' ? cell : String(pages?.get(cell.pageOf) ?? 0)}
      </Words>
    );
    return typeof cell === 'string' ? (
      <View key={at} style={box}>
        {words}
      </View>
    ) : (
      <Link key={at} src={`#${cell.pageOf}`} style={{ ...QUIET_LINK, ...box }}>
        <View>{words}</View>
      </Link>
    );
  }

  return (
    <View style={{ marginBottom: isShort(table) ? 10 : 0 }} wrap={!isShort(table)}>
      {isHeaded && (
        <View fixed style={{ ...ruled(1, COLORS.accent), alignItems: 'flex-end' }}>
          {columns.map(({ title }, at) =>
            cellOf(title, at, { color: COLORS.accent, fontWeight: 600 }),
          )}
        </View>
      )}
      {rows.map((row, place) => (
        <View key={place} wrap={!areShort([row])} style={ruled(0.5, COLORS.axisLine)}>
          {row.cells.map((cell, at) =>
            cellOf(cell, at, {
              color: isHeaded || at > 0 ? COLORS.text : COLORS.mutedText,
              fontWeight: row.strong ? 600 : 400,
            }),
          )}
        </View>
      ))}
    </View>
  );
}
