// The heading, the matrix of models by prompts, the comparisons and the scores.

function drawHeading() {
  byId('totals').textContent = [
    count(summary.cases, 'case'), count(summary.repeat, 'repeat'), `${whole(summary.trials)} of ${count(summary.planned, 'trial')}`,
    `${whole(summary.passed)} passed`, count(summary.errors, 'service error'),
  ].join(' · ');
  byId('verdict').textContent = `${summary.conclusion}.`;
  byId('verdict').className = summary.verdict === 'met' && summary.threshold === 0 ? '' : summary.verdict;
}

function intervalBar(row, entrant) {
  const at = share => `${100 * share}%`;
  return svg('svg', { style: colourOf(entrant), 'aria-hidden': true },
    svg('line', { class: 'grid', x1: 0, x2: '100%', y1: 7, y2: 7, 'stroke-width': 2 }),
    svg('rect', { x: at(row.interval_95[0]), width: at(row.interval_95[1] - row.interval_95[0]), y: 3, height: 8, rx: 4, fill: 'currentColor', opacity: 0.35 }),
    summary.threshold > 0 && svg('line', { class: 'threshold', x1: at(summary.threshold), x2: at(summary.threshold), y1: 0, y2: 14 }),
    svg('circle', { cx: at(row.pass_rate), cy: 7, r: 5, fill: 'currentColor' }));
}

function matrixCell(model, prompt) {
  const entrant = summary.results.findIndex(row => row.model === model && row.prompt === prompt);
  const row = summary.results[entrant];
  const label = row && !row.baseline && html('span', { class: 'prompt-name' }, prompt);
  if (!row?.trials) return html('td', { class: 'muted' }, label, row && 'no trials');
  return html('td', {}, html('button', { onclick: () => listOnly({ model, prompt }) }, label,
    summary.threshold > 0 && ['met', 'missed'].includes(row.verdict) && badge(row.verdict),
    html('strong', {}, percent(row.pass_rate)), html('span', { class: 'muted' }, interval(row)),
    intervalBar(row, entrant),
    html('span', { class: 'muted' }, `${whole(row.passed)} of ${whole(row.trials)}`, row.errors > 0 && ` · ${count(row.errors, 'error')}`)));
}

// drawMatrix puts the baselines below the models, since they have no prompt.
function drawMatrix() {
  const models = summary.results.filter(row => !row.baseline);
  const prompts = distinct(models.map(row => row.prompt));
  const line = (model, cells, note) => html('tr', {}, html('th', {}, model, note && html('div', { class: 'muted' }, note)), cells);
  byId('matrix').append(
    html('tr', {}, html('td', {}), prompts.map(prompt => html('th', {}, prompt))),
    ...distinct(models.map(row => row.model)).map(model => line(model, prompts.map(prompt => matrixCell(model, prompt)))),
    ...summary.results.filter(row => row.baseline).map(row => line(row.model, matrixCell(row.model, row.prompt), 'baseline')));
}

function drawComparisons() {
  byId('comparing').hidden = summary.comparisons.length === 0;
  drawTable(byId('comparisons'), [
    { head: 'With', cell: c => c.shared },
    { head: 'This', cell: c => c.a },
    { head: 'Against', cell: c => c.b },
    { head: 'Finding', cell: c => html('span', { class: c.within_noise ? 'badge' : 'badge met' }, c.within_noise ? (c.puzzles ? 'within noise' : 'not compared') : 'better') },
    { head: 'Points', figure: true, cell: c => `+${Math.round(100 * c.difference)}` },
    { head: 'Better on', figure: true, cell: c => whole(c.better) },
    { head: 'Worse on', figure: true, cell: c => whole(c.worse) },
    { head: 'Same on', figure: true, cell: c => whole(c.puzzles - c.better - c.worse) },
    { head: 'Dropped', figure: true, cell: c => whole(c.dropped) },
    { head: 'p', figure: true, cell: c => (c.p < 0.001 ? '<0.001' : c.p.toFixed(3)) },
  ], summary.comparisons);
}

function drawScores(grouping) {
  const scores = summary.results.flatMap(row =>
    (grouping ? row[grouping] ?? [] : [row]).filter(score => score.trials > 0).map(score => ({ ...score, model: row.model, prompt: row.prompt })));
  const figure = (head, value, word) => ({ head, figure: true, cell: score => (value(score) ? word(value(score)) : '') });
  const repeated = score => score.pass_k.find(entry => entry.k === summary.repeat && entry.k > 1);
  const tenths = n => n.toFixed(1);
  drawTable(byId('scores'), [
    { head: 'Model', cell: s => s.model },
    { head: 'Prompt', cell: s => s.prompt },
    { head: 'Game', cell: s => `${s.game ?? ''} ${s.size ?? ''}`.trim() },
    { head: 'Difficulty', cell: s => s.difficulty ?? '' },
    figure('Passed', s => s, s => `${whole(s.passed)}/${whole(s.trials)}`),
    figure('Rate', s => s, s => `${percent(s.pass_rate)} (${interval(s)})`),
    figure(`pass@${summary.repeat}`, repeated, entry => percent(entry.pass_at_k)),
    figure(`pass^${summary.repeat}`, repeated, entry => percent(entry.pass_hat_k)),
    figure('Held back', s => s.held_back, held => `${whole(held.solved)}/${whole(held.boards)}`),
    figure('Steps', s => s.mean_steps, tenths),
    figure('Guesses', s => s.mean_guesses, tenths),
    figure('Tokens', s => s.mean_tokens, whole),
    figure('Latency', s => s.median_latency_ms, latency),
    { head: 'Cost', figure: true, cell: s => (s.uncounted ? 'unknown' : dollars(s.cost)) },
    { head: 'Per pass', figure: true, cell: s => dollars(s.cost_per_pass) },
    { head: 'Passed by', cell: s => Object.entries(s.sources).map(([source, n]) => `${source} ${whole(n)}`).join(', ') },
    { head: 'Not passed', cell: failuresOf },
  ], scores);
}

function failuresOf(score) {
  const failures = Object.entries(score.outcomes).filter(([outcome]) => outcome !== 'passed');
  return failures.length === 0 ? '' : failures.map(([outcome, n]) => html('div', {}, `${spaced(outcome)} ${whole(n)}`));
}

drawHeading();
drawMatrix();
drawComparisons();
drawScores('');
if (summary.results.some(row => row.by_difficulty)) byId('grouping').append(new Option('By difficulty', 'by_difficulty'));
byId('grouping').addEventListener('change', event => drawScores(event.target.value));
