package dev.tadka.testkit;

import java.net.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A service's answer. */
public record Reply(int status, HttpHeaders headers, String body) {

    public JsonNode json() {
        return JsonMapper.shared().readTree(body);
    }

    /** The body of a reply that must have this status. */
    public JsonNode expect(int expected) {
        if (status != expected) {
            throw new AssertionError("Expected " + expected + " but got " + status + ": " + body);
        }
        return json();
    }

    /** The text of a problem detail that must have this status. */
    public String problem(int expected) {
        String detail = expect(expected).path("detail").asString();
        if (!headers.firstValue("Content-Type").orElse("").startsWith("application/problem+json")) {
            throw new AssertionError("Not a problem detail: " + headers.map());
        }
        return detail;
    }
}
