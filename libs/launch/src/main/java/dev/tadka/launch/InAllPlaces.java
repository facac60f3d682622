package dev.tadka.launch;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** Does the same in several places, where one that is slow to answer, or fails, must not hold up the others. */
public final class InAllPlaces {

    private InAllPlaces() {}

    /** Neither a failure nor an interrupt cuts any of it short. */
    public static <T> void forEach(List<T> places, Consumer<T> work) {
        CompletableFuture<?>[] all = places.stream()
                .map(place -> CompletableFuture.runAsync(() -> work.accept(place), Thread::startVirtualThread))
                .toArray(CompletableFuture[]::new);
        try {
            CompletableFuture.allOf(all).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
