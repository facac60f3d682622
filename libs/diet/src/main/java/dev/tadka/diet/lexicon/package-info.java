/** What ingredients are called, what they are made of, and where a text names them. Start at {@link dev.tadka.diet.lexicon.Lexicon}. */
package dev.tadka.diet.lexicon;
