// A line chart. Places are percentages, so it fits any width and its text keeps its size.
import "./chart.css";

export const signed = (number: number | string): string => `${number}`.replace("-", "−");

export interface Line {
  values: number[];
  notes: string[];
}

interface ChartProps {
  lines: Line[];
  label: string;
  /** Words for the two ends of the foot. */
  ends: string[];
  height?: number;
  top?: number;
  ticks?: number[];
  unit?: string;
}

/** Round numbers that span from `low` to `high` in a few steps. */
function ticksFor(low: number, high: number): number[] {
  const sizes = [1, 10, 100, 1000, 10_000].flatMap((power) =>
    [1, 2, 2.5, 5].map((by) => by * power),
  );
  const step = sizes.find((size) => Number.isInteger(size) && high - low <= size * 4) ?? high - low;
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
}

export function Chart({ lines, label, ends, height = 170, top = 1, ticks, unit = "" }: ChartProps) {
  const all = lines.flatMap((line) => line.values);
  const rules = ticks ?? ticksFor(Math.min(0, ...all), Math.max(top, ...all));
  const [low, high] = [Math.min(...rules), Math.max(...rules)];
  const y = (value: number): string => `${(100 * (high - value)) / (high - low)}%`;

  function draw({ values, notes }: Line, series: number) {
    const x = (place: number): string =>
      `${values.length > 1 ? (100 * place) / (values.length - 1) : 50}%`;
    return (
      <g class={`ht-series ht-series-${series}`}>
        {values.slice(1).map((value, place) => (
          <line x1={x(place)} y1={y(values[place] ?? value)} x2={x(place + 1)} y2={y(value)} />
        ))}
        {values.map((value, place) => (
          <circle cx={x(place)} cy={y(value)} r={3.5}>
            <title>{notes[place]}</title>
          </circle>
        ))}
      </g>
    );
  }

  return (
    <figure class="ht-chart" role="img" aria-label={label}>
      <svg width="100%" height={height} aria-hidden="true">
        {rules.map((tick) => (
          <>
            <line class="ht-chart-rule" x1={0} x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x={-8} y={y(tick)} dy="0.35em" text-anchor="end">
              {signed(tick) + unit}
            </text>
          </>
        ))}
        {lines.map(draw)}
      </svg>
      <div class="ht-chart-ends">
        {[...new Set(ends)].map((end) => (
          <span>{end}</span>
        ))}
      </div>
    </figure>
  );
}
