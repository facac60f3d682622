package dev.tadka.bench.generate;

import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A teacher with a fixed number of slots, on which every answer takes the same time. No two answers are alike. */
final class SteadyTeacher implements AutoCloseable {
    static final String MODEL = "teacher";
    static final int SLOTS = 64;

    private final Duration latency;
    private final ScriptedModelServer server =
            ScriptedModelServer.serving(MODEL).keepingNoRequests().answer(this::reply);
    private final Semaphore slots = new Semaphore(SLOTS, true);
    private final AtomicLong answers = new AtomicLong();
    private final AtomicLong firstNanos = new AtomicLong(Long.MAX_VALUE);
    private final AtomicLong lastNanos = new AtomicLong(Long.MIN_VALUE);

    SteadyTeacher(Duration latency) {
        this.latency = latency;
    }

    String address() {
        return server.uri().toString();
    }

    long answers() {
        return answers.get();
    }

    /** From the first request that any of them got to the last answer that any gave. */
    static double seconds(List<SteadyTeacher> teachers) {
        return (teachers.stream().mapToLong(each -> each.lastNanos.get()).max().orElseThrow()
                        - teachers.stream()
                                .mapToLong(each -> each.firstNanos.get())
                                .min()
                                .orElseThrow())
                / 1e9;
    }

    @Override
    public void close() {
        server.close();
    }

    private ScriptedReply reply(ScriptedRequest request) {
        slots.acquireUninterruptibly();
        try {
            firstNanos.accumulateAndGet(System.nanoTime(), Math::min);
            Thread.sleep(latency);
            answers.incrementAndGet();
            lastNanos.accumulateAndGet(System.nanoTime(), Math::max);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            slots.release();
        }
        return ScriptedReply.text(advice(new Random(request.prompt().hashCode() * 31L + request.seed())));
    }

    private static String advice(Random random) {
        return Stream.generate(() -> "zq"
                        + Integer.toString(random.nextInt(1 << 20), 26)
                                .chars()
                                .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 26)))
                                .collect(Collectors.joining()))
                .limit(40)
                .collect(Collectors.joining(" ", "Try ", "."));
    }
}
