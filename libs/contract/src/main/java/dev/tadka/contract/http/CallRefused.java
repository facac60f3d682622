package dev.tadka.contract.http;

import dev.tadka.contract.install.Service;
import dev.tadka.contract.json.StoredJson;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A service refused a call. One that cannot be reached counts as having answered 503. */
public final class CallRefused extends RuntimeException {

    private final transient Problem problem;
    private final transient JsonNode body;

    CallRefused(Service service, int status, JsonNode body, @Nullable Throwable cause) {
        super(body.path("detail").asString(service.processName() + " answered " + status), cause);
        this.body = body;
        this.problem = new Problem(
                status,
                String.valueOf(getMessage()),
                body.path("errors")
                        .valueStream()
                        .map(each -> StoredJson.MAPPER.treeToValue(each, Problem.FieldProblem.class))
                        .toList());
    }

    public Problem problem() {
        return problem;
    }

    /** The whole reply, with any members that a route adds to its problems. */
    public JsonNode body() {
        return body;
    }

    public boolean isNotFound() {
        return problem.status() == 404;
    }

    /** The service, or its database, is away for now. */
    public boolean isOutage() {
        return problem.status() == 503;
    }

    /** No reply of the service's own came at all. */
    public boolean isUnanswered() {
        return getCause() != null;
    }
}
