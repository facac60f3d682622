package dev.tadka.gen.rows;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What has become of each row of one dataset. It turns away near-duplicates, and a call to {@link #record} returns
 * only when the attempt is stored. Threads that finish together share one commit.
 */
public final class RowLedger {
    /** @param rowId null for a corpus recipe */
    private record Earlier(@Nullable String rowId, String group) {}

    /** Worked out before the lock is taken, since every slot passes through that. */
    private static final class Prints {
        private final long request;
        private final long[] answer;

        Prints(RowAttempt attempt) {
            this.request = Fingerprints.ofWords(attempt.earlier().stream()
                    .filter(turn -> turn.role().equals(Message.USER))
                    .map(turn -> turn.content() + "\n")
                    .collect(Collectors.joining("", "", attempt.request())));
            this.answer =
                    attempt.kept() && hasOwnAnswer(attempt) ? Fingerprints.ofAnswer(attempt.answer()) : new long[0];
        }
    }

    private final Consumer<List<RowAttempt>> store;
    private final Set<String> keptRows = new HashSet<>();
    private final Map<String, Integer> rejectedAttempts = new HashMap<>();
    private final Set<Long> requests = new HashSet<>();
    private final SimilarAnswers<Earlier> answers = new SimilarAnswers<>();
    private final List<RowAttempt> unstored = new ArrayList<>();
    private final ReentrantLock storing = new ReentrantLock();
    private @Nullable RuntimeException storeFailure;

    /** @param store writes all of a batch or none */
    public RowLedger(Consumer<List<RowAttempt>> store) {
        this.store = store;
    }

    /** A new answer may resemble this recipe only in a row about the same dish; elsewhere it could leak a held-out one. */
    public synchronized void knowCorpusRecipe(Answer recipe) {
        answers.add(Fingerprints.ofRecipe(recipe), new Earlier(null, Fingerprints.group(recipe.title())));
    }

    /** Takes in an attempt that an earlier run stored. */
    public void restore(RowAttempt attempt) {
        note(attempt, new Prints(attempt));
    }

    private synchronized void note(RowAttempt attempt, Prints prints) {
        if (!attempt.kept()) {
            rejectedAttempts.merge(attempt.id(), 1, Integer::sum);
            return;
        }
        keptRows.add(attempt.id());
        requests.add(prints.request);
        if (hasOwnAnswer(attempt)) {
            answers.add(prints.answer, new Earlier(attempt.id(), attempt.group()));
        }
    }

    /** The number of the row's next attempt; empty if it is kept or has had all that it may. */
    public synchronized Optional<Integer> nextAttempt(String rowId, int mostAttempts) {
        int next = rejectedAttempts.getOrDefault(rowId, 0) + 1;
        return keptRows.contains(rowId) || next > mostAttempts ? Optional.empty() : Optional.of(next);
    }

    /** Returns the attempt as it was stored, which may be as a duplicate. */
    public RowAttempt record(RowAttempt attempt) {
        RowAttempt admitted = admit(attempt);
        storeAll();
        return admitted;
    }

    public void recordAll(List<RowAttempt> attempts) {
        attempts.forEach(this::admit);
        storeAll();
    }

    private RowAttempt admit(RowAttempt attempt) {
        return admit(attempt, new Prints(attempt));
    }

    private synchronized RowAttempt admit(RowAttempt attempt, Prints prints) {
        RowAttempt admitted = attempt.kept()
                ? duplication(attempt, prints).map(attempt::asDuplicate).orElse(attempt)
                : attempt;
        note(admitted, prints);
        unstored.add(admitted);
        return admitted;
    }

    private Optional<String> duplication(RowAttempt attempt, Prints prints) {
        if (requests.contains(prints.request)) {
            return Optional.of("Another row has the same request.");
        }
        if (!hasOwnAnswer(attempt)) {
            return Optional.empty();
        }
        return answers.similarTo(prints.answer).stream()
                .filter(earlier -> earlier.rowId() != null || !earlier.group().equals(attempt.group()))
                .findFirst()
                .map(earlier -> earlier.rowId() == null
                        ? "The answer nearly repeats another dish of the corpus."
                        : "The answer nearly repeats that of " + earlier.rowId() + ".");
    }

    private void storeAll() {
        storing.lock();
        try {
            // The batch that failed may have held this thread's attempt.
            if (storeFailure != null) {
                throw storeFailure;
            }
            List<RowAttempt> batch = takeUnstored();
            if (!batch.isEmpty()) {
                store.accept(batch);
            }
        } catch (RuntimeException e) {
            storeFailure = e;
            throw e;
        } finally {
            storing.unlock();
        }
    }

    private synchronized List<RowAttempt> takeUnstored() {
        List<RowAttempt> batch = List.copyOf(unstored);
        unstored.clear();
        return batch;
    }

    /** Many requests may share a corpus recipe as their answer, and a follow-up nearly repeats the answer before it. */
    private static boolean hasOwnAnswer(RowAttempt attempt) {
        return !attempt.answerFrom().equals("corpus") && attempt.earlier().isEmpty();
    }
}
