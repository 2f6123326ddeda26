"""Finds words on a page that did not come from its language's file."""

import re

from leafring_host import languages

GERMAN = languages.load("de")

# Notes down every text, label and title that the page ever has, hidden ones too, and its questions.
NOTE_TEXTS = """
window.texts = new Set();
window.confirm = (question) => Boolean(texts.add(question));
function noteTexts(node) {
    if (node.nodeType === Node.TEXT_NODE) return texts.add(node.data);
    if (node.matches("script, style, noscript, pre, code, h1, [lang]:not(html)")) return;
    for (const name of ["title", "aria-label", "alt"]) texts.add(node.getAttribute(name) ?? "");
    if (node.matches("[name=description]")) texts.add(node.content);
    node.childNodes.forEach(noteTexts);
}
addEventListener("DOMContentLoaded", () => {
    noteTexts(document.documentElement);
    new MutationObserver((changes) => changes.forEach(({ target }) => noteTexts(target))).observe(
        document, { subtree: true, childList: true, attributeFilter: ["title", "aria-label"] }
    );
});
"""


def words_in(texts):
    return set(re.findall(r"[^\W\d]{2,}", " ".join(texts).lower()))


GERMAN_WORDS = words_in(text for texts in GERMAN.texts.values() for text in texts.values())


def foreign_words(visitor):
    return words_in(visitor.page.evaluate("[...texts]")) - GERMAN_WORDS
