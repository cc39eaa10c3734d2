const SEGMENTS: [string, RegExp][] = [
  ['governance', /\b(board|directors?|audit|ethic|brib|corrupt|complian|whistle|conduct|policy)/i],
  [
    'environment',
    /co2|emission|energy|electric|\bgas\b|fuel|diesel|petrol|heat|steam|solar|renewable|water|waste|recycl|landfill|incinerat|travel|freight|flight|spill|\b([kMG]Wh|[MG]J|therm)\b/i,
  ],
  [
    'social',
    /head ?count|\bfte|staff|employee|workforce|training|injur|accident|incident|absen|women|gender|\bpay\b|volunteer|donat|communit/i,
  ],
];

/** For a file with no Segment column: the segment that an indicator's name or unit points to. */
export function guessSegment(nameAndUnit: string): string {
  return SEGMENTS.find(([, words]) => words.test(nameAndUnit))?.[0] ?? '';
}
