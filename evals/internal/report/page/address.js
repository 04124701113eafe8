// The address holds the state of the list, and the trials on show:
//
//   #outcome=broke_rule&sort=-tokens&page=2&trial=CASE&trial=MODEL&trial=PROMPT&trial=REPEAT
//
// "beside" names a second trial as "trial" does. A trial is named by what it is and
// not by its place, so a link still holds after the run is resumed. An open trial has
// an entry of its own in the history, above the list's, so that Back closes it.

/* exported goToTrial, leaveTrial */

const sortKeys = ['outcome', 'model', 'prompt', 'case', 'repeat', 'steps', 'tokens', 'ms'];
/** The history state of an open trial's entry. */
const aboveList = 'above the list';
/** Whether the page is being set from the address, and so must not write to it. */
let following = false;

/** @returns {URLSearchParams} */
const readAddress = () => new URLSearchParams(location.hash.slice(1));

/** @param {Listing} trial */
const identityOf = trial => [trial.case, trial.model, trial.prompt, String(trial.repeat)];

/** @param {string[]} identity */
const findTrial = identity => trials.find(trial => identityOf(trial).every((part, i) => part === identity[i]));

/**
 * Returns the address of the list as it stands, with any trials open on it.
 * @param {Listing} [trial]
 * @param {Listing} [beside]
 */
function addressOf(trial, beside) {
  const address = new URLSearchParams([...choices, 'search'].map(name => [name, filters[name].value]).filter(([, value]) => value));
  if (list.sortKey) address.set('sort', (list.direction < 0 ? '-' : '') + list.sortKey);
  if (list.page > 0) address.set('page', String(list.page + 1));
  for (const part of trial ? identityOf(trial) : []) address.append('trial', part);
  for (const part of beside ? identityOf(beside) : []) address.append('beside', part);
  return `#${address}`;
}

/** Writes a change of the list to the address. */
function recordList() {
  if (!following) history.replaceState(null, '', addressOf());
}

/**
 * Opens a trial, or two side by side, in place of any that is open.
 * @param {Listing} trial
 * @param {Listing} [beside]
 */
function goToTrial(trial, beside) {
  if (readAddress().has('trial') && byId('lost').hidden) {
    history.replaceState(history.state, '', addressOf(trial, beside));
  } else {
    byId('lost').hidden = true;
    recordList();
    history.pushState(aboveList, '', addressOf(trial, beside));
  }
  showTrials(trial, beside);
}

/** Takes a trial that the reader has closed out of the address. */
function leaveTrial() {
  if (history.state === aboveList) {
    history.back();
  } else {
    recordList();
    followAddress();
  }
}

/** Makes the page show what the address says, and passes over what it can't show. */
function followAddress() {
  const address = readAddress();
  const listBefore = addressOf();
  const sort = address.get('sort') ?? '';
  following = true;
  list.sortKey = sortKeys.find(key => key === sort.replace(/^-/, '')) ?? '';
  list.direction = sort.startsWith('-') ? -1 : 1;
  setFilters(Object.fromEntries(address));
  const page = Math.min(Math.trunc(Number(address.get('page'))), Math.ceil(list.trials.length / pageLength));
  if (page > 1) turnTo(page - 1);
  following = false;

  const trial = findTrial(address.getAll('trial'));
  const beside = findTrial(address.getAll('beside'));
  // The first release's links gave a place in the list, which may be another trial's by now.
  byId('lost').hidden = Boolean(trial) || !(address.has('trial') || location.hash.startsWith('#trial-'));
  if (trial) showTrials(trial, beside?.case === trial.case ? beside : undefined);
  else hideTrials(addressOf() === listBefore);
}

function setUpAddress() {
  followAddress();
  if (shown.trial && history.state !== aboveList) { // a link has led straight to a trial
    recordList();
    history.pushState(aboveList, '', addressOf(shown.trial, shown.beside));
  }
  addEventListener('popstate', followAddress);
}

setUpAddress();
