package dev.tadka.ingestion.read.files;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.ReadSink;

/** Carries an exception of the caller's sink past the handlers that turn a reader's faults into rejections. */
public final class SinkFailed extends RuntimeException {

    private static final long serialVersionUID = 1;

    private final RuntimeException original;

    private SinkFailed(RuntimeException original) {
        super(original);
        this.original = original;
    }

    RuntimeException original() {
        return original;
    }

    /** A sink that throws this in place of whatever the given one throws. */
    static ReadSink marking(ReadSink sink) {
        return new ReadSink() {
            @Override
            public void recipe(ReadRecipe recipe) {
                mark(() -> sink.recipe(recipe));
            }

            @Override
            public void article(Article article) {
                mark(() -> sink.article(article));
            }

            @Override
            public void rejected(Rejected rejected) {
                mark(() -> sink.rejected(rejected));
            }

            @Override
            public void skipped(Skipped skipped) {
                mark(() -> sink.skipped(skipped));
            }

            @Override
            public void leftOut(LeftOut part) {
                mark(() -> sink.leftOut(part));
            }
        };
    }

    private static void mark(Runnable delivery) {
        try {
            delivery.run();
        } catch (RuntimeException e) {
            throw new SinkFailed(e);
        }
    }
}
