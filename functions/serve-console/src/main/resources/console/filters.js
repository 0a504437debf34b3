/** The form of filters, and the facets that set them. */
import { field, form, joined } from './ui.js';
import { h } from './vue.js';

/** @typedef {import('./types.js').Criteria} Criteria */
/** @typedef {import('./types.js').Filters} Filters */

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

/** @param {import('./types.js').Near} [near] */
const placeName = (near) => joined([near?.city, near?.region ?? near?.country], ', ');

/** @param {(name: string) => string} text @param {Filters} before @returns {Filters} */
function read(text, before) {
  /** @param {string} name */
  const number = (name) => (text(name) ? Number(text(name)) : undefined);
  /** @param {string} name */
  const list = (name) => (text(name) ? text(name).split(',').map((item) => item.trim()).filter(Boolean) : undefined);
  const [city, region] = list('city') ?? [];
  const place = text('city') === placeName(before.near) ? before.near : city && { city, region };
  const amount = number('salary');
  return {
    near: place ? { ...place, radiusKm: number('radius') ?? 50 } : undefined,
    countries: list('countries'),
    regions: list('regions'),
    languages: list('languages'),
    minYears: number('minYears'),
    maxYears: number('maxYears'),
    maxSalary: amount === undefined ? undefined : { ...before.maxSalary, amount, currency: text('currency') || undefined },
    updatedWithinDays: number('days'),
  };
}

/** @param {Filters} filters */
export const filterWords = ({ near, countries, regions, languages, minYears, maxYears, maxSalary, updatedWithinDays }) => joined([
  near && `within ${near.radiusKm} km of ${near.city ?? 'a point'}`,
  ...[countries, regions, languages].map((list) => list?.join(', ')),
  minYears !== undefined && `from ${minYears} years`,
  maxYears !== undefined && `up to ${maxYears} years`,
  maxSalary && joined([`up to ${maxSalary.amount}`, maxSalary.currency, `a ${maxSalary.period}`], ' '),
  updatedWithinDays !== undefined && `updated within ${updatedWithinDays} days`,
]);

/** @param {Filters} filters @param {(filters: Filters) => void} apply */
export function filterForm(filters, apply) {
  /** @param {string} label @param {string} name @param {number} [defaultValue] */
  const number = (label, name, defaultValue) => field(label, { name, type: 'number', min: 0, defaultValue: defaultValue ?? '' });
  /** @param {string} label @param {string} name @param {string} placeholder @param {string | null} [defaultValue] */
  const words = (label, name, placeholder, defaultValue) => field(label, { name, placeholder, defaultValue: defaultValue ?? '' });
  return form((text) => apply(read(text, filters)), [
    h('div', { class: 'pair wide' }, [words('Near', 'city', 'City', placeName(filters.near)), number('Km', 'radius', filters.near?.radiusKm ?? 50)]),
    words('Countries', 'countries', 'Any', filters.countries?.join(', ')),
    words('Regions', 'regions', 'Any', filters.regions?.join(', ')),
    words('Languages', 'languages', 'Any', filters.languages?.join(', ')),
    h('div', { class: 'pair' }, [number('Years from', 'minYears', filters.minYears), number('Years to', 'maxYears', filters.maxYears)]),
    h('div', { class: 'pair wide' }, [
      number(`Top salary a ${filters.maxSalary?.period ?? 'year'}`, 'salary', filters.maxSalary?.amount),
      words('Currency', 'currency', 'EUR', filters.maxSalary?.currency),
    ]),
    number('Updated within days', 'days', filters.updatedWithinDays),
    h('div', { class: 'row' }, [h('button', 'Apply filters'), h('button', { type: 'reset', class: 'quiet', onClick: () => apply({}) }, 'Clear')]),
  ], { class: 'stack', key: JSON.stringify(filters) });
}

/** @param {import('./types.js').Facets} facets @param {Criteria} criteria @param {(criteria: Criteria) => string} address */
export function facetLists(facets, { query, filters }, address) {
  /** @param {Filters} added */
  const narrowed = (added) => ({ query, filters: { ...filters, ...added } });
  /** @param {string} title @param {import('./types.js').Facet[]} values @param {(facet: import('./types.js').Facet) => Criteria} choose */
  const list = (title, values, choose) => values.length > 0 && h('section', { class: 'facet' }, [
    h('h3', title),
    values.slice(0, 4).map((facet) => h('a', { href: address(choose(facet)) }, [h('span', title === 'Countries' ? COUNTRIES.of(facet.value) : facet.value), h('small', facet.count)])),
  ]);
  return [
    list('Countries', facets.countries, ({ value }) => narrowed({ countries: [value] })),
    list('Cities', facets.cities, ({ value }) => ({ query: `(${query}) location:"${value.replace(/["“”]/g, ' ')}"`, filters })),
    list('Skills', facets.skills, ({ value }) => ({ query: `(${query}) skill:"${value.replace(/["“”*]/g, ' ')}"`, filters })),
    list('Years of experience', facets.experience, ({ value }) => {
      const [minYears, maxYears] = value.match(/\d+/g)?.map(Number) ?? [];
      return narrowed({ minYears, maxYears });
    }),
  ];
}
