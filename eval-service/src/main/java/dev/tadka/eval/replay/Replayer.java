package dev.tadka.eval.replay;

import dev.tadka.contract.eval.CacheUse;
import dev.tadka.contract.eval.Side;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.eval.sets.EvaluationQuestion;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.PooledModel;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.measuring.Phase;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Replays a plan against one model with the guard off. An answer is stored as it arrives, and never asked for again. */
@Component
public class Replayer {
    private final JdbcClient jdbc;
    private final ReplayMeters meters;

    public record Replayed(List<Exchange> exchanges, CacheUse cacheUse) {}

    private record Turn(int question, long seed) {}

    Replayer(JdbcClient jdbc, ReplayMeters meters) {
        this.jdbc = jdbc;
        this.meters = meters;
    }

    public Replayed replay(ReplayPlan plan, Side side, PooledModel model, JobContext job) throws InterruptedException {
        Map<String, Exchange> kept = kept(plan.key());
        List<Turn> turns = LongStream.rangeClosed(1, plan.seeds())
                .boxed()
                .flatMap(seed ->
                        IntStream.range(0, plan.questions().size()).mapToObj(question -> new Turn(question, seed)))
                .toList();
        long sidesBefore = switch (side) {
            case BASE -> 0;
            case CANDIDATE -> 1;
            case IN_SERVICE -> 2;
        };
        var done = new AtomicLong(sidesBefore * turns.size());
        long total = (long) plan.sides() * turns.size();
        job.say("Asking the %s model for %d answers".formatted(side.label().replace('_', '-'), turns.size()));
        job.progress(done.get(), total, "answers");
        try (Phase phase = job.phase(PhaseNames.replay(side.label())).waitsOnBackend(model.endpoints());
                var watch = new CacheWatch(model)) {
            List<Exchange> exchanges = InParallel.map(turns, plan.concurrency(), turn -> {
                Exchange exchange = kept.get(Exchange.place(side, turn.question(), turn.seed()));
                if (exchange == null) {
                    exchange = ask(plan, side, model, turn);
                    meters.answered(exchange);
                    keep(plan.key(), exchange, job);
                }
                job.progress(done.incrementAndGet(), total, "answers");
                return exchange;
            });
            String note = "cacheUse." + side.label();
            boolean askedAny = exchanges.stream().anyMatch(exchange -> !kept.containsKey(exchange.place()));
            if (askedAny) {
                job.remember(note, watch.finish());
            }
            CacheUse cacheUse = job.recall(note, CacheUse.class).orElse(CacheUse.UNKNOWN);
            if (cacheUse.kvPeak() != null) {
                phase.note(Signal.KV_CACHE, cacheUse.kvPeak());
            }
            return new Replayed(exchanges, cacheUse);
        }
    }

    /** Keeps those of a side's earlier answers that were given to the very prompts of this plan. */
    public void takeOver(ReplayPlan plan, Side side, List<Exchange> earlier, JobContext job) {
        earlier.stream()
                .filter(exchange -> exchange.side() == side
                        && exchange.question() < plan.messages().size()
                        && exchange.messages().equals(plan.messages().get(exchange.question())))
                .forEach(exchange -> keep(plan.key(), exchange, job));
    }

    /** Call it once a report holds the answers. */
    public void forget(ReplayPlan plan) {
        jdbc.sql("delete from unreported_exchanges where replay_key = :key")
                .param("key", plan.key())
                .update();
    }

    private static Exchange ask(ReplayPlan plan, Side side, PooledModel model, Turn turn) throws InterruptedException {
        EvaluationQuestion question = plan.questions().get(turn.question());
        List<ChatMessage> messages = plan.messages().get(turn.question());
        Completion completion;
        String finish;
        try {
            completion = model.complete(
                    ChatRequest.of(model.id(), messages, plan.sampling().withSeed(turn.seed())));
            finish = completion.finish().name().toLowerCase(Locale.ROOT);
        } catch (InferenceFailed failure) {
            if (failure.kind() != InferenceFailed.Kind.PROMPT_TOO_LONG) {
                throw failure;
            }
            completion = new Completion(
                    "", Completion.Finish.OTHER, new Completion.Usage(0, 0), List.of(), Duration.ZERO, Duration.ZERO);
            finish = "refused";
        }
        return new Exchange(
                side,
                turn.question(),
                turn.seed(),
                model.id(),
                messages,
                question.request(),
                question.advice(),
                completion.text(),
                finish,
                completion.usage().promptTokens(),
                completion.usage().completionTokens(),
                completion.timeToFirstToken().toMillis(),
                completion.elapsed().toMillis());
    }

    private Map<String, Exchange> kept(String key) {
        return jdbc
                .sql("select exchange from unreported_exchanges where replay_key = :key")
                .param("key", key)
                .query((row, _) -> StoredJson.MAPPER.readValue(row.getString("exchange"), Exchange.class))
                .list()
                .stream()
                .collect(Collectors.toMap(Exchange::place, exchange -> exchange));
    }

    private void keep(String key, Exchange exchange, JobContext job) {
        job.fenced(() -> jdbc.sql("""
                        insert into unreported_exchanges (replay_key, place, exchange) values (:key, :place, :exchange)
                        on conflict do nothing""")
                .param("key", key)
                .param("place", exchange.place())
                .param("exchange", StoredJson.MAPPER.writeValueAsString(exchange))
                .update());
    }
}
