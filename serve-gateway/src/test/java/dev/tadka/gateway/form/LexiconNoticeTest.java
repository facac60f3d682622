package dev.tadka.gateway.form;

import static org.awaitility.Awaitility.await;

import dev.tadka.platform.install.Install;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LexiconNoticeTest extends InTheBrowser {
    @Test
    void aMistakeInHerLexiconIsShownUntilItIsMended() throws IOException {
        Path file = Files.createDirectories(
                        gateway.service.bean(Install.class).folders().lexiconFolder())
                .resolve("ours.txt");
        try {
            Files.writeString(file, "house masala | has gheee\n");
            awaitFaults(1);
            openOnAPhone();

            page.click("#lexicon summary");

            expect("#lexicon-faults li").containsText("ours.txt, line 1:");
            expect("#lexicon-faults li").isInViewport();
            screenshot("phone-lexicon");
        } finally {
            Files.delete(file);
            awaitFaults(0);
        }
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        expect("#lexicon").isHidden();
    }

    private void awaitFaults(int count) {
        await().atMost(Duration.ofSeconds(60))
                .until(() -> gateway.api
                                .get("/kitchen/lexicon-faults")
                                .expect(200)
                                .path("faults")
                                .size()
                        == count);
    }
}
