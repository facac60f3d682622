package dev.tadka.ingestion.read;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;

/** Receives all that a collection holds, on the reading thread. An exception thrown here ends the reading. */
public interface ReadSink {

    void recipe(ReadRecipe recipe);

    void article(Article article);

    void rejected(Rejected rejected);

    void skipped(Skipped skipped);

    void leftOut(LeftOut part);
}
