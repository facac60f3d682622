package dev.tadka.engines.supervisor;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Does the same on several seats side by side, since a load takes minutes . */
final class AtOnce {

    private AtOnce() {}

    /** The first failure, or an interrupt, cancels the rest. */
    static <T> List<T> map(List<EngineSeat> seats, Function<EngineSeat, T> work) {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var ending = new ExecutorCompletionService<T>(threads);
            List<Future<T>> results = seats.stream()
                    .map(seat -> ending.submit(() -> work.apply(seat)))
                    .toList();
            try {
                for (int left = results.size(); left > 0; left--) {
                    ending.take().get();
                }
                return results.stream().map(Future::resultNow).toList();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
            } catch (InterruptedException e) {
                throw EngineFailed.cancelled(seats.getFirst().role());
            } finally {
                threads.shutdownNow();
            }
        }
    }
}
