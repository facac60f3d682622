package dev.tadka.sample;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Requests that last until a test releases them, either on a core or waiting as a stream does. */
@RestController
public class HeldRequests {

    private final AtomicInteger held = new AtomicInteger();
    private volatile CountDownLatch release = new CountDownLatch(0);

    public void hold() {
        held.set(0);
        release = new CountDownLatch(1);
    }

    public int held() {
        return held.get();
    }

    public void release() {
        release.countDown();
    }

    @GetMapping("/api/v1/held/computing")
    public void compute() {
        CountDownLatch until = release;
        held.incrementAndGet();
        while (until.getCount() > 0) {
            Thread.onSpinWait();
        }
    }

    @GetMapping("/api/v1/held/waiting")
    void waitIdly() throws InterruptedException {
        held.incrementAndGet();
        release.await();
    }
}
