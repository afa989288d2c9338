// A word's plural and tenses. A stem would also join "generation" to "general".

const IRREGULAR = `matrix matrices, index indices, vertex vertices, appendix appendices, corpus corpora, optimum optima,
  minimum minima, maximum maxima, spectrum spectra, curriculum curricula, equilibrium equilibria, bacterium bacteria,
  criterion criteria, phenomenon phenomena, automaton automata, stimulus stimuli, nucleus nuclei, formula formulae,
  child children, man men, woman women, mouse mice, foot feet, tooth teeth, life lives, half halves, learn learnt,
  build built, choose chose chosen, draw drew drawn, drive drove driven, forget forgot forgotten, freeze froze frozen,
  give gave given, grow grew grown, hide hid hidden, hold held, keep kept, know knew known, make made, run ran,
  see saw seen, show shown, speak spoke spoken, take took taken, teach taught, write wrote written, find found`
  .split(",")
  .map((forms) => forms.trim().split(" "));
// These only look like forms of a shorter word.
const UNINFLECTED = new Set("news bias lens alias atlas canvas united evening seed feed weed need speed".split(" "));
const SHORT_SYLLABLE = /(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/;
const ONE_SYLLABLE = /^(?:[^aeiouy]|qu)*[aeiouy][^aeiouy]$/;

/**
 * The word, and the other forms of each word of which it is one. Some are not English, and find nothing.
 * @param {string} folded
 * @param {Set<string>} stopWords these have no other forms
 */
export function inflectionsOf(folded, stopWords) {
  const starts = [0, 1, 2, 3, 4].map((cut) => folded.slice(0, folded.length - cut));
  const guesses = starts.flatMap((start) => ["", "e", "y", "ie", "is"].map((end) => start + end));
  const families = [...guesses, ...IRREGULAR.map(([base]) => base)]
    .filter((base) => !stopWords.has(base))
    .map((base) => [base, ...formsOf(base).filter((form) => !stopWords.has(form) && !UNINFLECTED.has(form))]);
  return new Set([folded, ...families.filter((forms) => forms.includes(folded)).flat()]);
}

/** @param {string} base */
function formsOf(base) {
  if (!/^[a-z0-9]+[a-z]$/.test(base)) return [];
  const irregular = IRREGULAR.find(([own]) => own === base)?.slice(1) ?? [];
  const isVerb = base.length > 2 && /^[a-z]*[aeiouy][a-z]*$/.test(base);
  return [...irregular, ...pluralsOf(base), ...(isVerb ? tensesOf(base) : [])];
}

/** @param {string} base */
function pluralsOf(base) {
  if (/..[sx]is$|axis$/.test(base)) return [`${base.slice(0, -2)}es`];
  if (/[^aeiou]y$/.test(base)) return [`${base.slice(0, -1)}ies`];
  if (/(?:[sz]|sh)$/.test(base)) return base.length > 2 ? [`${base}es`] : [];
  return /..(?:x|ch|o)$/.test(base) ? [`${base}s`, `${base}es`] : [`${base}s`];
}

/** @param {string} base */
function tensesOf(base) {
  const cut = base.slice(0, -1);
  if (base.endsWith("ie")) return [`${base}d`, `${base.slice(0, -2)}ying`];
  if (/[eoy]e$/.test(base)) return [`${base}d`, `${base}ing`];
  if (base.endsWith("e")) return /[aeiouy]/.test(cut) ? [`${base}d`, `${cut}ing`] : [];
  if (/[^aeiou]y$/.test(base)) return [`${cut}ied`, `${base}ing`];
  // "planned" but not "planed"; with more syllables, both "labeled" and "labelled".
  const doubled = base + (base.endsWith("c") ? "k" : base.at(-1));
  const stems = !SHORT_SYLLABLE.test(base) ? [base] : ONE_SYLLABLE.test(base) ? [doubled] : [base, doubled];
  return stems.flatMap((stem) => [`${stem}ed`, `${stem}ing`]);
}
