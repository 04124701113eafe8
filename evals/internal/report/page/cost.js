// The chart of cost against pass rate, for the pairs whose cost is known.

/** @typedef {{label: string, ticks: number[], share: (cost: number) => number}} Scale */

/**
 * Prices can differ a hundredfold, and then only a logarithmic scale keeps the cheap pairs apart.
 * @param {number[]} costs
 * @returns {Scale}
 */
function costScale(costs) {
  const least = Math.min(...costs);
  const most = Math.max(...costs) || 0.001;
  if (least > 0 && most / least > 20) {
    const low = Math.floor(Math.log10(least));
    const decades = Math.ceil(Math.log10(most)) - low;
    return {
      label: 'mean cost a trial (log scale)',
      ticks: Array.from({ length: decades + 1 }, (_, i) => 10 ** (low + i)),
      share: cost => (Math.log10(cost) - low) / decades,
    };
  }
  const magnitude = 10 ** Math.floor(Math.log10(most / 3));
  const step = magnitude * ([1, 2, 5].find(n => most / (n * magnitude) <= 3) ?? 10);
  const steps = Math.floor(most / step) + 1;
  return { label: 'mean cost a trial', ticks: Array.from({ length: steps + 1 }, (_, i) => i * step), share: cost => cost / (steps * step) };
}

function drawByCost() {
  const priced = summary.results.flatMap((row, entrant) => (row.mean_cost === undefined ? [] : [{ row, entrant, cost: row.mean_cost }]));
  if (priced.length === 0) return;
  const scale = costScale(priced.map(({ cost }) => cost));
  byId('costing').hidden = false;
  byId('by-cost').append(chart(scale.label,
    scale.ticks.map(cost => [across(scale.share(cost)), `$${cost.toLocaleString('en', { maximumSignificantDigits: 2 })}`]),
    priced.map(({ row, entrant, cost }) => estimate(entrant, across(scale.share(cost)), row))));
}

drawByCost();
