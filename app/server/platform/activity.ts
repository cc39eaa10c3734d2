/**
 * The columns of an activity file: the immutable Parquet file that holds a confirmed data set as it
 * was read. Labels are trimmed text, null when empty. Names become ids in the engine's table.
 */
export const ACTIVITY_COLUMNS = {
  sheet: 'VARCHAR',
  /** As the user's spreadsheet numbers it, from 1. */
  source_row: 'INTEGER',
  /** The first day of the period that the record covers. */
  date: 'DATE',
  /** The last day of that period, or null for a single day. */
  end_date: 'DATE',
  time: 'TIME',
  segment: 'VARCHAR',
  sector: 'VARCHAR',
  indicator: 'VARCHAR',
  indicator_code: 'VARCHAR',
  category: 'VARCHAR',
  sub_category: 'VARCHAR',
  company: 'VARCHAR',
  department: 'VARCHAR',
  location: 'VARCHAR',
  /** number, binary, currency or percent. */
  data_type: 'VARCHAR',
  /** The registry's symbol for a unit that it lists, else as written. */
  unit: 'VARCHAR',
  /** Never null: a missing value makes no record. Yes is 1 and no is 0. */
  value: 'DECIMAL(28,10)',
  comparison_value: 'DECIMAL(28,10)',
  comparison_set: 'VARCHAR',
  comparison_set_code: 'VARCHAR',
  factor_id: 'VARCHAR',
  factor: 'DECIMAL(28,12)',
  /** Two symbols, such as `kgCO2e/kWh`, the second of the record's kind; or the first alone. */
  factor_unit: 'VARCHAR',
  /** 1, 2 or 3. */
  scope: 'TINYINT',
  target: 'DECIMAL(28,10)',
  /** male or female in lower case, else as written. */
  gender: 'VARCHAR',
  /** metered, billed, spend, supplier or estimate. */
  method: 'VARCHAR',
  supplier: 'VARCHAR',
  event: 'VARCHAR',
  /** The file's other label columns, by their headings. Empty cells have no entry. */
  attributes: 'MAP(VARCHAR, VARCHAR)',
} as const;
