// The dialog that shows a trial, or two trials of one case side by side.

/* exported showTrials, hideTrials */

/** @type {{trial?: Listing, beside?: Listing}} */
let shown = {};

/** @param {Listing} trial */
const othersOnCase = trial => trials.filter(other => other.case === trial.case && other !== trial);

/** @param {number} index of a trial in the filtered list */
function openTrial(index) {
  const trial = list.trials[index];
  if (!trial) return;
  // Going on to another case keeps the same rival beside it.
  const rival = shown.beside;
  goToTrial(trial, rival && othersOnCase(trial).find(other =>
    other.model === rival.model && other.prompt === rival.prompt && other.repeat === rival.repeat));
}

/**
 * Returns the index in the list of a trial next to the one on show, or -1.
 * @param {number} step
 */
function neighbour(step) {
  const index = shown.trial ? list.trials.indexOf(shown.trial) : -1;
  return index >= 0 && list.trials[index + step] ? index + step : -1;
}

/**
 * @param {Listing} trial
 * @param {Listing} [beside]
 */
async function showTrials(trial, beside) {
  const wanted = shown = { trial, beside };
  const details = await Promise.all((beside ? [trial, beside] : [trial]).map(detailOf));
  if (shown !== wanted) return;
  const dialog = byId('detail');
  drawDetail(details[0]);
  dialog.classList.toggle('paired', Boolean(beside));
  if (beside) byId('detail-body').replaceChildren(...details.flatMap(detail => [puzzlePanel(detail), transcriptOf(detail)]));
  drawControls(trial, beside);
  // The focus is outside a dialog that is still shut, or was on a part of the last trial.
  const hadFocus = dialog.contains(document.activeElement);
  if (!dialog.open) dialog.showModal();
  if (!hadFocus) byId('close').focus();
}

/**
 * @param {Listing} trial
 * @param {Listing} [beside]
 */
function drawControls(trial, beside) {
  const others = othersOnCase(trial);
  byId('beside').hidden = others.length === 0;
  byId('beside').replaceChildren(new Option(beside ? 'Show one trial' : 'Compare with…'), ...others.map(other =>
    new Option(`${other.model} · ${other.prompt} · repeat ${other.repeat} · ${spaced(other.outcome)}`, '', false, other === beside)));
  // A button that is truly disabled would lose the focus.
  byId('previous').ariaDisabled = String(neighbour(-1) < 0);
  byId('next').ariaDisabled = String(neighbour(1) < 0);
  byId('copy').textContent = 'Copy link';
  byId('link').hidden = true;
}

/**
 * Closes the dialog. The focus goes back to the button that opened it, if one did,
 * and otherwise to the row of the trial that it showed last.
 * @param {boolean} sameList whether the list is still the one that the dialog covered
 */
function hideTrials(sameList) {
  const index = sameList ? neighbour(0) : -1;
  shown = {};
  byId('detail').close();
  if (index < 0 || document.activeElement?.matches('#flips button')) return;
  turnTo(Math.floor(index / pageLength));
  byId('trials').querySelectorAll('tr')[1 + index % pageLength].focus();
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId('copy').textContent = 'Copied';
  } catch { // a page served over plain HTTP has no clipboard
    Object.assign(byId('link'), { hidden: false, value: location.href }).select();
  }
}

/** @param {KeyboardEvent} event */
function moveByArrow(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const taken = event.altKey || event.metaKey || event.ctrlKey || event.shiftKey || event.target === byId('beside') || event.target === byId('link');
  if (byId('detail').open && step && !taken) openTrial(neighbour(step));
}

function setUpDialog() {
  const dialog = byId('detail');
  byId('previous').addEventListener('click', () => openTrial(neighbour(-1)));
  byId('next').addEventListener('click', () => openTrial(neighbour(1)));
  byId('copy').addEventListener('click', copyLink);
  byId('close').addEventListener('click', () => dialog.close());
  byId('beside').addEventListener('change', () => {
    if (shown.trial) goToTrial(shown.trial, othersOnCase(shown.trial)[byId('beside').selectedIndex - 1]);
  });
  dialog.addEventListener('close', () => {
    if (shown.trial && !dialog.open) leaveTrial();
  });
  document.addEventListener('keydown', moveByArrow);
}

setUpDialog();
