// What a decision rests on: the finding, the baseline run, the broken rules and the set-ups.

function drawFinding() {
  byId('finding').append(...summary.finding.text.map(line => html('p', {}, line)));
  byId('disagreements').append(...(summary.disagreements ?? []).map(({ text }) => html('p', { class: 'warning' }, text)));
}

/** @param {Change} change */
function changeBadge(change) {
  if (change.puzzles === 0) return html('span', { class: 'badge' }, 'not compared');
  if (change.within_noise) return html('span', { class: 'badge' }, 'within noise');
  return change.regressed ? html('span', { class: 'badge missed' }, 'worse') : html('span', { class: 'badge met' }, 'better');
}

/**
 * Lists the cases on which a pair got worse, or better. Each opens a trial that shows it.
 * @param {Change} change
 * @param {boolean} worse
 */
function flipLine(change, worse) {
  const buttons = change.flipped.filter(flip => flip.passed_now < flip.passed_before === worse).map(flip => {
    const onclick = () => {
      const trial = trials.find(t => t.model === change.model && t.prompt === change.prompt && t.case === flip.case &&
        t.outcome !== 'service_error' && (t.outcome !== 'passed') === worse);
      if (trial) goToTrial(trial);
    };
    return html('button', { onclick }, flip.case, flip.trials > 1 && ` (${flip.passed_before} to ${flip.passed_now} of ${flip.trials})`);
  });
  return buttons.length > 0 && html('p', {}, worse ? 'Worse on ' : 'Better on ', buttons);
}

function drawBaseline() {
  const gate = summary.baseline;
  if (!gate) return;
  byId('gate').hidden = false;
  byId('gate-title').textContent = `Since ${gate.dir}`;
  drawTable(byId('changes'), [
    { head: 'Finding', cell: changeBadge },
    { head: 'Model', cell: c => c.model },
    { head: 'Prompt', cell: c => c.prompt },
    { head: 'Before', figure: true, cell: c => `${whole(c.passed_before)}/${whole(c.trials)}` },
    { head: 'Now', figure: true, cell: c => `${whole(c.passed_now)}/${whole(c.trials)}` },
    { head: 'Dropped', figure: true, cell: c => whole(c.dropped) },
    { head: 'p', figure: true, cell: c => (c.p < 0.001 ? '<0.001' : c.p.toFixed(3)) },
  ], gate.pairs);
  /** @type {(lead: string, items?: string[]) => Child} */
  const aside = (lead, items) => items && html('p', { class: 'muted' }, `${lead}: ${items.join('; ')}.`);
  byId('flips').append(html('div', {},
    gate.pairs.filter(c => c.flipped.length > 0 || c.changed).map(c =>
      html('div', {}, html('h3', {}, nameOf(c)), flipLine(c, true), flipLine(c, false), aside('Changed', c.changed))),
    aside('Not in the baseline', gate.added), aside('Only in the baseline', gate.removed)));
}

function drawBrokenRules() {
  const broken = summary.results.flatMap(({ model, prompt, broken_rules: rules }) => (rules ?? []).map(rule => ({ ...rule, model, prompt })));
  byId('breaking').hidden = broken.length === 0;
  drawTable(byId('rules'), [
    { head: 'Rule', cell: ({ model, prompt, game, rule }) => html('button', { onclick: () => listOnly({ model, prompt, game, rule }) }, `${game}: ${rule}`) },
    { head: 'Trials', figure: true, cell: b => whole(b.trials) },
    { head: 'Model', cell: b => b.model },
    { head: 'Prompt', cell: b => b.prompt },
  ], broken.sort((a, b) => b.trials - a.trials));
}

function drawSetUps() {
  const rows = summary.results.filter(row => row.settings);
  /** @type {(row: Row) => string} */
  const settingsOf = row => Object.entries(row.settings ?? {})
    .map(([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`).join(' · ');
  byId('setting-up').hidden = rows.length === 0;
  drawTable(byId('set-ups'), [
    { head: 'Model', cell: row => row.model },
    { head: 'Prompt', cell: row => row.prompt },
    { head: 'Served as', cell: row => row.served_models?.join(', ') ?? '' },
    { head: 'Date (UTC)', cell: row => distinct([row.first_trial, row.last_trial].map(date => date?.slice(0, 10))).join(' to ') },
    { head: 'agentsolve', cell: row => row.versions?.join(', ') ?? '' },
    { head: 'Settings', cell: settingsOf },
  ], rows);
}

drawFinding();
drawBaseline();
drawBrokenRules();
drawSetUps();
