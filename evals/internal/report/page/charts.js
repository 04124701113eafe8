// The charts. An entrant has the same colour and shape in all.

const plotWidth = Math.min(summary.results.some(row => 'mean_cost' in row) ? 360 : 540, Math.max(280, innerWidth - 60));
const plot = { width: plotWidth, height: 270, left: 44, right: plotWidth - 20, top: 12, bottom: 226 };
const seriesColours = 8;
const shapes = ['M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0', 'M-4-4h8v8h-8z', 'M0-5.5l5.5 9.5h-11z', 'M0-6l5 6-5 6-5-6z', 'M0 5.5l5.5-9.5h-11z'];

const colourOf = entrant => `color: var(--series-${entrant % seriesColours})`;
const heightOf = share => plot.bottom - share * (plot.bottom - plot.top);
const across = share => plot.left + share * (plot.right - plot.left);
const level = (share, kind) => svg('line', { class: kind, x1: plot.left, x2: plot.right, y1: heightOf(share), y2: heightOf(share) });
const marker = (entrant, x, y) =>
  svg('path', { d: shapes[entrant % shapes.length], fill: 'currentColor', transform: `translate(${x} ${y})` });

// chart frames some marks. Its ticks are pairs of a position and a label.
function chart(label, ticks, marks) {
  const shares = [0, 0.25, 0.5, 0.75, 1];
  const crowded = ticks.some(([, text]) => 6.5 * text.length > (ticks[1]?.[0] ?? Infinity) - ticks[0][0]);
  const slant = x => (crowded ? { 'text-anchor': 'end', transform: `translate(6 -6) rotate(-30 ${x} ${plot.bottom + 20})` } : {});
  return svg('svg', { class: 'chart', viewBox: `0 0 ${plot.width} ${plot.height}`, role: 'img', 'aria-label': `Pass rate by ${label}` },
    shares.map(share => level(share, 'grid')),
    shares.map(share => svg('text', { x: plot.left - 10, y: heightOf(share) + 4, 'text-anchor': 'end' }, percent(share))),
    summary.threshold > 0 && level(summary.threshold, 'threshold'),
    ticks.map(([x, text]) => svg('text', { x, y: plot.bottom + 20, 'text-anchor': 'middle', ...slant(x) }, text)),
    svg('text', { x: across(0.5), y: plot.height + (crowded ? 8 : -4), 'text-anchor': 'middle' }, label),
    marks);
}

// estimate draws a pass rate with its interval.
function estimate(entrant, x, score) {
  const [low, high] = score.interval_95;
  return svg('g', { style: colourOf(entrant) },
    svg('title', {}, `${nameOf(summary.results[entrant])}: ${percent(score.pass_rate)} (${interval(score)}) of ` +
      `${count(score.trials, 'trial')}, ${whole(score.mean_tokens)} tokens${score.mean_cost ? ` and ${dollars(score.mean_cost)}` : ''} a trial`),
    svg('line', { class: 'whisker', x1: x, x2: x, y1: heightOf(low), y2: heightOf(high) }),
    marker(entrant, x, heightOf(score.pass_rate)));
}

// drawBySize shows the sizes of one game, or with no game, the games, or with '*', the difficulties.
function drawBySize(game) {
  const graded = game === '*';
  const partsOf = row => (graded ? row.by_difficulty ?? [] : game ? row.by_size.filter(part => part.game === game) : row.by_game);
  const labelOf = part => part.difficulty ?? part.size ?? part.game;
  const labels = distinct(summary.results.flatMap(partsOf).map(labelOf));
  if (game && !graded) labels.sort(naturally);
  const band = (plot.right - plot.left) / labels.length;
  const centre = label => plot.left + band * (labels.indexOf(label) + 0.5);
  const gap = Math.min(11, 0.7 * band / summary.results.length);
  const marks = summary.results.flatMap((row, entrant) => {
    const x = part => centre(labelOf(part)) + gap * (entrant - (summary.results.length - 1) / 2);
    const trend = partsOf(row).map(part => `${x(part)},${heightOf(part.pass_rate)}`).join(' ');
    return [
      game && svg('polyline', { class: 'trend', style: colourOf(entrant), points: trend }),
      ...partsOf(row).map(part => estimate(entrant, x(part), part)),
    ];
  });
  byId('chart-title').textContent = `Pass rate by ${graded ? 'difficulty' : game ? 'size' : 'game'}`;
  byId('by-size').replaceChildren(chart(graded ? 'difficulty' : game ? `size of ${game}` : 'game', labels.map(label => [centre(label), label]), marks));
}

function drawByTokens() {
  const most = Math.max(5, ...summary.results.map(row => row.mean_tokens));
  const magnitude = 10 ** Math.floor(Math.log10(most / 5));
  const step = [1, 2, 5, 10].map(n => n * magnitude).find(n => most / n <= 5);
  const steps = Math.floor(most / step) + 1;
  const ticks = Array.from({ length: steps + 1 }, (_, i) => [across(i / steps), whole(i * step)]);
  const marks = summary.results.map((row, entrant) => row.trials > row.errors + (row.uncounted ?? 0) && estimate(entrant, across(row.mean_tokens / (steps * step)), row));
  byId('by-tokens').replaceChildren(chart('mean tokens a trial', ticks, marks));
}

function drawCharts() {
  const games = distinct(summary.results.flatMap(row => row.by_game).map(part => part.game));
  const choice = byId('chart-game');
  const sized = distinct(summary.results.flatMap(row => row.by_size).filter(part => part.size).map(part => part.game));
  if (summary.results.some(row => row.by_difficulty)) choice.append(new Option('Difficulties', '*'));
  choice.append(...(games.length > 1 ? [new Option('All games', '')] : []), ...sized.map(game => new Option(game, game)));
  choice.hidden = choice.length < 2;
  choice.addEventListener('change', () => drawBySize(choice.value));
  drawBySize(choice.value);
  drawByTokens();
  byId('legend').append(...summary.results.map((row, entrant) =>
    html('li', {}, svg('svg', { viewBox: '-7 -7 14 14', style: colourOf(entrant) }, marker(entrant, 0, 0)), nameOf(row))));
}

drawCharts();
