/** Plan to Eat's text export. Its CSV is a table like any other. */
@NullMarked
package dev.tadka.ingestion.read.plantoeat;

import org.jspecify.annotations.NullMarked;
