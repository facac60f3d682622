package dev.tadka.bench.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.bench.ServiceProcess;
import dev.tadka.scripted.ScriptedModelServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/**
 * Streams that were all open at one moment, and then read to their end.
 *
 * @param heapMebibytes in use while they were open, garbage included
 */
record HeldStreams(String route, int streams, int openAtOnce, int lost, double heapMebibytes) {
    private static final Duration HELD = Duration.ofSeconds(3);
    private static final Duration LONGEST_OPENING = Duration.ofSeconds(20);
    private static final Pattern HEAP = Pattern.compile("(?m)^jvm_memory_used_bytes\\{area=\"heap\".* (\\S+)$");

    static HeldStreams of(Call call, int streams, ScriptedModelServer backend, ServiceProcess gateway)
            throws IOException, InterruptedException {
        CountDownLatch release = InstantRecipes.hold(backend);
        var opening = new CountDownLatch(streams);
        var finished = new AtomicInteger();
        int open;
        double heap;
        try (var callers = Executors.newVirtualThreadPerTaskExecutor()) {
            try {
                for (int stream = 0; stream < streams; stream++) {
                    callers.execute(() -> finished.addAndGet(readsToTheEnd(call, opening) ? 1 : 0));
                }
                var _ = opening.await(LONGEST_OPENING.toSeconds(), TimeUnit.SECONDS);
                Thread.sleep(HELD);
                open = streams - (int) opening.getCount();
                heap = HEAP.matcher(gateway.call(tadka -> tadka.gateway().metrics()))
                        .results()
                        .mapToDouble(pool -> Double.parseDouble(pool.group(1)))
                        .sum();
            } finally {
                release.countDown();
            }
        }
        return new HeldStreams(call.uri().getPath(), streams, open, streams - finished.get(), heap / (1 << 20));
    }

    private static boolean readsToTheEnd(Call call, CountDownLatch opening) {
        try (var lines = new BufferedReader(new InputStreamReader(call.open(), UTF_8))) {
            boolean begun = false;
            boolean lastWord = false;
            boolean ended = false;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (!begun && line.contains("vegetable")) {
                    begun = true;
                    opening.countDown();
                }
                lastWord |= line.contains(InstantRecipes.LAST_WORD);
                ended |= line.equals("data: [DONE]") || line.equals("event: done");
            }
            return lastWord && ended;
        } catch (IOException e) {
            return false;
        }
    }
}
