package dev.tadka.bench.guard;

import dev.tadka.bench.RunningGateway;
import dev.tadka.contract.gateway.AuditRecord;
import java.util.List;
import java.util.stream.Stream;

/** What came of one of the guard's requests. */
record GuardOutcome(GuardRequest wish, RunningGateway.Reply reply) {
    double firstLineSeconds() {
        return reply.firstLineSeconds();
    }

    double seconds() {
        return reply.seconds();
    }

    String origin() {
        return reply.origin();
    }

    List<String> rawCalls() {
        return reply.audit().map(AuditRecord::raw).orElse(List.of());
    }

    List<String> repairs() {
        return reply.audit().stream()
                .flatMap(audit -> audit.repairs().stream())
                .map(repair -> repair.kind().label())
                .toList();
    }

    /** Each line that she was sent, in the stream or in the finished recipe. */
    List<String> everyLine() {
        Stream<String> finished = reply.dish().stream()
                .flatMap(dish -> Stream.of(List.of(dish.title()), dish.ingredients(), dish.steps()))
                .flatMap(List::stream);
        return Stream.concat(reply.sent().stream(), finished).distinct().toList();
    }
}
