/** MasterCook's exports, as text and as XML. */
@NullMarked
package dev.tadka.ingestion.read.mastercook;

import org.jspecify.annotations.NullMarked;
