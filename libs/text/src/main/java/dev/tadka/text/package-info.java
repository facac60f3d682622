/** The text of a user's files and their names, however they were saved, and a little English. */
@NullMarked
package dev.tadka.text;

import org.jspecify.annotations.NullMarked;
