/** The little grammar that requests and recipes share: words, cue phrases and lists of foods. */
package dev.tadka.diet.wording;
