// The page's data, and what every part uses to build elements and word figures.
// Strings become text nodes, never markup.
'use strict';

const byId = id => document.getElementById(id);
const dataBlocks = kind => [...document.querySelectorAll(`script.${kind}`)];
const summary = JSON.parse(dataBlocks('summary')[0].textContent);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith('on')) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

// drawTable fills a table from columns of {head, cell, figure}. A column whose
// cells are all empty is left out.
function drawTable(table, columns, items, rowAttributes = () => ({})) {
  const shown = columns.filter(column => items.some(item => column.cell(item) !== ''));
  const align = column => (column.figure ? { class: 'figure' } : {});
  const cell = (column, content) => html('td', typeof content === 'string' && content.length > 24 ? { class: 'long' } : align(column), content);
  table.replaceChildren(
    html('thead', {}, html('tr', {}, shown.map(column => html('th', align(column), column.head)))),
    html('tbody', {}, items.map((item, i) =>
      html('tr', rowAttributes(item, i), shown.map(column => cell(column, column.cell(item)))))));
}

const distinct = values => [...new Set(values)];
const naturally = new Intl.Collator('en', { numeric: true }).compare;
const spaced = name => name.replaceAll('_', ' ');
const badge = name => html('span', { class: `badge ${name}` }, spaced(name));
const whole = n => Math.round(n).toLocaleString('en');
const count = (n, noun) => `${whole(n)} ${noun}${n === 1 ? '' : 's'}`;
const nameOf = row => (row.baseline ? row.model : `${row.model} with ${row.prompt}`);

// points never rounds to 0 or 100, which would claim too much.
const points = share => Math.round(100 * (share > 0 && share < 1 ? Math.min(Math.max(share, 0.01), 0.99) : share));
const percent = share => `${points(share)}%`;
const interval = score => `${points(score.interval_95[0])}–${percent(score.interval_95[1])}`;
const latency = ms => (ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms >= 10 ? 0 : 2)} ms`);
const dollars = sum => (sum === undefined ? '' : `$${sum.toFixed(sum > 0 ? Math.max(4, 1 - Math.floor(Math.log10(sum))) : 4)}`);
