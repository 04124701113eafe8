// The list of trials: its filters, order and pages, and the way into each one.

const pageLength = 50;
const notPassed = 'not_passed';
const filters = byId('filters').elements;
const choices = ['model', 'prompt', 'game', 'size', 'difficulty', 'outcome', 'rule'];

const trials = dataBlocks('listings').flatMap((block, batch) => JSON.parse(block.textContent).map((trial, position) => {
  const { model, prompt } = summary.results[trial.entrant];
  return Object.assign(trial, { model, prompt, batch, position });
}));
const list = { trials, page: 0, sortKey: '', direction: 1 };

// why leaves out a reason's count of steps, which the row shows already.
const why = trial => trial.reason?.replace(/^.*?; at the last try, /, '') ?? (trial.source ? `by ${trial.source}` : ' ');

function applyFilters() {
  const wanted = choices.map(name => [name, filters[name].value]).filter(([, value]) => value);
  const search = filters.search.value.trim().toLowerCase();
  list.trials = trials.filter(trial =>
    wanted.every(([name, value]) => (name === 'outcome' && value === notPassed ? trial.outcome !== 'passed' : trial[name] === value)) &&
    (!search || `${trial.case} ${trial.reason ?? ''}`.toLowerCase().includes(search)));
  const key = list.sortKey;
  if (key) list.trials.sort((a, b) => list.direction * (typeof a[key] === 'number' ? a[key] - b[key] : naturally(a[key], b[key])));
  turnTo(0);
}

function setFilters(values) {
  for (const name of [...choices, 'search']) {
    filters[name].value = values[name] ?? '';
    if (filters[name].selectedIndex < 0) filters[name].value = '';
  }
  applyFilters();
}

function listOnly(values) {
  setFilters(values);
  byId('trial-list').scrollIntoView({ behavior: 'smooth' });
}

function sortable(title, key, cell = trial => trial[key], figure = false) {
  const sort = () => {
    list.direction = list.sortKey === key ? -list.direction : 1;
    list.sortKey = key;
    applyFilters();
    byId(`sort-${key}`)?.focus();
  };
  const arrow = list.sortKey === key && (list.direction > 0 ? ' ↑' : ' ↓');
  return { head: html('button', { id: `sort-${key}`, onclick: sort }, title, arrow), cell, figure };
}

function turnTo(page) {
  const start = page * pageLength;
  const shown = list.trials.slice(start, start + pageLength);
  list.page = page;
  drawTable(byId('trials'), [
    sortable('Outcome', 'outcome', trial => badge(trial.outcome)),
    sortable('Model', 'model'),
    sortable('Prompt', 'prompt'),
    sortable('Case', 'case'),
    sortable('Repeat', 'repeat', undefined, true),
    sortable('Steps', 'steps', undefined, true),
    sortable('Tokens', 'tokens', trial => whole(trial.tokens), true),
    sortable('Latency', 'ms', trial => latency(trial.ms), true),
    { head: 'Why', cell: why },
  ], shown, (_, i) => ({
    tabindex: 0,
    onclick: () => openTrial(start + i),
    onkeydown: event => {
      if (event.key !== 'Enter') return;
      event.preventDefault(); // or the same press would reach the dialog's Close button
      openTrial(start + i);
    },
  }));
  byId('range').textContent = shown.length === 0 ? 'No trial matches.'
    : `${whole(start + 1)}–${whole(start + shown.length)} of ${count(list.trials.length, 'trial')}`;
  byId('earlier').ariaDisabled = page === 0;
  byId('later').ariaDisabled = start + pageLength >= list.trials.length;
  recordList();
}

function setUpFilters() {
  for (const name of choices) {
    const values = distinct(trials.map(trial => trial[name])).filter(Boolean).sort(naturally);
    filters[name].hidden = values.length === 0;
    if (name === 'outcome') values.unshift(notPassed);
    filters[name].append(new Option(`Any ${name}`, ''), ...values.map(value => new Option(name === 'outcome' ? spaced(value) : value, value)));
  }
  byId('filters').addEventListener('input', applyFilters);
  byId('filters').addEventListener('submit', event => event.preventDefault());
  byId('clear').addEventListener('click', () => setFilters({}));
  byId('earlier').addEventListener('click', () => list.page > 0 && turnTo(list.page - 1));
  byId('later').addEventListener('click', () => (list.page + 1) * pageLength < list.trials.length && turnTo(list.page + 1));
}

setUpFilters();
