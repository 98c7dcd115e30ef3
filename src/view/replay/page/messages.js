// The page's words, which come from messages/*/replay_page.ftl, and those in its data.

/* exported embedded, say, spoken */

/** Tilesim gives words for each language, unless they are the same in all. @type {(words: any) => any} */
const spoken = (words) => words?.[document.documentElement.lang] ?? words;

/** The JSON in an element, in the page's language. @type {(id: string) => any} */
const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "", (_, value) => spoken(value));

/** @type {Record<string, string>} */
const MESSAGES = embedded("messages");

/** A message with its holes filled. @type {(id: string, values?: Record<string, string | number>) => string} */
const say = (id, values = {}) => MESSAGES[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
