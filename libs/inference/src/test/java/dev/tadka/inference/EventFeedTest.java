package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EventFeedTest {

    @Property(seed = "1", tries = 200)
    void findsTheSameEventsWhereverThePacketsBreak(@ForAll long seed) throws IOException {
        String longOne = "é".repeat(9000);
        byte[] body = (": ping\n\ndata: दाल\r\n\r\nevent: x\ndata:" + longOne
                        + "\n\ndata:\n\ndata: [DONE]\n\ndata: late\n\n")
                .getBytes(UTF_8);
        var random = new Random(seed);
        var packets = new ArrayList<InputStream>();
        for (int at = 0, length; at < body.length; at += length) {
            length = 1 + random.nextInt(random.nextBoolean() ? 5 : 5000);
            packets.add(new ByteArrayInputStream(body, at, length));
        }

        var feed = new EventFeed(new SequenceInputStream(Collections.enumeration(packets)));
        List<String> events = new ArrayList<>();
        while (feed.advance(() -> {})) {
            events.add(feed.text());
        }

        assertThat(events).containsExactly("दाल", longOne);
    }

    @Test
    void aChunkTakesUsageOverTimingsAndNullForAbsent() {
        ChatChunk chunk = chunk("""
                {"error": null, "usage": {"prompt_tokens_details": {"prompt_tokens": 9}, "prompt_tokens": 3,
                 "completion_tokens": 2}, "timings": {"prompt_n": 1, "cache_n": 1, "predicted_n": 7},
                 "choices": [{"delta": {"tool_calls": [{"content": "no"}], "content": "Dal"}, "finish_reason": null}]}""");

        assertThat(chunk.content).isEqualTo("Dal");
        assertThat(chunk.usage).isEqualTo(new Completion.Usage(3, 2));
        assertThat(chunk.finishReason).isNull();
        assertThat(chunk.error).isNull();
    }

    @Test
    void aChunkOfAnotherShapeHoldsNoText() {
        assertThat(List.of("[1]", "7", "{\"choices\": {\"delta\": 1}}", "{\"choices\": [[], null, {\"delta\": [2]}]}"))
                .allSatisfy(json -> assertThat(chunk(json).content).isEmpty());
    }

    private static ChatChunk chunk(String json) {
        return new ChatChunk(Connection.JSON.createParser(json));
    }
}
