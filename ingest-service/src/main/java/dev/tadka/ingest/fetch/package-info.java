/** Downloads from Wikibooks, Wikipedia and Project Gutenberg, by the rules that each sets for programs. */
@NullMarked
package dev.tadka.ingest.fetch;

import org.jspecify.annotations.NullMarked;
