import { inSeries } from './series-sql';

/** How many times a figure must differ from its series' median, its neighbours and its range. */
const FROM_MEDIAN = 100;
const FROM_NEIGHBOURS = 200;
const FROM_RANGE = 10;
/** Figures as small as this are mostly rounding, and say nothing of what is usual. */
const TRACE = 0.1;

/**
 * The records that pass `judged` and are out by about a thousand times, with what is `usual` for
 * their series and its `low` and `high`. The other records are its history. Seasons change by
 * degrees, so a figure must also be far from the usual ones before and after it.
 */
export function outlierSql(records: string, judged: string): string {
  const neighbour = (pick: string, rows: string): string =>
    `${pick}(CASE WHEN side = 0 THEN figure END IGNORE NULLS)
      OVER (PARTITION BY line ORDER BY date, time ROWS BETWEEN ${rows})`;
  return `WITH ${inSeries(records)},
    readings AS NOT MATERIALIZED (
      SELECT labelled.*, ${judged} AS judged, abs(amount) AS figure,
        hash(named, CASE WHEN time IS NOT NULL THEN 0 WHEN last_date - date < 100 THEN 1 ELSE 2 END) AS line
      FROM labelled
      JOIN (SELECT series, hash(subject, labels) AS named FROM series WHERE NOT payment) USING (series)
      WHERE unit IS DISTINCT FROM '%'
    ),
    suspects AS (
      SELECT line, count_if(figure = 0) > 0 AS stops,
        count_if(figure > 0 AND NOT judged) AS known,
        -- A whole file in the wrong unit must not outvote its history.
        CASE WHEN known >= least(3, count_if(judged))
          THEN median(figure) FILTER (figure > 0 AND NOT judged)
          ELSE quantile_disc(figure, 0.5) FILTER (figure > 0) END AS middle
      FROM readings GROUP BY line
      HAVING max(figure) FILTER (judged) >= middle * ${FROM_MEDIAN}
        OR min(figure) FILTER (judged AND figure > 0) * ${FROM_MEDIAN} <= middle
    ),
    sided AS (
      SELECT *, CASE WHEN figure >= middle * ${FROM_MEDIAN} THEN 1
        WHEN figure * ${FROM_MEDIAN} <= middle THEN -1 ELSE 0 END AS side
      FROM readings JOIN suspects USING (line) WHERE figure > 0
    ),
    placed AS (
      SELECT *, count(*) FILTER (side = 0) OVER own AS ordinary,
        min(figure) FILTER (side = 0) OVER own AS lowest,
        max(figure) FILTER (side = 0) OVER own AS highest,
        count(*) FILTER (NOT judged) OVER (PARTITION BY line, side) AS precedents,
        ${neighbour('last_value', 'UNBOUNDED PRECEDING AND CURRENT ROW')} AS before,
        ${neighbour('first_value', 'CURRENT ROW AND UNBOUNDED FOLLOWING')} AS after
      FROM sided WINDOW own AS (PARTITION BY line)
    )
    SELECT *, middle / size AS usual, lowest / size AS low, highest / size AS high,
      greatest(figure / middle, middle / figure) AS times
    FROM placed
    WHERE judged AND precedents < 2 AND highest / size >= ${TRACE}
      AND (ordinary >= 3 OR (known > 0 AND times BETWEEN 500 AND 2000))
      AND CASE side
        WHEN 1 THEN figure >= greatest(greatest(before, after) * ${FROM_NEIGHBOURS}, highest * ${FROM_RANGE})
        -- What stops altogether, as heating does, may also nearly stop.
        WHEN -1 THEN NOT stops
          AND figure <= least(least(before, after) / ${FROM_NEIGHBOURS}, lowest / ${FROM_RANGE})
        ELSE false END
    -- Several of them are more likely a real change, unless they are out by all of a thousand.
    QUALIFY count(*) OVER (PARTITION BY line, side) = 1 OR times >= 500`;
}
