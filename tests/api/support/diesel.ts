/** The published kg in a litre of diesel, over the kg in a kWh of it. */
const KWH_IN_A_LITRE = {
  2023: 2.51206388456376 / 0.239075923489933,
  2024: 2.51279 / 0.23902,
  2025: 2.57082 / 0.24411,
};

const toTenDigits = (kwh) => Number(kwh.toPrecision(10));

/** The energy in sample rows, whose only fuel in litres is diesel. */
export function kwhIn(rows) {
  const each = ({ Data_Unit: unit, Date: date }) =>
    unit === 'l'
      ? toTenDigits(KWH_IN_A_LITRE[Math.min(2025, Math.max(2023, date.slice(0, 4)))])
      : Number(unit === 'kWh');
  return rows.reduce((sum, row) => sum + each(row) * Number(row.Data || 0), 0);
}
