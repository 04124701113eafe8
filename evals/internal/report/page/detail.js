// One trial in full: its board or clues, its answer and its transcript.

let unpacked = { batch: -1 };

// detailOf unpacks the batch that holds a trial, and keeps the latest one.
async function detailOf({ batch, position }) {
  if (unpacked.batch !== batch) {
    const bytes = Uint8Array.from(atob(JSON.parse(dataBlocks('details')[batch].textContent)), c => c.charCodeAt(0));
    const text = new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
    unpacked = { batch, lines: text.then(all => all.split('\n')) };
  }
  return JSON.parse((await unpacked.lines)[position]);
}

const titled = (title, content) => content && html('div', {}, html('h3', {}, title), content);
const numbered = items => items && html('ol', {}, items.map(item => html('li', {}, item)));
const folded = (title, text) => text && html('details', {}, html('summary', {}, title), html('pre', {}, text));

function puzzlePanel(trial) {
  const { puzzle, expected } = trial;
  return html('aside', {},
    html('p', {}, badge(trial.outcome), ' ', `${trial.model} · ${trial.prompt}`),
    html('p', { class: 'muted' }, [
      count(trial.steps, 'step'), `${whole(trial.input_tokens)} tokens in, ${whole(trial.output_tokens)} out`,
      latency(trial.latency_ms), trial.source && `by ${trial.source}`,
    ].filter(Boolean).join(' · ')),
    // The board is the program's own drawing of a valid puzzle, and the only markup in the data.
    trial.board && new DOMParser().parseFromString(trial.board, 'text/html').querySelector('svg'),
    html('p', { class: 'rule' }, trial.outcome === 'broke_rule' && trial.rule ? trial.rule : trial.reason),
    trial.outcome !== 'broke_rule' && titled('The earlier answer shown here broke a rule', trial.rule),
    !trial.board && titled('Clues', numbered(puzzle.clues)),
    titled('Top and bottom', puzzle.ends_clue),
    titled('Guesses', numbered(trial.guesses?.map((guess, i) => [guess, trial.misses?.[i] && html('div', { class: 'muted' }, `Missed: ${trial.misses[i]}.`)]))),
    titled('Ladder', trial.ladder?.join(' ')),
    titled('Expected', expected?.category ?? expected?.ladder?.join(' ')),
    titled('Also accepted', expected?.accepted?.join(', ')),
    titled('Held back', trial.held_back && `${whole(trial.held_back.solved)} of ${count(trial.held_back.boards, 'board')} solved`),
    folded('Rules', puzzle.rules),
    folded('Learned game file', trial.learned_game),
    folded('Puzzle as JSON', JSON.stringify(puzzle)),
    folded('Answer as JSON', JSON.stringify(trial.answer)));
}

// program numbers the lines, as the sandbox's messages do.
const program = code => html('pre', { class: 'code' }, code.trimEnd().split('\n').map(line => html('span', {}, `${line}\n`)));

const eventTitles = {
  system: () => 'System message',
  prompt: () => 'Prompt',
  reply: event => `Step ${event.step} · reply · ${count(event.output_tokens ?? 0, 'token')}`,
  action: event => `Step ${event.step} · ${event.tool}`,
  observation: event => `Step ${event.step} · observation${event.outcome ? ` · ${spaced(event.outcome)}` : ''}`,
  notice: event => (event.outcome ? 'Judge' : 'Note'),
};

function eventBlock(event) {
  const title = eventTitles[event.kind];
  if (!title || !(event.text || event.reasoning)) return null;
  const open = ['system', 'prompt'].includes(event.kind) ? {} : { open: '' };
  return html('details', { class: `event ${event.kind} ${event.outcome ?? ''}`, ...open },
    html('summary', {}, event.dialogue && `${event.dialogue} · `, title(event)),
    folded('Reasoning', event.reasoning),
    event.text && (event.kind === 'action' && ['run_go', 'submit'].includes(event.tool) ? program(event.text) : html('pre', {}, event.text)));
}

const transcriptOf = trial => html('div', {}, trial.transcript?.map(eventBlock) ?? html('p', { class: 'muted' }, 'A baseline has no transcript.'));

function drawDetail(trial) {
  byId('detail-title').textContent = `${trial.case} · repeat ${trial.repeat}`;
  byId('detail-body').replaceChildren(puzzlePanel(trial), transcriptOf(trial));
  byId('detail').scrollTop = 0;
}
